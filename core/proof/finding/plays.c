#include "proof/finding/plays.h"

#include "defs/type_names.h"
#include "proof/finding/ground.h"
#include "proof/finding/lines.h"
#include "proof/finding/shooting.h"
#include "proof/pilot.h"
#include "sim/things.h"

/* In tics. */
enum {
    SPARE = 45,
    DYING = 140,
    CLOSING = 70,
    LONGEST_COURSE = 15 * TICS_PER_SECOND,
    LONGEST_AMBUSH = 25 * TICS_PER_SECOND
};
enum { FOR_EACH_STEP = 4000 };

static const Thing *next_victim(const World *world, const Recipe *recipe) {
    for (int32_t i = 0; i < recipe->victims.count; i++)
        if (living_thing(world, recipe->victims.items[i]))
            return living_thing(world, recipe->victims.items[i]);
    return NULL;
}

/* From a start that is at a line, victims are left to walk away by themselves. One near a teleporter may lure a
 * monster into it. */
static void add_starts(Stances *starts, const Take *take, const Recipe *recipe) {
    const Thing *victim = next_victim(world_in(take), recipe);
    const IndexList *lines = recipe->first_lines.count ? &recipe->first_lines : &recipe->lines;
    Outlook outlook =
        victim ? outlook_on_thing(&take->spotter, victim) : outlook_on_fault(&take->spotter, world_in(take));
    add_starts_for_lines(starts, take, lines);
    if (victim || !lines->count)
        add_viewpoints(starts, world_in(take), &outlook);
    if (recipe->entrances.count)
        add_places_near(starts, take, recipe->entrances.items[0]);
}

void list_starts(Stances *starts, const Take *take) {
    const Brief *brief = take->spotter.brief;
    starts->count = 0;
    for (int32_t i = 0, first = 0; i < brief->recipes.count; i++) {
        const Recipe *recipe = &brief->recipes.items[i];
        (is_about_shots(&brief->goal) ? add_shooting_starts : add_starts)(starts, take, recipe);
        int32_t steps = (recipe->first_lines.count > 0) + (next_victim(world_in(take), recipe) != NULL);
        for (; first < starts->count; first++) {
            starts->items[first].recipe = i;
            starts->items[first].merit -= FOR_EACH_STEP * steps + i;
        }
    }
    sort_stances(starts);
}

static bool has_a_view(void *outlook, const World *world, Point place, Fixed floor) {
    return sight_from(world, place, floor, outlook) != NONE;
}

static bool go_to_see(Take *take, Outlook outlook) {
    if (!outlook.count || !travel_to(take, (Destination){has_a_view, &outlook}))
        return false;
    int32_t seen = sight_from(world_in(take), spot_of(body_in(take)), body_in(take)->floor, &outlook);
    return face(take, aim_beside(spot_of(body_in(take)), beneath(outlook.sights[greater(seen, 0)])));
}

static bool kill_thing(Take *take, const Thing *victim) {
    int32_t entry = victim->map_thing;
    buffer_add_text(&take->deeds, "The player shoots the ");
    print_type_as_words(&take->deeds, victim->type);
    buffer_print(&take->deeds, " (thing %d).\n", entry);
    return go_to_see(take, outlook_on_thing(&take->spotter, victim)) && shoot_dead(take, entry);
}

static bool let_movers_finish(Take *take) {
    enum { BETWEEN_LOOKS = 8 };
    for (int32_t tics = 0; stand_still(take, BETWEEN_LOOKS); tics += BETWEEN_LOOKS)
        if (tics > LONGEST_COURSE || !is_anything_moving(world_in(take)))
            return true;
    return false;
}

/* A shot wakes the monsters, which may then find their teleporter. */
static bool await_arrival(Take *take, const Recipe *recipe) {
    buffer_add_text(&take->deeds, recipe->entrances.count
                                      ? "The player fires, and waits for a monster to teleport in.\n"
                                      : "The player waits for the conveyor to do its work.\n");
    if (recipe->entrances.count)
        fire_once(take);
    for (int32_t tics = 0; tics < LONGEST_AMBUSH && stand_still(take, 1); tics++)
        if (has_arrived(&take->spotter, world_in(take)))
            return true;
    return false;
}

