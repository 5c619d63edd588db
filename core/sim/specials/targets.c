#include "sim/specials/targets.h"

#include "sim/internal.h"

enum { BOOM_EXTREME = 32000, VANILLA_NEXT_FLOOR_LIMIT = 22, GUESSED_TEXTURE_HEIGHT = 64 };

static bool is_boom(const World *world) {
    return has_rule(world, RULE_BOOM_NEIGHBOURS);
}

static bool has_two_sides(const World *world, const Line *line) {
    return is_boom(world) ? line->back != NONE : line->flags & LINE_TWO_SIDED;
}

static int32_t other_side(int32_t sector, const Line *line) {
    return line->front == sector ? line->back : line->front;
}

int32_t neighbour_across(const World *world, int32_t sector, const Line *line) {
    int32_t other = has_two_sides(world, line) ? other_side(sector, line) : NONE;
    return other == sector && is_boom(world) ? NONE : other;
}

int32_t next_tagged(const World *world, int32_t tag, int32_t after) {
    for (int32_t sector = after + 1; sector < world->sectors.count; sector++)
        if (world->level->sectors.items[sector].tag == tag)
            return sector;
    return NONE;
}

Fixed furthest_plane(const World *world, int32_t sector, Plane plane, Direction direction, Fixed found) {
    for (int32_t n = 0; n < count_lines_of(world, sector); n++) {
        int32_t other = neighbour_across(world, sector, nth_line_of(world, sector, n));
        if (other != NONE)
            found = (direction == UP ? greater : lesser)(found, plane_height(world, other, plane));
    }
    return found;
}

static Fixed highest_floor(const World *world, int32_t sector) {
    return furthest_plane(world, sector, PLANE_FLOOR, UP, from_units(is_boom(world) ? -BOOM_EXTREME : -500));
}

static Fixed lowest_ceiling(const World *world, int32_t sector) {
    return furthest_plane(world, sector, PLANE_CEILING, DOWN, is_boom(world) ? from_units(BOOM_EXTREME) : INT32_MAX);
}

/* Vanilla's list of candidates overflows into its threshold, after which no lower one is accepted. */
static Fixed next_plane(const World *world, int32_t sector, Plane plane, Direction direction) {
    Fixed own = plane_height(world, sector, plane), next = own;
    for (int32_t n = 0, found = 0; n < count_lines_of(world, sector); n++) {
        int32_t other = neighbour_across(world, sector, nth_line_of(world, sector, n));
        Fixed height = other == NONE ? own : plane_height(world, other, plane);
        if (direction == UP ? height <= own : height >= own)
            continue;
        next = found++ ? (direction == UP ? lesser : greater)(next, height) : height;
        if (found == VANILLA_NEXT_FLOOR_LIMIT && !has_rule(world, RULE_MOVER_SLIPS_MENDED))
            break;
    }
    return next;
}

static Fixed texture_height(World *world, int32_t height, bool counts_blanks) {
    if (height == TEXTURE_IS_FIRST && !counts_blanks)
        return INT32_MAX;
    if (height == TEXTURE_IS_FIRST)
        height = world->level->first_texture_height;
    world->state.guessed_texture_height |= height == TEXTURE_HEIGHT_UNKNOWN;
    return from_units(height == TEXTURE_HEIGHT_UNKNOWN ? GUESSED_TEXTURE_HEIGHT : height);
}

/* Of the lower textures round a floor, or the upper ones round a ceiling. */
static Fixed shortest_texture(World *world, int32_t sector, Plane plane, bool counts_blanks) {
    Fixed shortest = is_boom(world) ? from_units(BOOM_EXTREME) : INT32_MAX;
    for (int32_t n = 0; n < count_lines_of(world, sector); n++) {
        const Line *line = nth_line_of(world, sector, n);
        for (int facing = 0; facing < 2 && has_two_sides(world, line); facing++) {
            const Sidedef *side = &world->level->sides.items[line->sides[facing]];
            int32_t height = IS_SMALL_BUILD || plane == PLANE_FLOOR ? side->lower_height : side->upper_height;
            shortest = lesser(shortest, texture_height(world, height, counts_blanks));
        }
    }
    return shortest;
}

