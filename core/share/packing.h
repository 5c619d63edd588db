/* How a link carries bytes in letters and digits. web/src/share/link/deflate.ts writes what this reads. */
#ifndef SHARE_PACKING_H
#define SHARE_PACKING_H

#include "base/words.h"

enum { LINK_CHECK_SIZE = 4, LINK_MAX_UNPACKED = 1 << 20 };

typedef struct {
    char digits[LINK_CHECK_SIZE];
} LinkCheck;

bool is_link_digit(char letter);
/* Changes if any one character does, or if two neighbours swap. */
LinkCheck link_check(Word text);
/* Appends the text that the digits hold. It was deflated against the dictionary, so shared passages cost little. */
bool link_unpack(Word digits, Bytes dictionary, Buffer *text);

#endif
