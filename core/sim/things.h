/* The lives of things: their making, their states, the references between them, and their removal. */
#ifndef SIM_THINGS_H
#define SIM_THINGS_H

#include "sim/internal.h"

/* P_SpawnMobj, on the floor or under the ceiling, with no collision test. Returns the id. */
int32_t spawn_thing(World *world, int32_t type, Fixed x, Fixed y);
int32_t spawn_thing_at(World *world, int32_t type, Fixed x, Fixed y, Fixed z);
int32_t spawn_thing_on_floor(World *world, int32_t type, Fixed x, Fixed y);
/* Takes the next id for an entry of THINGS that spawns nothing, so that an entry's index is its id. */
void skip_id(World *world);
/* P_RemoveMobj. Whatever refers to it can still read it. */
void remove_thing(World *world, int32_t id);
/* The last act of a removed thing: it gives up its slot, unless something still refers to it. */
void retire_thing(World *world, int32_t id);
/* Moves it with no collision test, to rest on the floor under its centre. */
void place_thing(World *world, int32_t id, Fixed x, Fixed y);

/* Moves it and leaves it in the lists of the place where it was. */
void displace_thing(const World *world, Thing *thing, Fixed x, Fixed y);

/* P_SetTarget: stores an id or NONE, and keeps the counts of references. */
void refer_to(World *world, int32_t *reference, int32_t id);

/* P_SetMobjState. NO_STATE removes the thing. */
void set_state(World *world, int32_t id, int32_t first);

/* For a number that an action takes from a patch. The last state stands in for any that does not exist. */
static inline int32_t state_or_missing(const World *world, int32_t number) {
    return number < 0 || number >= world->defs->state_count ? world->defs->state_count - 1 : number;
}

static inline const int32_t *arguments_of(const World *world, int32_t state) {
    return world->defs->arguments[world->defs->states[state].arguments].values;
}

/* Just after it was spawned or changed state: takes off a random number of tics under `limit`, a power of two. */
static inline void shorten_state(World *world, int32_t id, RandomUse use, int32_t limit) {
    if (!is_whole_game(world)) /* whose states last for ever */
        return;
    Thing *thing = edit_thing(world, id);
    thing->tics = greater(sub(thing->tics, draw_random(world, use) & (limit - 1)), 1);
}

static inline int32_t tics_of_state(const World *world, const State *state) {
    bool is_halved = is_whole_game(world) && state->can_be_faster && has_fast_monsters(world) &&
                     !(state->tics == 1 && has_game_rule(world, GAME_BOOM_AMOUNTS));
    return is_halved ? state->tics >> 1 : state->tics;
}

static inline int32_t speed_of(const World *world, const ThingType *type) {
    return type->fast_speed != NONE && has_fast_monsters(world) ? type->fast_speed : type->speed;
}

static inline uint32_t starting_flags_of(const ThingType *type) {
    return type->flags | (type->see_state ? THING_SENTIENT : 0);
}

/* To divide by. */
static inline int32_t mass_of(const World *world, const Thing *thing) {
    return type_of(world, thing)->mass ? type_of(world, thing)->mass : 1;
}

static inline bool is_sentient(const Thing *thing) {
    return thing->flags & THING_SENTIENT && (IS_SMALL_BUILD || thing->health > 0);
}

static inline bool is_friend(const Thing *thing) {
    return thing->flags & THING_FRIEND;
}

static inline bool are_friends(const Thing *a, const Thing *b) {
    return is_friend(a) && is_friend(b);
}

/* Whether a touch or a squeeze kills it. */
static inline bool is_primed(const Thing *thing) {
    return has_game_flag(thing, THING_TOUCHY) && (thing->traits & TRAIT_ARMED || is_sentient(thing));
}

static inline void copy_side(Thing *thing, const Thing *from) {
    thing->flags = (thing->flags & ~THING_FRIEND) | (from->flags & THING_FRIEND);
}

/* A voodoo doll is one too. */
static inline bool is_player_body(const Thing *thing) {
    return thing->player != NONE;
}

static inline Player *player_of(World *world, const Thing *body) {
    return &world->state.players[body->player];
}

static inline const Weapon *weapon_of(const World *world, const Player *player) {
    static const Weapon none;
    return player->weapon == NO_WEAPON ? &none : &world->defs->weapons[player->weapon];
}

static inline bool is_voodoo_doll(const World *world, int32_t id) {
    return id != world->state.players[thing_of(world, id)->player].body;
}

/* The player whose own body it is, or NULL. */
static inline Player *owner_of(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return is_player_body(thing) && !is_voodoo_doll(world, id) ? player_of(world, thing) : NULL;
}

static inline bool thing_overlaps(const Thing *other, Fixed x, Fixed y, Fixed radius) {
    Fixed reach = add(other->radius, radius);
    return greater(magnitude(sub(other->x, x)), magnitude(sub(other->y, y))) < reach;
}

/* The test of height in P_TouchSpecialThing. */
static inline bool can_collect(const Thing *collector, const Thing *item) {
    enum { REACH_BELOW_FEET = 8 * UNIT };
    Fixed rise = sub(item->z, collector->z);
    return collector->health > 0 && rise <= collector->height && rise >= -REACH_BELOW_FEET;
}

static inline Angle direction_between(const Thing *from, const Thing *to) {
    return direction_of(sub(to->x, from->x), sub(to->y, from->y));
}

static inline Fixed distance_between(const Thing *a, const Thing *b) {
    return rough_distance(sub(b->x, a->x), sub(b->y, a->y));
}

static inline void push_thing(Thing *thing, Angle angle, Fixed thrust) {
    thing->dx = add(thing->dx, mul(thrust, cosine(angle)));
    thing->dy = add(thing->dy, mul(thrust, sine(angle)));
}

static inline Point rotated(Point point, Angle angle) {
    return (Point){sub(mul(point.x, cosine(angle)), mul(point.y, sine(angle))),
                   add(mul(point.x, sine(angle)), mul(point.y, cosine(angle)))};
}

static inline void set_course(Thing *thing, Angle angle, Fixed speed) {
    thing->dx = thing->dy = 0;
    push_thing(thing, angle, speed);
}

#endif
