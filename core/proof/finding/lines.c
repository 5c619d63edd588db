#include "proof/finding/lines.h"

#include "base/index_list.h"
#include "proof/finding/ground.h"
#include "proof/frame.h"
#include "sim/specials/specials.h"
#include "sim/things.h"

enum { LONGEST_CHAIN = 2, MOST_OPENERS = 16, LONGEST_WAIT = 8 * TICS_PER_SECOND };

static void add_stances(Stances *stances, const Take *take, const IndexList *lines) {
    Outlook outlook = outlook_on_fault(&take->spotter, world_in(take));
    for (int32_t i = 0; i < lines->count; i++)
        add_stances_at_line(stances, world_in(take), lines->items[i], &outlook);
}

void add_places_near(Stances *starts, const Take *take, int32_t index) {
    const Line *line = line_of(world_in(take), index);
    Frame middle = {point_between(line_start(line), line->end, 1, 2), bearing_of(line_start(line), line->end), 1};
    Point in_front = point_in(middle, 0, 2);
    Place sight = {in_front.x, in_front.y, add(sector_of(world_in(take), line->front)->floor, MAX_STEP)};
    add_viewpoints(starts, world_in(take), &(Outlook){{sight}, 1, take->spotter.brief->is_walked});
}

static bool moves_a_side_of(const World *world, int32_t mover, const Line *line) {
    const Sector *sectors = world->level->sectors.items;
    Special special = special_numbered(world->line_specials.items[mover]);
    int32_t tag = line_of(world, mover)->tag;
    return tag && moves_something(&special) && !is_teleport(&special) && special.activation != BY_HAND &&
           !(special.flags & SPECIAL_NO_PLAYERS) &&
           (sectors[line->front].tag == tag || (line->back != NONE && sectors[line->back].tag == tag));
}

/* The other lines that move the sectors beside these. */
static IndexList list_openers(const World *world, const IndexList *lines) {
    IndexList openers = {0};
    for (int32_t mover = 0; mover < world->level->lines.count && openers.count < MOST_OPENERS; mover++)
        for (int32_t i = 0; world->line_specials.items[mover] && i < lines->count; i++)
            if (moves_a_side_of(world, mover, line_of(world, lines->items[i])) && !list_has(lines, mover))
                list_add_once(&openers, mover);
    return openers;
}

static void add_stances_at_openers(Stances *starts, const Take *take, const IndexList *lines, int32_t chain) {
    int32_t first = starts->count;
    IndexList openers = list_openers(world_in(take), lines);
    add_stances(starts, take, &openers);
    if (starts->count == first && chain > 1)
        add_stances_at_openers(starts, take, &openers, chain - 1);
    for (int32_t i = first; i < starts->count; i++)
        starts->items[i].line = NONE;
    free(openers.items);
}

void add_starts_for_lines(Stances *starts, const Take *take, const IndexList *lines) {
    int32_t first = starts->count;
    add_stances(starts, take, lines);
    if (starts->count > first || !lines->count)
        return;
    add_stances_at_openers(starts, take, lines, LONGEST_CHAIN);
    add_places_near(starts, take, lines->items[0]);
}

bool set_off(Take *take, const Stance *stance) {
    Activation how = special_numbered(line_of(world_in(take), stance->line)->special).activation;
    buffer_print(&take->deeds, "The player %s line %d.\n",
                 how == BY_WALKING   ? "crosses"
                 : how == BY_GUNFIRE ? "shoots"
                                     : "presses",
                 stance->line);
    if (how == BY_WALKING)
        return run_past(take, stance->across);
    if (take->inputs.count && !face(take, stance->aim))
        return false;
    return how == BY_GUNFIRE ? fire_once(take) : play_tic(take, (TicInput){.buttons = BUTTON_USE});
}

typedef struct {
    Stances stances;
    const Stance *found;
} Approach;

static bool is_at_a_stance(void *context, const World *world, Point place, Fixed floor) {
    Approach *approach = context;
    for (int32_t i = 0; i < approach->stances.count; i++) {
        const Stance *stance = approach->found = &approach->stances.items[i];
        Box around = box_around(place.x, place.y, from_units(ROUTE_STEP));
        Box at = box_between(stance->place, stance->place);
        if (boxes_overlap(&around, &at) && is_straight_walk(world, place, stance->place) &&
            sub(ground_at(world, stance->place, NULL).floor, floor) <= MAX_STEP)
            return true;
    }
    return false;
}

static bool reach_and_set_off(Take *take, const IndexList *lines) {
    Approach approach = {0};
    add_stances(&approach.stances, take, lines);
    bool is_done = approach.stances.count && travel_to(take, (Destination){is_at_a_stance, &approach}) &&
                   face(take, approach.found->aim) && walk_to(take, approach.found->place) &&
                   set_off(take, approach.found);
    free(approach.stances.items);
    return is_done;
}

bool is_anything_moving(const World *world) {
    for (int32_t i = 0; i < world->sectors.count; i++)
        if (sector_of(world, i)->movers[PLANE_FLOOR] != NONE || sector_of(world, i)->movers[PLANE_CEILING] != NONE)
            return true;
    return false;
}

static bool open_and_set_off(Take *take, const IndexList *lines, int32_t chain) {
    if (reach_and_set_off(take, lines))
        return true;
    IndexList openers = list_openers(world_in(take), lines);
    bool is_opening = chain && !take->is_over && open_and_set_off(take, &openers, chain - 1);
    free(openers.items);
    for (int32_t tics = 0; is_opening && tics < LONGEST_WAIT && stand_still(take, TICS_PER_SECOND);
         tics += TICS_PER_SECOND) {
        is_opening = is_anything_moving(world_in(take));
        if (reach_and_set_off(take, lines))
            return true;
    }
    return false;
}

bool go_and_set_off(Take *take, const IndexList *lines) {
    return open_and_set_off(take, lines, LONGEST_CHAIN);
}
