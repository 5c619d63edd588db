#include "check/search/search.h"

#include "check/search/access.h"
#include "check/search/shots.h"
#include "check/search/surroundings.h"
#include "check/search/triggers.h"

enum { SPRAWLING_PLANES = 256, SPRAWLING_SHARE = 100, SPRAWLING_TICS = 2, FLICKER_TRIES = 3, SLIGHT_JUMP = 8 * UNIT };

static void learn_from_trial(MapSearch *search, int32_t trigger, bool is_first_of_family) {
    const Trial *trial = search->trial;
    for (int32_t i = 0; i < trial->observer.planes.count; i++) {
        const PlaneRecord *record = &trial->observer.planes.items[i];
        SectorFacts *facts = &search->sectors[record->sector];
        /* A jammed plane counts as going where it was meant to. */
        Fixed meant = record->is_held ? record->lost_goal : record->lowest;
        bool moves = record->has_moved || record->is_held;
        if (record->plane == PLANE_FLOOR) {
            facts->lowest_floor = lesser(facts->lowest_floor, lesser(record->lowest, meant));
            facts->highest_floor = greater(facts->highest_floor, greater(record->highest, meant));
            facts->floor_moves |= moves;
        } else {
            facts->highest_ceiling = greater(facts->highest_ceiling, greater(record->highest, meant));
            facts->ceiling_moves |= moves;
        }
        const SectorState *state = sector_of(trial->world, record->sector);
        if (is_first_of_family && !sprawls(search, trigger, trial->mode.engine))
            LIST_PUSH(search->moves[family_of(trial->mode.engine)],
                      (SectorMove){trigger, record->sector, state->floor, state->ceiling,
                                   record->plane == PLANE_FLOOR ? record->lowest : state->floor});
    }
    spend(search, 200 * (int64_t)trial->observer.planes.count); /* bounds the memory of the moves */
}

/* A mover's first step is the same however far it has to go. */
static void keep_first_steps(SightingList *seen, int32_t first) {
    int32_t kept = first;
    for (int32_t i = first; i < seen->count; i++)
        if (seen->items[i].outcome.incident.tic == 1)
            seen->items[kept++] = seen->items[i];
    seen->count = kept;
}

static void conclude_trigger(MapSearch *search, Trigger *trigger, bool lacks_texture) {
    trigger->was_tried = !lacks_texture && !is_exhausted(search);
    for (int32_t i = 0; !trigger->was_tried && i < trigger->line_count; i++)
        count_as_untried(search, is_exhausted(search) ? UNTRIED_TOO_MUCH_WORK : UNTRIED_TEXTURE_HEIGHT,
                         trigger->line == NONE ? NONE : search->trigger_lines.items[trigger->first_line + i]);
}

static void sweep_trigger(MapSearch *search, int32_t index, SightingList *seen) {
    Trigger *trigger = &search->triggers.items[index];
    bool lacks_texture = false, is_known[2] = {false, false};
    for (int32_t i = 0; i < search->modes.count && moves_planes(trigger) && !is_exhausted(search); i++) {
        Mode mode = search->modes.items[i];
        if (!works_in(trigger, mode.engine))
            continue;
        Plan plan = plan_for(mode, NONE, index);
        int32_t before = seen->count;
        int64_t work_before = search->work_left;
        play(search, &plan, seen);
        lacks_texture |= search->trial->world->state.guessed_texture_height;
        if (lacks_texture)
            keep_first_steps(seen, before);
        /* A boss may be missing from the easier skills. */
        bool is_first_of_family = !is_known[family_of(mode.engine)];
        is_known[family_of(mode.engine)] =
            trigger->kind != TRIGGER_BOSS || search->trial->is_modelled || !is_first_of_family;
        bool is_dear = work_before - search->work_left > search->options.work_limit / SPRAWLING_SHARE;
        trigger->sprawls[family_of(mode.engine)] |= search->trial->observer.planes.count > SPRAWLING_PLANES ||
                                                    (is_first_of_family && is_dear && acts_on_untagged(search, index));
        for (int32_t k = before; k < seen->count && sprawls(search, index, mode.engine); k++)
            seen->items[k].plan.tic = seen->items[k].outcome.incident.tic + 1;
        if (sprawls(search, index, mode.engine) && family_of(mode.engine) != family_of(search->options.target))
            continue;
        learn_from_trial(search, index, is_first_of_family && !lacks_texture);
    }
    conclude_trigger(search, trigger, lacks_texture);
}

static bool may_flicker(const Sighting *sighting) {
    FindingKind kind = sighting->outcome.kind;
    return (kind == FINDING_SNAP || kind == FINDING_LEFT_HANGING) && sighting->plan.mode.engine == ENGINE_VANILLA &&
           sighting->plan.latency == NOT_LATENT && sighting->plan.exit == NONE && !sighting->plan.tic &&
           sighting->outcome.size >= SLIGHT_JUMP && !(sighting->outcome.incident.flags & INCIDENT_NO_BLOCKMAP);
}

