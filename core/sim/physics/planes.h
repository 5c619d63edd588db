/* Moving a floor or ceiling by one step, and what that does to things. */
#ifndef SIM_PHYSICS_PLANES_H
#define SIM_PHYSICS_PLANES_H

#include "sim/internal.h"

/* T_MovePlane, in the mover's direction and at its speed. */
PlaneResult move_plane(World *world, const Mover *mover, Fixed target, Crush crush);
/* Updates no thing. */
void set_plane(World *world, int32_t sector, Plane plane, Fixed height);
void set_sector(World *world, int32_t sector, Fixed floor, Fixed ceiling);
/* P_ChangeSector: clips the things near a sector. Returns the first actor that has no room, or NONE. */
int32_t change_sector(World *world, int32_t sector, bool crushes, bool is_undo);

#endif
