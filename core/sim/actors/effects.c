#include "sim/actors/effects.h"

#include "sim/physics/sight.h"

enum { MUCH_BLOOD = 13, SOME_BLOOD = 9, SPLASH_SCATTER = 1 << 10, CRUSH_SCATTER = 1 << 12 };

static int32_t spawn_splash(World *world, int32_t type, Fixed x, Fixed y, Fixed z, Fixed climb) {
    RandomUse use = type == DOOM_PUFF ? RANDOM_PUFF : RANDOM_BLOOD;
    int32_t id = spawn_thing_at(world, type, x, y, add(z, draw_spread(world, use) * SPLASH_SCATTER));
    edit_thing(world, id)->dz = climb;
    shorten_state(world, id, use, 4);
    return id;
}

/* The range is that of the last attack by anyone, so a punch changes a revenant's smoke. */
void spawn_puff(World *world, Fixed x, Fixed y, Fixed z) {
    int32_t id = spawn_splash(world, DOOM_PUFF, x, y, z, UNIT);
    if (world->game->attack_range == MELEE_RANGE)
        set_state(world, id, STATE_MELEE_PUFF);
}

void spawn_blood(World *world, Fixed x, Fixed y, Fixed z, int32_t damage) {
    int32_t id = spawn_splash(world, DOOM_BLOOD, x, y, z, 2 * UNIT);
    if (damage < MUCH_BLOOD)
        set_state(world, id, damage < SOME_BLOOD ? STATE_LITTLE_BLOOD : STATE_MEDIUM_BLOOD);
}

void spawn_teleport_fog(World *world, Fixed x, Fixed y, Fixed z) {
    spawn_thing_at(world, DOOM_TELEPORT_FOG, x, y, z);
}

void bleed_when_crushed(World *world, int32_t id) {
    const Thing *victim = thing_of(world, id);
    Thing *blood =
        edit_thing(world, spawn_thing_at(world, DOOM_BLOOD, victim->x, victim->y, add(victim->z, victim->height / 2)));
    blood->dx = draw_spread(world, RANDOM_CRUSH) * CRUSH_SCATTER;
    blood->dy = draw_spread(world, RANDOM_CRUSH) * CRUSH_SCATTER;
}

static Fixed remember_aim(World *world, Hit hit, Fixed range) {
    world->game->attack_range = range;
    world->game->aimed_thing = hit.thing;
    return hit.thing == NONE ? 0 : hit.slope;
}

Fixed take_aim(World *world, int32_t from, Angle angle, Fixed range) {
    return remember_aim(world, aim(world, from, angle, range, AT_ANYONE), range);
}

Fixed take_players_aim(World *world, int32_t from, Angle angle, Fixed range) {
    if (!world->game->has_friends || from == NONE)
        return take_aim(world, from, angle, range);
    Hit hit = aim(world, from, angle, range, PAST_FRIENDS);
    return hit.thing == NONE ? take_aim(world, from, angle, range) : remember_aim(world, hit, range);
}

Fixed take_bullet_aim(World *world, int32_t from) {
    Angle angle = thing_of(world, from)->angle;
    if (!has_game_rule(world, GAME_MBF_MONSTERS))
        return take_autoaim(world, from, &angle);
    Hit hit = autoaim(world, from, &angle, PAST_FRIENDS);
    /* MBF's second search starts where the first left off. Without friends, only its last try is a new one. */
    angle -= AUTOAIM_TURN;
    if (hit.thing == NONE)
        hit = world->game->has_friends ? autoaim(world, from, &angle, AT_ANYONE)
                                       : aim(world, from, angle - AUTOAIM_TURN, AUTOAIM_RANGE, AT_ANYONE);
    return remember_aim(world, hit, AUTOAIM_RANGE);
}

Fixed take_autoaim(World *world, int32_t from, Angle *angle) {
    Hit hit = world->game->has_friends ? autoaim(world, from, angle, PAST_FRIENDS) : (Hit){.thing = NONE};
    return remember_aim(world, hit.thing == NONE ? autoaim(world, from, angle, AT_ANYONE) : hit, AUTOAIM_RANGE);
}

int32_t draw_scatter(World *world, Fixed degrees) {
    return wrap((int64_t)angle_of_degrees(magnitude(degrees)) * draw_spread(world, RANDOM_MBF21) / 255);
}

void fire_bullet(World *world, int32_t from, Angle angle, Fixed range, Fixed slope, int32_t damage) {
    world->game->attack_range = range;
    Hit hit = trace_bullet(world, from, angle, slope, range);
    if (hit.end == TRACE_HIT_THING && !(thing_of(world, hit.thing)->flags & THING_NO_BLOOD))
        spawn_blood(world, hit.x, hit.y, hit.z, damage);
    else if (hit.end == TRACE_HIT_THING || hit.end == TRACE_HIT_LINE)
        spawn_puff(world, hit.x, hit.y, hit.z);
    if (hit.end == TRACE_HIT_THING && damage)
        damage_thing(world, hit.thing, from, from, damage);
}

/* A grenade hurts even bosses, unless one cyberdemon threw it at another. */
static bool is_spared(const World *world, const Thing *victim, const Thing *explosive) {
    int32_t group = type_of(world, victim)->splash_group;
    const Thing *source = thing_if_any(world, world->game->blast.source);
    if (group != OWN_GROUP && group == type_of(world, explosive)->splash_group)
        return true;
    if (explosive->flags & THING_BOUNCES)
        return victim->type == DOOM_CYBERDEMON && source && source->type == DOOM_CYBERDEMON;
    return victim->traits & (TRAIT_IGNORES_BLASTS | TRAIT_BOSS) && !(explosive->traits & TRAIT_BLASTS_EVERYTHING);
}

/* PIT_RadiusAttack. Height plays no part, and a blast that starts inside another takes its place. */
static void catch_in_blast(World *world, int32_t id) {
    const GameState *game = world->game;
    const Thing *thing = thing_of(world, id), *spot = thing_of(world, game->blast.spot);
    if (!can_be_hurt(thing) || is_spared(world, thing, spot))
        return;
    Fixed apart = greater(magnitude(sub(thing->x, spot->x)), magnitude(sub(thing->y, spot->y)));
    int32_t radius = game->blast.radius, distance = greater(to_units(sub(apart, thing->radius)), 0);
    if (distance >= radius || !can_see(world, id, game->blast.spot))
        return;
    int32_t inside = radius - distance;
    int32_t damage =
        game->blast.damage == radius ? inside : add(wrap((int64_t)game->blast.damage * inside) / radius, 1);
    damage_thing(world, id, game->blast.spot, game->blast.source, damage);
}

/* Unlike other searches it goes row by row, and has no margin for wide things. */
void blast(World *world, int32_t spot, int32_t source, int32_t damage, int32_t radius) {
    Box box = box_around(thing_of(world, spot)->x, thing_of(world, spot)->y, from_units(radius));
    BlockRange blocks = blocks_under(world->blockmap, &box, 0);
    world->game->blast.spot = spot;
    world->game->blast.source = source;
    world->game->blast.damage = damage;
    world->game->blast.radius = radius;
    for (int32_t row = blocks.south; row <= blocks.north; row++) {
        for (int32_t column = blocks.west; column <= blocks.east; column++) {
            int32_t block = block_index(world->blockmap, column, row);
            if (block == NONE)
                continue;
            FOR_EACH_THING_IN (world, block, id)
                catch_in_blast(world, id);
        }
    }
}
