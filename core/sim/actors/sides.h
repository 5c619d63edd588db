/* MBF's two lists: the player's friends, and their enemies. Monsters search them for targets, so their order matters.
 * Anything that is badly hurt moves to the front of one, even a player or a barrel. */
#ifndef SIM_ACTORS_SIDES_H
#define SIM_ACTORS_SIDES_H

#include "defs/doom.h"
#include "sim/things.h"

enum { NO_SIDE, ENEMIES, FRIENDS }; /* a thing's `side` */

/* P_UpdateThinker: a living monster goes to the end of its side's list, and anything else leaves. */
void take_side(World *world, int32_t id);
void leave_side(World *world, int32_t id);
/* In the list that its flag says. */
void put_first_in_side(World *world, int32_t id);
void put_last_in_side(World *world, int32_t id);
/* Moves all that stand before it to the end. */
void rotate_side_to(World *world, int32_t id);

/* NONE if the list is empty. */
static inline int32_t first_of_side(const World *world, bool of_friends) {
    return world->game->first_of_side[of_friends];
}

/* NONE after the last. */
static inline int32_t next_of_side(const World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return thing->side_next == first_of_side(world, thing->side == FRIENDS) ? NONE : thing->side_next;
}

static inline bool is_living_monster(const Thing *thing) {
    return thing->health > 0 && (thing->flags & THING_COUNTS_AS_KILL || thing->type == DOOM_LOST_SOUL);
}

/* After any change that may have made it a friend. */
static inline void note_if_friend(World *world, const Thing *thing) {
    world->game->has_friends |= is_friend(thing) && (thing->type != TYPE_PLAYER || is_living_monster(thing));
}

#endif
