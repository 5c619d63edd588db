/* Everything that can be done to a world between two tics. Things are ids, and must exist. */
#ifndef SIM_ACTIONS_H
#define SIM_ACTIONS_H

#include "sim/world.h"

/* P_SpawnMobj, on the floor or under the ceiling, with no collision test. Returns the id. */
int32_t spawn_thing(World *world, int32_t type, Fixed x, Fixed y);
void remove_thing(World *world, int32_t id);
void kill_thing(World *world, int32_t id);
/* Moves it with no collision test, to rest on the floor under its centre. */
void place_thing(World *world, int32_t id, Fixed x, Fixed y);
/* One step of a walking monster. */
bool step_thing(World *world, int32_t id, Fixed dx, Fixed dy);
/* Faces the player, and sets the input of the following tics. */
void face_player(World *world, Angle angle);
void hold_input(World *world, int32_t forward, int32_t sideways);

/* Per tic, under the world's rules and skill. */
Fixed missile_speed(const World *world, int32_t type);
/* These return the projectile's id. */
int32_t fire_missile(World *world, int32_t type, int32_t from, int32_t to);
int32_t launch_missile(World *world, int32_t type, int32_t from, Angle angle, Fixed climb);
/* A_FatAttack1, 2 or 3. */
void fire_volley(World *world, int32_t volley, int32_t from, int32_t to);

typedef struct {
    TraceEnd end;
    int32_t line, thing;
    Fixed x, y, z; /* of the puff or blood */
    Fixed slope;
} Hit;

/* P_LineAttack */
Hit shoot(World *world, int32_t from, Angle angle, Fixed slope, Fixed range, int32_t damage);
/* P_AimLineAttack: the thing found and the slope to it, or the line that ended the search. */
Hit aim(World *world, int32_t from, Angle angle, Fixed range);
/* P_BulletSlope: aims straight ahead, then a little to each side. */
Hit autoaim(World *world, int32_t from, Angle angle);
/* P_UseLines: the line that the use key reached. */
Hit use_lines(World *world, int32_t from, Angle angle);

/* Offers a line's front to the use, cross and shoot handlers. The thing may be anywhere. */
void trigger_line(World *world, int32_t line, int32_t id);
/* Updates no thing. */
void set_sector(World *world, int32_t sector, Fixed floor, Fixed ceiling);
void start_plane(World *world, int32_t sector, Plane plane, Direction direction, Fixed speed, Fixed target, bool crush);

/* Saves the game and loads it again. */
void reload_world(World *world);
/* Whether a player, where it stands, would pick the item up. */
bool can_reach(World *world, int32_t player, int32_t item);
/* P_NightmareRespawn: the new monster's id, or NONE if its spawn point has no room. */
int32_t respawn_corpse(World *world, int32_t id);

#endif
