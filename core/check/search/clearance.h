/* What lies under a box, whatever the blockmap's order and whoever else stands there. The checker uses this to choose
 * what to try and to judge the harm; only the simulation says what happens. */
#ifndef CHECK_SEARCH_CLEARANCE_H
#define CHECK_SEARCH_CLEARANCE_H

#include "analysis/survey.h"
#include "check/search/map_search.h"

enum { DIRECTIONS = 8 }; /* in which a monster walks, anticlockwise from the east */

typedef struct {
    int32_t sector;                       /* under the centre */
    Fixed floor, ceiling, dropoff;        /* over the centre and every crossed line that is not an obstacle */
    int32_t floor_line, ceiling_line;     /* that set them, or NONE for the centre's own */
    int32_t floor_sector, ceiling_sector; /* that they belong to */
    bool straddles;                       /* it crosses a line between two sectors that is not an obstacle */
    bool is_obstructed;                   /* it crosses a wall, or a line with one of the flags */
} Clearance;

/* The lines that a box crosses, each once. The list lasts until the next call of this or of a clearance function. */
const IndexList *lines_under(MapSearch *search, const Level *level, Box box);
/* `obstacles` are the line flags that stop the box. */
Clearance clearance_at(MapSearch *search, const World *world, Point centre, Fixed radius, uint16_t obstacles);
/* As if the thing were at that place. */
Clearance clearance_of(MapSearch *search, const World *world, const Thing *thing, Point centre);
/* Whether a height clip that saw every line would move the thing from where it spawns, or find it stuck. */
bool is_unsettled(const World *world, const Thing *thing, const Clearance *clearance);
/* The crossed lines that lift, lower or squeeze the thing. False if there are too many. */
bool ledges_under(MapSearch *search, const World *world, const Thing *thing, FewLines *ledges);
/* Appends the other things that overlap a box and have any of the flags. */
void things_under(MapSearch *search, const World *world, Box box, int32_t self, uint32_t flags, IndexList *found);
/* Whether a point is inside the map rather than in the void. */
bool is_inside(MapSearch *search, const Level *level, int32_t sector, Point point);
/* Where one step in one of the DIRECTIONS would take a monster from that place. */
Point place_after_step(const MapSearch *search, const Thing *monster, Point from, int direction);
/* Whether it could step to a place with that clearance, other things aside. */
bool can_step_onto(const Thing *monster, const Clearance *there);
/* Whether a monster could take a step in some direction, other things aside. */
bool can_walk(MapSearch *search, const World *world, const Thing *monster);
/* Appends the sectors that a box overlaps, each once. */
void sectors_under(MapSearch *search, const World *world, Point centre, Fixed radius, IndexList *sectors);
/* Whether a moving sector would clip a thing at that place, which overlaps those sectors. */
bool is_clipped_by(const World *world, int32_t sector, Point centre, const IndexList *touched);

static inline Point place_of(const Thing *thing) {
    return (Point){thing->x, thing->y};
}

static inline Point point_moved(Point point, int32_t east, int32_t north) {
    return (Point){add(point.x, from_units(east)), add(point.y, from_units(north))};
}

static inline Box box_union(Box a, Box b) {
    return (Box){lesser(a.west, b.west), greater(a.east, b.east), lesser(a.south, b.south), greater(a.north, b.north)};
}

static inline uint16_t obstacles_of(const Thing *thing) {
    bool is_on_our_side = thing->type == TYPE_PLAYER || thing->flags & THING_FRIEND;
    return is_on_our_side ? LINE_IMPASSABLE : LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS;
}

/* With MBF21's, where the world has them. */
static inline uint16_t obstacles_in(const World *world, const Thing *thing) {
    uint16_t older = obstacles_of(thing);
    if (!has_rule(world, RULE_MBF21_TYPES))
        return older;
    if (thing->type == TYPE_PLAYER)
        return older | LINE_BLOCKS_PLAYERS;
    return older & LINE_BLOCKS_MONSTERS && !(thing->flags & THING_FLOATS) ? older | LINE_BLOCKS_LAND_MONSTERS : older;
}

static inline bool is_obstacle(const Line *line, uint16_t obstacles) {
    uint16_t obeyed = line->flags & LINE_RESERVED ? LINE_RESERVED - 1 : UINT16_MAX;
    return line->back == NONE || line->flags & obstacles & obeyed;
}

static inline bool is_monster(const Thing *thing) {
    return thing->type != TYPE_PLAYER && thing->flags & THING_SENTIENT && thing->flags & THING_SHOOTABLE;
}

static inline bool has_room(const Clearance *clearance, Fixed height) {
    return sub(clearance->ceiling, clearance->floor) >= height;
}

#endif
