/* What the page calls in the player's view: web/src/view/screen.ts wraps it. It draws snapshots and returns input, and
 * never simulates. Functions that can fail return a message, or NULL if all is well. */
#include "map/load.h"
#include "scene/scene.h"
#include "view/game_view.h"
#include "view/sdl/shell.h"
#include "wad/archive.h"

#include <emscripten.h>

#define DEGREE (FULL_TURN / 360)

/* The art is stacked in this order. The last holds the map too. */
enum { SLOT_BUNDLED, SLOT_LATER, SLOT_GAME, SLOT_EXTRA, SLOT_MAP, SLOT_COUNT };
/* The layout of buglab_snapshot. */
enum { AT_TIC, AT_PLAYER, AT_SECTOR_COUNT, AT_THING_COUNT, HEADER_WORDS, SECTOR_WORDS = 4, THING_WORDS = 16 };

static struct {
    Shell *shell;
    Wad wads[SLOT_COUNT];
    Art *art;
    Scene scene;
    Level map;
    const Level *level;
    Renderer *renderer;
    Snapshot snapshot;
    Camera camera;
    Picture picture;
    Palette palette;
    Intent intent;
    Error error;
} view;

EMSCRIPTEN_KEEPALIVE bool view_open(int32_t width, int32_t height) {
    view.shell = shell_open(width, height);
    return view.shell;
}

EMSCRIPTEN_KEEPALIVE void view_close(void) {
    shell_close(view.shell);
    view.shell = NULL;
}

static void drop_renderer(void) {
    renderer_free(view.renderer);
    view.renderer = NULL;
}

/* Takes over the file, which came from malloc. It replaces what the slot holds, or with `is_added` is loaded over that.
 * NULL empties the slot. A file that is refused changes nothing, and a loose patch that is added holds no art. */
EMSCRIPTEN_KEEPALIVE const char *view_set_wad(int32_t slot, uint8_t *file, size_t size, bool is_added) {
    Wad wad = {0};
    Bytes bytes = {file, size};
    if (file && (!is_added || file_holds_lumps(bytes)) && !archive_open(&wad, bytes, &view.error)) {
        wad_free(&wad);
        free(file);
        return view.error.message;
    }
    drop_renderer();
    art_free(view.art);
    view.art = NULL;
    if (!is_added) {
        wad_free(&view.wads[slot]);
        view.wads[slot] = (Wad){0};
    }
    LIST_PUSH(wad.blocks, file);
    wad_merge(&view.wads[slot], &wad);
    return NULL;
}

/* A scene's text, or with `is_map` the name of a map in the last slot. */
EMSCRIPTEN_KEEPALIVE const char *view_set_level(const char *text, bool is_map) {
    drop_renderer();
    scene_free(&view.scene);
    level_free(&view.map);
    view.scene = (Scene){0};
    view.map = (Level){0};
    view.level = NULL;
    if (is_map) {
        const WadMap *map = wad_find_map(&view.wads[SLOT_MAP], text, &view.error);
        if (map && level_load(&view.map, &view.wads[SLOT_MAP], map, &(LoadOptions){.lenient = true}, NULL, &view.error))
            view.level = &view.map;
    } else if (scene_parse(&view.scene, text_bytes(text), NULL, &view.error) &&
               scene_compile(&view.scene, NULL, &view.error)) {
        view.level = view.scene.level;
    }
    return view.level ? NULL : view.error.message;
}

_Static_assert(offsetof(GameViewHeader, sector_count) == AT_SECTOR_COUNT * sizeof(int32_t),
               "both layouts have it there");

/* From buglab_snapshot, or else game_view_words. Clears the effects too. */
EMSCRIPTEN_KEEPALIVE const char *view_set_snapshot(const int32_t *words, bool is_whole_game) {
    if (!view.level || words[AT_SECTOR_COUNT] != view.level->sectors.count)
        return "the run and the view are of different maps";
    Snapshot *snapshot = &view.snapshot;
    if (is_whole_game) {
        snapshot_read_game(snapshot, words);
        return NULL;
    }
    snapshot->is_whole_game = false;
    snapshot->tic = words[AT_TIC];
    snapshot->sectors.count = snapshot->things.count = snapshot->effects.count = 0;
    const int32_t *at = words + HEADER_WORDS;
    for (int32_t i = 0; i < words[AT_SECTOR_COUNT]; i++, at += SECTOR_WORDS)
        LIST_PUSH(snapshot->sectors, (SeenSector){at[0], at[1], .floor_texture = at[2]});
    for (int32_t id = 0; id < words[AT_THING_COUNT]; id++, at += THING_WORDS)
        if (at[0] != STATUS_REMOVED)
            LIST_PUSH(snapshot->things, (SeenThing){id, .status = at[0], .type = at[1], .x = at[2], .y = at[3],
                                                    .z = at[4], .angle = at[5], .radius = at[6], .height = at[7]});
    return NULL;
}

