/* What monsters need to know of a level: REJECT, and its lines arranged for their searches. */
#ifndef MAP_SENSES_H
#define MAP_SENSES_H

#include "base/buffer.h"
#include "map/level.h"

/* A line of a subsector. */
typedef struct {
    Ray ray;
    int32_t front, back; /* sectors; back is NONE for a line that nothing is seen through */
    int32_t subsector;
} SightLine;

/* A neighbouring sector. */
typedef struct {
    int32_t sector;
    bool blocks_sound; /* every line between them does */
} SoundPath;

enum { REJECT_PADDING = 16 };

typedef struct {
    Bytes reject;
    uint8_t padding[REJECT_PADDING]; /* what is read past the end of a short one; zeros follow */
    LIST(SightLine) sight_lines;
    int32_t *first_sight_line; /* by subsector, and one more */
    /* By node, then by subsector: twice the node above, plus the side that leads here. The root has NONE, and a
     * subsector with several nodes above it has one of them. */
    int32_t *parents;
    LIST(SoundPath) sound_paths;
    int32_t *first_sound_path; /* by sector, and one more */
    /* Chains of the special lines with one tag other than 0: the first by sector, and the next by line. */
    int32_t *first_tagged_line, *next_tagged_line;
} Senses;

/* The lump is not copied. With `overruns`, a short one is followed by what followed it in the original game's memory.
 */
void senses_make(Senses *senses, const Level *level, Bytes reject, bool overruns);
/* It may be zeroed. */
void senses_free(Senses *senses);

static inline bool is_rejected(const Senses *senses, int32_t sector_count, int32_t from, int32_t to) {
    size_t bit = (size_t)from * (size_t)sector_count + (size_t)to, past = (bit >> 3) - senses->reject.size;
    uint8_t byte = bit >> 3 < senses->reject.size ? senses->reject.data[bit >> 3]
                   : past < REJECT_PADDING        ? senses->padding[past]
                                                  : 0;
    return byte >> (bit & 7) & 1;
}

#endif
