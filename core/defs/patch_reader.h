/* Reads the lines and settings of a DEHACKED patch as the engine does, oddities included. */
#ifndef DEFS_PATCH_READER_H
#define DEFS_PATCH_READER_H

#include "base/error.h"

enum { MAX_PATCH_LINE = 1024, MAX_PATCH_KEY = 32 };

typedef struct {
    Bytes text;
    size_t next;
    bool is_lump;              /* a lump ends at its first zero, and a file does not */
    int32_t number;            /* of the line last read, from 1 */
    char line[MAX_PATCH_LINE]; /* without its ending */
} PatchReader;

/* `key = value`. */
typedef struct {
    char key[MAX_PATCH_KEY + 1];
    const char *text; /* of the value, in the reader's line */
    bool is_number;
    int32_t number; /* 0 if it is not one */
} PatchSetting;

/* False at the end. */
bool patch_read_line(PatchReader *reader);
/* The next line of a block. False at the blank line that ends it, or after a line that begins with a space. */
bool patch_read_in_block(PatchReader *reader);
/* Passes over that many letters, not counting carriage returns. */
void patch_skip_letters(PatchReader *reader, int64_t count);
/* False if the line has no equals sign or nothing after it. */
bool patch_split(const char *line, PatchSetting *setting);
/* Numbers and names joined by plus signs, bars, commas or spaces. Bit n has the nth of the names, which are separated
 * by spaces; a slash joins two names of one bit. Returns false if a name is unknown, though the others still count. */
bool patch_bits(const PatchSetting *setting, const char *names, uint32_t *bits);

#endif
