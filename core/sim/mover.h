/* The thinkers that act on sectors. */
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

/* What a sector does to a player who stands in it. */
typedef struct {
    int16_t number;
    bool is_secret; /* and not yet found */
} SectorType;

/* A thinker that moves one floor or ceiling. */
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
    int32_t new_texture; /* the floor takes it on arrival, with new_type; or NONE */
    SectorType new_type;
    int32_t thinker;
    bool frozen, finished;
} Mover;

typedef enum { LIGHT_FLASH, LIGHT_STROBE, LIGHT_GLOW, LIGHT_FIRE } LightKind;

/* A thinker that changes a sector's light. */
typedef struct {
    LightKind kind;
    int32_t sector, darkest, brightest;
    int32_t dark_tics; /* of a strobe */
    int32_t step;      /* of a glow */
    int32_t due;       /* the tic of its next change */
    int32_t thinker;
} Light;

#endif
