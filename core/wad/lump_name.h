/* The eight-letter names of lumps, flats and textures. */
#ifndef WAD_LUMP_NAME_H
#define WAD_LUMP_NAME_H

#include "base/memory.h"

#include <string.h>

enum { LUMP_NAME_SIZE = 8 };

/* Upper case, padded with zeros. */
typedef struct {
    char text[LUMP_NAME_SIZE + 1];
} LumpName;

/* Reads to a zero or to `size` letters, and at most eight. */
LumpName lump_name_sized(const char *text, size_t size);
/* For showing: whatever is not printable ASCII becomes `?`. */
LumpName lump_name_printable(LumpName name);

static inline LumpName lump_name(const char *text) {
    return lump_name_sized(text, LUMP_NAME_SIZE);
}

static inline bool lump_names_equal(LumpName a, LumpName b) {
    return !memcmp(a.text, b.text, LUMP_NAME_SIZE);
}

/* For sorting and hashing: equal exactly when the names are. */
static inline uint64_t lump_name_key(LumpName name) {
    uint64_t key;
    memcpy(&key, name.text, sizeof key);
    return key;
}

static inline bool lump_name_is(LumpName name, const char *upper_case) {
    return !strcmp(name.text, upper_case);
}

/* Finds the first index that was added under a name. */
typedef struct {
    struct NameSlot *slots; /* release with free() */
    uint32_t mask;
} NameTable;

NameTable name_table_for(int32_t most_names);
/* Returns the index that the name now has: this one, unless it was there already. */
int32_t name_table_add(NameTable *table, LumpName name, int32_t index);
/* NONE if it is not there. */
int32_t name_table_find(const NameTable *table, LumpName name);

#endif
