/* What the steps of splitting a line share. */
#ifndef MAP_EDIT_SPLIT_H
#define MAP_EDIT_SPLIT_H

#include "map/edit/map_edit.h"

/* In units. */
typedef struct {
    double x, y;
} Position;

/* An end of a piece. */
typedef struct {
    Position place;
    double along; /* from the start of the whole line */
    int32_t vertex;
    int32_t line; /* of the piece that begins here */
} Cut;

typedef struct {
    int32_t line; /* NONE if vertices were added and nothing was split */
    int32_t old_vertex_count;
    int32_t pieces;
    Cut *cuts; /* pieces + 1, with both ends of the line */
} Split;

/* These follow the changes to vertices, lines and sides. */
bool split_nodes(MapEdit *edit, const Split *split, Error *error);
bool split_block_lists(MapEdit *edit, const Split *split, Error *error);

static inline Position vertex_position(const MapEdit *edit, int32_t vertex) {
    return (Position){(int16_t)map_edit_get(edit, LUMP_VERTEXES, vertex, AT_VERTEX_X),
                      (int16_t)map_edit_get(edit, LUMP_VERTEXES, vertex, AT_VERTEX_Y)};
}

/* Needs the line's two ends, and its length in the second. */
static inline double distance_along(const Split *split, Position point) {
    const Cut *start = split->cuts, *end = split->cuts + split->pieces;
    return ((point.x - start->place.x) * (end->place.x - start->place.x) +
            (point.y - start->place.y) * (end->place.y - start->place.y)) /
           end->along;
}

/* How far into the whole line's texture a piece's begins. */
static inline int32_t texture_shift(const Split *split, int32_t piece, Side side) {
    const Cut *cuts = split->cuts;
    return (int32_t)(0.5 +
                     (side == SIDE_FRONT ? cuts[piece].along : cuts[split->pieces].along - cuts[piece + 1].along));
}

/* Vanilla reads 16-bit numbers as signed, so a map that was within that must stay so. */
static inline bool stays_in_range(int64_t before, int64_t after, const char *what, Error *error) {
    int32_t most = before <= INT16_MAX ? INT16_MAX : UINT16_MAX;
    return after <= most || fail(error, "the map would have more than %d %s, which %s cannot load", most, what,
                                 most == INT16_MAX ? "vanilla" : "engines");
}

#endif
