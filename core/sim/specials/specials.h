/* The one decoder of line types: what each does, and what sets it off. */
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
    /* These move nothing, and the laboratory leaves them out. */
    ACTION_EXIT,
    ACTION_SECRET_EXIT,
    ACTION_LIGHTS_DIM,
    ACTION_LIGHTS_FULL,
    ACTION_LIGHTS_TO_BRIGHTEST,
    ACTION_LIGHTS_TO_DARKEST,
    ACTION_LIGHTS_STROBE,
} LineAction;

typedef struct {
    uint8_t activation; /* an Activation */
    uint8_t action;     /* a LineAction */
    uint8_t mover;      /* a MoverKind */
    uint8_t target;     /* a Target */
    uint8_t speed;      /* in quarters of a unit per tic */
    uint8_t flags;      /* with a KeyColour from SPECIAL_KEY_SHIFT up */
} Special;

enum {
    SPECIAL_REPEATS = 1,
    SPECIAL_MONSTERS = 2, /* others than players may set it off */
    SPECIAL_NO_PLAYERS = 4,
    SPECIAL_CRUSHES = 8,
    SPECIAL_RETEXTURES = 16,
    SPECIAL_LOWERS = 32, /* its mover starts downwards */
    SPECIAL_KEY_SHIFT = 6,
};

/* Never NULL: types that nothing sets off, and those that Doom lacks, have ACTION_NONE. */
const Special *special_numbered(int32_t line_type);

static inline bool is_doom_line_type(int32_t line_type) {
    return line_type <= 141 && line_type != 78 && line_type != 85;
}

static inline bool moves_something(const Special *special) {
    return special->action != ACTION_NONE && special->action < ACTION_EXIT;
}

#endif
