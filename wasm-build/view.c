/* What the page calls in the player's view: web/src/view/screen.ts wraps it. It draws snapshots and returns input, and
 * never simulates. Functions that can fail return a message, or NULL if all is well. */
#include "map/load.h"
#include "scene/scene.h"
#include "view/sdl/shell.h"
#include "wad/archive.h"

#include <emscripten.h>

#define DEGREE (FULL_TURN / 360)

/* The art is stacked in this order. The last holds the map too. */
enum { SLOT_BUNDLED, SLOT_GAME, SLOT_EXTRA, SLOT_MAP, SLOT_COUNT };
/* The layout of buglab_snapshot. */
enum { AT_TIC, AT_PLAYER, AT_SECTOR_COUNT, AT_THING_COUNT, HEADER_WORDS, SECTOR_WORDS = 4, THING_WORDS = 16 };

static struct {
    Shell *shell;
    uint8_t *files[SLOT_COUNT];
    Wad wads[SLOT_COUNT];
    Art *art;
    Scene scene;
    Level map;
    const Level *level;
    Renderer *renderer;
    Snapshot snapshot;
    Camera camera;
    Picture picture;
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

/* Takes over the file, which came from malloc. NULL empties the slot. A file that is refused changes nothing. */
EMSCRIPTEN_KEEPALIVE const char *view_set_wad(int32_t slot, uint8_t *file, size_t size) {
    Wad wad = {0};
    if (file && !archive_open(&wad, (Bytes){file, size}, &view.error)) {
        wad_free(&wad);
        free(file);
        return view.error.message;
    }
    drop_renderer();
    art_free(view.art);
    view.art = NULL;
    wad_free(&view.wads[slot]);
    free(view.files[slot]);
    view.wads[slot] = wad;
    view.files[slot] = file;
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

/* Clears the effects too. */
EMSCRIPTEN_KEEPALIVE const char *view_set_snapshot(const int32_t *words) {
    if (!view.level || words[AT_SECTOR_COUNT] != view.level->sectors.count)
        return "the run and the view are of different maps";
    Snapshot *snapshot = &view.snapshot;
    snapshot->tic = words[AT_TIC];
    snapshot->sectors.count = snapshot->things.count = snapshot->effects.count = 0;
    const int32_t *at = words + HEADER_WORDS;
    for (int32_t i = 0; i < words[AT_SECTOR_COUNT]; i++, at += SECTOR_WORDS)
        LIST_PUSH(snapshot->sectors, (SeenSector){at[0], at[1], at[2]});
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
    const Wad *stack[SLOT_COUNT] = {&wads[SLOT_BUNDLED], &wads[SLOT_GAME], map->is_whole_game ? map : extra,
                                    map->is_whole_game ? extra : map};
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
    return view.picture.pixels;
}

EMSCRIPTEN_KEEPALIVE const Colour *view_palette(void) {
    return art_palette(current_art())->colours;
}

EMSCRIPTEN_KEEPALIVE void view_present(void) {
    shell_present(view.shell, &view.picture, art_palette(current_art()));
}

EMSCRIPTEN_KEEPALIVE const Intent *view_read_intent(void) {
    view.intent = shell_read_intent(view.shell);
    return &view.intent;
}

EMSCRIPTEN_KEEPALIVE void view_let_go(void) {
    shell_let_go(view.shell);
}
