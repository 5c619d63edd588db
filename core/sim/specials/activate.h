/* Who may set a line off, and when that spends it. */
#ifndef SIM_SPECIALS_ACTIVATE_H
#define SIM_SPECIALS_ACTIVATE_H

#include "sim/specials/specials.h"

typedef enum { AS_MONSTER, AS_PLAYER, AS_KEYLESS_PLAYER, AS_BOSS } Standing;

/* P_UseSpecialLine, P_CrossSpecialLine or P_ShootSpecialLine, as `how` says. BY_SWITCH covers manual doors too. */
void activate_line(World *world, int32_t index, int32_t id, Activation how, Side side);
/* Whether those KEY_BITS open a line that needs any. */
bool keys_unlock(const World *world, const Special *special, uint32_t keys);
/* What P_UseSpecialLine would return for the line's front, which is not whether anything would move. */
bool seems_to_answer(World *world, int32_t index, int32_t id);
/* A_LineEffect and UMAPINFO's boss actions use a copy of linedef 0. Returns the type that the copy has afterwards. */
int32_t pretend_line(World *world, int32_t type, int32_t tag, int32_t id, Standing standing);
/* As that, for a boss, but whatever sets lines of the type off. The world needs a player. */
void act_for_boss(World *world, int32_t type, int32_t tag);

#endif
