#include "check/search/boom_types.h"

#include "check/search/boom_lines.h"
#include "sim/specials/specials.h"

enum { LAST_BOOM_TYPE = 269, DOOR_WAIT = 150, LIFT_WAIT = 105, HALF_A_MINUTE = 1050 };
enum { DOOR_GAP = 4, CRUSHER_GAP = 8 };

// clang-format off
#define FLOOR(direction_, speed_, goal_, offset_) \
    .shape = SHAPE_ONE_WAY, .plane = PLANE_FLOOR, .direction = (direction_), .speed = (speed_), .goal = (goal_), \
    .offset = (offset_)
#define CEILING(shape_, direction_, speed_, goal_, offset_) \
    .shape = (shape_), .plane = PLANE_CEILING, .direction = (direction_), .speed = (speed_), .goal = (goal_), \
    .offset = (offset_)
#define STAIRS(direction_, speed_, step) \
    .shape = SHAPE_STAIRS, .plane = PLANE_FLOOR, .direction = (direction_), .speed = (speed_), .offset = (step)
#define ELEVATOR(direction_, goal_) \
    .shape = SHAPE_ELEVATOR, .plane = PLANE_FLOOR, .direction = (direction_), .speed = 16, .goal = (goal_)

/* The types in a row differ only in how they are set off, or in what they do to flats. */
static const struct {
    int16_t types[6];
    Motion motion;
} extended[] = {
    {{142, 147, 178},      {FLOOR(UP, 4, GOAL_BY_OFFSET, 512)}},
    {{160, 161, 179, 180}, {FLOOR(UP, 4, GOAL_BY_OFFSET, 24)}},
    {{143, 148},           {FLOOR(UP, 2, GOAL_BY_OFFSET, 24)}},
    {{144, 149},           {FLOOR(UP, 2, GOAL_BY_OFFSET, 32)}},
    {{158, 176},           {FLOOR(UP, 4, GOAL_BY_LOWER_TEXTURE, 0)}},
    {{159, 177},           {FLOOR(DOWN, 4, GOAL_LOWEST_FLOOR, 0)}},
    {{219, 220, 221, 222}, {FLOOR(DOWN, 4, GOAL_NEXT_FLOOR, 0)}},
    /* The toggle "lowers" the floor to the ceiling, so it gets there at once. */
    {{211, 212},           {FLOOR(DOWN, 4, GOAL_OWN_CEILING, 0), .crushes = true}},
    {{145, 152},           {CEILING(SHAPE_ONE_WAY, DOWN, 4, GOAL_OWN_FLOOR, 0)}},
    {{167, 187},           {CEILING(SHAPE_ONE_WAY, DOWN, 4, GOAL_OWN_FLOOR, CRUSHER_GAP)}},
    {{199, 201, 203, 205}, {CEILING(SHAPE_ONE_WAY, DOWN, 4, GOAL_LOWEST_CEILING, 0)}},
    {{200, 202, 204, 206}, {CEILING(SHAPE_ONE_WAY, DOWN, 4, GOAL_HIGHEST_FLOOR, 0)}},
    {{166, 186},           {CEILING(SHAPE_ONE_WAY, UP, 4, GOAL_HIGHEST_CEILING, 0)}},
    {{151},                {CEILING(SHAPE_APART, UP, 4, GOAL_HIGHEST_CEILING, 0)}},
    {{150, 165, 184, 185}, {CEILING(SHAPE_AND_BACK, DOWN, 4, GOAL_OWN_FLOOR, CRUSHER_GAP), .crushes = true}},
    {{164, 183},           {CEILING(SHAPE_AND_BACK, DOWN, 8, GOAL_OWN_FLOOR, CRUSHER_GAP), .crushes = true}},
    {{175, 196},           {CEILING(SHAPE_AND_BACK, DOWN, 8, GOAL_OWN_FLOOR, 0), .wait = HALF_A_MINUTE}},
    {{162, 181},           {.shape = SHAPE_PERPETUAL, .direction = UP, .speed = 4, .wait = LIFT_WAIT}},
    {{146, 155, 191},      {.shape = SHAPE_DONUT, .direction = DOWN, .speed = 2}},
    {{256, 258},           {STAIRS(UP, 1, 8)}},
    {{257, 259},           {STAIRS(UP, 16, 16), .crushes = true}},
    {{227, 228, 229, 230}, {ELEVATOR(UP, GOAL_NEXT_FLOOR)}},
    {{231, 232, 233, 234}, {ELEVATOR(DOWN, GOAL_NEXT_FLOOR)}},
    {{235, 236, 237, 238}, {ELEVATOR(WAITING, GOAL_LINE_FLOOR)}},
};
// clang-format on

/* A generalized type is a row of bit fields. The lowest three say how it is set off, and the next two its speed. */
static int32_t field(int32_t type, int32_t shift, int32_t bits) {
    return type >> shift & ((1 << bits) - 1);
}

static int32_t speed_field(int32_t type) {
    return field(type, 3, 2);
}

