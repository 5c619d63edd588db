/* Writes JSON from templates. */
#ifndef API_JSON_H
#define API_JSON_H

#include "base/words.h"

/* A template is JSON without the quotes and commas, which are added as needed, and may be any part of a document:
 * "{name:%w x:%u}". It takes %d an int, %u a Fixed as exact units, %b a bool, %s a C string and %w a Word. */
void json_print(Buffer *out, const char *template, ...);
/* Adds the comma, if one is due, before a value or key that the caller writes itself. */
void json_begin_item(Buffer *out);

/* Gives the content away, to be released with free(). Never NULL. */
char *buffer_release(Buffer *buffer);

#endif
