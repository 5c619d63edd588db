/* Who may set a line off, and when that spends it. */
#ifndef SIM_SPECIALS_ACTIVATE_H
#define SIM_SPECIALS_ACTIVATE_H

#include "sim/specials/specials.h"

/* P_UseSpecialLine, P_CrossSpecialLine or P_ShootSpecialLine, as `how` says. BY_SWITCH covers manual doors too. */
void activate_line(World *world, int32_t index, int32_t id, Activation how, Side side);

#endif
