/* Each list is a ring. */
#include "sim/actors/sides.h"

void leave_side(World *world, int32_t id) {
    if (thing_of(world, id)->side == NO_SIDE)
        return;
    Thing *thing = POOL_EDIT(world->things, id);
    int32_t *first = &world->game->first_of_side[thing->side == FRIENDS];
    POOL_EDIT(world->things, thing->side_next)->side_previous = thing->side_previous;
    POOL_EDIT(world->things, thing->side_previous)->side_next = thing->side_next;
    if (*first == id)
        *first = thing->side_next == id ? NONE : thing->side_next;
    thing->side = NO_SIDE;
}

void put_last_in_side(World *world, int32_t id) {
    leave_side(world, id);
    Thing *thing = POOL_EDIT(world->things, id);
    int32_t *first = &world->game->first_of_side[is_friend(thing)];
    thing->side = is_friend(thing) ? FRIENDS : ENEMIES;
    if (*first == NONE)
        *first = thing->side_previous = id;
    int32_t last = thing_of(world, *first)->side_previous;
    thing->side_next = *first;
    thing->side_previous = last;
    POOL_EDIT(world->things, last)->side_next = id;
    POOL_EDIT(world->things, *first)->side_previous = id;
}

void rotate_side_to(World *world, int32_t id) {
    world->game->first_of_side[thing_of(world, id)->side == FRIENDS] = id;
}

void put_first_in_side(World *world, int32_t id) {
    put_last_in_side(world, id);
    rotate_side_to(world, id);
}

void take_side(World *world, int32_t id) {
    if (!has_game_rule(world, GAME_MBF_MONSTERS))
        return;
    const Thing *thing = thing_of(world, id);
    note_if_friend(world, thing);
    if (thing->exists && is_living_monster(thing))
        put_last_in_side(world, id);
    else
        leave_side(world, id);
}
