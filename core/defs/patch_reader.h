/* Reads a DEHACKED patch as a series of settings for numbered things, passing over everything else. */
#ifndef DEFS_PATCH_READER_H
#define DEFS_PATCH_READER_H

#include "base/words.h"

typedef struct {
    const char *next, *end;
    int32_t line;                       /* of the setting last returned, from 1 */
    int32_t thing;                      /* the number of the block being read, or 0 outside one */
    int32_t first_unread, unread_count; /* of the lines that may be about things and made no sense */
    bool has_text, is_recognised;       /* so far: anything but comments, and anything that patches have */
    bool is_continued;                  /* the last line was of a string, and ended in a backslash */
} PatchReader;

bool patch_open(PatchReader *reader, Bytes patch, Error *error);
/* The next `key = value` of a thing. False at the end. */
bool patch_next(PatchReader *reader, Word *key, Word *value);
/* Counts the line last read as one that made no sense. */
void patch_count_unread(PatchReader *reader);
/* Decimal or 0x hexadecimal, wrapped to 32 bits. */
bool patch_number(Word text, int32_t *number);

#endif
