/* P_NoiseAlert: a sound spreads through every opening, and through one line that blocks sound. */
#ifndef SIM_ACTORS_NOISE_H
#define SIM_ACTORS_NOISE_H

#include "sim/things.h"

/* Those who hear it take `maker` for their target. */
void make_noise(World *world, int32_t maker, int32_t sector);

#endif
