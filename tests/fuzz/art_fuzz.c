/* Takes the input as a WAD of art: draws a scene with it, and any map that it holds. */
#include "map/load.h"
#include "scene/scene.h"
#include "support/exercise.h"
#include "view/renderer.h"
#include "wad/textures.h"

enum { WIDTH = 48, HEIGHT = 32, MOST_TEXTURES = 64, VIEWS = 3 };

static const char scene_text[] = "scene 1\n"
                                 "sector room floor 0 ceiling 128 rect 0 0 256 256\n"
                                 "sector yard floor 16 ceiling 96 sky rect 128 0 256 256\n"
                                 "line fence 96 64 96 192\n"
                                 "thing player player 32 128\n"
                                 "thing imp imp 80 140 facing 135\n"
                                 "thing candle candle 140 110\n";

static void draw_view(const Level *level, Art *art) {
    World *world = world_create(level, NULL, (Settings){.skill = 4});
    world_tic(world);
    Snapshot snapshot = {0};
    snapshot_take(&snapshot, world);
    Renderer *renderer = renderer_create(level, art);
    uint8_t pixels[WIDTH * HEIGHT];
    Camera camera = camera_standing(level, &snapshot, 0, 0, 0);
    camera_of_thing(&camera, level, &snapshot, first_player(world));
    for (int i = 0; i < VIEWS; i++) {
        renderer_draw(renderer, &snapshot, &camera, i, &(Picture){WIDTH, HEIGHT, false, pixels});
        camera.angle += FULL_TURN / VIEWS;
    }
    if (snapshot.things.count) {
        const SeenThing *thing = &snapshot.things.items[snapshot.things.count - 1];
        Incident incident = {thing->angle / ANGLE_45, .x = thing->x, .y = thing->y, .z = thing->z, .line = NONE};
        camera = camera_on_incident(level, &snapshot, &incident);
        renderer_draw(renderer, &snapshot, &camera, true, &(Picture){WIDTH, HEIGHT, true, pixels});
    }
    renderer_free(renderer);
    snapshot_free(&snapshot);
    world_free(world);
}

static void draw_scene(Art *art) {
    static Scene scene;
    Error error;
    if (!scene.level) {
        if (!scene_parse(&scene, text_bytes(scene_text), NULL, &error) || !scene_compile(&scene, NULL, &error))
            abort();
        Sidedef *sides = scene.level->sides.items;
        const Line *fence = &scene.level->lines.items[0];
        sides[fence->sides[SIDE_FRONT]].middle = sides[fence->sides[SIDE_BACK]].middle = lump_name("STARTAN2");
    }
    draw_view(scene.level, art);
}

static void decode_everything(const Wad *wad, Art *art) {
    Textures textures;
    Error error;
    textures_read(&textures, wad, NULL, &error);
    for (int32_t i = 0; i < textures.list.count && i < MOST_TEXTURES; i++)
        art_texture(art, textures.list.items[i].name);
    textures_free(&textures);
    for (int32_t i = 0; i < wad->lumps.count && i < MOST_TEXTURES; i++) {
        const char *name = wad->lumps.items[i].name.text;
        bool mirrored;
        art_flat(art, wad->lumps.items[i].name);
        art_sprite(art, name, name[4], i % SPRITE_ROTATIONS, &mirrored);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Wad wad;
    Level level;
    Error error;
    if (wad_open(&wad, (Bytes){data, size}, &error)) {
        Art *art = art_create(&(const Wad *){&wad}, 1);
        draw_scene(art);
        decode_everything(&wad, art);
        if (wad.maps.count && level_load(&level, &wad, wad.maps.items, &(LoadOptions){.lenient = true}, NULL, &error)) {
            draw_view(&level, art);
            level_free(&level);
            exercise_checker(&wad, wad.maps.items);
        }
        art_free(art);
    }
    wad_free(&wad);
    return 0;
}
