/* A table of stored segs, in any format, and the same table with a line's segs cut where the line was. */
#ifndef MAP_EDIT_SEGS_H
#define MAP_EDIT_SEGS_H

#include "map/edit/split.h"
#include "wad/little_endian.h"

enum { EXTRA_VERTEX_SIZE = 8 };

/* A seg begins with its first vertex. A place of 0 means that the format lacks that field. */
typedef struct {
    size_t size, index_size;
    size_t end_at, partner_at; /* each of index_size */
    size_t line_at, line_size;
    bool is_classic; /* an angle precedes the line, and a texture offset follows the side */
} SegFormat;

typedef struct {
    const MapEdit *edit;
    const Split *split;
    SegFormat format;
    const uint8_t *segs;
    uint32_t count;
    uint32_t *ends;   /* each seg's second vertex */
    uint32_t *firsts; /* each seg's new number, and then the new count */
    /* The nodes' own vertices are numbered from first_extra. ZDoom's follow the map's, and so must move up. */
    uint32_t own_count, first_extra, shift;
    Bytes extra_vertices;
} Segs;

static inline uint32_t read_sized(const uint8_t *at, size_t size) {
    return size == 2 ? read_u16(at) : read_u32(at);
}

static inline void store_sized(void *at, size_t size, uint32_t value) {
    (size == 2 ? store_16 : store_32)(at, value);
}

static inline const uint8_t *record_of(const Segs *segs, uint32_t seg) {
    return segs->segs + seg * segs->format.size;
}

/* Call these in order, once the other fields are set. */
void open_segs(Segs *segs, const uint8_t *records, uint32_t count);
/* Sets `firsts`. False if a seg of the line names a missing vertex. */
bool number_segs(Segs *segs);
void write_cut_segs(Buffer *out, const Segs *segs);
void close_segs(Segs *segs);

#endif
