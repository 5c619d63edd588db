/* Sets a world up as the laboratory, and gathers all that can be done to one between two tics. Things must exist. */
#ifndef SIM_LABORATORY_H
#define SIM_LABORATORY_H

#include "sim/map_things.h"
#include "sim/physics/hitscan.h"
#include "sim/physics/missiles.h"
#include "sim/physics/planes.h"
#include "sim/specials/activate.h"
#include "sim/specials/movers.h"

/* One player, who holds every key; only Doom's own line types; and of the sector types, only the timed doors. The
 * arguments are as for world_open, and the definitions must be the laboratory's or made from them. */
World *world_create(const Level *level, const Blockmap *blockmap, Settings settings);
/* world_create in two steps, for many levels that differ only in things, line flags and ceilings: a copy of the empty
 * world is filled from one of them, and can be rewound to be filled from the next. */
World *world_create_empty(const Level *level, Settings settings);
void world_fill(World *world, const Level *level);
/* P_Ticker. The player only walks. */
void world_tic(World *world);
/* Under rules that have them: lets Boom's line types be set off, and may start its conveyors, friction and winds. */
void enable_boom_types(World *world, bool with_forces);
/* Whether further tics without input would change nothing but the clock. */
bool world_is_at_rest(const World *world);

/* With its home where it starts. Returns the id. */
int32_t add_thing(World *world, int32_t type, Fixed x, Fixed y);
void kill_thing(World *world, int32_t id);
/* Faces the player, and sets the input of the following tics. */
void face_player(World *world, Angle angle);
void hold_input(World *world, int32_t forward, int32_t sideways);
/* P_LineAttack, with no puff or blood. */
Hit shoot(World *world, int32_t from, Angle angle, Fixed slope, Fixed range, int32_t damage);
/* Offers a line's front to the use, cross and shoot handlers. The thing may be anywhere. */
void trigger_line(World *world, int32_t line, int32_t id);

/* In modelled.c. Saves the game and loads it again. */
void reload_world(World *world);
/* Whether a player, where it stands, would pick the item up. */
bool can_reach(World *world, int32_t player, int32_t item);

#endif
