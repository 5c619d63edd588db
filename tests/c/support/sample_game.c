#include "sample_game.h"

#include "map/build/blockmap.h"
#include "map/build/node_builder.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "sample_map.h"

static void place_all(Level *level, const uint16_t *types, int count, Point first, Point step) {
    for (int i = 0; i < count; i++)
        LIST_PUSH(level->things,
                  ((MapThing){(int16_t)(first.x + i * step.x), (int16_t)(first.y + i * step.y), 270, types[i], 7}));
}

#define PLACE_ALL(level, x, y, dx, dy, ...)                                                                            \
    place_all(level, (uint16_t[]){__VA_ARGS__}, COUNT_OF(((uint16_t[]){__VA_ARGS__})), (Point){x, y}, (Point){dx, dy})

static void draw_hall(Level *level) {
    DRAW_SHAPE(level, 0, NONE, {0, 0}, {0, 1024}, {1280, 1024}, {1280, 0});
    DRAW_SHAPE(level, 1, 0, {200, 160}, {260, 400}, {520, 190});
    DRAW_SHAPE(level, 0, NONE, {600, 300}, {900, 328}, {700, 470}, {570, 428});
    for (int32_t line = 4; line < 7; line++) {
        level->lines.items[line].special = line == 6 ? 97 : 88;
        level->lines.items[line].tag = 1;
    }
    level->sectors.items[0].ceiling = level->sectors.items[1].ceiling = 256 * UNIT;
    PLACE_ALL(level, 320, 240, 0, 0, 14);
    PLACE_ALL(level, 100, 100, 0, 0, 2001, 82, 2002, 2003, 2004, 2005, 2006, 8, 17, 2046, 83, 2022, 2024);
    PLACE_ALL(level, 80, 600, 100, 0, 3004, 9, 65, 84, 3001, 3002, 58, 3006, 3005, 69, 2035, 72);
    PLACE_ALL(level, 100, 850, 135, 0, 3003, 68, 71, 66, 67, 64, 16, 7);
    PLACE_ALL(level, 1200, 60, 0, 90, 87, 88, 89);
}

static void draw_exit_room(Level *level) {
    DRAW_SHAPE(level, 0, NONE, {60, 60}, {60, 140}, {460, 140}, {460, 60});
    for (int32_t line = 0; line < level->lines.count; line++)
        level->lines.items[line].special = 11;
}

static void add_map(LooseLumps *lumps, const char *name, void (*draw)(Level *)) {
    Level level = {0};
    Buffer file = {0};
    Wad wad;
    Error error;
    draw(&level);
    PLACE_ALL(&level, 100, 100, 40, 0, 1, 2, 3, 4, 11, 11, 11, 11);
    level_finish(&level);
    if (!level_build_nodes(&level, &error))
        abort();
    blockmap_build(&level.blockmap, &level, (BlockmapPlan){0});
    if (!wad_write(&file, &level, &level.blockmap, &error) || !wad_open(&wad, buffer_bytes(&file), &error))
        abort();
    for (const Lump *lump = wad.lumps.items; lump < wad.lumps.items + wad.lumps.count; lump++)
        buffer_append(lumps_add(lumps, lump == wad.lumps.items ? name : lump->name.text), lump->bytes.data,
                      lump->bytes.size);
    wad_free(&wad);
    buffer_free(&file);
    level_free(&level);
}

Bytes sample_iwad(void) {
    static Buffer file;
    if (!file.size) {
        LooseLumps lumps = {0};
        lumps_add(&lumps, "PLAYPAL");
        add_map(&lumps, "MAP01", draw_hall);
        add_map(&lumps, "MAP02", draw_exit_room);
        file = lumps_to_wad(&lumps);
    }
    return buffer_bytes(&file);
}

static void add_header(Buffer *demo, int32_t complevel, int32_t map) {
    enum { OPTIONS_SIZE = 64, MBF21_OPTIONS_SIZE = 20, MBF21_COMP_COUNT = 25, PLAYER_PLACES = 32 };
    if (complevel < COMPLEVEL_BOOM) {
        buffer_append(demo, (uint8_t[DEMO_HEADER_SIZE]){109, 3, 1, (uint8_t)map, [9] = 1}, DEMO_HEADER_SIZE);
        return;
    }
    bool is_mbf21 = complevel == COMPLEVEL_MBF21;
    buffer_append(demo,
                  is_mbf21                     ? "\xdd\x1dMBF\xe6\0"
                  : complevel == COMPLEVEL_MBF ? "\xcb\x1dMBF\xe6\0"
                                               : "\xca\035Boom\xe6",
                  is_mbf21 ? 7 : 8);
    buffer_append(demo, (uint8_t[]){3, 1, (uint8_t)map, 0, 0}, 5);
    uint8_t options[OPTIONS_SIZE] = {[MBF21_OPTIONS_SIZE] = is_mbf21 ? MBF21_COMP_COUNT : 0};
    options[1] = options[3] = !is_mbf21; /* friction and pushers, which MBF21 always has */
    buffer_append(demo, options, is_mbf21 ? MBF21_OPTIONS_SIZE + 1 + MBF21_COMP_COUNT : OPTIONS_SIZE);
    buffer_append(demo, (uint8_t[PLAYER_PLACES]){1}, PLAYER_PLACES);
}

Buffer sample_demo_at(int32_t complevel, int32_t map, int32_t tics, uint32_t seed) {
    enum { TICS_PER_MOVE = 16 };
    Buffer demo = {0};
    add_header(&demo, complevel, map);
    for (int32_t tic = 0; tic < tics; tic++) {
        bool is_new = tic % TICS_PER_MOVE == 0;
        seed = is_new ? seed * 1664525 + 1013904223 : seed;
        uint8_t buttons = seed >> 24 & (is_new ? 0x3f : BUTTON_ATTACK);
        buffer_append(&demo, (uint8_t[]){(seed >> 20 & 3) * 16, 0, 0}, complevel == COMPLEVEL_MBF21 ? 3 : 2);
        buffer_append(&demo, (uint8_t[]){(uint8_t)((seed >> 12 & 7) - 3), buttons}, 2);
    }
    buffer_add_char(&demo, (char)0x80);
    return demo;
}

Buffer sample_demo(int32_t map, int32_t tics, uint32_t seed) {
    return sample_demo_at(COMPLEVEL_DOOM_2, map, tics, seed);
}

Buffer wad_with_lump(const char *name, Bytes content) {
    LooseLumps lumps = {0};
    buffer_append(lumps_add(&lumps, name), content.data, content.size);
    return lumps_to_wad(&lumps);
}
