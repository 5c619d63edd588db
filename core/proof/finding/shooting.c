#include "proof/finding/shooting.h"

#include "game/demo_writer.h"
#include "proof/finding/ground.h"
#include "proof/frame.h"
#include "proof/pilot.h"

enum { FAR_OFF = 2048, SHOTS = 3, LONGEST_DUEL = 20 * TICS_PER_SECOND };
#define LEAST_TURN ((Angle)TURN_STEP << FRACTION_BITS)

static void offer(Stances *starts, const World *world, Point origin, Stance stance) {
    if (can_start_at(world, stance.place) && !is_walled_off(world, origin, stance.place))
        LIST_PUSH(*starts, stance);
}

/* A demo cannot aim as finely as the checker, so the nearest headings are all tried. */
static void add_firing_places(Stances *starts, const World *world, const Recipe *recipe) {
    static const int32_t turns[] = {0, 1, -1, 2, -2};
    for (int i = 0; i < COUNT_OF(turns); i++) {
        Frame frame = {recipe->stand, recipe->heading + (Angle)turns[i] * LEAST_TURN, 1};
        offer(starts, world, recipe->stand,
              (Stance){point_in(frame, 0, 0), point_in(frame, FAR_OFF, 0), NONE, .merit = -100 * i});
    }
}

/* On the monster's line of fire, and facing the wall that its shots are to cross. */
static void add_bait_places(Stances *starts, const World *world, const Recipe *recipe) {
    enum { PLACES = 5 };
    for (int32_t i = 1; i < PLACES; i++) {
        Point place = point_between(recipe->spot, recipe->stand, i, PLACES);
        offer(starts, world, recipe->stand,
              (Stance){{to_whole(place.x), to_whole(place.y)}, recipe->spot, NONE, .merit = -100 * abs(i - 2)});
    }
}

/* Wherever else the monster can be seen from, facing the way that its misses fly. */
static void add_other_bait_places(Stances *starts, const Take *take, const Recipe *recipe) {
    enum { AFTER_THE_LINE_OF_FIRE = 100000 };
    const Thing *shooter = living_thing(world_in(take), recipe->shooter);
    int32_t first = starts->count;
    if (!shooter)
        return;
    Outlook outlook = outlook_on_thing(&take->spotter, shooter);
    add_viewpoints(starts, world_in(take), &outlook);
    for (Stance *start = starts->items + first; start < starts->items + starts->count; start++) {
        start->aim = point_in((Frame){start->place, bearing_of(spot_of(shooter), start->place), 1}, FAR_OFF, 0);
        start->merit -= AFTER_THE_LINE_OF_FIRE;
    }
}

void add_shooting_starts(Stances *starts, const Take *take, const Recipe *recipe) {
    bool is_fireball = take->spotter.brief->goal.kind == INCIDENT_FIREBALL;
    (is_fireball ? add_bait_places : add_firing_places)(starts, world_in(take), recipe);
    if (is_fireball)
        add_other_bait_places(starts, take, recipe);
}

static bool is_shot_coming(const World *world, const Thing *shooter) {
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->flags & THING_MISSILE && thing_if_any(world, thing->target) == shooter)
            return true;
    }
    return false;
}

/* The player stands on the line of fire until a shot is on its way, and then steps aside. */
static void draw_fire(Take *take, const Recipe *recipe) {
    enum { ASIDE = 56 };
    const World *world = world_in(take);
    Frame stand = {spot_of(body_in(take)), body_in(take)->angle, 1};
    stand.side = is_straight_walk(world, stand.origin, point_in(stand, 0, ASIDE)) ? 1 : -1;
    buffer_add_text(&take->deeds, "The player fires to wake the monsters, and steps out of the way of their shots.\n");
    fire_once(take);
    for (int32_t tics = 0; tics < LONGEST_DUEL && !take->spotter.spotted.showing; tics++) {
        const Thing *shooter = living_thing(world, recipe->shooter);
        TicInput input = {0};
        head_for(body_in(take), point_in(stand, 0, shooter && is_shot_coming(world, shooter) ? ASIDE : 0), true,
                 &input);
        if (!play_tic(take, input))
            return;
    }
}

void play_shooting(Take *take, const Recipe *recipe) {
    enum { BETWEEN_SHOTS = 24 };
    if (take->spotter.brief->goal.kind == INCIDENT_FIREBALL) {
        draw_fire(take, recipe);
        return;
    }
    buffer_add_text(&take->deeds, "The player fires the pistol.\n");
    for (int32_t i = 0; i < SHOTS && (!i || take->spotter.spotted.showing); i++)
        if (fire_once(take))
            stand_still(take, BETWEEN_SHOTS);
}