EMSCRIPTEN_KEEPALIVE void view_add_effect(int32_t kind, int32_t type, int32_t tic, Fixed x, Fixed y, Fixed z) {
    LIST_PUSH(view.snapshot.effects, (Effect){kind, type, tic, x, y, z});
}

/* Each of these three aims the camera by the current snapshot, and returns it. */
EMSCRIPTEN_KEEPALIVE const Camera *view_look_from_thing(int32_t id) {
    return camera_of_thing(&view.camera, view.level, &view.snapshot, id) ? &view.camera : NULL;
}

/* With a z that is not a number, it stands on the floor. */
EMSCRIPTEN_KEEPALIVE const Camera *view_look_from_place(double x, double y, double z, double degrees, double slope) {
    view.camera = camera_standing(view.level, &view.snapshot, x, y, degrees * DEGREE);
    view.camera.z = __builtin_isnan(z) ? view.camera.z : z;
    view.camera.slope = slope;
    camera_keep_inside(&view.camera, view.level, &view.snapshot);
    return &view.camera;
}

EMSCRIPTEN_KEEPALIVE const Camera *view_look_at_incident(IncidentKind kind, bool is_ceiling, int32_t thing,
                                                         int32_t line, int32_t sector, Fixed x, Fixed y, Fixed z,
                                                         Fixed from_x, Fixed from_y, Fixed from, Fixed to) {
    Incident incident = {kind,
                         .flags = is_ceiling ? INCIDENT_CEILING : 0,
                         .thing = thing,
                         .line = line,
                         .sector = sector,
                         .x = x,
                         .y = y,
                         .z = z,
                         .from_x = from_x,
                         .from_y = from_y,
                         .from = from,
                         .to = to};
    view.camera = camera_on_incident(view.level, &view.snapshot, &incident);
    return &view.camera;
}

/* A map that comes from a whole game stays under the visitor's PWAD. */
static Art *current_art(void) {
    const Wad *wads = view.wads, *map = &wads[SLOT_MAP], *extra = &wads[SLOT_EXTRA];
    const Wad *stack[SLOT_COUNT] = {&wads[SLOT_BUNDLED], &wads[SLOT_LATER], &wads[SLOT_GAME],
                                    map->is_whole_game ? map : extra, map->is_whole_game ? extra : map};
    if (!view.art)
        view.art = art_create(stack, SLOT_COUNT);
    return view.art;
}

/* Returns the pixels, as indices into view_palette. */
EMSCRIPTEN_KEEPALIVE const uint8_t *view_draw(int32_t width, int32_t height, bool has_tall_pixels, bool hitboxes) {
    if (!view.renderer)
        view.renderer = renderer_create(view.level, current_art());
    view.picture = (Picture){width, height, has_tall_pixels, reallocate(view.picture.pixels, height, width)};
    renderer_draw(view.renderer, &view.snapshot, &view.camera, hitboxes, &view.picture);
    view.palette = *art_palette(view.art);
    if (is_viewer(&view.snapshot, view.camera.body))
        palette_redden(&view.palette, view.snapshot.viewer.pain);
    return view.picture.pixels;
}

EMSCRIPTEN_KEEPALIVE const Colour *view_palette(void) {
    return view.palette.colours;
}

EMSCRIPTEN_KEEPALIVE void view_present(void) {
    shell_present(view.shell, &view.picture, &view.palette);
}

EMSCRIPTEN_KEEPALIVE const Intent *view_read_intent(void) {
    view.intent = shell_read_intent(view.shell);
    return &view.intent;
}

EMSCRIPTEN_KEEPALIVE void view_let_go(void) {
    shell_let_go(view.shell);
}
