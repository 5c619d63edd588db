/* Paints the shapes and finds where linedefs must be. */
#ifndef SCENE_EDGES_H
#define SCENE_EDGES_H

#include "scene/draft.h"

typedef struct {
    Spot from, to;
    int32_t front, back; /* sectors; back may be NONE */
    int32_t named;       /* the `line` that it is a piece of, or NONE */
    int32_t source_line;
} Edge;
typedef LIST(Edge) Edges;

/* In the order of the linedefs. Free the list whether or not this succeeds. */
bool edges_find(Edges *edges, const Draft *draft, Error *error);
/* Whether the spot is in a sector or on its rim. */
bool edges_enclose(const Edges *edges, Spot spot);

#endif
