/* What MBF's monsters notice underfoot and overhead. */
#ifndef SIM_ACTORS_HAZARDS_H
#define SIM_ACTORS_HAZARDS_H

#include "sim/things.h"

/* P_IsOnLift: one that is moving, or that some line could start. */
bool is_on_lift(const World *world, const Thing *thing);
/* P_IsUnderDamage: DOWN if any ceiling that it touches is coming down, else UP if any is rising, else WAITING. */
Direction ceiling_over(const World *world, const Thing *thing);
/* P_AvoidDropoff: the way back from the ledges that it overhangs, or (0, 0). */
Point way_off_ledge(World *world, const Thing *thing);

#endif