static Motion generalized_plane(int32_t type, Plane plane) {
    static const Goal goals[2][6] = {
        {GOAL_HIGHEST_FLOOR, GOAL_LOWEST_FLOOR, GOAL_NEXT_FLOOR, GOAL_LOWEST_CEILING, GOAL_OWN_CEILING,
         GOAL_BY_LOWER_TEXTURE},
        {GOAL_HIGHEST_CEILING, GOAL_LOWEST_CEILING, GOAL_NEXT_CEILING, GOAL_HIGHEST_FLOOR, GOAL_OWN_FLOOR,
         GOAL_BY_UPPER_TEXTURE},
    };
    int32_t goal = field(type, 7, 3);
    Direction direction = field(type, 6, 1) ? UP : DOWN;
    Motion motion = {FLOOR(direction, 4 << speed_field(type), GOAL_BY_OFFSET, 0), .crushes = field(type, 12, 1)};
    motion.plane = plane;
    if (goal < COUNT_OF(goals[plane]))
        motion.goal = goals[plane][goal];
    else
        motion.offset = direction * (goal == 6 ? 24 : 32);
    return motion;
}

static Motion generalized_door(int32_t type, bool closes, bool returns, int32_t wait) {
    Shape shape = returns ? SHAPE_AND_BACK : SHAPE_ONE_WAY;
    int32_t speed = 8 << speed_field(type);
    if (closes)
        return (Motion){CEILING(shape, DOWN, speed, GOAL_OWN_FLOOR, 0), .wait = wait};
    return (Motion){CEILING(shape, UP, speed, GOAL_LOWEST_CEILING, -DOOR_GAP), .wait = wait};
}

static Motion generalized_lift(int32_t type) {
    static const int32_t waits[] = {35, LIFT_WAIT, 175, 350};
    static const Goal goals[] = {GOAL_LOWEST_FLOOR, GOAL_NEXT_FLOOR, GOAL_LOWEST_CEILING};
    int32_t goal = field(type, 8, 2);
    Motion motion = {.speed = 8 << speed_field(type), .wait = waits[field(type, 6, 2)]};
    bool is_perpetual = goal == COUNT_OF(goals);
    motion.shape = is_perpetual ? SHAPE_PERPETUAL : SHAPE_AND_BACK;
    motion.direction = is_perpetual ? UP : DOWN;
    motion.goal = is_perpetual ? GOAL_HIGHEST_FLOOR : goals[goal];
    motion.stays_below = !is_perpetual;
    return motion;
}

static Motion generalized(int32_t type) {
    static const int32_t door_waits[] = {35, DOOR_WAIT, 300, HALF_A_MINUTE};
    static const int32_t stair_speeds[] = {1, 2, 8, 16}, steps[] = {4, 8, 16, 24};
    if (type >= 0x6000)
        return generalized_plane(type, PLANE_FLOOR);
    if (type >= 0x4000)
        return generalized_plane(type, PLANE_CEILING);
    if (type >= 0x3c00)
        return generalized_door(type, field(type, 6, 1), !field(type, 5, 1), door_waits[field(type, 8, 2)]);
    if (type >= 0x3800)
        return generalized_door(type, false, !field(type, 5, 1), DOOR_WAIT);
    if (type >= 0x3400)
        return generalized_lift(type);
    if (type >= 0x3000)
        return (Motion){
            STAIRS(field(type, 8, 1) ? UP : DOWN, stair_speeds[speed_field(type)], steps[field(type, 6, 2)]),
            .ignores_flats = field(type, 9, 1)};
    return (Motion){CEILING(SHAPE_AND_BACK, DOWN, 4 << speed_field(type), GOAL_OWN_FLOOR, CRUSHER_GAP),
                    .crushes = true};
}

static bool is_gen(int32_t type) {
    return type >= FIRST_GENERALIZED && type <= LAST_GENERALIZED;
}

Motion boom_motion_of(int32_t type) {
    if (is_gen(type))
        return generalized(type);
    for (int row = 0; row < COUNT_OF(extended); row++)
        for (const int16_t *each = extended[row].types; *each; each++)
            if (*each == type)
                return extended[row].motion;
    return (Motion){0};
}

bool boom_type_is_manual(int32_t type) {
    return is_gen(type) && field(type, 0, 3) >= 6;
}

Engine engine_of_line_type(int32_t type) {
    if (type >= 1024 && type <= 1026)
        return ENGINE_MBF21;
    if (type == 271 || type == 272)
        return ENGINE_MBF;
    bool is_booms = is_gen(type) || (!is_doom_line_type(type) && type <= LAST_BOOM_TYPE);
    return is_booms ? ENGINE_BOOM : ENGINE_VANILLA;
}

BoomClass boom_class_of(int32_t type) {
    if (boom_motion_of(type).shape != SHAPE_NONE)
        return BOOM_MOVER;
    if (type == 174 || type == 195 || (type >= 207 && type <= 210))
        return BOOM_TELEPORT;
    if (type == 268 || type == 269)
        return BOOM_MONSTER_TELEPORT;
    if (type == 243 || type == 244 || (type >= 262 && type <= 267))
        return BOOM_LINE_TELEPORT;
    if (type == 216 || type == 217 || type == 247 || type == 248 || type == 252 || type == 253)
        return BOOM_CARRIER;
    return engine_of_line_type(type) == ENGINE_VANILLA ? BOOM_UNKNOWN : BOOM_HARMLESS;
}
