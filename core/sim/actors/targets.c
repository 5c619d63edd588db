#include "sim/actors/targets.h"

#include "sim/actors/effects.h"
#include "sim/physics/sight.h"

enum { LOOKS_PER_CALL = 2, SHADOW_DEVIATION = 21, GRUDGE = 100 };
/* The sight sounds of which the engine picks one at random: three of zombies, then two of imps. */
enum { FIRST_VARIED_CRY = 36, LAST_VARIED_CRY = 40 };

static bool is_behind(const Thing *looker, const Thing *other) {
    Angle bearing = direction_between(looker, other) - looker->angle;
    return bearing > ANGLE_90 && bearing < ANGLE_270 && distance_between(looker, other) > MELEE_RANGE;
}

static bool notices(World *world, int32_t id, const Player *player, bool all_round) {
    return player->health > 0 && (all_round || !is_behind(thing_of(world, id), thing_of(world, player->body))) &&
           can_see(world, id, player->body);
}

/* It goes on round the players from where it last stopped, and gives up at the one before that. */
bool look_for_players(World *world, int32_t id, bool all_round) {
    Thing *thing = POOL_EDIT(world->things, id);
    int32_t last = (thing->last_look + MAX_PLAYERS - 1) % MAX_PLAYERS, missed = NONE;
    for (int32_t looks = 0;; thing->last_look = (thing->last_look + 1) % MAX_PLAYERS) {
        const Player *player = &world->state.players[thing->last_look];
        if (player->status == PLAYER_ABSENT)
            continue;
        if (looks++ == LOOKS_PER_CALL || thing->last_look == last)
            return false;
        if (thing->last_look != missed && notices(world, id, player, all_round)) {
            set_target(world, id, player->body);
            return true;
        }
        missed = thing->last_look;
    }
}

/* One that waits in ambush must also see what it has heard. */
static bool is_woken_by_noise(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    int32_t heard = sector_of(world, thing->sector)->noisemaker;
    if (heard == NONE || !(thing_of(world, heard)->flags & THING_SHOOTABLE))
        return false;
    if (thing->target != heard)
        set_target(world, id, heard);
    return !(thing->flags & THING_AMBUSH) || can_see(world, id, heard);
}

void look(World *world, int32_t id) {
    Thing *thing = POOL_EDIT(world->things, id);
    thing->threshold = 0;
    if (!is_woken_by_noise(world, id) && !look_for_players(world, id, false))
        return;
    const ThingType *type = type_of(world, thing);
    if (type->see_sound >= FIRST_VARIED_CRY && type->see_sound <= LAST_VARIED_CRY)
        draw_random(world);
    set_state(world, id, type->see_state);
}

bool face_target(World *world, int32_t id) {
    const Thing *target = target_of(world, thing_of(world, id));
    if (!target)
        return false;
    Thing *thing = edit_thing(world, id);
    thing->flags &= ~THING_AMBUSH;
    thing->angle = direction_between(thing, target);
    if (target->flags & THING_SHADOW)
        thing->angle += draw_deviation(world, SHADOW_DEVIATION);
    return true;
}

static bool turns_on(const World *world, const Thing *victim, const Thing *attacker) {
    const ThingType *own = type_of(world, victim), *other = type_of(world, attacker);
    return !(other->traits & TRAIT_NEVER_TARGETED) &&
           (!victim->threshold || own->traits & TRAIT_CHANGES_TARGET_FREELY) &&
           (own->infighting_group == OWN_GROUP || own->infighting_group != other->infighting_group);
}

/* A living player stays in mind, for the sake of the count of kills. */
static void remember_enemy(World *world, Thing *thing) {
    const Thing *last = thing_if_any(world, thing->last_enemy);
    if (!last || last->health <= 0 || !is_player_body(last))
        refer_to(world, &thing->last_enemy, thing->target);
}

void react_to_damage(World *world, int32_t id, int32_t source) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    if (draw_random(world) < type->pain_chance && !(thing->flags & THING_CHARGING)) {
        thing->flags |= THING_JUST_HIT;
        set_state(world, id, type->pain_state);
    }
    thing->reaction_time = 0;
    if (source == NONE || source == id || !turns_on(world, thing, thing_of(world, source)))
        return;
    remember_enemy(world, thing);
    set_target(world, id, source);
    thing->threshold = GRUDGE;
    if (thing->state == type->spawn_state && type->see_state != NO_STATE)
        set_state(world, id, type->see_state);
}
