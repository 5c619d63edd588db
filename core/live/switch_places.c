#include "live/switch_places.h"

#include "analysis/survey.h"
#include "map/finish.h"
#include "map/locate.h"
#include "proof/frame.h"
#include "sim/things.h"

enum { BODY_RADIUS = 16 * UNIT, BODY_HEIGHT = 56 * UNIT, HIGHEST_STEP = 24 * UNIT, STRIDE = 8 * UNIT };
enum { SEARCH_STEPS = 24, SEARCH_STEP = 16 * UNIT, BEST_DISTANCE = 96 * UNIT, LONGEST_WALK = 512 * UNIT };
/* What counts against a start. Each outweighs any distance, and those before it. */
enum { FOR_MOVING = 1024, FOR_RIDING = 2 * FOR_MOVING, FOR_NO_WAY = 4 * FOR_MOVING };

/* In whole units, the best first. */
static const struct { int32_t radius, gap; } pillar_sizes[] = {{12, 40}, {12, 24}, {8, 18}};
/* In eighths of a turn from the way to the bug. */
static const int32_t pillar_turns[] = {1, 7, 2, 6, 3, 5, 4, 0};

typedef struct {
    const World *world;
    const Cues *cues;
    const Thing *subject;
} Site;

static Fixed distance_to_bug(const Site *site, Point spot) {
    return rough_distance(sub(site->subject->x, spot.x), sub(site->subject->y, spot.y));
}

/* Inside the map, an odd number of walls lie to the east. */
static bool is_indoors(const Level *level, Point spot) {
    bool is_inside = false;
    for (const Line *line = level->lines.items; line < level->lines.items + level->lines.count; line++) {
        Point from = line_start(line);
        if (line->back == NONE && (from.y > spot.y) != (line->end.y > spot.y))
            is_inside ^= (turn_towards(from, line->end, spot) > 0) == (line->end.y > from.y);
    }
    return is_inside;
}

/* The scene's own start counts as a thing, since a map with one inside a pillar is refused. */
static bool has_room(const Site *site, Point spot, Fixed radius) {
    const World *world = site->world;
    Box box = box_around(spot.x, spot.y, radius + UNIT);
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        Box taken = box_of(thing);
        if (thing->exists && boxes_overlap(&box, &taken))
            return false;
    }
    for (int32_t i = 0; i < site->cues->count; i++)
        if (site->cues->items[i].has_control && boxes_overlap(&box, &site->cues->items[i].control_box))
            return false;
    const SectorState *sector = sector_of(world, level_sector_at(world->level, spot.x, spot.y));
    return sub(sector->ceiling, sector->floor) >= BODY_HEIGHT && !meets_a_line(world->level, box) &&
           is_indoors(world->level, spot);
}

static bool is_barred(const World *world, Box body, Fixed feet) {
    for (int32_t i = 0; i < world->level->lines.count; i++) {
        const Line *line = line_of(world, i);
        if (!box_crosses_line(&body, line))
            continue;
        if (line->back == NONE || line->flags & LINE_IMPASSABLE)
            return true;
        const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
        Fixed floor = greater(front->floor, back->floor);
        if (sub(floor, feet) > HIGHEST_STEP || sub(lesser(front->ceiling, back->ceiling), floor) < BODY_HEIGHT)
            return true;
    }
    return false;
}

/* Straight to the bug's thing, until they touch. With a pillar, only that is asked about. */
static bool can_walk_to_bug(const Site *site, Point start, const Box *pillar) {
    const World *world = site->world;
    Point end = {site->subject->x, site->subject->y};
    Box goal = box_of(site->subject);
    Fixed length = distance_to_bug(site, start);
    if (length < 0 || length > LONGEST_WALK)
        return pillar;
    Fixed feet = sector_of(world, level_sector_at(world->level, start.x, start.y))->floor;
    for (int32_t i = 1, steps = length / STRIDE; i <= steps; i++) {
        Box body = box_around(add(start.x, sub(end.x, start.x) / steps * i),
                              add(start.y, sub(end.y, start.y) / steps * i), BODY_RADIUS);
        if (pillar ? boxes_overlap(&body, pillar) : is_barred(world, body, feet))
            return false;
        if (boxes_overlap(&body, &goal))
            break;
    }
    return true;
}

