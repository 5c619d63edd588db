/* Setting movers going from a line. Each returns whether the engine counts it as a success. */
#ifndef SIM_SPECIALS_STARTS_H
#define SIM_SPECIALS_STARTS_H

#include "sim/specials/specials.h"

/* EV_DoDoor, EV_DoPlat, EV_DoFloor and EV_DoCeiling */
bool start_tagged_movers(World *world, const Line *line, const Special *special);
/* EV_VerticalDoor */
bool use_manual_door(World *world, const Line *line, const Special *special, bool by_player);
/* EV_StopPlat and EV_CeilingCrushStop, or their undoing. Returns whether any changed. */
bool set_frozen(World *world, int32_t tag, Plane plane, bool frozen);
/* EV_BuildStairs */
bool build_stairs(World *world, const Line *line, const Special *special);
/* EV_DoDonut */
bool start_donuts(World *world, const Line *line, const Special *special);

/* In teleport.c: EV_Teleport. */
bool teleport(World *world, int32_t line, int32_t id);
/* P_TeleportMove: kills what is in the way and puts the thing there at its own height, or else returns false. */
bool force_way_to(World *world, int32_t id, Point place);

#endif
