/* The heights that movers aim for, found among a sector's neighbours. */
#ifndef SIM_SPECIALS_TARGETS_H
#define SIM_SPECIALS_TARGETS_H

#include "sim/world.h"

typedef enum {
    TARGET_OWN_FLOOR,
    TARGET_OWN_FLOOR_PLUS_8,
    TARGET_OWN_FLOOR_PLUS_16,
    TARGET_OWN_FLOOR_PLUS_24,
    TARGET_OWN_FLOOR_PLUS_32,
    TARGET_OWN_FLOOR_PLUS_512,
    TARGET_LOWEST_FLOOR, /* its own included */
    TARGET_HIGHEST_FLOOR,
    TARGET_ABOVE_HIGHEST_FLOOR, /* by 8, unless that floor is level with its own */
    TARGET_NEXT_FLOOR,
    TARGET_UP_SHORTEST_TEXTURE,
    TARGET_LOWEST_CEILING, /* its own included */
    TARGET_BELOW_LOWEST_CEILING,
    TARGET_DOOR_TOP,
    TARGET_HIGHEST_CEILING,
    /* Boom's. */
    TARGET_NEIGHBOURS_LOWEST_CEILING,
    TARGET_OWN_CEILING,
    TARGET_LOWEST_CEILING_BELOW, /* a neighbour's, if it is under this floor */
    /* These go from the plane that moves, in its direction. */
    TARGET_NEXT,
    TARGET_BY_TEXTURE,
    TARGET_BY_4,
    TARGET_BY_8,
    TARGET_BY_16,
    TARGET_BY_24,
    TARGET_BY_32,
    TARGET_LINE_FLOOR, /* in front of the line, so find_target cannot tell */
} Target;

/* Changes nothing but WorldState.guessed_texture_height. */
Fixed find_target(World *world, int32_t sector, Target target);
/* The same, for Boom's targets too. */
Fixed find_target_from(World *world, int32_t sector, Target target, Plane plane, Direction direction);
/* getNextSector: the sector across a line, or NONE. */
int32_t neighbour_across(const World *world, int32_t sector, const Line *line);
/* P_FindModelFloorSector: the first neighbour with that plane at that height, or else `otherwise`. */
int32_t find_model(const World *world, int32_t sector, Plane plane, Fixed height, int32_t otherwise);
/* The first sector with this tag after the given one, which may be NONE; or NONE. */
int32_t next_tagged(const World *world, int32_t tag, int32_t after);

static inline int32_t count_lines_of(const World *world, int32_t sector) {
    return world->level->sectors.items[sector].line_count;
}

static inline const Line *nth_line_of(const World *world, int32_t sector, int32_t n) {
    return line_of(world, world->level->sector_lines.items[world->level->sectors.items[sector].first_line + n]);
}

/* The neighbouring plane that is furthest in a direction, if it is beyond `found`. */
Fixed furthest_plane(const World *world, int32_t sector, Plane plane, Direction direction, Fixed found);

#endif
