/* The thinkers that act on sectors. */
#ifndef SIM_MOVER_H
#define SIM_MOVER_H

#include "math/geometry.h"

typedef enum { PLANE_FLOOR, PLANE_CEILING } Plane;
typedef enum { DOWN = -1, WAITING = 0, UP = 1 } Direction;

typedef enum {
    MOVER_RAW, /* the `plane` command */
    MOVER_FLOOR,
    MOVER_ELEVATOR, /* the ceiling keeps its distance from the floor */
    MOVER_LIFT,
    MOVER_LIFT_PERPETUAL,
    MOVER_LIFT_TOGGLE,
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
    uint8_t forces; /* those of these that it lets act */
} SectorType;
enum { FORCES_OF_FRICTION = 1, FORCES_OF_PUSHERS = 2 };

/* The bits of a type from 32 up. The last two are MBF21's. */
enum {
    FIRST_BOOM_SECTOR = 32,
    SECTOR_DAMAGE_SHIFT = 5,
    SECTOR_SECRET_BIT = 0x80,
    SECTOR_FORCES_SHIFT = 8,
    SECTOR_KILLS_PLAYERS = 0x1000,
    SECTOR_KILLS_MONSTERS = 0x2000,
};

/* A thinker that moves one floor or ceiling. */
typedef struct {
    MoverKind kind;
    int32_t sector;
    Plane plane;
    Direction direction;
    Fixed speed, full_speed; /* a crusher slows while it is blocked */
    Fixed bottom, top;       /* the targets going down and going up */
    Crush crush;
    int32_t wait, countdown;
    int32_t tag;         /* that stops and restarts it; for a door, that of the sectors whose light follows it */
    int32_t new_texture; /* the plane takes it on arrival, or NONE; for a ceiling, whether it is sky */
    SectorType new_type;
    Fixed gap;         /* of an elevator */
    int32_t staircase; /* a serial, or 0: no generalized stairs start on its steps until all have stopped */
    int32_t thinker;
    bool keeps_type; /* though it takes the new texture */
    bool frozen, finished;
    bool has_toggled; /* and so froze itself */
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

typedef enum { FORCE_CONVEYOR, FORCE_FRICTION, FORCE_WIND, FORCE_CURRENT, FORCE_FROM_POINT } ForceKind;

/* What one of Boom's lines does, on every tic, to the things in one sector. */
typedef struct {
    ForceKind kind;
    int32_t sector;
    Fixed dx, dy;
    Fixed friction, grip;
    /* A conveyor may be driven by the movement of another sector, which may set its speed or add to it. */
    int32_t driver; /* or NONE */
    Fixed driver_height;
    bool accelerates;
    Point speed;
    int32_t source; /* the thing that pushes or pulls, with a reference */
    Point centre;
} Force;

#endif
