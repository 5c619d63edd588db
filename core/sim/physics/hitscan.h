/* The three kinds of trace that start from a thing: a bullet, the aim before it, and the use key. */
#ifndef SIM_PHYSICS_HITSCAN_H
#define SIM_PHYSICS_HITSCAN_H

#include "sim/things.h"

enum { AUTOAIM_RANGE = 1024 * UNIT, AUTOAIM_TURN = 1 << 26 };

typedef struct {
    TraceEnd end;
    int32_t line, thing;
    Fixed x, y, z; /* of the puff or blood */
    Fixed slope;
} Hit;

/* The trace of P_LineAttack. It sets off the lines that it passes, and harms nothing. */
Hit trace_bullet(World *world, int32_t from, Angle angle, Fixed slope, Fixed range);
typedef enum { AT_ANYONE, PAST_FRIENDS } Aiming;

/* P_AimLineAttack: the thing found and the slope to it, or the line that ended the search. */
Hit aim(World *world, int32_t from, Angle angle, Fixed range, Aiming aiming);
/* P_BulletSlope: aims straight ahead, then a little to each side, and leaves the angle that found a thing. */
Hit autoaim(World *world, int32_t from, Angle *angle, Aiming aiming);
/* P_UseLines: the line that the use key reached. */
Hit use_lines(World *world, int32_t from, Angle angle);

#endif
