/* Heretic's maps have Doom's layout, so only their contents tell them apart. */
#include "base/words.h"
#include "map/loader.h"

static bool within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

/* The common monsters, ammunition, health and armour. */
static bool is_only_in_doom(int32_t type) {
    return within(type, 3001, 3006) || within(type, 2006, 2028) || within(type, 2045, 2049);
}

/* Sabreclaws, ophidians, key statues and ambient sounds. */
static bool is_only_in_heretic(int32_t type) {
    return type == 90 || type == 92 || within(type, 94, 96) || within(type, 1200, 1209);
}

/* FLOOR00, FLAT500 and FLTWAWA1, where Doom has FLOOR0_1 and FLAT5_1. */
static bool is_heretic_flat(LumpName flat) {
    const char *text = flat.text;
    bool ends_in_two_digits = is_digit(text[5]) && is_digit(text[6]) && !text[7];
    return !memcmp(text, "FLT", 3) || (ends_in_two_digits && (!memcmp(text, "FLOOR", 5) || !memcmp(text, "FLAT5", 5)));
}

bool level_is_for_heretic(const Level *level) {
    int32_t things = 0, floors = 0;
    for (int32_t i = 0; i < level->things.count; i++) {
        if (is_only_in_doom(level->things.items[i].type))
            return false;
        things += is_only_in_heretic(level->things.items[i].type);
    }
    for (int32_t i = 0; i < level->sectors.count; i++)
        floors += is_heretic_flat(level->sectors.items[i].floor_flat);
    return !level->map_number && (things || floors * 2 > level->sectors.count);
}
