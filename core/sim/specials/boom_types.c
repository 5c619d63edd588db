/* What each of Boom's extended line types does, and those that MBF and MBF21 added. */
#include "sim/specials/generalized.h"
#include "sim/specials/type_table.h"

enum { FIRST_SKY_TRANSFER = 271, LAST_SKY_TRANSFER = 272, FIRST_TAGGED_SCROLLER = 1024, LAST_TAGGED_SCROLLER = 1026 };

// clang-format off
#define ALWAYS(type, action) ONE(type, NOTHING, 0, OTHER(action))

static const Special extended[] = {
    WALK(142, 147, 0,                              FLOOR(OWN_FLOOR_PLUS_512, 1)),
    ONE(178, SWITCH, REPEATS,                      FLOOR(OWN_FLOOR_PLUS_512, 1)),
    SWITCH(161, 180, 0,                            FLOOR(OWN_FLOOR_PLUS_24, 1)),
    SWITCH(160, 179, RETEXTURES,                   FLOOR(OWN_FLOOR_PLUS_24, 1)),
    SWITCH(158, 176, 0,                            FLOOR(UP_SHORTEST_TEXTURE, 1)),
    SWITCH(159, 177, LOWERS | RETEXTURES,          FLOOR(LOWEST_FLOOR, 1)),
    BOTH(219, 220, 221, 222, LOWERS,               FLOOR(NEXT, 1)),
    WALK(146, 155, 0,                              EFFECT(DONUT, FLOOR, OWN_FLOOR, 0.5)),
    ONE(191, SWITCH, REPEATS,                      EFFECT(DONUT, FLOOR, OWN_FLOOR, 0.5)),
    ONE(256, WALKING, REPEATS,                     EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_8, 0.25)),
    ONE(258, SWITCH, REPEATS,                      EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_8, 0.25)),
    ONE(257, WALKING, REPEATS | CRUSHES,           EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_16, 4)),
    ONE(259, SWITCH, REPEATS | CRUSHES,            EFFECT(STAIRS, FLOOR, OWN_FLOOR_PLUS_16, 4)),
    BOTH(153, 154, 189, 190, 0,                    EFFECT(RETEXTURE, RAW, LINE_FLOOR, 0)),
    BOTH(239, 240, 241, 78, 0,                     EFFECT(RETEXTURE, RAW, OWN_FLOOR, 0)),

    WALK(143, 148, RETEXTURES,                     LIFT(LIFT_RAISE, OWN_FLOOR_PLUS_24, 0.5)),
    WALK(144, 149, RETEXTURES,                     LIFT(LIFT_RAISE, OWN_FLOOR_PLUS_32, 0.5)),
    SWITCH(162, 181, 0,                            LIFT(LIFT_PERPETUAL, HIGHEST_FLOOR, 1)),
    SWITCH(163, 182, 0,                            OTHER(STOP_LIFTS)),
    ONE(211, SWITCH, REPEATS | LOWERS | CRUSHES,   LIFT(LIFT_TOGGLE, OWN_CEILING, 1)),
    ONE(212, WALKING, REPEATS | LOWERS | CRUSHES,  LIFT(LIFT_TOGGLE, OWN_CEILING, 1)),
    BOTH(227, 228, 229, 230, 0,                    EFFECT(ELEVATOR, ELEVATOR, NEXT, 4)),
    BOTH(231, 232, 233, 234, LOWERS,               EFFECT(ELEVATOR, ELEVATOR, NEXT, 4)),
    BOTH(235, 236, 237, 238, 0,                    EFFECT(ELEVATOR, ELEVATOR, LINE_FLOOR, 4)),

    SWITCH(175, 196, LOWERS,                       DOOR(CLOSE_THEN_OPEN, 2)),
    WALK(145, 152, LOWERS,                         CEILING(CEILING, OWN_FLOOR, 1)),
    SWITCH(167, 187, LOWERS,                       CEILING(CEILING_SLOWING, OWN_FLOOR_PLUS_8, 1)),
    BOTH(199, 201, 203, 205, LOWERS,               CEILING(CEILING, NEIGHBOURS_LOWEST_CEILING, 1)),
    BOTH(200, 202, 204, 206, LOWERS,               CEILING(CEILING, HIGHEST_FLOOR, 1)),
    ONE(151, WALKING, REPEATS,                     EFFECT(CEILING_AND_FLOOR, CEILING, HIGHEST_CEILING, 1)),
    SWITCH(166, 186, 0,                            EFFECT(CEILING_OR_FLOOR, CEILING, HIGHEST_CEILING, 1)),
    SWITCH(165, 185, LOWERS | CRUSHES,             CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    ONE(150, WALKING, REPEATS | LOWERS | CRUSHES,  CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    ONE(184, SWITCH, REPEATS | LOWERS | CRUSHES,   CEILING(CRUSHER, OWN_FLOOR_PLUS_8, 1)),
    SWITCH(164, 183, LOWERS | CRUSHES,             CEILING(CRUSHER_FAST, OWN_FLOOR_PLUS_8, 2)),
    SWITCH(168, 188, 0,                            OTHER(STOP_CEILINGS)),

    SWITCH(174, 195, MONSTERS,                     OTHER(TELEPORT)),
    BOTH(207, 208, 209, 210, MONSTERS,             OTHER(SILENT_TELEPORT)),
    WALK(268, 269, MONSTERS_ONLY,                  OTHER(SILENT_TELEPORT)),
    WALK(243, 244, MONSTERS,                       OTHER(LINE_TELEPORT)),
    WALK(266, 267, MONSTERS_ONLY,                  OTHER(LINE_TELEPORT)),
    WALK(262, 263, MONSTERS,                       OTHER(REVERSED_LINE_TELEPORT)),
    WALK(264, 265, MONSTERS_ONLY,                  OTHER(REVERSED_LINE_TELEPORT)),

    ONE(197, GUNFIRE, 0,                           OTHER(EXIT)),
    ONE(198, GUNFIRE, 0,                           OTHER(SECRET_EXIT)),
    ONE(170, SWITCH, 0,                            OTHER(LIGHTS_DIM)),
    ONE(171, SWITCH, 0,                            OTHER(LIGHTS_FULL)),
    SWITCH(169, 192, 0,                            OTHER(LIGHTS_TO_BRIGHTEST)),
    SWITCH(173, 194, 0,                            OTHER(LIGHTS_TO_DARKEST)),
    ONE(157, WALKING, REPEATS,                     OTHER(LIGHTS_TO_DARKEST)),
    SWITCH(172, 193, 0,                            OTHER(LIGHTS_STROBE)),
    ONE(156, WALKING, REPEATS,                     OTHER(LIGHTS_STROBE)),

    ALWAYS(252, CONVEYOR),              ALWAYS(253, CONVEYOR),
    ALWAYS(247, DRIVEN_CONVEYOR),       ALWAYS(248, DRIVEN_CONVEYOR),
    ALWAYS(216, ACCELERATING_CONVEYOR), ALWAYS(217, ACCELERATING_CONVEYOR),
    ALWAYS(223, FRICTION), ALWAYS(224, WIND), ALWAYS(225, CURRENT), ALWAYS(226, POINT_PUSHER), ALWAYS(242, DEEP_WATER),
    ALWAYS(85, PICTURES),  ALWAYS(213, PICTURES), ALWAYS(214, PICTURES), ALWAYS(215, PICTURES), ALWAYS(218, PICTURES),
    ALWAYS(245, PICTURES), ALWAYS(246, PICTURES), ALWAYS(249, PICTURES), ALWAYS(250, PICTURES), ALWAYS(251, PICTURES),
    ALWAYS(254, PICTURES), ALWAYS(255, PICTURES), ALWAYS(260, PICTURES), ALWAYS(261, PICTURES),
};
// clang-format on

Port port_of_line_type(int32_t line_type) {
    if (line_type >= FIRST_TAGGED_SCROLLER && line_type <= LAST_TAGGED_SCROLLER)
        return PORT_MBF21;
    if (line_type >= FIRST_SKY_TRANSFER && line_type <= LAST_SKY_TRANSFER)
        return PORT_MBF;
    bool is_extended = !is_doom_line_type(line_type) && line_type < COUNT_OF(extended);
    return is_extended || is_generalized_type(line_type) ? PORT_BOOM : PORT_NONE;
}

Special special_numbered(int32_t line_type) {
    switch (port_of_line_type(line_type)) {
    case PORT_NONE:
        return *doom_special(line_type);
    case PORT_BOOM:
        return is_generalized_type(line_type) ? generalized_special(line_type) : extended[line_type];
    default:
        return (Special){.action = ACTION_PICTURES};
    }
}
