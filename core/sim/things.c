#include "sim/things.h"

#include "map/locate.h"
#include "sim/physics/links.h"

/* A slot that is free holds the next such slot in place of a thinker. */
static int32_t take_slot(World *world) {
    if (is_whole_game(world) && world->game->fresh_slot_count)
        return world->game->fresh_slots[--world->game->fresh_slot_count];
    int32_t id = world->state.free_thing;
    if (is_whole_game(world) && id != NONE) {
        world->state.free_thing = thing_of(world, id)->thinker;
        return id;
    }
    id = world->things.count++;
    POOL_RESERVE(world->things, id + 1);
    bits_reserve(&world->changed_things.bits, id + 1);
    return id;
}

void skip_id(World *world) {
    int32_t id = take_slot(world);
    *POOL_AT(world->things, id) = (Thing){.type = NONE, .block = NONE, .thinker = NONE, .first_touch = NONE};
    world->state.next_serial++;
}

int32_t spawn_thing_on_floor(World *world, int32_t type, Fixed x, Fixed y) {
    const ThingType *kind = &world->defs->types[type];
    int32_t id = take_slot(world), thinker = add_thinker(world, THINKER_THING, id);
    Thing *thing = POOL_EDIT(world->things, id);
    *thing = (Thing){.x = x,
                     .y = y,
                     .radius = kind->radius,
                     .height = kind->height,
                     .flags = starting_flags_of(kind),
                     .traits = kind->traits,
                     .block_next = NONE,
                     .block = NONE,
                     .type = type,
                     .health = kind->health,
                     .state = kind->spawn_state,
                     .tics = tics_of_state(world, &world->defs->states[kind->spawn_state]),
                     .tics_from = world->state.tic,
                     .thinker = thinker,
                     .target = NONE,
                     .tracer = NONE,
                     .last_enemy = NONE,
                     .references = world->defs->keeps_things,
                     .serial = world->state.next_serial++,
                     .first_touch = NONE,
                     .map_thing = NONE,
                     .sight_hint = NONE,
                     .reaction_time = (int16_t)(world->settings.skill == SKILL_NIGHTMARE ? 0 : kind->reaction_time),
                     .last_look = (uint8_t)(draw_random(world, RANDOM_FIRST_LOOK) % MAX_PLAYERS),
                     .player = NONE,
                     .exists = true};
    link_thing(world, id);
    if (has_game_rule(world, GAME_MBF_MONSTERS)) {
        thing->flags |= type == TYPE_PLAYER ? THING_FRIEND : 0;
        world->hooks->note_birth(world, id);
    } else if (is_whole_game(world) || (!IS_SMALL_BUILD && !has_rule(world, RULE_FRIENDS))) {
        thing->flags &= ~MBF_FLAGS;
    }
    /* Nothing is checked, so a thing that cuts into a ledge starts below it. */
    take_centre_heights(world, thing);
    thing->z = thing->floor;
    if (type == world->defs->teleport_exit) {
        TABLE_PUSH(world->teleport_exits, id);
        thing->references++;
    }
    return id;
}

int32_t spawn_thing(World *world, int32_t type, Fixed x, Fixed y) {
    int32_t id = spawn_thing_on_floor(world, type, x, y);
    Thing *thing = POOL_AT(world->things, id);
    if (thing->flags & THING_HANGS)
        thing->z = sub(thing->ceiling, thing->height);
    return id;
}

int32_t spawn_thing_at(World *world, int32_t type, Fixed x, Fixed y, Fixed z) {
    int32_t id = spawn_thing_on_floor(world, type, x, y);
    POOL_AT(world->things, id)->z = z;
    return id;
}

void remove_thing(World *world, int32_t id) {
    if (is_whole_game(world))
        world->hooks->note_removal(world, id);
    unlink_thing(world, id);
    edit_thing(world, id)->exists = false;
}

void retire_thing(World *world, int32_t id) {
    Thing *thing = POOL_EDIT(world->things, id);
    /* Whatever it still refers to is never released, as in the engine. */
    if (thing->references)
        return;
    if (thing->side)
        world->hooks->note_birth(world, id);
    drop_thinker(world, thing->thinker);
    if (world->game->fresh_slot_count < FRESH_SLOTS) {
        world->game->fresh_slots[world->game->fresh_slot_count++] = id;
        return;
    }
    thing->thinker = world->state.free_thing;
    world->state.free_thing = id;
}

void refer_to(World *world, int32_t *reference, int32_t id) {
    int32_t old = *reference;
    *reference = id;
    if (id != NONE && !IS_SMALL_BUILD)
        POOL_EDIT(world->things, id)->references++;
    if (!is_whole_game(world) || old == NONE)
        return;
    Thing *released = POOL_EDIT(world->things, old);
    if (!--released->references && !released->exists)
        wake(world, released->thinker);
}

void place_thing(World *world, int32_t id, Fixed x, Fixed y) {
    Thing *thing = edit_thing(world, id);
    thing->x = x;
    thing->y = y;
    link_thing(world, id);
    take_centre_heights(world, thing);
    thing->z = thing->floor;
    thing->dx = thing->dy = thing->dz = 0;
}

void displace_thing(const World *world, Thing *thing, Fixed x, Fixed y) {
    if (has_game_rule(world, GAME_NEIGHBOURS_SEE) && !thing->is_displaced)
        thing->linked_subsector = level_subsector_at(world->level, thing->x, thing->y);
    thing->x = x;
    thing->y = y;
    if (!IS_SMALL_BUILD)
        thing->is_displaced = true;
}

/* A state of no tics leads at once to the next. */
void set_state(World *world, int32_t id, int32_t first) {
    Thing *thing = edit_thing(world, id);
    for (int32_t number = first, steps = 1; number != NO_STATE; steps++) {
        const State *state = &world->defs->states[number];
        thing->state = number;
        thing->tics = tics_of_state(world, state);
        thing->tics_from = next_tic_counted(world, thing->thinker);
        if (state->action == A_Fall)
            thing->flags &= ~THING_SOLID;
        else if (is_whole_game(world) && state->action)
            world->hooks->act(world, id, state->action);
        number = state->next;
        if (!is_whole_game(world) || thing->tics || world->hooks->has_looped(world, first, steps, number))
            return;
    }
    thing->state = NO_STATE;
    remove_thing(world, id);
}

ThingStatus thing_status(const Thing *thing) {
    if (thing->flags & THING_EXPLODED)
        return STATUS_EXPLODED;
    if (!thing->exists)
        return STATUS_REMOVED;
    if (thing->flags & THING_CORPSE)
        return thing->radius ? STATUS_CORPSE : STATUS_GIBS;
    if (thing->flags & THING_MISSILE)
        return STATUS_FLYING;
    return thing->flags & THING_SHOOTABLE ? STATUS_ALIVE : thing->flags & THING_SOLID ? STATUS_SOLID : STATUS_LOOSE;
}
