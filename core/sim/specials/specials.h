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
    /* Boom's. */
    ACTION_SILENT_TELEPORT,
    ACTION_LINE_TELEPORT,
    ACTION_REVERSED_LINE_TELEPORT,
    ACTION_ELEVATOR,
    ACTION_CEILING_AND_FLOOR, /* the ceiling as given, and the floor down to the lowest */
    ACTION_CEILING_OR_FLOOR,  /* the floor only if no ceiling started */
    ACTION_RETEXTURE,
    /* These move nothing, and the laboratory leaves them out. */
    ACTION_EXIT,
    ACTION_SECRET_EXIT,
    ACTION_LIGHTS_DIM,
    ACTION_LIGHTS_FULL,
    ACTION_LIGHTS_TO_BRIGHTEST,
    ACTION_LIGHTS_TO_DARKEST,
    ACTION_LIGHTS_STROBE,
    /* Nothing sets these off: they act from the start. */
    ACTION_CONVEYOR,
    ACTION_DRIVEN_CONVEYOR,
    ACTION_ACCELERATING_CONVEYOR,
    ACTION_FRICTION,
    ACTION_WIND,
    ACTION_CURRENT,
    ACTION_POINT_PUSHER,
    ACTION_DEEP_WATER,
    ACTION_PICTURES, /* scrolls, lights or tints them */
} LineAction;

/* What a generalized floor or ceiling takes from its model when it arrives. */
typedef enum { CHANGE_NOTHING, CHANGE_TO_PLAIN_TYPE, CHANGE_TEXTURE, CHANGE_TEXTURE_AND_TYPE } Change;

typedef struct {
    uint8_t activation; /* an Activation */
    uint8_t action;     /* a LineAction */
    uint8_t mover;      /* a MoverKind */
    uint8_t target;     /* a Target */
    uint8_t speed;      /* in quarters of a unit per tic */
    uint8_t flags;
    uint8_t keys; /* KEY_BITS, of which the player needs one unless a detail says more */
    uint8_t details;
    uint8_t change; /* a Change */
    uint16_t wait;  /* in tics; 0 for the usual */
} Special;

enum {
    SPECIAL_REPEATS = 1,
    SPECIAL_MONSTERS = 2, /* others than players may set it off */
    SPECIAL_NO_PLAYERS = 4,
    SPECIAL_CRUSHES = 8,
    SPECIAL_RETEXTURES = 16,
    SPECIAL_LOWERS = 32, /* its mover starts downwards */
};

enum {
    DETAIL_GENERALIZED = 1,
    DETAIL_NEIGHBOUR_MODEL = 2, /* and not the sector in front of the line */
    DETAIL_ANY_FLAT = 4,        /* stairs go on across other floors */
    DETAIL_EVERY_COLOUR = 8,
    DETAIL_EVERY_KEY = 16,
};

typedef enum { PORT_NONE, PORT_BOOM, PORT_MBF, PORT_MBF21 } Port;

/* Types that Doom lacks, and those that nothing sets off, have ACTION_NONE. */
const Special *doom_special(int32_t line_type);
/* Doom's, Boom's extended and generalized types, and those of MBF and MBF21. An unknown one has ACTION_NONE. */
Special special_numbered(int32_t line_type);
/* The first port that has the type. Doom's own and unknown ones need none. */
Port port_of_line_type(int32_t line_type);

static inline bool is_doom_line_type(int32_t line_type) {
    return line_type <= 141 && line_type != 78 && line_type != 85;
}

static inline bool is_unknown_line_type(int32_t line_type) {
    return !is_doom_line_type(line_type) && port_of_line_type(line_type) == PORT_NONE;
}

static inline bool is_generalized(const Special *special) {
    return !IS_SMALL_BUILD && special->details & DETAIL_GENERALIZED;
}

static inline bool is_teleport(const Special *special) {
    return special->action >= ACTION_TELEPORT && special->action <= ACTION_REVERSED_LINE_TELEPORT;
}

static inline bool is_conveyor(const Special *special) {
    return special->action >= ACTION_CONVEYOR && special->action <= ACTION_ACCELERATING_CONVEYOR;
}

/* Boom and MBF forget the generalized crushers that are walked over. */
static inline bool works_under(const Special *special, Rules rules) {
    return rules & RULE_MBF21_TYPES || !is_generalized(special) || special->activation != BY_WALKING ||
           (special->mover != MOVER_CRUSHER && special->mover != MOVER_CRUSHER_FAST);
}

static inline bool moves_something(const Special *special) {
    return special->action != ACTION_NONE && special->action < ACTION_EXIT;
}

#endif
