/* A thinker that moves one floor or ceiling. */
#ifndef SIM_MOVER_H
#define SIM_MOVER_H

#include "math/fixed.h"

typedef enum { PLANE_FLOOR, PLANE_CEILING } Plane;
typedef enum { DOWN = -1, WAITING = 0, UP = 1 } Direction;

typedef enum {
    MOVER_RAW, /* the `plane` command */
    MOVER_FLOOR,
    MOVER_LIFT,
    MOVER_LIFT_PERPETUAL,
    MOVER_LIFT_RAISE,
    MOVER_DOOR_CYCLE,
    MOVER_DOOR_OPEN,
    MOVER_DOOR_CLOSE,
    MOVER_DOOR_CLOSE_THEN_OPEN,
    MOVER_DOOR_OPEN_LATER,
    MOVER_CEILING,
    MOVER_CEILING_SLOWING, /* slows when blocked, but does no harm */
    MOVER_CRUSHER,
    MOVER_CRUSHER_FAST,
} MoverKind;

typedef enum {
    CRUSH_NOT,
    CRUSH_HURTS_AND_WAITS, /* vanilla stairs */
    CRUSH_HURTS,
} Crush;

typedef struct {
    MoverKind kind;
    int32_t sector;
    Plane plane;
    Direction direction;
    Fixed speed;
    Fixed bottom, top; /* the targets going down and going up */
    Crush crush;
    int32_t wait, countdown;
    int32_t tag;
    int32_t new_texture; /* the floor takes it on arrival; or NONE */
    int32_t turn;
    bool frozen, finished;
} Mover;

#endif