static bool place_pillars(SwitchPlaces *places, const Site *site, Point start) {
    Angle way = direction_of(sub(site->subject->x, start.x), sub(site->subject->y, start.y));
    int32_t count = 0;
    for (int i = 0; i < COUNT_OF(pillar_turns) * COUNT_OF(pillar_sizes) && count < site->cues->count; i++) {
        int32_t radius = pillar_sizes[i % COUNT_OF(pillar_sizes)].radius;
        int32_t away = radius + pillar_sizes[i % COUNT_OF(pillar_sizes)].gap;
        int32_t eighth = ((int32_t)((way + ANGLE_45 / 2) / ANGLE_45) + pillar_turns[i / COUNT_OF(pillar_sizes)]) % 8;
        /* On a diagonal it is set off, so that the player looks at a face and not at a corner. */
        Point spot = point_in((Frame){start, (Angle)(eighth / 2) * ANGLE_90, -1}, away, eighth % 2 * (away - radius));
        Box pillar = box_around(spot.x, spot.y, from_units(radius));
        Box apart = box_around(spot.x, spot.y, from_units(radius + 1));
        bool is_clear = has_room(site, spot, from_units(radius)) && can_walk_to_bug(site, start, &pillar) &&
                        !meets_a_line(site->world->level, box_with_point(box_with_point(EMPTY_BOX, start), spot));
        for (int32_t k = 0; k < count; k++)
            is_clear &= !boxes_overlap(&apart, &places->pillars[k]);
        if (!is_clear)
            continue;
        places->degrees = count ? places->degrees : eighth * 45;
        places->pillars[count++] = pillar;
    }
    places->start = start;
    return count == site->cues->count;
}

static int32_t cost_of_moving(const Site *site, Point spot) {
    int32_t sector = level_sector_at(site->world->level, spot.x, spot.y);
    bool rides = false;
    for (int32_t i = 0; i < site->cues->count; i++)
        rides |= site->cues->items[i].sectors.items[0] == sector;
    return FOR_MOVING + rides * FOR_RIDING + abs(to_units(sub(distance_to_bug(site, spot), BEST_DISTANCE)));
}

static void try_start(SwitchPlaces *best, int32_t *least, const Site *site, Point spot, int32_t cost) {
    SwitchPlaces places;
    cost += cost < *least && !can_walk_to_bug(site, spot, NULL) ? FOR_NO_WAY : 0;
    if (cost < *least && place_pillars(&places, site, spot)) {
        *best = places;
        *least = cost;
    }
}

bool find_switch_places(SwitchPlaces *places, const Rehearsal *rehearsal, const Cues *cues, Point start) {
    Site site = {rehearsal->start, cues, &rehearsal->bug.subject};
    int32_t least = INT32_MAX;
    /* A start that is cut off may be in a booth far away, so any place near the bug is better. */
    try_start(places, &least, &site, start, can_walk_to_bug(&site, start, NULL) ? 0 : FOR_NO_WAY);
    for (int32_t row = -SEARCH_STEPS; row <= SEARCH_STEPS; row++)
        for (int32_t column = -SEARCH_STEPS; column <= SEARCH_STEPS; column++) {
            Point spot = {to_whole(add(site.subject->x, column * SEARCH_STEP)),
                          to_whole(add(site.subject->y, row * SEARCH_STEP))};
            int32_t cost = cost_of_moving(&site, spot);
            if (cost < least && has_room(&site, spot, BODY_RADIUS))
                try_start(places, &least, &site, spot, cost);
        }
    return least < INT32_MAX;
}
