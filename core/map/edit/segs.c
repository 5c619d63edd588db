#include "map/edit/segs.h"

#include <math.h>

static const double same_place = 1.0 / 64, angle_per_radian = 32768 / M_PI;

static uint32_t index_at(const Segs *segs, uint32_t seg, size_t at) {
    return read_sized(record_of(segs, seg) + at, segs->format.index_size);
}

/* False if there is no such vertex. */
static bool find_along(const Segs *segs, uint32_t vertex, double *along) {
    uint64_t at = (uint64_t)(vertex - segs->first_extra) * EXTRA_VERTEX_SIZE;
    Position place;
    if (vertex < segs->own_count)
        place = vertex_position(segs->edit, (int32_t)vertex);
    else if (vertex >= segs->first_extra && bytes_hold(segs->extra_vertices, at, EXTRA_VERTEX_SIZE))
        place = (Position){(double)(Fixed)read_u32(segs->extra_vertices.data + at) / UNIT,
                           (double)(Fixed)read_u32(segs->extra_vertices.data + at + 4) / UNIT};
    else
        return false;
    *along = distance_along(segs->split, place);
    return true;
}

/* The pieces that a seg of the split line runs along, in its own direction. */
typedef struct {
    bool is_on_line, is_damaged;
    int32_t first, count, step;
    double start;
} Span;

static int32_t piece_at(const Split *split, double along) {
    int32_t piece = 0;
    while (piece + 1 < split->pieces && split->cuts[piece + 1].along <= along)
        piece++;
    return piece;
}

static Span span_of(const Segs *segs, uint32_t seg) {
    const uint8_t *record = record_of(segs, seg);
    const SegFormat *format = &segs->format;
    Span span = {.count = 1};
    double end;
    if (segs->split->line == NONE ||
        read_sized(record + format->line_at, format->line_size) != (uint32_t)segs->split->line)
        return span;
    span.is_on_line = find_along(segs, read_sized(record, format->index_size), &span.start) &&
                      find_along(segs, segs->ends[seg], &end);
    span.is_damaged = !span.is_on_line;
    if (span.is_damaged)
        return span;
    span.step = end < span.start ? -1 : 1;
    span.first = piece_at(segs->split, span.start + span.step * same_place);
    span.count = 1 + greater(0, span.step * (piece_at(segs->split, end - span.step * same_place) - span.first));
    return span;
}

/* Rounding turns a piece so little that the angle equals its sine. */
static int32_t turn_of_piece(const Split *split, int32_t piece) {
    const Cut *cuts = split->cuts, *end = cuts + split->pieces;
    double cross = (end->place.x - cuts->place.x) * (cuts[piece + 1].place.y - cuts[piece].place.y) -
                   (end->place.y - cuts->place.y) * (cuts[piece + 1].place.x - cuts[piece].place.x);
    return (int32_t)lround(cross / end->along / fmax(cuts[piece + 1].along - cuts[piece].along, 1) * angle_per_radian);
}

static void move_to_piece(char *out, const Segs *segs, const uint8_t *old, Span span, int32_t part) {
    const SegFormat *format = &segs->format;
    int32_t piece = span.first + part * span.step;
    const Cut *from = &segs->split->cuts[piece + (span.step < 0)], *to = from + span.step;
    store_sized(out + format->line_at, format->line_size, (uint32_t)segs->split->cuts[piece].line);
    if (part)
        store_sized(out, format->index_size, (uint32_t)from->vertex);
    if (part + 1 < span.count && format->end_at)
        store_sized(out + format->end_at, format->index_size, (uint32_t)to->vertex);
    if (!format->is_classic)
        return;
    size_t angle_at = format->line_at - 2, side_at = format->line_at + 2, offset_at = side_at + 2;
    int32_t passed = part ? (int32_t)lround(fabs(from->along - span.start)) : 0;
    int32_t shift = texture_shift(segs->split, piece, read_u16(old + side_at) ? SIDE_BACK : SIDE_FRONT);
    store_16(out + angle_at, (uint32_t)(read_u16(old + angle_at) + turn_of_piece(segs->split, piece)));
    store_16(out + offset_at, (uint32_t)(read_u16(old + offset_at) + passed - shift));
}

static uint32_t renumbered(const Segs *segs, uint32_t vertex) {
    return vertex < segs->own_count ? vertex : vertex + segs->shift;
}

/* A partner runs the other way, so its parts do too. */
static uint32_t new_partner(const Segs *segs, uint32_t partner, int32_t part) {
    if (partner >= segs->count)
        return partner;
    uint32_t parts = segs->firsts[partner + 1] - segs->firsts[partner];
    return (uint32_t)part < parts ? segs->firsts[partner + 1] - 1 - (uint32_t)part : UINT32_MAX;
}

void write_cut_segs(Buffer *out, const Segs *segs) {
    const SegFormat *format = &segs->format;
    for (uint32_t seg = 0; seg < segs->count; seg++) {
        const uint8_t *old = record_of(segs, seg);
        Span span = span_of(segs, seg);
        for (int32_t part = 0; part < span.count; part++) {
            buffer_append(out, old, format->size);
            char *record = out->data + out->size - format->size;
            store_sized(record, format->index_size, renumbered(segs, index_at(segs, seg, 0)));
            if (format->end_at)
                store_sized(record + format->end_at, format->index_size, renumbered(segs, segs->ends[seg]));
            if (format->partner_at)
                store_sized(record + format->partner_at, format->index_size,
                            new_partner(segs, index_at(segs, seg, format->partner_at), part));
            if (span.is_on_line)
                move_to_piece(record, segs, old, span, part);
        }
    }
}

void open_segs(Segs *segs, const uint8_t *records, uint32_t count) {
    segs->segs = records, segs->count = count;
    segs->ends = allocate((size_t)count + 1, sizeof *segs->ends);
    segs->firsts = allocate((size_t)count + 1, sizeof *segs->firsts);
    for (uint32_t seg = 0; seg < count; seg++)
        segs->ends[seg] = index_at(segs, seg, segs->format.end_at);
}

bool number_segs(Segs *segs) {
    bool is_sound = true;
    for (uint32_t seg = 0; seg < segs->count; seg++) {
        Span span = span_of(segs, seg);
        segs->firsts[seg + 1] = segs->firsts[seg] + (uint32_t)span.count;
        is_sound &= !span.is_damaged;
    }
    return is_sound;
}

void close_segs(Segs *segs) {
    free(segs->ends);
    free(segs->firsts);
}
