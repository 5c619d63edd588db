/* Real things in place of those that a scene's script makes, moves and kills before a plane's bug. */
#ifndef PROOF_CAST_H
#define PROOF_CAST_H

#include "proof/layout.h"

/* Monsters that the script moves are woken, and walk by themselves; or, if `is_placed`, everything begins where the
 * script had put it. Adds the tasks that come before the movers start. False if this way cannot work, or adds nothing
 * to the other. */
bool arrange_cast(Layout *layout, bool is_placed, Frame stand);
/* Lays a chaingun at the start, if a pistol is too slow for so much health. The player takes it only on moving. */
bool arm_player(Layout *layout, Point start, int32_t health);

#endif
