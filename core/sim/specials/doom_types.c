/* What each of Doom's line types does. */
#include "sim/specials/type_table.h"

// clang-format off
/* The laboratory's player has every key. */
#define LOCKED(type, activation, flags, colour, ...) \
    [type] = {BY_##activation, __VA_ARGS__, flags, IS_SMALL_BUILD ? 0 : KEY_BITS(KEY_##colour)}

static const Special specials[] = {
    ONE(4, WALKING, MONSTERS,                    DOOR(CYCLE, 2)),
    ONE(90, WALKING, REPEATS,                    DOOR(CYCLE, 2)),
    SWITCH(29, 63, 0,                            DOOR(CYCLE, 2)),
    BOTH(2, 86, 103, 61, 0,                      DOOR(OPEN, 2)),
    ONE(46, GUNFIRE, REPEATS | MONSTERS,         DOOR(OPEN, 2)),
    BOTH(3, 75, 50, 42, LOWERS,                  DOOR(CLOSE, 2)),
    WALK(16, 76, LOWERS,                         DOOR(CLOSE_THEN_OPEN, 2)),
    BOTH(108, 105, 111, 114, 0,                  DOOR(CYCLE, 8)),
    BOTH(109, 106, 112, 115, 0,                  DOOR(OPEN, 8)),
    LOCKED(133, SWITCH, 0, BLUE,                 DOOR(OPEN, 8)),
    LOCKED(99, SWITCH, REPEATS, BLUE,            DOOR(OPEN, 8)),
    LOCKED(135, SWITCH, 0, RED,                  DOOR(OPEN, 8)),
    LOCKED(134, SWITCH, REPEATS, RED,            DOOR(OPEN, 8)),
    LOCKED(137, SWITCH, 0, YELLOW,               DOOR(OPEN, 8)),
    LOCKED(136, SWITCH, REPEATS, YELLOW,         DOOR(OPEN, 8)),
    BOTH(110, 107, 113, 116, LOWERS,             DOOR(CLOSE, 8)),

    ONE(1, HAND, REPEATS | MONSTERS,             MANUAL(CYCLE, 2)),
    LOCKED(26, HAND, REPEATS, BLUE,              MANUAL(CYCLE, 2)),
    LOCKED(27, HAND, REPEATS, YELLOW,            MANUAL(CYCLE, 2)),
    LOCKED(28, HAND, REPEATS, RED,               MANUAL(CYCLE, 2)),
    ONE(117, HAND, REPEATS,                      MANUAL(CYCLE, 8)),
    ONE(31, HAND, 0,                             MANUAL(OPEN, 2)),
    LOCKED(32, HAND, 0, BLUE,                    MANUAL(OPEN, 2)),
    LOCKED(33, HAND, 0, RED,                     MANUAL(OPEN, 2)),
    LOCKED(34, HAND, 0, YELLOW,                  MANUAL(OPEN, 2)),
    ONE(118, HAND, 0,                            MANUAL(OPEN, 8)),

    WALK(10, 88, LOWERS | MONSTERS,              LIFT(LIFT, LOWEST_FLOOR, 4)),
    SWITCH(21, 62, LOWERS,                       LIFT(LIFT, LOWEST_FLOOR, 4)),
    BOTH(121, 120, 122, 123, LOWERS,             LIFT(LIFT, LOWEST_FLOOR, 8)),
    WALK(53, 87, 0,                              LIFT(LIFT_PERPETUAL, HIGHEST_FLOOR, 1)),
    WALK(54, 89, 0,                              OTHER(STOP_LIFTS)),
    BOTH(22, 95, 20, 68, RETEXTURES,             LIFT(LIFT_RAISE, NEXT_FLOOR, 0.5)),
    ONE(47, GUNFIRE, RETEXTURES,                 LIFT(LIFT_RAISE, NEXT_FLOOR, 0.5)),
    SWITCH(15, 66, RETEXTURES,                   LIFT(LIFT_RAISE, OWN_FLOOR_PLUS_24, 0.5)),
    SWITCH(14, 67, RETEXTURES,                   LIFT(LIFT_RAISE, OWN_FLOOR_PLUS_32, 0.5)),

    BOTH(19, 83, 102, 45, LOWERS,                FLOOR(HIGHEST_FLOOR, 1)),
    BOTH(38, 82, 23, 60, LOWERS,                 FLOOR(LOWEST_FLOOR, 1)),
    WALK(37, 84, LOWERS | RETEXTURES,            FLOOR(LOWEST_FLOOR, 1)),
    BOTH(36, 98, 71, 70, LOWERS,                 FLOOR(ABOVE_HIGHEST_FLOOR, 4)),
    BOTH(5, 91, 101, 64, 0,                      FLOOR(LOWEST_CEILING, 1)),
    ONE(24, GUNFIRE, 0,                          FLOOR(LOWEST_CEILING, 1)),
    BOTH(56, 94, 55, 65, CRUSHES,                FLOOR(BELOW_LOWEST_CEILING, 1)),
    BOTH(119, 128, 18, 69, 0,                    FLOOR(NEXT_FLOOR, 1)),
    BOTH(130, 129, 131, 132, 0,                  FLOOR(NEXT_FLOOR, 4)),
    WALK(58, 92, 0,                              FLOOR(OWN_FLOOR_PLUS_24, 1)),
    WALK(59, 93, RETEXTURES,                     FLOOR(OWN_FLOOR_PLUS_24, 1)),
    ONE(140, SWITCH, 0,                          FLOOR(OWN_FLOOR_PLUS_512, 1)),
    WALK(30, 96, 0,                              FLOOR(UP_SHORTEST_TEXTURE, 1)),
    ONE(8, WALKING, 0,                           EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_8, 0.25)),
    ONE(7, SWITCH, 0,                            EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_8, 0.25)),
    ONE(100, WALKING, CRUSHES,                   EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_16, 4)),
    ONE(127, SWITCH, CRUSHES,                    EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_16, 4)),
    ONE(9, SWITCH, 0,                            EFFECT(DONUT, FLOOR, OWN_FLOOR, 0.5)),

    SWITCH(41, 43, LOWERS,                       CEILING(CEILING, OWN_FLOOR, 1)),
    WALK(44, 72, LOWERS,                         CEILING(CEILING_SLOWING, OWN_FLOOR_PLUS_8, 1)),
    ONE(40, WALKING, 0,                          CEILING(CEILING, HIGHEST_CEILING, 1)),
    WALK(25, 73, LOWERS | CRUSHES,               CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    ONE(49, SWITCH, LOWERS | CRUSHES,            CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    ONE(141, WALKING, LOWERS | CRUSHES,          CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    WALK(6, 77, LOWERS | CRUSHES,                CEILING(CRUSHER_FAST, OWN_FLOOR_PLUS_8, 2)),
    WALK(57, 74, 0,                              OTHER(STOP_CEILINGS)),

    WALK(39, 97, MONSTERS,                       OTHER(TELEPORT)),
    WALK(125, 126, MONSTERS_ONLY,                OTHER(TELEPORT)),

    ONE(11, SWITCH, 0,                           OTHER(EXIT)),
    ONE(52, WALKING, REPEATS,                    OTHER(EXIT)),
    ONE(51, SWITCH, 0,                           OTHER(SECRET_EXIT)),
    ONE(124, WALKING, REPEATS,                   OTHER(SECRET_EXIT)),

    WALK(35, 79, 0,                              OTHER(LIGHTS_DIM)),
    ONE(139, SWITCH, REPEATS,                    OTHER(LIGHTS_DIM)),
    WALK(13, 81, 0,                              OTHER(LIGHTS_FULL)),
    ONE(138, SWITCH, REPEATS,                    OTHER(LIGHTS_FULL)),
    WALK(12, 80, 0,                              OTHER(LIGHTS_TO_BRIGHTEST)),
    ONE(104, WALKING, 0,                         OTHER(LIGHTS_TO_DARKEST)),
    ONE(17, WALKING, 0,                          OTHER(LIGHTS_STROBE)),
};
// clang-format on

const Special *doom_special(int32_t line_type) {
    return &specials[line_type > 0 && line_type < COUNT_OF(specials) ? line_type : 0];
}
