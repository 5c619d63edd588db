/* Doom's line types, and what sets them off. */
#ifndef SIM_SPECIALS_SPECIALS_H
#define SIM_SPECIALS_SPECIALS_H

#include "sim/specials/targets.h"

typedef enum { BY_NOTHING, BY_WALKING, BY_SWITCH, BY_HAND, BY_GUNFIRE } Activation;

typedef enum {
    ACTION_NONE,
    ACTION_DOOR,
    ACTION_MANUAL_DOOR,
    ACTION_LIFT,
    ACTION_STOP_LIFTS,
    ACTION_FLOOR,
    ACTION_STAIRS,
    ACTION_DONUT,
    ACTION_CEILING,
    ACTION_STOP_CEILINGS,
    ACTION_TELEPORT,
} LineAction;

typedef struct {
    uint8_t activation; /* an Activation */
    uint8_t action;     /* a LineAction */
    uint8_t mover;      /* a MoverKind */
    uint8_t target;     /* a Target */
    uint8_t speed;      /* in quarters of a unit per tic */
    uint8_t flags;
} Special;

enum {
    SPECIAL_REPEATS = 1,
    SPECIAL_MONSTERS = 2, /* others than players may set it off */
    SPECIAL_NO_PLAYERS = 4,
    SPECIAL_CRUSHES = 8,
    SPECIAL_RETEXTURES = 16,
    SPECIAL_LOWERS = 32, /* its mover starts downwards */
};

/* Never NULL: types that move nothing, and those that Doom lacks, have ACTION_NONE. */
const Special *special_numbered(int32_t line_type);

static inline bool is_doom_line_type(int32_t line_type) {
    return line_type <= 141 && line_type != 78 && line_type != 85;
}

/* P_UseSpecialLine, P_CrossSpecialLine or P_ShootSpecialLine, as `how` says. BY_SWITCH covers manual doors too.
 * Returns whether a teleport found its exit, which cancels the other lines that the same move crossed. */
bool activate_line(World *world, int32_t line, int32_t id, Activation how, Side side);

#endif
