/* Deaths that move sectors or end a level, and the final boss. */
#ifndef SIM_ACTORS_BOSSES_H
#define SIM_ACTORS_BOSSES_H

#include "sim/actors/targets.h"

/* A_BossDeath and A_KeenDie. */
void note_boss_death(World *world, int32_t id);
void note_keen_death(World *world, int32_t id);

/* A_BrainAwake, A_BrainSpit, A_SpawnFly, A_BrainScream and A_BrainExplode. */
void wake_brain(World *world);
void spit_cube(World *world, int32_t id);
void fly_cube(World *world, int32_t id);
void start_brain_explosions(World *world, int32_t id);
void continue_brain_explosions(World *world, int32_t id);

#endif
