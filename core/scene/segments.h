/* The outlines of all shapes and the named lines, cut so that any two either coincide or meet only at their ends. */
#ifndef SCENE_SEGMENTS_H
#define SCENE_SEGMENTS_H

#include "scene/draft.h"

typedef struct {
    Spot a, b;     /* a is the western end, or the southern end of an upright one */
    int32_t owner; /* a shape, or ~ a named line */
} Segment;
typedef LIST(Segment) Segments;

/* Named lines come first, then the shapes, in order. Free the list whether or not this succeeds. */
bool segments_cut(Segments *segments, const Draft *draft, Error *error);

static inline Segment segment_between(Spot a, Spot b, int32_t owner) {
    return a.x < b.x || (a.x == b.x && a.y < b.y) ? (Segment){a, b, owner} : (Segment){b, a, owner};
}

/* Whether it passes north of a point just east of this one, which is in half units. */
static inline bool segment_is_above(const Segment *segment, Spot doubled) {
    Spot a = {2 * segment->a.x, 2 * segment->a.y}, b = {2 * segment->b.x, 2 * segment->b.y};
    return a.x <= doubled.x && doubled.x < b.x && turn_of(a, b, doubled) < 0;
}

#endif
