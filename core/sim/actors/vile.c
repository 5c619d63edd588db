#include "sim/actors/vile.h"

#include "map/locate.h"
#include "sim/actors/effects.h"
#include "sim/actors/sides.h"
#include "sim/actors/walking.h"
#include "sim/physics/links.h"
#include "sim/physics/position.h"
#include "sim/physics/sight.h"

enum { FIRE_DISTANCE = 24 * UNIT, DIRECT_DAMAGE = 20, BLAST_DAMAGE = 70, THROW = 1000 * UNIT };

/* It stops a sliding corpse even if there is no room. */
static bool has_room_to_rise(World *world, int32_t id) {
    Thing *corpse = edit_thing(world, id);
    Fixed height = corpse->height, radius = corpse->radius;
    bool is_whole = has_game_rule(world, GAME_NO_GHOSTS);
    corpse->dx = corpse->dy = 0;
    corpse->height = is_whole ? type_of(world, corpse)->height : wrap((int64_t)height * 4);
    corpse->radius = is_whole ? type_of(world, corpse)->radius : radius;
    corpse->flags |= is_whole ? THING_SOLID : 0;
    begin_probe(world, id, corpse->x, corpse->y, level_sector_at(world->level, corpse->x, corpse->y));
    bool has_room = check_position(world);
    corpse->height = height;
    corpse->radius = radius;
    corpse->flags &= is_whole ? ~THING_SOLID : ~0;
    return has_room;
}

/* PIT_VileCheck */
static bool can_be_raised(World *world, int32_t id, Point place, Fixed radius) {
    const Thing *corpse = thing_of(world, id);
    if (!(corpse->flags & THING_CORPSE) || corpse->tics != FOR_EVER || !type_of(world, corpse)->raise_state)
        return false;
    Fixed reach = add(type_of(world, corpse)->radius, radius);
    if (greater(magnitude(sub(corpse->x, place.x)), magnitude(sub(corpse->y, place.y))) > reach)
        return false;
    return has_room_to_rise(world, id);
}

static int32_t find_corpse(World *world, const Thing *vile, Fixed radius) {
    Point stride = stride_of_monster(world, vile), place = {add(vile->x, stride.x), add(vile->y, stride.y)};
    Box box = box_around(place.x, place.y, 2 * MAX_RADIUS);
    BlockRange blocks = blocks_under(world->blockmap, &box, 0);
    FOR_EACH_BLOCK (world, blocks, block)
        FOR_EACH_THING_IN (world, block, id)
            if (can_be_raised(world, id, place, radius))
                return id;
    return NONE;
}

/* In Doom a crushed corpse keeps its size of nothing, and comes back as a ghost. */
static void raise_corpse(World *world, int32_t id, const Thing *vile) {
    Thing *thing = edit_thing(world, id);
    const ThingType *type = type_of(world, thing);
    set_state(world, id, type->raise_state);
    thing->height = wrap((int64_t)thing->height * 4);
    if (has_game_rule(world, GAME_NO_GHOSTS)) {
        displace_thing(world, thing, thing->x, thing->y); /* its box may now cross other lines */
        thing->height = type->height;
        thing->radius = type->radius;
    }
    thing->flags = starting_flags_of(type) | (thing->flags & THING_FALLING);
    copy_side(thing, vile);
    thing->health = type->health;
    set_target(world, id, NONE);
    if (has_game_rule(world, GAME_MBF_MONSTERS)) {
        refer_to(world, &thing->last_enemy, NONE);
        thing->flags &= ~THING_JUST_HIT;
    }
    take_side(world, id);
}

void raise_dead_or_chase(World *world, int32_t id, Fixed radius, int32_t healing_state) {
    Thing *vile = edit_thing(world, id);
    int32_t corpse = vile->move_direction == NO_DIRECTION ? NONE : find_corpse(world, vile, radius);
    if (corpse == NONE) {
        chase(world, id);
        return;
    }
    int32_t enemy = vile->target;
    vile->target = corpse;
    face_target(world, id);
    vile->target = enemy;
    set_state(world, id, healing_state);
    raise_corpse(world, corpse, vile);
}

/* The fire's target is the arch-vile, and its tracer the victim. */
void move_fire(World *world, int32_t id) {
    Thing *fire = edit_thing(world, id);
    if (fire->tracer == NONE || fire->target == NONE || !can_see(world, fire->target, fire->tracer))
        return;
    const Thing *victim = thing_of(world, fire->tracer);
    fire->x = add(victim->x, mul(FIRE_DISTANCE, cosine(victim->angle)));
    fire->y = add(victim->y, mul(FIRE_DISTANCE, sine(victim->angle)));
    fire->z = victim->z;
    link_thing(world, id);
}

void light_fire(World *world, int32_t id) {
    if (!face_target(world, id))
        return;
    Thing *vile = edit_thing(world, id);
    const Thing *victim = target_of(world, vile);
    Fixed y = has_game_rule(world, GAME_VILE_FIRE_IN_PLACE) ? victim->y : victim->x; /* Doom gives x twice */
    int32_t fire = spawn_thing_at(world, DOOM_VILE_FIRE, victim->x, y, victim->z);
    refer_to(world, &vile->tracer, fire);
    set_target(world, fire, id);
    refer_to(world, &edit_thing(world, fire)->tracer, vile->target);
    move_fire(world, fire);
}

void set_off_fire(World *world, int32_t id) {
    const Thing *vile = thing_of(world, id);
    if (!face_target(world, id) || !can_see(world, id, vile->target))
        return;
    damage_thing(world, vile->target, id, id, DIRECT_DAMAGE);
    if (vile->target == NONE)
        return;
    Thing *victim = edit_thing(world, vile->target);
    victim->dz = THROW / mass_of(world, victim);
    if (vile->tracer == NONE)
        return;
    Point ahead = rotated((Point){FIRE_DISTANCE, 0}, vile->angle);
    displace_thing(world, edit_thing(world, vile->tracer), sub(victim->x, ahead.x), sub(victim->y, ahead.y));
    blast(world, vile->tracer, id, BLAST_DAMAGE, BLAST_DAMAGE);
}
