#include "analysis/survey.h"

Gap gap_at_line(const World *world, const Line *line) {
    const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
    return (Gap){greater(front->floor, back->floor), lesser(front->ceiling, back->ceiling)};
}

Footing survey_footing(const World *world, const Thing *thing) {
    const SectorState *centre = sector_of(world, thing->sector);
    Footing footing = {{centre->floor, centre->ceiling}, NONE, NONE};
    Box box = box_of(thing);
    NearLines near = lines_near(world->blockmap, &box);
    for (int32_t number; (number = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, number);
        if (line->back == NONE || !box_crosses_line(&box, line))
            continue;
        Gap gap = gap_at_line(world, line);
        if (gap.bottom > footing.gap.bottom) {
            footing.gap.bottom = gap.bottom;
            footing.floor_line = number;
        }
        if (gap.top < footing.gap.top) {
            footing.gap.top = gap.top;
            footing.ceiling_line = number;
        }
    }
    return footing;
}

bool thing_touches_sector(const World *world, const Thing *thing, int32_t sector) {
    if (thing->sector == sector)
        return true;
    /* The type's radius, because a thing that was just gibbed has none of its own. */
    Box box = box_around(thing->x, thing->y, type_of(world, thing)->radius);
    NearLines near = lines_near(world->blockmap, &box);
    for (int32_t number; (number = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, number);
        if ((line->front == sector || line->back == sector) && box_crosses_line(&box, line))
            return true;
    }
    return false;
}

int32_t solid_neighbour(const World *world, int32_t id) {
    Box box = box_of(thing_of(world, id));
    BlockRange blocks = blocks_under(world->blockmap, &box, MAX_RADIUS);
    for (int32_t column = blocks.west; column <= blocks.east; column++) {
        for (int32_t row = blocks.south; row <= blocks.north; row++) {
            int32_t other = world->block_things.items[block_index(world->blockmap, column, row)];
            for (; other != NONE; other = thing_of(world, other)->block_next) {
                Box other_box = box_of(thing_of(world, other));
                if (other != id && thing_of(world, other)->flags & THING_SOLID && boxes_overlap(&box, &other_box))
                    return other;
            }
        }
    }
    return NONE;
}
