/* A shorthand for the tables of line types. */
#ifndef SIM_SPECIALS_TYPE_TABLE_H
#define SIM_SPECIALS_TYPE_TABLE_H

#include "sim/specials/specials.h"

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

enum {
    REPEATS = SPECIAL_REPEATS,
    MONSTERS = SPECIAL_MONSTERS,
    MONSTERS_ONLY = SPECIAL_MONSTERS | SPECIAL_NO_PLAYERS,
    CRUSHES = SPECIAL_CRUSHES,
    RETEXTURES = SPECIAL_RETEXTURES,
    LOWERS = SPECIAL_LOWERS,
};

// clang-format off
/* An effect lists the fields of a Special from `action` to `speed`. */
#define EFFECT(action, mover, target, speed) ACTION_##action, MOVER_##mover, TARGET_##target, (uint8_t)((speed) * 4)
#define DOOR(kind, speed) EFFECT(DOOR, DOOR_##kind, DOOR_TOP, speed)
#define MANUAL(kind, speed) EFFECT(MANUAL_DOOR, DOOR_##kind, DOOR_TOP, speed)
#define LIFT(kind, target, speed) EFFECT(LIFT, kind, target, speed)
#define FLOOR(target, speed) EFFECT(FLOOR, FLOOR, target, speed)
#define CEILING(kind, target, speed) EFFECT(CEILING, kind, target, speed)
#define OTHER(action) EFFECT(action, RAW, OWN_FLOOR, 0)

/* Each gives the type that works once, then the one that repeats. */
#define WALK(once, again, flags, ...) [once] = {BY_WALKING, __VA_ARGS__, flags}, [again] = {BY_WALKING, __VA_ARGS__, (flags) | REPEATS}
#define SWITCH(once, again, flags, ...) [once] = {BY_SWITCH, __VA_ARGS__, flags}, [again] = {BY_SWITCH, __VA_ARGS__, (flags) | REPEATS}
#define BOTH(walk_once, walk_again, switch_once, switch_again, flags, ...) \
    WALK(walk_once, walk_again, flags, __VA_ARGS__), SWITCH(switch_once, switch_again, flags, __VA_ARGS__)
#define ONE(type, activation, flags, ...) [type] = {BY_##activation, __VA_ARGS__, flags}
// clang-format on

#endif
