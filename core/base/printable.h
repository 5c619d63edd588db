/* Keeps a stranger's text from acting on a terminal or spoiling an encoding. */
#ifndef BASE_PRINTABLE_H
#define BASE_PRINTABLE_H

#include "base/buffer.h"

/* How many bytes the first character takes, or 0 if they are not UTF-8. The text is not empty. */
int character_size(Bytes text);
/* Turns every byte of a control character, and every byte that is not UTF-8, into `?`. */
void make_printable(char *text, size_t size);

#endif
