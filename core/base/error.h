/* Why an input was refused. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/buffer.h"

typedef struct {
    int32_t line;      /* in the text being read, from 1; 0 if there is none */
    char message[256]; /* lower case, no full stop, and no control characters, so it is safe on a terminal */
} Error;

/* Sets the message, formatted as by buffer_print, and returns false: `return fail(error, ...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);
void fail_with_list(Error *error, const char *format, va_list values);

#endif
