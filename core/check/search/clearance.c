#include "check/search/clearance.h"

#include "map/locate.h"

enum { CLEARANCE_COST = 100, LINE_COST = 3 };

const IndexList *lines_under(MapSearch *search, const Level *level, Box box) {
    NearLines near = lines_near(&level->blockmap, &box);
    int32_t mark = ++search->line_mark;
    search->crossed.count = 0;
    for (int32_t line; spend(search, LINE_COST) && (line = next_near_line(&near)) != NONE;) {
        if (box_crosses_line(&box, &level->lines.items[line]) && search->line_marks[line] != mark) {
            search->line_marks[line] = mark;
            LIST_PUSH(search->crossed, line);
        }
    }
    return &search->crossed;
}

static void stand_on(Clearance *clearance, const World *world, int32_t line, int32_t number) {
    const SectorState *sector = sector_of(world, number);
    if (sector->floor > clearance->floor) {
        clearance->floor = sector->floor;
        clearance->floor_line = line;
        clearance->floor_sector = number;
    }
    if (sector->ceiling < clearance->ceiling) {
        clearance->ceiling = sector->ceiling;
        clearance->ceiling_line = line;
        clearance->ceiling_sector = number;
    }
    clearance->dropoff = lesser(clearance->dropoff, sector->floor);
    clearance->straddles |= number != clearance->sector;
}

Clearance clearance_at(MapSearch *search, const World *world, Point centre, Fixed radius, uint16_t obstacles) {
    int32_t number = level_sector_at(world->level, centre.x, centre.y);
    const SectorState *sector = sector_of(world, number);
    Clearance clearance = {number, sector->floor, sector->ceiling, sector->floor, NONE,
                           NONE,   number,        number,          false,         false};
    const IndexList *crossed = lines_under(search, world->level, box_around(centre.x, centre.y, radius));
    spend(search, CLEARANCE_COST);
    for (int32_t i = 0; i < crossed->count; i++) {
        const Line *line = line_of(world, crossed->items[i]);
        if (is_obstacle(line, obstacles)) {
            clearance.is_obstructed = true;
            continue;
        }
        stand_on(&clearance, world, crossed->items[i], line->front);
        stand_on(&clearance, world, crossed->items[i], line->back);
    }
    return clearance;
}

Clearance clearance_of(MapSearch *search, const World *world, const Thing *thing, Point centre) {
    return clearance_at(search, world, centre, thing->radius, obstacles_in(world, thing));
}

bool is_unsettled(const World *world, const Thing *thing, const Clearance *clearance) {
    const SectorState *own = sector_of(world, clearance->sector);
    if (thing->flags & THING_SHOOTABLE && !has_room(clearance, thing->height))
        return true;
    bool is_grounded = !(thing->flags & THING_HANGS) || sub(own->ceiling, thing->height) == own->floor;
    return is_grounded ? clearance->floor != own->floor : clearance->ceiling != own->ceiling;
}

bool ledges_under(MapSearch *search, const World *world, const Thing *thing, FewLines *ledges) {
    Clearance whole = clearance_of(search, world, thing, place_of(thing));
    const SectorState *own = sector_of(world, whole.sector);
    bool minds_ceilings =
        thing->flags & THING_HANGS || (thing->flags & THING_SHOOTABLE && !has_room(&whole, thing->height));
    *ledges = (FewLines){0};
    for (int32_t i = 0; i < search->crossed.count; i++) {
        const Line *line = line_of(world, search->crossed.items[i]);
        if (is_obstacle(line, obstacles_in(world, thing)))
            continue;
        const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
        bool is_ledge = greater(front->floor, back->floor) > own->floor ||
                        (minds_ceilings && lesser(front->ceiling, back->ceiling) < own->ceiling);
        if (is_ledge && !few_lines_add(ledges, search->crossed.items[i]))
            return false;
    }
    return true;
}

void things_under(MapSearch *search, const World *world, Box box, int32_t self, uint32_t flags, IndexList *found) {
    if (box.west > box.east)
        return;
    BlockRange range = blocks_under(world->blockmap, &box, MAX_RADIUS);
    for (int32_t column = range.west; column <= range.east; column++) {
        for (int32_t row = range.south; row <= range.north && spend(search, 1); row++) {
            int32_t id = world->block_things.items[block_index(world->blockmap, column, row)];
            for (; id != NONE && spend(search, 1); id = thing_of(world, id)->block_next) {
                const Thing *other = thing_of(world, id);
                Box its_box = box_of(other);
                if (id != self && (!flags || other->flags & flags) && boxes_overlap(&box, &its_box))
                    LIST_PUSH(*found, id);
            }
        }
    }
}

/* Counts the sector's edges due east of the point. */
bool is_inside(MapSearch *search, const Level *level, int32_t number, Point point) {
    const Sector *sector = &level->sectors.items[number];
    bool inside = false;
    spend(search, LINE_COST * sector->line_count);
    for (int32_t i = 0; i < sector->line_count; i++) {
        const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + i]];
        if (line->front == line->back || (line->ray.y > point.y) == (line->end.y > point.y))
            continue;
        double along = ((double)point.y - line->ray.y) / ((double)line->end.y - line->ray.y);
        inside ^= line->ray.x + along * ((double)line->end.x - line->ray.x) > point.x;
    }
    return inside;
}

Point place_after_step(const MapSearch *search, const Thing *monster, Point from, int direction) {
    enum { DIAGONAL = 47000 };
    static const Fixed eastwards[DIRECTIONS] = {UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL, 0, DIAGONAL};
    int32_t stride = search->definitions->strides[monster->type];
    return (Point){add(from.x, stride * eastwards[direction]),
                   add(from.y, stride * eastwards[(direction + 6) % DIRECTIONS])};
}

bool can_step_onto(const Thing *monster, const Clearance *there) {
    if (there->is_obstructed || !has_room(there, monster->height))
        return false;
    return monster->flags & THING_FLOATS ||
           (sub(there->ceiling, monster->z) >= monster->height && sub(there->floor, monster->z) <= MAX_STEP &&
            (monster->flags & THING_DROPOFF || sub(there->floor, there->dropoff) <= MAX_STEP));
}

bool can_walk(MapSearch *search, const World *world, const Thing *monster) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point to = place_after_step(search, monster, place_of(monster), direction);
        Clearance there = clearance_of(search, world, monster, to);
        if (can_step_onto(monster, &there))
            return true;
    }
    return false;
}

void sectors_under(MapSearch *search, const World *world, Point centre, Fixed radius, IndexList *sectors) {
    list_add_once(sectors, clearance_at(search, world, centre, radius, 0).sector);
    for (int32_t i = 0; i < search->crossed.count && spend(search, sectors->count); i++) {
        list_add_once(sectors, line_of(world, search->crossed.items[i])->front);
        list_add_once(sectors, line_of(world, search->crossed.items[i])->back);
    }
}

bool is_clipped_by(const World *world, int32_t sector, Point centre, const IndexList *touched) {
    if (has_rule(world, RULE_TOUCH_LISTS))
        return list_has(touched, sector);
    const BlockRange *box = &world->blockmap->blockboxes[sector];
    int32_t column = block_column(world->blockmap, centre.x), row = block_row(world->blockmap, centre.y);
    return column >= box->west && column <= box->east && row >= box->south && row <= box->north;
}
