/* What each of Boom's mover types means, apart from any map. */
#ifndef CHECK_SEARCH_BOOM_TYPES_H
#define CHECK_SEARCH_BOOM_TYPES_H

#include "sim/mover.h"

typedef enum {
    SHAPE_NONE,
    SHAPE_ONE_WAY,
    SHAPE_AND_BACK,
    SHAPE_PERPETUAL, /* up to the highest floor, then down to the lowest */
    SHAPE_STAIRS,
    SHAPE_ELEVATOR, /* floor and ceiling together */
    SHAPE_APART,    /* the ceiling as given, and the floor down to the lowest */
    SHAPE_DONUT,
} Shape;

typedef enum {
    GOAL_HIGHEST_FLOOR,
    GOAL_LOWEST_FLOOR, /* its own included */
    GOAL_NEXT_FLOOR,
    GOAL_HIGHEST_CEILING,
    GOAL_LOWEST_CEILING,
    GOAL_NEXT_CEILING,
    GOAL_OWN_FLOOR,
    GOAL_OWN_CEILING,
    GOAL_LINE_FLOOR, /* of the sector in front of the trigger */
    GOAL_BY_LOWER_TEXTURE,
    GOAL_BY_UPPER_TEXTURE,
    GOAL_BY_OFFSET,
} Goal;

typedef struct {
    Shape shape;
    Plane plane;
    Direction direction;
    int32_t speed; /* in quarters of a unit per tic */
    Goal goal;
    int32_t offset; /* whole units, added to the goal; for stairs, each step */
    int32_t wait;
    bool crushes;
    bool ignores_flats; /* stairs */
    bool stays_below;   /* a lift never aims above where it is */
} Motion;

enum { FIRST_GENERALIZED = 0x2f80, LAST_GENERALIZED = 0x7fff };

/* SHAPE_NONE for a type that moves no plane. */
Motion boom_motion_of(int32_t type);

#endif
