/* MBF21's homing projectiles. */
#ifndef SIM_ACTORS_SEEKING_H
#define SIM_ACTORS_SEEKING_H

#include "sim/things.h"

/* A_SeekTracer. A turn of more than `free_turn` is halved, and then held to `widest_turn`. */
void seek_tracer(World *world, int32_t id, Angle free_turn, Angle widest_turn);
/* A_FindTracer: the first thing that it may attack and can see, within that many blocks. */
void find_tracer(World *world, int32_t id, Angle field, int32_t rings);
/* A field of view of 0 is all round. */
bool is_in_view(World *world, int32_t id, int32_t other, Angle field);

#endif
