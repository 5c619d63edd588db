/* Lights that flash, strobe, glow or flicker, and the lines that change them. Only the whole game has them. */
#ifndef SIM_SPECIALS_LIGHTS_H
#define SIM_SPECIALS_LIGHTS_H

#include "sim/specials/specials.h"

/* P_SpawnSpecials, for one sector: its light, timed door or secret. */
void start_sector(World *world, int32_t sector);
void run_light(World *world, int32_t index);
/* For a line whose action is one of ACTION_LIGHTS. */
void change_lights(World *world, int32_t tag, LineAction action);
/* After each step of a manual door that has a tag. */
void light_door(World *world, const Mover *door, PlaneResult result);

#endif
