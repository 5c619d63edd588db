/* The attacks of the common monsters. Each does nothing without a target. */
#ifndef SIM_ACTORS_ATTACKS_H
#define SIM_ACTORS_ATTACKS_H

#include "sim/actors/chase.h"

/* A die and a factor for its damage close by, and a projectile otherwise. */
typedef struct {
    int32_t sides, factor; /* no sides: it has no melee attack */
    int32_t missile;       /* a type, or NONE */
    bool keeps_facing;
    RandomUse use;
} Attack;

void make_attack(World *world, int32_t id, Attack attack);
void fire_bullets(World *world, int32_t id, int count, RandomUse use);
/* A_CPosRefire or A_SpidRefire: back to chasing if the target is dead, hidden or a friend. At times it does not look.
 */
void stop_firing_if_pointless(World *world, int32_t id, bool is_spider);
/* A_FatAttack1, 2 or 3. */
void fire_mancubus_volley(World *world, int32_t id, int32_t volley);
/* A_SkelMissile and A_Tracer. */
void fire_homing_missile(World *world, int32_t id);
void home_in(World *world, int32_t id);
/* A_BFGSpray */
void spray_bfg(World *world, int32_t id);
/* For the projectile in the world's probe, which goes on through its victim. */
void rip(World *world, int32_t victim);

#endif