static bool follow_recipe(Take *take, const Recipe *recipe, const Stance *start) {
    for (const Thing *victim; start->line == NONE && (victim = next_victim(world_in(take), recipe));)
        if (!kill_thing(take, victim))
            return false;
    if (recipe->kills_boss && recipe->lines.count && !(stand_still(take, DYING) && let_movers_finish(take)))
        return false;
    if (recipe->first_lines.count &&
        !((start->line == NONE ? go_and_set_off(take, &recipe->first_lines) : set_off(take, start)) &&
          let_movers_finish(take)))
        return false;
    if (recipe->awaits_arrival && !await_arrival(take, recipe))
        return false;
    if (!recipe->lines.count)
        return true;
    return start->line == NONE || recipe->first_lines.count ? go_and_set_off(take, &recipe->lines)
                                                            : set_off(take, start);
}

static bool is_beside(void *context, const World *world, Point place, Fixed floor) {
    enum { CLEAR = 4 * UNIT };
    const Thing *thing = context;
    Fixed reach = add(thing->radius, world->defs->types[TYPE_PLAYER].radius);
    Fixed apart = greater(magnitude(sub(place.x, thing->x)), magnitude(sub(place.y, thing->y)));
    Point inside = point_between(spot_of(thing), place, to_units(reach - CLEAR), greater(to_units(apart), 1));
    (void)floor;
    return apart > reach + CLEAR && apart < reach + CLEAR + from_units(2 * ROUTE_STEP) &&
           is_straight_walk(world, place, inside);
}

/* The player steps into the thing's box and out again while the plane moves. A monster has to be a corpse first. */
static void pace_beside_thing(Take *take) {
    enum { PACES = 4, INSIDE = 6 };
    if (take->spotter.subject == NONE)
        return;
    const Thing *thing = thing_of(world_in(take), take->spotter.subject);
    if ((thing->flags & THING_SHOOTABLE && thing->map_thing != NONE && !kill_thing(take, thing)) ||
        !travel_to(take, (Destination){is_beside, (void *)thing}) || !face(take, spot_of(thing)))
        return;
    buffer_add_text(&take->deeds, "The player steps up to it and back, while the sector moves.\n");
    Point outside = spot_of(body_in(take));
    int32_t apart = to_units(greater(magnitude(sub(outside.x, thing->x)), magnitude(sub(outside.y, thing->y))));
    int32_t reach = to_units(add(thing->radius, body_in(take)->radius));
    Point inside = point_between(spot_of(thing), outside, reach - INSIDE, greater(apart, 1));
    for (int32_t i = 0; i < PACES && run_past(take, inside) && run_past(take, outside); i++) {
    }
}

static void await_fault(Take *take, int32_t tics) {
    const Spotter *spotter = &take->spotter;
    while ((tics-- > 0 || spotter->is_pending) && !spotter->spotted.showing && stand_still(take, 1)) {
    }
}

/* The player faces a little away from it, so the shot misses. */
static void wake_monster(Take *take) {
    buffer_add_text(&take->deeds, "The player fires, to wake the monster.\n");
    fire_once(take);
    await_fault(take, DYING);
}

/* The way there may open only as the movers do their work. */
static void look_at_fault(Take *take, bool goes_to_look) {
    enum { A_MOMENT = 12, MOST_WAITS = 5 };
    for (int32_t waits = 0; waits <= MOST_WAITS && take->spotter.spotted.showing == FAULT_UNSEEN; waits++) {
        Outlook outlook = outlook_on_fault(&take->spotter, world_in(take));
        Point place = spot_of(body_in(take));
        int32_t seen = sight_from(world_in(take), place, body_in(take)->floor, &outlook);
        if (seen != NONE)
            face(take, aim_beside(place, beneath(outlook.sights[seen])));
        if (seen != NONE || !goes_to_look || !outlook.count || !stand_still(take, A_MOMENT))
            return;
        if (go_to_see(take, outlook)) {
            buffer_add_text(&take->deeds, "The player then goes to look.\n");
            return;
        }
        if (!is_anything_moving(world_in(take)) || !stand_still(take, 2 * A_MOMENT))
            return;
    }
}

void perform(Take *take, const Play *play) {
    const Brief *brief = take->spotter.brief;
    const Recipe *recipe = &brief->recipes.items[play->start.recipe];
    take->focus = play->start.aim;
    /* Things are picked up only on moving. */
    if (play->picks_up)
        play_tic(take, (TicInput){.forward = 1});
    stand_still(take, play->pause);
    if (is_about_shots(&brief->goal)) {
        play_shooting(take, recipe);
    } else if (follow_recipe(take, recipe, &play->start)) {
        if (brief->kind == FINDING_FLICKER)
            pace_beside_thing(take);
        else if (brief->kind == FINDING_STUCK)
            wake_monster(take);
        else
            await_fault(take, recipe->tics + SPARE + recipe->kills_boss * DYING);
        look_at_fault(take, play->goes_to_look);
    }
    if (take->spotter.spotted.showing)
        stand_still(take, CLOSING);
}
