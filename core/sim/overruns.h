/* The original game writes past the ends of two arrays, into whatever lay next in its memory. Demos depend on what that
 * did, so the engine does the same on purpose. */
#ifndef SIM_OVERRUNS_H
#define SIM_OVERRUNS_H

#include "sim/internal.h"

enum { USUAL_SPECHIT_ADDRESS = 0x01c09c98 };

/* For the line that has just been added to the world's special lines. */
void overrun_special_lines(World *world, int32_t line);
/* For the intercept that `count` others came before. */
void overrun_intercepts(World *world, int32_t count, Fixed fraction, bool is_line);

#endif
