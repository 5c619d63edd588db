#include "proof/layout.h"

#include "map/build/blockmap.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "wad/wad.h"

#include <string.h>

enum { EVERY_SKILL = OPTION_EASY | OPTION_MEDIUM | OPTION_HARD, DIMMEST_LIGHT = 208 };

/* Doom II and Freedoom 2 both have these. The first three are those that scenes get by default. */
static const char *const known_flats[] = {"FLOOR4_8", "STEP2", "FLAT20", "FLAT14", "FLAT5_4", "FLAT1", "FLOOR0_1"};
enum { GALLERY_FLAT = 3, FIRST_SPARE_FLAT = 4 };

void layout_open(Layout *layout, const Rehearsal *rehearsal, const Cues *cues) {
    *layout = (Layout){.rehearsal = rehearsal, .cues = cues, .sighted_sector = NONE, .goal = rehearsal->goal};
    scene_copy_map(&layout->scene, rehearsal->scene);
    const Level *level = rehearsal->scene->level;
    for (int32_t i = 0; i < level->things.count; i++) {
        MapThing thing = level->things.items[i];
        thing.options |= OPTION_AMBUSH;
        /* An entry of no skill keeps the numbers of those after it, but the engine spawns a player's whatever it says.
         */
        if (i == first_player(rehearsal->start))
            thing = (MapThing){thing.x, thing.y, 0, A_CANDLE, 0};
        LIST_PUSH(layout->things, thing);
    }
}

void layout_close(Layout *layout) {
    scene_free(&layout->scene);
    free(layout->things.items);
    free(layout->routine.tasks.items);
    buffer_free(&layout->actions);
    buffer_free(&layout->changes);
    *layout = (Layout){0};
}

void move_map_thing(MapThing *thing, Point spot, Angle facing) {
    thing->x = (int16_t)to_units(to_whole(spot.x));
    thing->y = (int16_t)to_units(to_whole(spot.y));
    thing->angle = (int16_t)((facing + ANGLE_45 / 2) / ANGLE_45 * 45);
}

int32_t add_map_thing(Layout *layout, int32_t editor_number, Point spot, Angle facing) {
    MapThing thing = {.type = (uint16_t)editor_number, .options = EVERY_SKILL | OPTION_AMBUSH};
    move_map_thing(&thing, spot, facing);
    LIST_PUSH(layout->things, thing);
    return layout->things.count - 1;
}

int32_t add_gallery(Layout *layout, Fixed floor, Fixed ceiling) {
    Sector sector = {.floor = floor, .ceiling = ceiling, .floor_flat = lump_name(known_flats[GALLERY_FLAT])};
    return scene_add_sector(&layout->scene, sector);
}

void paint_area(Layout *layout, int32_t sector, Frame frame, int32_t back, int32_t front, int32_t near_side,
                int32_t far_side, Paint paint) {
    const Point corners[] = {point_in(frame, back, near_side), point_in(frame, front, near_side),
                             point_in(frame, front, far_side), point_in(frame, back, far_side)};
    scene_add_shape(&layout->scene, sector, corners, COUNT_OF(corners), paint);
}

void add_pen(Layout *layout, Box box) {
    const Point corners[] = {
        {box.west, box.south}, {box.west, box.north}, {box.east, box.north}, {box.east, box.south}};
    for (int i = 0; i < COUNT_OF(corners); i++)
        scene_add_line(&layout->scene, corners[i], corners[(i + 1) % COUNT_OF(corners)], LINE_BLOCKS_MONSTERS, 0, NULL);
}

void add_task(Layout *layout, TaskKind kind, int32_t amount) {
    LIST_PUSH(layout->routine.tasks, (Task){.kind = kind, .amount = amount});
}

void add_task_at(Layout *layout, TaskKind kind, Point spot) {
    LIST_PUSH(layout->routine.tasks, (Task){.kind = kind, .spot = spot});
}

/* Vanilla stops at a flat that the game lacks. */
static void dress_sectors(Level *level) {
    for (Sector *sector = level->sectors.items; sector < level->sectors.items + level->sectors.count; sector++) {
        bool is_known = false;
        for (int i = 0; i < COUNT_OF(known_flats); i++)
            is_known |= lump_name_is(sector->floor_flat, known_flats[i]);
        int32_t spare = FIRST_SPARE_FLAT + sector->floor_texture % (COUNT_OF(known_flats) - FIRST_SPARE_FLAT);
        sector->floor_flat = is_known ? sector->floor_flat : lump_name(known_flats[spare]);
        sector->light = (int16_t)greater(sector->light, DIMMEST_LIGHT);
    }
}

static void fill_reject(Buffer *file, size_t start, int32_t sectors, int32_t sighted) {
    Wad wad;
    wad_open(&wad, (Bytes){(const uint8_t *)file->data + start, file->size - start}, &(Error){0});
    char *table = file->data + (wad_find(&wad, "REJECT")->bytes.data - (const uint8_t *)file->data);
    for (int32_t bit = 0; bit < sectors * sectors; bit++)
        table[bit / 8] = (char)(table[bit / 8] | (bit / sectors != sighted) << bit % 8);
    wad_free(&wad);
}

static bool check_for_vanilla(const Blockmap *blockmap, Error *error) {
    int32_t words = BLOCKMAP_HEADER_WORDS + blockmap->columns * blockmap->rows + blockmap->entry_count;
    return words <= INT16_MAX || fail(error, "its blockmap is too large for the original game");
}

bool layout_write(Buffer *wad, Layout *layout, Error *error) {
    Scene *scene = &layout->scene;
    if (!scene_compile(scene, NULL, error))
        return false;
    const Blockmap *original = layout->rehearsal->scene->blockmap;
    Box bounds = level_bounds(scene->level);
    Blockmap blockmap;
    scene_build_blockmap(scene, (to_units(bounds.west) - to_units(original->x)) & (BLOCK_UNITS - 1),
                         (to_units(bounds.south) - to_units(original->y)) & (BLOCK_UNITS - 1), &blockmap);
    Level level;
    level_copy(&level, scene->level);
    level.things.count = 0;
    for (int32_t i = 0; i < layout->things.count; i++)
        LIST_PUSH(level.things, layout->things.items[i]);
    dress_sectors(&level);
    size_t start = wad->size;
    bool is_written = (scene->settings.rules != RULES_VANILLA || check_for_vanilla(&blockmap, error)) &&
                      wad_write(wad, &level, &blockmap, error);
    if (is_written)
        fill_reject(wad, start, level.sectors.count, layout->sighted_sector);
    level_free(&level);
    blockmap_free(&blockmap);
    return is_written;
}
