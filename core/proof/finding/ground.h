/* Where the player fits, as a guide to what is worth playing. Only play says what happens. */
#ifndef PROOF_FINDING_GROUND_H
#define PROOF_FINDING_GROUND_H

#include "analysis/survey.h"

typedef struct {
    bool fits;
    int32_t sector; /* under the centre */
    Fixed floor;    /* the highest under the box */
    int32_t floor_sector;
} Ground;

/* Monsters are no obstacle. Sectors marked in `is_door`, which may be NULL, count as open. */
Ground ground_at(const World *world, Point place, const bool *is_door);
/* Whether the player could start there: on the sector's own floor or a step, and inside no solid thing. */
bool can_start_at(const World *world, Point place);
bool path_crosses(const Line *line, Point from, Point to);
/* Whether a wall or a shut door lies between the two. */
bool is_walled_off(const World *world, Point from, Point to);

/* In whole units, and so without wrapping. */
int32_t distance_apart(Point a, Point b);

static inline Point spot_of(const Thing *thing) {
    return (Point){thing->x, thing->y};
}

static inline Angle bearing_of(Point from, Point to) {
    return direction_of(sub(to.x, from.x), sub(to.y, from.y));
}

static inline Box box_between(Point a, Point b) {
    return (Box){lesser(a.x, b.x), greater(a.x, b.x), lesser(a.y, b.y), greater(a.y, b.y)};
}

/* So many parts of the way from one to the other. */
static inline Point point_between(Point from, Point to, int32_t parts, int32_t whole) {
    return (Point){wrap(from.x + ((int64_t)to.x - from.x) * parts / whole),
                   wrap(from.y + ((int64_t)to.y - from.y) * parts / whole)};
}

#endif
