#include "sim/specials/generalized.h"

enum { STAIRS = 0x3000, LIFTS = 0x3400, LOCKED_DOORS = 0x3800, DOORS = 0x3c00, CEILINGS = 0x4000, FLOORS = 0x6000 };

static int32_t field(int32_t type, int shift, int bits) {
    return type >> shift & ((1 << bits) - 1);
}

/* Each step of the field doubles the speed. */
static uint8_t speed_from(int32_t type, int32_t slowest_units) {
    return (uint8_t)(4 * slowest_units << field(type, 3, 2));
}

static uint8_t flag_if(bool is_set, uint8_t flag) {
    return is_set ? flag : 0;
}

/* Without a change, the bit that would choose the model lets monsters in. */
static Special plane_of(int32_t type, bool is_floor) {
    static const uint8_t targets[2][8] = {
        {TARGET_HIGHEST_CEILING, TARGET_NEIGHBOURS_LOWEST_CEILING, TARGET_NEXT, TARGET_HIGHEST_FLOOR, TARGET_OWN_FLOOR,
         TARGET_BY_TEXTURE, TARGET_BY_24, TARGET_BY_32},
        {TARGET_HIGHEST_FLOOR, TARGET_LOWEST_FLOOR, TARGET_NEXT, TARGET_NEIGHBOURS_LOWEST_CEILING, TARGET_OWN_CEILING,
         TARGET_BY_TEXTURE, TARGET_BY_24, TARGET_BY_32},
    };
    Change change = field(type, 10, 2);
    return (Special){.action = is_floor ? ACTION_FLOOR : ACTION_CEILING,
                     .mover = is_floor ? MOVER_FLOOR : MOVER_CEILING,
                     .target = targets[is_floor][field(type, 7, 3)],
                     .speed = speed_from(type, 1),
                     .flags = flag_if(!field(type, 6, 1), SPECIAL_LOWERS) |
                              flag_if(field(type, 12, 1), SPECIAL_CRUSHES) |
                              flag_if(!change && field(type, 5, 1), SPECIAL_MONSTERS),
                     .details = flag_if(change && field(type, 5, 1), DETAIL_NEIGHBOUR_MODEL),
                     .change = change};
}

static Special door_of(int32_t type) {
    static const uint8_t kinds[] = {MOVER_DOOR_CYCLE, MOVER_DOOR_OPEN, MOVER_DOOR_CLOSE_THEN_OPEN, MOVER_DOOR_CLOSE};
    static const uint16_t waits[] = {35, 150, 300, 1050};
    return (Special){.action = ACTION_DOOR,
                     .mover = kinds[field(type, 5, 2)],
                     .target = TARGET_DOOR_TOP,
                     .speed = speed_from(type, 2),
                     .flags = flag_if(field(type, 6, 1), SPECIAL_LOWERS) | flag_if(field(type, 7, 1), SPECIAL_MONSTERS),
                     .wait = waits[field(type, 8, 2)]};
}

static Special locked_door_of(int32_t type) {
    enum { ANY = 0, LAST_CARD = 3, EVERY = 7 };
    static const KeyColour colours[] = {KEY_RED, KEY_BLUE, KEY_YELLOW};
    int32_t lock = field(type, 6, 3);
    bool takes_either = field(type, 9, 1);
    Special door = {.action = ACTION_DOOR,
                    .mover = field(type, 5, 1) ? MOVER_DOOR_OPEN : MOVER_DOOR_CYCLE,
                    .target = TARGET_DOOR_TOP,
                    .speed = speed_from(type, 2),
                    .keys = ALL_KEYS,
                    .details = flag_if(lock == EVERY, takes_either ? DETAIL_EVERY_COLOUR : DETAIL_EVERY_KEY)};
    if (lock != ANY && lock != EVERY) {
        KeyColour colour = colours[(lock - 1) % COUNT_OF(colours)];
        door.keys = (uint8_t)(takes_either        ? KEY_BITS(colour)
                              : lock <= LAST_CARD ? CARD_BIT(colour)
                                                  : SKULL_BIT(colour));
    }
    return door;
}

static Special lift_of(int32_t type) {
    static const uint8_t targets[] = {TARGET_LOWEST_FLOOR, TARGET_NEXT, TARGET_LOWEST_CEILING_BELOW,
                                      TARGET_HIGHEST_FLOOR};
    static const uint16_t waits[] = {35, 105, 175, 350};
    Target target = targets[field(type, 8, 2)];
    bool is_perpetual = target == TARGET_HIGHEST_FLOOR;
    return (Special){.action = ACTION_LIFT,
                     .mover = is_perpetual ? MOVER_LIFT_PERPETUAL : MOVER_LIFT,
                     .target = target,
                     .speed = speed_from(type, 2),
                     .flags = flag_if(!is_perpetual, SPECIAL_LOWERS) | flag_if(field(type, 5, 1), SPECIAL_MONSTERS),
                     .wait = waits[field(type, 6, 2)]};
}

static Special stairs_of(int32_t type) {
    static const uint8_t speeds[] = {1, 2, 8, 16};
    return (Special){.action = ACTION_STAIRS,
                     .mover = MOVER_FLOOR,
                     .target = (uint8_t)(TARGET_BY_4 + field(type, 6, 2)),
                     .speed = speeds[field(type, 3, 2)],
                     .flags = flag_if(!(type & GENERALIZED_STAIRS_RISE), SPECIAL_LOWERS) |
                              flag_if(field(type, 5, 1), SPECIAL_MONSTERS),
                     .details = flag_if(field(type, 9, 1), DETAIL_ANY_FLAT)};
}

/* The two faster kinds do not slow down. */
static Special crusher_of(int32_t type) {
    return (Special){.action = ACTION_CEILING,
                     .mover = field(type, 4, 1) ? MOVER_CRUSHER_FAST : MOVER_CRUSHER,
                     .target = TARGET_OWN_FLOOR_PLUS_8,
                     .speed = speed_from(type, 1),
                     .flags = SPECIAL_LOWERS | SPECIAL_CRUSHES | flag_if(field(type, 5, 1), SPECIAL_MONSTERS)};
}

Special generalized_special(int32_t line_type) {
    static const uint8_t activations[] = {BY_WALKING, BY_SWITCH, BY_GUNFIRE, BY_HAND};
    Special special = line_type >= CEILINGS       ? plane_of(line_type, line_type >= FLOORS)
                      : line_type >= DOORS        ? door_of(line_type)
                      : line_type >= LOCKED_DOORS ? locked_door_of(line_type)
                      : line_type >= LIFTS        ? lift_of(line_type)
                      : line_type >= STAIRS       ? stairs_of(line_type)
                                                  : crusher_of(line_type);
    special.activation = activations[field(line_type, 1, 2)];
    special.flags |= flag_if(field(line_type, 0, 1), SPECIAL_REPEATS);
    special.details |= DETAIL_GENERALIZED;
    return special;
}