/* Whatever was seen to overhang is tried. The list must be sorted. */
static void search_flicker(MapSearch *search, SightingList *seen) {
    int32_t count = seen->count, tries[SKILL_COUNT + 1] = {0};
    for (int32_t i = 0; i < count; i++) {
        Sighting cause = seen->items[i];
        for (int32_t skill = 1; skill <= SKILL_COUNT && i && cause.subject != seen->items[i - 1].subject; skill++)
            tries[skill] = 0;
        int32_t *tried = &tries[first_skill(cause.plan.mode.skills)], before = seen->count;
        if (!may_flicker(&cause) || (*tried)++ >= FLICKER_TRIES)
            continue;
        Plan plan = cause.plan;
        plan.kind = PLAN_FLICKER;
        plan.thing = cause.thing;
        plan.tic = cause.outcome.first_tic;
        play(search, &plan, seen);
        if (seen->count > before)
            *tried = FLICKER_TRIES;
    }
}

/* Ties are broken by the plan, so that the order does not depend on the C library's qsort. */
static int compare_fully(const void *first, const void *second) {
    const Plan *a = &((const Sighting *)first)->plan, *b = &((const Sighting *)second)->plan;
    int32_t differences[] = {compare_sightings(first, second),
                             (int32_t)a->mode.engine - (int32_t)b->mode.engine,
                             a->mode.skills - b->mode.skills,
                             a->first - b->first,
                             a->thing - b->thing,
                             a->trigger - b->trigger,
                             a->stretched - b->stretched,
                             to_units(a->stand.x) - to_units(b->stand.x),
                             to_units(a->stand.y) - to_units(b->stand.y),
                             a->heading - b->heading};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

void sort_sightings(SightingList *seen) {
    if (seen->count)
        qsort(seen->items, seen->count, sizeof *seen->items, compare_fully);
}

/* The likeliest bugs come first, in case the work runs out. */
void search_map(MapSearch *search, SightingList *seen) {
    int32_t conveyors = NONE;
    for (int32_t i = 0; i < search->triggers.count; i++) {
        search_progress(search, 0, SWEPT, i, search->triggers.count);
        if (is_trigger_of_kind(search, i, TRIGGER_CONVEYORS))
            conveyors = i;
        else
            sweep_trigger(search, i, seen);
    }
    if (!is_exhausted(search))
        find_walked_sectors(search);
    for (int32_t line = 0; line < search->level->lines.count && !is_exhausted(search); line++)
        search_line(search, line, ENGINE_MBF, seen);
    search_fireballs(search, seen);
    IndexList pairs = {0};
    for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++) {
        search_progress(search, SWEPT, SEARCHED, i, search->modes.count);
        for (int32_t thing = 0; thing < search->level->things.count && !is_exhausted(search); thing++)
            vary_thing(search, search->modes.items[i], thing, &pairs, seen);
        vary_teleports(search, search->modes.items[i], NONE, seen);
        play_pairs(search, search->modes.items[i], &pairs, seen);
    }
    free(pairs.items);
    if (conveyors != NONE) {
        search_conveyors(search, conveyors, seen);
        conclude_trigger(search, &search->triggers.items[conveyors], false);
    }
    search_all_stuck(search, seen);
    search_ledges(search, NONE, seen);
    sort_sightings(seen);
    search_flicker(search, seen);
    sort_sightings(seen);
}

static void find_triggers_near(MapSearch *search, Mode mode, int32_t thing, IndexList *triggers) {
    int32_t id = stage_thing(search, mode, thing);
    if (id != thing)
        return;
    const World *world = search->trial->world;
    const Thing *found = thing_of(world, id);
    IndexList touched = {0};
    sectors_under(search, world, place_of(found), found->radius, &touched);
    const SectorMove *moves = search->moves[family_of(mode.engine)].items;
    int32_t count = search->moves[family_of(mode.engine)].count;
    for (int32_t i = 0; i < count && spend(search, touched.count); i++)
        if (list_has(&touched, moves[i].sector) || is_clipped_by(world, moves[i].sector, place_of(found), &touched))
            list_add_once(triggers, moves[i].trigger);
    free(touched.items);
}

void search_around(MapSearch *search, MapSearch *before, int32_t moved, const IndexList *things, SightingList *seen) {
    IndexList triggers = {0}, pairs = {0};
    keep_only_surroundings(search, before->level, things);
    for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++) {
        Mode mode = search->modes.items[i];
        triggers.count = 0;
        for (int32_t k = 0; k < search->triggers.count; k++)
            if (sprawls(search, k, mode.engine))
                LIST_PUSH(triggers, k);
        /* A mover that the thing no longer stops goes on, and may then meet something else. */
        if (moved != NONE)
            find_triggers_near(before, mode, moved, &triggers);
        for (int32_t k = 0; k < things->count; k++) {
            find_triggers_near(search, mode, things->items[k], &triggers);
            vary_thing(search, mode, things->items[k], &pairs, seen);
            if (search->level->things.items[things->items[k]].type == TELEPORT_EXIT)
                vary_teleports(search, mode, things->items[k], seen);
        }
        if (search->has_bad_exit_line)
            vary_teleports(search, mode, NONE, seen);
        for (int32_t k = 0; k < triggers.count; k++) {
            Plan plan = plan_for(mode, NONE, triggers.items[k]);
            plan.tic = sprawls(search, plan.trigger, mode.engine) ? SPRAWLING_TICS : 0;
            play(search, &plan, seen);
        }
        play_pairs(search, mode, &pairs, seen);
    }
    for (int32_t i = 0; i < things->count; i++)
        search_stuck(search, things->items[i], seen);
    free(triggers.items);
    free(pairs.items);
}
