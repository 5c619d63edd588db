#include "sim/things.h"

#include "sim/physics/links.h"

enum { THRUST_PER_DAMAGE = 819200, LOST_SOUL = 3006 };

void reserve_things(World *world, int32_t count) {
    LIST_RESERVE(world->things, 2 * count);
    bits_reserve(&world->changed_things.bits, 2 * count);
}

static int32_t create_thing(World *world, int32_t type, Fixed x, Fixed y) {
    const ThingType *kind = &world->level->thing_types[type];
    int32_t id = world->things.count, turn = add_turn(world, id);
    TABLE_PUSH(world->things, ((Thing){.x = x,
                                       .y = y,
                                       .radius = kind->radius,
                                       .height = kind->height,
                                       .flags = kind->flags,
                                       .block = NONE,
                                       .type = type,
                                       .health = kind->health,
                                       .shooter = NONE,
                                       .turn = turn,
                                       .first_touch = NONE,
                                       .home = {x, y},
                                       .exists = true}));
    link_thing(world, id);
    /* Nothing is checked, so a thing that cuts into a ledge starts below it. */
    Thing *thing = edit_thing(world, id);
    take_centre_heights(world, thing);
    thing->z = thing->flags & THING_HANGS ? sub(thing->ceiling, thing->height) : thing->floor;
    return id;
}

int32_t spawn_thing(World *world, int32_t type, Fixed x, Fixed y) {
    reserve_things(world, world->things.count + 1);
    return create_thing(world, type, x, y);
}

static bool is_doom2_monster(int32_t number) {
    return (number >= 64 && number <= 69) || number == 71 || number == 84 || number == 88 || number == 89;
}

static int32_t type_to_spawn(const World *world, const MapThing *entry) {
    static const uint16_t skill_options[] = {OPTION_EASY, OPTION_EASY, OPTION_MEDIUM, OPTION_HARD, OPTION_HARD};
    if (entry->type == 1)
        return TYPE_PLAYER;
    bool is_absent = !(entry->options & skill_options[clamp(world->settings.skill, 1, 5) - 1]) ||
                     (entry->options & OPTION_MULTIPLAYER && !world->settings.multiplayer_things) ||
                     (world->level->is_episodic && is_doom2_monster(entry->type));
    return is_absent ? NONE : thing_type_numbered(world->level->thing_types, entry->type);
}

void spawn_map_things(World *world) {
    reserve_things(world, world->level->things.count);
    for (int32_t id = 0; id < world->level->things.count; id++) {
        const MapThing *entry = &world->level->things.items[id];
        int32_t type = type_to_spawn(world, entry);
        if (type == NONE) {
            TABLE_PUSH(world->things, ((Thing){.type = NONE, .block = NONE, .turn = NONE, .first_touch = NONE}));
            continue;
        }
        Thing *thing = edit_thing(world, create_thing(world, type, from_units(entry->x), from_units(entry->y)));
        thing->angle = ANGLE_45 * (Angle)(entry->angle / 45);
        if (type == TYPE_PLAYER)
            world->state.player = id;
        if (has_rule(world, RULE_MBF_DETAILS) && (entry->options & (OPTION_FRIEND | OPTION_RESERVED)) == OPTION_FRIEND)
            thing->flags |= THING_FRIEND;
    }
}

void remove_thing(World *world, int32_t id) {
    unlink_thing(world, id);
    edit_thing(world, id)->exists = false;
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

static int32_t drop_item(World *world, const Thing *victim) {
    int32_t type = thing_type_numbered(world->level->thing_types, type_of(world, victim)->drops);
    /* Only a patch could make a drop that drops in its turn, and no room is kept for that. */
    if (type == NONE || victim->flags & THING_DROPPED)
        return NONE;
    int32_t id = create_thing(world, type, victim->x, victim->y);
    Thing *item = edit_thing(world, id);
    item->z = item->floor;
    item->flags |= THING_DROPPED;
    return id;
}

/* P_KillMobj, and at once the end of the death animation. */
static int32_t die(World *world, int32_t id) {
    Thing *thing = edit_thing(world, id);
    thing->flags &= ~(THING_SHOOTABLE | THING_SOLID | THING_FLOATS | THING_SENTIENT);
    if (type_of(world, thing)->editor_number != LOST_SOUL)
        thing->flags &= ~THING_NO_GRAVITY;
    thing->flags |= THING_CORPSE | THING_DROPOFF;
    thing->height >>= 2;
    world->state.player_is_dead |= is_player_body(thing);
    if (thing->flags & THING_VANISHES)
        remove_thing(world, id);
    int32_t drop = drop_item(world, thing);
    EMIT(world, KILLED, id, drop);
    return drop;
}

int32_t damage_thing(World *world, int32_t id, int32_t source, int32_t damage) {
    Thing *thing = edit_thing(world, id);
    if (is_player_body(thing) && world->settings.skill == 1)
        damage >>= 1;
    if (source != NONE) {
        const Thing *from = thing_of(world, source);
        Fixed thrust = wrap((int64_t)damage * THRUST_PER_DAMAGE) / greater(type_of(world, thing)->mass, 1);
        push_thing(thing, direction_of(sub(thing->x, from->x), sub(thing->y, from->y)), thrust);
        if (thing->flags & THING_FALLING && thing->gear == TOP_GEAR)
            thing->gear = 0;
    }
    thing->health = sub(thing->health, damage);
    EMIT(world, DAMAGED, id, source, damage, thing->health);
    if (thing->health <= 0)
        return die(world, id);
    thing->frozen_tics = 0;
    return NONE;
}

void kill_thing(World *world, int32_t id) {
    damage_thing(world, id, NONE, FATAL_DAMAGE);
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
