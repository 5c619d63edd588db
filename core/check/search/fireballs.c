/* Each monster with a small, fast shot fires all round from where it stands. */
#include "check/search/access.h"
#include "check/search/aiming.h"
#include "check/search/search.h"

enum { ENOUGH_WALLS = 12, NIGHTMARE = 1 << SKILL_COUNT };

/* NONE if the monster has no shot that can cross a wall. */
static int32_t shot_of(int32_t editor_number, bool is_nightmare) {
    switch (editor_number) {
    case 67:
        return TYPE_MANCUBUS_SHOT;
    case 69:
    case 3003:
        return TYPE_BARON_SHOT;
    case 3001:
        return is_nightmare ? TYPE_IMP_SHOT : NONE;
    case 3005:
        return is_nightmare ? TYPE_CACODEMON_SHOT : NONE;
    default:
        return NONE;
    }
}

static bool tries_nightmare(const MapSearch *search) {
    return search->options.nightmare || search->options.skill == SKILL_COUNT;
}

int32_t count_shooters(const MapSearch *search) {
    int32_t count = 0;
    for (int32_t i = 0; i < search->level->things.count; i++) {
        int32_t number = search->level->things.items[i].type;
        count += (shot_of(number, false) != NONE) + (tries_nightmare(search) && shot_of(number, true) != NONE);
    }
    return count;
}

/* Nightmare has the things of skill 4 but faster shots, so it is a game of its own here. */
static void play_in_every_game(MapSearch *search, Plan plan, SightingList *seen) {
    for (int32_t i = 0; i < 2 * search->modes.count; i++) {
        plan.mode = search->modes.items[i / 2];
        plan.mode.skills &= i % 2 ? NIGHTMARE : ~NIGHTMARE;
        if (plan.mode.skills)
            play(search, &plan, seen);
    }
}

static void fire_all_round(MapSearch *search, Plan plan, IndexList *walls, SightingList *seen) {
    bool is_hopeful[HEADINGS];
    find_hopeful_headings(search, &plan, is_hopeful);
    for (plan.heading = 0; plan.heading < FULL_TURN && !is_exhausted(search); plan.heading += HEADING_STEP) {
        if (!is_hopeful[plan.heading / HEADING_STEP])
            continue;
        play(search, &plan, NULL);
        const Observer *observer = &search->trial->observer;
        if (observer->outcomes.count && !list_has(walls, observer->outcomes.items[0].incident.line)) {
            LIST_PUSH(*walls, observer->outcomes.items[0].incident.line);
            play_in_every_game(search, plan, seen);
        }
    }
}

/* Whether a shot passes depends on the distance, so a monster that has taken a step has other walls to choose from. */
static void fire_from_each_monster(MapSearch *search, Mode mode, int32_t offset, bool *has_fired, IndexList *walls,
                                   SightingList *seen) {
    const World *start = worlds_for(search, mode)->start;
    for (int32_t id = 0; id < start->things.count && walls->count < ENOUGH_WALLS && !is_exhausted(search); id++) {
        if (has_fired[id] || !thing_exists(start, id) || !is_monster(thing_of(start, id)))
            continue;
        const Thing *monster = thing_of(start, id);
        Plan plan = plan_for(mode, id, NONE);
        plan.kind = PLAN_FIREBALL;
        plan.shot = shot_of(type_of(start, monster)->editor_number, mode.skills == NIGHTMARE);
        plan.stand = point_moved(place_of(monster), offset, offset);
        if (plan.shot == NONE)
            continue;
        Clearance there = clearance_of(search, start, monster, plan.stand);
        has_fired[id] = true;
        if (!offset || (!there.is_obstructed && there.floor == monster->z && has_room(&there, monster->height)))
            fire_all_round(search, plan, walls, seen);
    }
}

static void search_engine(MapSearch *search, Engine engine, Skills skills, SightingList *seen) {
    static const int8_t offsets[] = {0, 6, -6};
    IndexList walls = {0};
    for (int round = 0; round < COUNT_OF(offsets) && !walls.count; round++) {
        bool *has_fired = allocate(search->level->things.count + 1, sizeof *has_fired);
        for (int32_t i = 0; i < search->modes.count && !is_exhausted(search); i++) {
            Mode mode = {engine, search->modes.items[i].skills & skills};
            if (search->modes.items[i].engine == engine && mode.skills)
                fire_from_each_monster(search, mode, offsets[round], has_fired, &walls, seen);
        }
        free(has_fired);
    }
    free(walls.items);
}

/* Boom moves projectiles as vanilla does, so what is found in one is simply replayed in the other. */
void search_fireballs(MapSearch *search, SightingList *seen) {
    static const Engine engines[] = {ENGINE_VANILLA, ENGINE_MBF};
    for (int i = 0; i < COUNT_OF(engines); i++) {
        search_engine(search, engines[i], ALL_SKILLS & ~NIGHTMARE, seen);
        if (tries_nightmare(search))
            search_engine(search, engines[i], NIGHTMARE, seen);
    }
}
