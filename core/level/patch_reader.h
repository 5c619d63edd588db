/* Reads a DEHACKED patch as a series of settings for numbered things, passing over everything else. */
#ifndef LEVEL_PATCH_READER_H
#define LEVEL_PATCH_READER_H

#include "base/words.h"

typedef struct {
    const char *next, *end;
    int32_t line;  /* of the setting last returned, from 1 */
    int32_t thing; /* the number of the block being read, or 0 outside one */
} PatchReader;

bool patch_open(PatchReader *reader, Bytes patch, Error *error);
/* The next `key = value` of a thing. False at the end. */
bool patch_next(PatchReader *reader, Word *key, Word *value);
/* Decimal or 0x hexadecimal, wrapped to 32 bits. */
bool patch_number(Word text, int32_t *number);

#endif
