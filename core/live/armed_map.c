#include "live/armed_map.h"

#include "wad/little_endian.h"
#include "wad/wad_builder.h"

enum { Y_AT = 2, TYPE_AT = 6, EVERY_SKILL = OPTION_EASY | OPTION_MEDIUM | OPTION_HARD, START_ANGLE_STEP = 45 };

/* A shotgun, a chaingun, a rocket launcher, a plasma gun, a box of each ammunition, and blue armour. The first is
 * picked up last, and so is the one in the hands. */
static const uint16_t kit[] = {2001, 2002, 2003, 2004, 2048, 2049, 2046, 17, 2019};

static void put_thing(Buffer *out, int32_t x, int32_t y, int32_t degrees, int32_t type) {
    const int32_t fields[] = {x, y, degrees, type, EVERY_SKILL};
    for (int i = 0; i < COUNT_OF(fields); i++)
        write_16(out, fields[i]);
}

static bool arm(Buffer *out, Bytes things, int32_t x, int32_t y, int32_t degrees) {
    const uint8_t *start = NULL, *end = things.data + things.size / THING_SIZE * THING_SIZE;
    for (const uint8_t *thing = things.data; thing < end; thing += THING_SIZE)
        start = read_u16(thing + TYPE_AT) == FIRST_PLAYER_START ? thing : start;
    if (!start)
        return false;
    for (const uint8_t *thing = things.data; thing < end; thing += THING_SIZE) {
        if (thing == start && (read_i16(start) != x || read_i16(start + Y_AT) != y))
            put_thing(out, x, y, (degrees + START_ANGLE_STEP / 2) % 360, FIRST_PLAYER_START);
        else
            buffer_append(out, thing, THING_SIZE);
    }
    for (int i = 0; i < COUNT_OF(kit); i++)
        put_thing(out, x, y, 0, kit[i]);
    return true;
}

bool write_armed_map(Buffer *out, const Wad *wad, int32_t x, int32_t y, int32_t degrees, Error *error) {
    const WadMap *map = wad_find_map(wad, NULL, error);
    if (!map)
        return false;
    const Lump *things = wad_map_lump(wad, map, LUMP_THINGS);
    Buffer armed = {0};
    bool has_start = things && arm(&armed, things->bytes, x, y, degrees);
    if (has_start) {
        WadBuilder builder = {0};
        const Lump *first = wad->lumps.items + map->first_lump;
        builder_add_lump(&builder, map->name, (Bytes){0});
        for (const Lump *lump = first; lump < first + map->lump_count; lump++)
            builder_add_lump(&builder, lump->name, lump == things ? buffer_bytes(&armed) : lump->bytes);
        builder_finish(&builder, out);
    }
    buffer_free(&armed);
    return has_start || fail(error, "the scene has no player");
}
