/* A teleport checks for actors at the exit, but for no line or height, so it can leave a thing stuck. */
#ifndef SIM_SPECIALS_TELEPORT_H
#define SIM_SPECIALS_TELEPORT_H

#include "sim/things.h"

/* Each returns whether the thing went. `index` is the line's, for the event. */
bool teleport(World *world, const Line *line, int32_t index, int32_t id, bool is_player);
/* Boom's two kinds keep its speed and its height above the floor, and turn it with the exit. */
bool teleport_silently(World *world, const Line *line, int32_t index, int32_t id, bool is_player);
bool teleport_to_line(World *world, const Line *line, int32_t index, int32_t id, bool is_player, bool reverses);

/* The line that a line-to-line teleporter leads to, or NULL. */
const Line *exit_line_of(const Level *level, const Line *entry);
/* The point of that exit for one who enters at `from`. */
Point place_on_exit_line(const Line *entry, const Line *exit, Point from, bool reverses);

/* P_TeleportMove: kills what is in the way and puts the thing there at its own height, or else returns false. */
bool force_way_to(World *world, int32_t id, Point place, bool may_kill);

/* Of what the final boss spawns, or else of any monster that teleports. */
static inline bool may_monster_kill(const World *world, bool is_spawned) {
    enum { BOSS_MAP = 30 };
    return has_rule(world, RULE_NO_MONSTER_TELEFRAGS) ? is_spawned : world->level->map_number == BOSS_MAP;
}

#endif
