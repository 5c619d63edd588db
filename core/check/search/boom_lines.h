/* Boom's extended and generalized line types, decoded into plane moves. */
#ifndef CHECK_SEARCH_BOOM_LINES_H
#define CHECK_SEARCH_BOOM_LINES_H

#include "check/report/report.h"
#include "sim/world.h"

typedef enum {
    BOOM_HARMLESS, /* lights, exits, scrolling textures, and whatever only stops a mover */
    BOOM_MOVER,
    BOOM_TELEPORT,
    BOOM_MONSTER_TELEPORT,
    BOOM_LINE_TELEPORT,
    BOOM_CARRIER,
    BOOM_UNKNOWN,
} BoomClass;

/* The oldest engine that has the line type. An unknown one counts as vanilla's. */
Engine engine_of_line_type(int32_t type);
/* Of a type that is not Doom's. */
BoomClass boom_class_of(int32_t type);
/* Whether it acts on the line's back sector, as a door does, rather than by tag. */
bool boom_type_is_manual(int32_t type);

/* One plane's journey. If it returns, it waits and then goes the other way at the same speed. */
typedef struct {
    int32_t sector;
    Plane plane;
    Direction direction;
    Fixed speed, target;
    bool crushes, returns;
    Fixed return_target;
    int32_t wait;
} Leg;
typedef LIST(Leg) LegList;

/* Appends what a BOOM_MOVER line would start in this world. False if that needs an unknown texture height. */
bool boom_legs(const World *world, int32_t line, LegList *legs);

#endif
