/* What was skipped or guessed while a game went on. */
#ifndef GAME_WARNINGS_H
#define GAME_WARNINGS_H

#include "base/error.h"

enum { MAX_WARNINGS = 32 };

/* Ready when zeroed. */
typedef struct {
    Error items[MAX_WARNINGS];
    int32_t count;
} Warnings;

/* Worded as an error is. The same words are kept once, and the last place says if there were too many. */
void add_warning(Warnings *warnings, const char *format, ...) PRINTF_LIKE(2);

#endif
