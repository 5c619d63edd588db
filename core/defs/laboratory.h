/* The laboratory's definitions: Doom's things with their behaviour taken away. Every random number is 0, no state leads
 * to an action, nothing takes a target or picks anything up, and death takes no time. */
#ifndef DEFS_LABORATORY_H
#define DEFS_LABORATORY_H

#include "defs/defs.h"

/* The order of its types is that of the public catalogue: the player, these, and then those that maps can hold. */
enum {
    TYPE_MANCUBUS_SHOT = TYPE_PLAYER + 1,
    TYPE_IMP_SHOT,
    TYPE_BARON_SHOT,
    TYPE_CACODEMON_SHOT,
    TYPE_ARACHNOTRON_SHOT,
    TYPE_ROCKET,
    TYPE_PLASMA,
    TYPE_REVENANT_SHOT,
    TYPE_NIGHTMARE_IMP_SHOT,
    TYPE_FIRST_SHOT = TYPE_MANCUBUS_SHOT,
    TYPE_LAST_SHOT = TYPE_NIGHTMARE_IMP_SHOT,
    LABORATORY_TYPES = 128
};

enum { LAB_STILL = NO_STATE + 1, LAB_DEAD, LAB_EXPLODED };

extern const Defs laboratory;

static inline bool is_shot_type(int32_t type) {
    return type >= TYPE_FIRST_SHOT && type <= TYPE_LAST_SHOT;
}

#endif
