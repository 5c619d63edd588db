/* Bullets and blasts as the whole game has them, with the puffs and blood that they leave. */
#ifndef SIM_ACTORS_EFFECTS_H
#define SIM_ACTORS_EFFECTS_H

#include "defs/doom.h"
#include "sim/damage.h"
#include "sim/physics/hitscan.h"

enum { BULLET_RANGE_UNITS = 2048, EXPLOSION_DAMAGE = 128 };

/* P_AimLineAttack: the slope, or 0. It leaves the thing found, or NONE, as the game's aimed_thing. */
Fixed take_aim(World *world, int32_t from, Angle angle, Fixed range);
/* The same for a player's weapon, which under MBF aims at a friend only if it finds nobody else. */
Fixed take_players_aim(World *world, int32_t from, Angle angle, Fixed range);
/* The same for autoaim. */
Fixed take_autoaim(World *world, int32_t from, Angle *angle);
/* P_BulletSlope */
Fixed take_bullet_aim(World *world, int32_t from);
/* P_LineAttack */
void fire_bullet(World *world, int32_t from, Angle angle, Fixed range, Fixed slope, int32_t damage);
/* P_RadiusAttack. The source may be NONE. */
void blast(World *world, int32_t spot, int32_t source, int32_t damage, int32_t radius);

static inline void explode(World *world, int32_t id, int32_t damage) {
    blast(world, id, thing_of(world, id)->target, damage, damage);
}

void spawn_puff(World *world, Fixed x, Fixed y, Fixed z);
void spawn_blood(World *world, Fixed x, Fixed y, Fixed z, int32_t damage);
void spawn_teleport_fog(World *world, Fixed x, Fixed y, Fixed z);
void bleed_when_crushed(World *world, int32_t id);

/* MBF21's random scatter, of up to that many degrees either way. */
int32_t draw_scatter(World *world, Fixed degrees);

#endif
