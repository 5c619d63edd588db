#include "check/search/plan.h"

#include "check/search/access.h"
#include "check/search/firing.h"
#include "check/search/stepping.h"
#include "check/search/triggers.h"

#include <string.h>

enum {
    SIGHTING_COST = 30000, /* far more than the time it takes, so that the limit on work bounds memory too */
    FLICKER_STEP = 4,
};

static const int32_t compass[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

Plan plan_for(Mode mode, int32_t thing, int32_t trigger) {
    return (Plan){PLAN_MOVER, mode, thing, trigger, .first = NONE, .exit = NONE, .stretched = NONE};
}

bool runs_conveyors(const MapSearch *search, const Plan *plan) {
    return is_trigger_of_kind(search, plan->first, TRIGGER_CONVEYORS) ||
           is_trigger_of_kind(search, plan->trigger, TRIGGER_CONVEYORS);
}

bool has_travelled(const MapSearch *search, const Plan *plan) {
    return plan->kind == PLAN_WALK || runs_conveyors(search, plan) ||
           is_trigger_of_kind(search, plan->first, TRIGGER_LINE_TELEPORT);
}

int32_t id_in_trial(const MapSearch *search, int32_t thing) {
    return thing != NONE && is_multiplayer_only(search->level, thing) ? search->level->things.count : thing;
}

int32_t stage_thing(MapSearch *search, Mode mode, int32_t thing) {
    Trial *trial = trial_start(search, mode, OF_MOVERS);
    int32_t id = id_in_trial(search, thing);
    if (id != thing) {
        const MapThing *entry = &search->level->things.items[thing];
        Point place = map_thing_place(search->level, thing);
        if (entry->options & option_of_skill(first_skill(mode.skills)) &&
            thing_type_numbered(search->defs, entry->type) != NONE)
            trial_do(trial, "spawn %d %d %d", entry->type, to_units(place.x), to_units(place.y));
    }
    if (id != NONE)
        trial->observer.guest = id;
    return thing_exists(trial->world, id) ? id : NONE;
}

void find_shields(MapSearch *search, const World *world, int32_t id, IndexList *shields) {
    int32_t first = shields->count, kept = first;
    things_under(search, world, box_of(thing_of(world, id)), id, THING_SOLID, shields);
    for (int32_t i = first; i < shields->count; i++) {
        const Thing *other = thing_of(world, shields->items[i]);
        bool is_doll = other->type == TYPE_PLAYER && shields->items[i] != first_player(world);
        if (other->flags & THING_SHOOTABLE && !is_doll)
            shields->items[kept++] = shields->items[i];
    }
    shields->count = kept;
}

/* The least distance, in whole units, at which the player does not overlap the thing. */
static int32_t arms_length(const World *world, const Thing *thing) {
    return to_units(add(thing->radius, world->defs->types[TYPE_PLAYER].radius)) + 1;
}

static void step_aside(Trial *trial, const Thing *thing) {
    enum { RINGS = 6, RING_WIDTH = 24 };
    for (int32_t i = 0; i < RINGS * COUNT_OF(compass); i++) {
        int32_t distance = arms_length(trial->world, thing) + i / COUNT_OF(compass) * RING_WIDTH;
        const int32_t *way = compass[i % COUNT_OF(compass)];
        Point place = point_moved(place_of(thing), way[0] * distance, way[1] * distance);
        if (can_be_placed(trial->search, trial->world, place)) {
            trial_place(trial, first_player(trial->world), place);
            return;
        }
    }
}

static void clear_shields(Trial *trial, int32_t id) {
    IndexList shields = {0};
    find_shields(trial->search, trial->world, id, &shields);
    for (int32_t i = 0; i < shields.count; i++) {
        if (shields.items[i] == first_player(trial->world))
            step_aside(trial, thing_of(trial->world, id));
        else
            trial_do(trial, "kill %d", shields.items[i]);
    }
    free(shields.items);
}

static void play_first(Trial *trial, const Plan *plan, int32_t id) {
    const Trigger *first = &trial->search->triggers.items[plan->first];
    if (first->kind == TRIGGER_TELEPORT)
        trial_do(trial, "trigger %d %d", first->line, id);
    else if (first->kind == TRIGGER_BOOM_TELEPORT)
        trial_place(trial, id, place_of(thing_of(trial->world, plan->exit)));
    else if (first->kind == TRIGGER_LINE_TELEPORT)
        trial_place(trial, id, plan->stand);
    else
        trial_pull(trial, plan->first);
    observer_attach(&trial->observer, trial->world, OF_MOVERS);
}

/* What bending the blockmap changed. */
typedef struct {
    BlockRange blockbox;
    int32_t block, start, entry_count;
} Bend;

/* The lines go to the front of the first block that the thing's scan visits. */
static void put_lines_first(Blockmap *blockmap, const FewLines *lines, Bend *bend) {
    int32_t length = 1;
    while (blockmap->entries[bend->start + length - 1] != NONE)
        length++;
    int32_t at = blockmap->starts[bend->block] = blockmap->entry_count;
    blockmap->entry_count += 1 + lines->count + length;
    blockmap->entries = reallocate(blockmap->entries, blockmap->entry_count, sizeof(int32_t));
    blockmap->entries[at++] = 0;
    memcpy(blockmap->entries + at, lines->items, lines->count * sizeof(int32_t));
    memcpy(blockmap->entries + at + lines->count, blockmap->entries + bend->start, length * sizeof(int32_t));
}

static Bend bend_blockmap(Blockmap *blockmap, const Plan *plan, const Thing *thing) {
    Bend bend = {.block = NONE, .entry_count = blockmap->entry_count};
    if (plan->stretched != NONE) {
        BlockRange *box = &blockmap->blockboxes[plan->stretched];
        int32_t column = block_column(blockmap, thing->x), row = block_row(blockmap, thing->y);
        bend.blockbox = *box;
        /* A stored blockmap may not reach as far as the thing. */
        if (block_index(blockmap, column, row) != NONE)
            *box = (BlockRange){lesser(box->west, column), greater(box->east, column), lesser(box->south, row),
                                greater(box->north, row)};
    }
    Box box = box_of(thing);
    BlockRange under = blocks_under(blockmap, &box, 0);
    if (plan->exposure.first.count)
        bend.block = block_index(blockmap, under.west, under.south);
    if (bend.block != NONE) {
        bend.start = blockmap->starts[bend.block];
        put_lines_first(blockmap, &plan->exposure.first, &bend);
    }
    return bend;
}

static void unbend_blockmap(Blockmap *blockmap, const Plan *plan, const Bend *bend) {
    if (plan->stretched != NONE)
        blockmap->blockboxes[plan->stretched] = bend->blockbox;
    if (bend->block != NONE)
        blockmap->starts[bend->block] = bend->start;
    blockmap->entry_count = bend->entry_count;
}

/* The player steps into the thing's box and out again. A monster is killed first, since it would bar the way. */
static void play_flicker(Trial *trial, int32_t id) {
    trial->last_tic = INT32_MAX;
    if (thing_of(trial->world, id)->flags & THING_SHOOTABLE)
        trial_do(trial, "kill %d", id);
    observer_attach(&trial->observer, trial->world, INCIDENT_BIT(INCIDENT_FLICKER));
    for (int i = 0; i < COUNT_OF(compass) && thing_exists(trial->world, id); i++) {
        const Thing *thing = thing_of(trial->world, id);
        int32_t east = compass[i][0], north = compass[i][1], distance = arms_length(trial->world, thing);
        Point outside = point_moved(place_of(thing), east * distance, north * distance);
        Clearance inside;
        if (!can_be_placed(trial->search, trial->world, outside) ||
            !can_stand(trial->search, trial->world, point_moved(outside, -east * FLICKER_STEP, -north * FLICKER_STEP),
                       &inside) ||
            inside.floor_line != NONE)
            continue;
        trial_place(trial, first_player(trial->world), outside);
        for (int32_t way = -1; way <= 1; way += 2) {
            trial_do(trial, "step player %d %d", way * east * FLICKER_STEP, way * north * FLICKER_STEP);
            trial_wait(trial, 2);
        }
        if (thing_status(thing_of(trial->world, id)) == STATUS_GIBS)
            trial->observer.outcomes.count = 0; /* gibs have no box, so that was its last blink */
        return;
    }
}

static void play_triggers(Trial *trial, const Plan *plan, int32_t id) {
    if (plan->first != NONE)
        play_first(trial, plan, id);
    trial_pull(trial, plan->trigger);
}

static void play_mover(MapSearch *search, const Plan *plan) {
    int32_t id = stage_thing(search, plan->mode, plan->thing);
    Trial *trial = search->trial;
    if (plan->tic)
        trial->last_tic = plan->tic;
    if (plan->thing == NONE)
        play_triggers(trial, plan, NONE);
    if (id == NONE)
        return;
    Blockmap *blockmap = &(plan->mode.engine >= ENGINE_MBF ? search->mbf_level : search->level)->blockmap;
    Bend bend = bend_blockmap(blockmap, plan, thing_of(trial->world, id));
    if (plan->exit == NONE)
        clear_shields(trial, id);
    play_triggers(trial, plan, id);
    if (plan->kind == PLAN_FLICKER)
        play_flicker(trial, id);
    unbend_blockmap(blockmap, plan, &bend);
}

static void play_monster(MapSearch *search, const Plan *plan) {
    Trial *trial = trial_start(search, plan->mode, 0);
    if (plan->first != NONE)
        trial_pull(trial, plan->first);
    if (!thing_exists(trial->world, plan->thing) || !is_monster(thing_of(trial->world, plan->thing)))
        return;
    if (plan->kind == PLAN_STUCK)
        show_stuck(trial, plan->thing);
    else
        walk_onto_ledge(trial, &(Walk){plan->thing, plan->trigger, plan->lift, plan->edge, plan->stand, plan->heading});
}

static bool is_sought(const Plan *plan, FindingKind kind) {
    PlanKind by = kind == FINDING_FLICKER          ? PLAN_FLICKER
                  : kind == FINDING_STUCK          ? PLAN_STUCK
                  : kind == FINDING_STUCK_ON_LEDGE ? PLAN_WALK
                                                   : PLAN_MOVER;
    return by == (plan->kind == PLAN_BULLET || plan->kind == PLAN_FIREBALL ? PLAN_MOVER : plan->kind);
}

/* In a real game it does not die where it starts. */
static bool is_dead_boss(const MapSearch *search, int32_t trigger, int32_t id) {
    return is_trigger_of_kind(search, trigger, TRIGGER_BOSS) &&
           search->triggers.items[trigger].boss == thing_of(search->trial->world, id)->type;
}

static int32_t line_crossed_for(const MapSearch *search, const Plan *plan, int32_t sector) {
    if (plan->trigger == NONE || !runs_conveyors(search, plan))
        return NONE;
    const IndexList *lines = &search->trial->observer.lines_set_off;
    for (int32_t i = 0; i < lines->count; i++)
        if (search->level->lines.items[lines->items[i]].tag == search->level->sectors.items[sector].tag)
            return lines->items[i] == search->triggers.items[plan->trigger].line ? NONE : lines->items[i];
    return NONE;
}

static void collect(MapSearch *search, const Plan *plan, SightingList *seen) {
    const Observer *observer = &search->trial->observer;
    int32_t id = id_in_trial(search, plan->thing);
    if (search->trial->world->state.guessed_texture_height && runs_conveyors(search, plan))
        return; /* the line that a doll has crossed is counted as untried */
    for (int32_t i = 0; i < observer->outcomes.count; i++) {
        const Outcome *outcome = &observer->outcomes.items[i];
        if (!is_sought(plan, outcome->kind))
            continue;
        Sighting sighting = {*outcome, *plan, plan->thing, NONE, NONE};
        if (is_about_a_thing(outcome->kind)) {
            int32_t victim = outcome->incident.thing;
            if ((id == NONE ? victim >= search->level->things.count : victim != id) ||
                is_dead_boss(search, plan->first, victim) || is_dead_boss(search, plan->trigger, victim))
                continue;
            sighting.thing = id == NONE ? victim : plan->thing;
            sighting.subject = plan->exit == NONE ? sighting.thing : plan->exit;
            sighting.crossed = line_crossed_for(search, plan, outcome->incident.sector);
        } else if (outcome->kind != FINDING_FIREBALL) {
            sighting.subject = outcome->incident.line;
        }
        if (spend(search, SIGHTING_COST))
            LIST_PUSH(*seen, sighting);
    }
}

void play(MapSearch *search, const Plan *plan, SightingList *seen) {
    if (plan->kind == PLAN_BULLET)
        play_bullet(search, plan);
    else if (plan->kind == PLAN_FIREBALL)
        play_fireball(search, plan);
    else if (plan->kind == PLAN_STUCK || plan->kind == PLAN_WALK)
        play_monster(search, plan);
    else
        play_mover(search, plan);
    if (seen)
        collect(search, plan, seen);
}

int compare_sightings(const void *first, const void *second) {
    const Sighting *a = first, *b = second;
    FindingKind kind = a->outcome.kind;
    int32_t differences[] = {
        is_about_a_thing(b->outcome.kind) - is_about_a_thing(kind),
        a->subject - b->subject,
        (int32_t)kind - (int32_t)b->outcome.kind,
        (int32_t)a->plan.latency - (int32_t)b->plan.latency,
        kind == FINDING_BLOCKED ? a->outcome.incident.sector - b->outcome.incident.sector : 0,
    };
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}