static Fixed up_shortest_texture(World *world, int32_t sector) {
    Fixed own = sector_of(world, sector)->floor, rise = shortest_texture(world, sector, PLANE_FLOOR, !is_boom(world));
    return is_boom(world) ? from_units(lesser(to_units(own) + to_units(rise), BOOM_EXTREME)) : add(own, rise);
}

Fixed find_target(World *world, int32_t sector, Target target) {
    static const int16_t rises[] = {0, 8, 16, 24, 32, 512};
    const SectorState *own = sector_of(world, sector);
    switch (target) {
    case TARGET_LOWEST_FLOOR:
        return furthest_plane(world, sector, PLANE_FLOOR, DOWN, own->floor);
    case TARGET_HIGHEST_FLOOR:
        return highest_floor(world, sector);
    case TARGET_ABOVE_HIGHEST_FLOOR: {
        Fixed highest = highest_floor(world, sector);
        return highest == own->floor ? highest : add(highest, 8 * UNIT);
    }
    case TARGET_NEXT_FLOOR:
        return next_plane(world, sector, PLANE_FLOOR, UP);
    case TARGET_UP_SHORTEST_TEXTURE:
        return up_shortest_texture(world, sector);
    case TARGET_LOWEST_CEILING:
        return lesser(lowest_ceiling(world, sector), own->ceiling);
    case TARGET_BELOW_LOWEST_CEILING:
        return sub(lesser(lowest_ceiling(world, sector), own->ceiling), 8 * UNIT);
    case TARGET_DOOR_TOP:
        return sub(lowest_ceiling(world, sector), 4 * UNIT);
    case TARGET_HIGHEST_CEILING:
        return furthest_plane(world, sector, PLANE_CEILING, UP, is_boom(world) ? from_units(-BOOM_EXTREME) : 0);
    default:
        return add(own->floor, from_units(rises[target]));
    }
}

Fixed find_target_from(World *world, int32_t sector, Target target, Plane plane, Direction direction) {
    static const int8_t steps[] = {4, 8, 16, 24, 32};
    Fixed own = plane_height(world, sector, plane);
    if (target <= TARGET_HIGHEST_CEILING)
        return find_target(world, sector, target);
    switch (target) {
    case TARGET_NEIGHBOURS_LOWEST_CEILING:
        return lowest_ceiling(world, sector);
    case TARGET_OWN_CEILING:
        return sector_of(world, sector)->ceiling;
    case TARGET_LOWEST_CEILING_BELOW:
        return lesser(lowest_ceiling(world, sector), own);
    case TARGET_NEXT:
        return next_plane(world, sector, plane, direction);
    case TARGET_BY_TEXTURE: {
        int32_t height = to_units(shortest_texture(world, sector, plane, false));
        return from_units(clamp(to_units(own) + direction * height, -BOOM_EXTREME, BOOM_EXTREME));
    }
    default:
        return add(own, from_units(direction * steps[target - TARGET_BY_4]));
    }
}

int32_t find_model(const World *world, int32_t sector, Plane plane, Fixed height, int32_t otherwise) {
    int32_t own_lines = count_lines_of(world, sector);
    for (int32_t n = 0, limit = own_lines; n < limit; n++) {
        const Line *line = nth_line_of(world, sector, n);
        if (!has_two_sides(world, line))
            continue;
        int32_t other = other_side(sector, line);
        if (plane_height(world, other, plane) == height)
            return other;
        if (!has_rule(world, RULE_MOVER_SLIPS_MENDED)) /* vanilla counts the wrong sector's lines */
            limit = lesser(own_lines, count_lines_of(world, other));
    }
    return otherwise;
}
