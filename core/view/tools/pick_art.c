/* A build step: copies the art that the page needs out of Freedoom, into a WAD.
 * It asks the art loader for every picture wanted, and keeps the lumps that the loader used. There are three picks:
 * `scenes`, for the laboratory; `live`, the sprites that the whole game adds to a scene; and `all`, for any map. */
#include "cli/cli.h"
#include "defs/doom.h"
#include "scene/scene.h"
#include "view/art.h"
#include "view/looks.h"
#include "wad/textures.h"
#include "wad/wad_builder.h"

enum { FLIGHT_TICS = 12 };

/* Shows each texture that the scene compiler can choose, whether or not an exhibit does. */
static const char sampler[] = "scene 1\n"
                              "sector room floor 0 ceiling 128 sky rect 0 0 512 256\n"
                              "sector lift floor 8 ceiling 128 rect 0 192 64 256\n"
                              "sector door floor 0 ceiling 0 rect 128 192 192 256\n"
                              "sector step floor 8 ceiling 128 rect 256 192 320 256\n"
                              "line a 64 0 0 0 special 62 tag lift\n"
                              "line b 128 0 64 0 special 63 tag door\n"
                              "line c 192 0 128 0 special 60 tag step\n"
                              "thing player player 64 64\n";

/* Monsters are most of the weight. These come with all their rotations, and the rest with the front view alone. */
static const char *const turning_sprites[] = {"PLAY", "FATT", "TROO", "POSS", "SPOS", "MANF", "BAL7", "MISL"};

static bool use_scene(Art *art, Bytes text, Error *error) {
    Scene scene;
    bool is_good = scene_parse(&scene, text, NULL, error) && (scene.map.text[0] || scene_compile(&scene, NULL, error));
    for (int32_t i = 0; is_good && scene.level && i < scene.level->sides.count; i++) {
        const Sidedef *side = &scene.level->sides.items[i];
        const Sector *sector = &scene.level->sectors.items[side->sector];
        art_texture(art, side->upper);
        art_texture(art, side->middle);
        art_texture(art, side->lower);
        art_flat(art, sector->floor_flat);
        art_flat(art, sector->ceiling_flat);
    }
    scene_free(&scene);
    return is_good;
}

static void use_look(Art *art, const Look *look) {
    int rotations = 1;
    bool mirrored;
    for (int i = 0; look->sprite && i < COUNT_OF(turning_sprites); i++)
        if (!strcmp(look->sprite, turning_sprites[i]))
            rotations = SPRITE_ROTATIONS;
    for (int rotation = 0; look->sprite && rotation < rotations; rotation++)
        art_sprite(art, look->sprite, look->frame, rotation, &mirrored);
}

static void use_sprites(Art *art) {
    Look look;
    for (int32_t type = 0; type < LABORATORY_TYPES; type++) {
        for (int32_t tic = 0; tic < LONGEST_EFFECT_TICS; tic++) {
            for (ThingStatus status = STATUS_GIBS; status <= STATUS_ALIVE && tic < FLIGHT_TICS; status++)
                if (look_of_thing(&look, &(Snapshot){.tic = tic}, &(SeenThing){.type = type, .status = status}))
                    use_look(art, &look);
            for (EffectKind kind = EFFECT_PUFF; kind <= EFFECT_FOG; kind++)
                if (look_of_effect(&look, &(Effect){.kind = kind, .type = type}, tic))
                    use_look(art, &look);
        }
    }
}

/* Every frame of every sprite. */
static void use_states(Art *art) {
    for (const State *state = doom_states; state < doom_states + DOOM_STATE_COUNT; state++)
        use_look(art, &(Look){doom_sprite_names[state->sprite], .frame = (char)('A' + state->frame)});
}

static void use_everything(Art *art, const Wad *freedoom) {
    const ArtIndex *index = art_contents(art);
    const Lump *names = wad_find(freedoom, "PNAMES");
    for (ArtEntry *entry = index->items; entry < index->items + index->count; entry++)
        entry->was_decoded = entry->kind != ART_PATCH;
    /* A map's own textures may use any of the patches. */
    for (size_t at = sizeof(int32_t); names && at + LUMP_NAME_SIZE <= names->bytes.size; at += LUMP_NAME_SIZE) {
        ArtEntry *patch = art_index_find(index, ART_PATCH, lump_name((const char *)names->bytes.data + at));
        if (patch)
            patch->was_decoded = true;
    }
}

static void add_tint(Buffer *tints, const Art *art, LumpName name, const Image *image) {
    uint32_t red = 0, green = 0, blue = 0, count = greater(image->width * image->height, 1);
    for (uint32_t i = 0; i < count; i++) {
        Colour colour = art_palette(art)->colours[(uint8_t)image->texels[i]];
        red += colour.red;
        green += colour.green;
        blue += colour.blue;
    }
    buffer_append(tints, name.text, LUMP_NAME_SIZE);
    buffer_append(tints, &(Colour){red / count, green / count, blue / count}, sizeof(Colour));
}

static void add_tints(WadBuilder *output, const Wad *freedoom) {
    Art *art = art_create(&freedoom, 1);
    const ArtIndex *index = art_contents(art);
    Textures textures;
    Buffer tints = {0};
    Error ignored;
    textures_read(&textures, freedoom, NULL, &ignored);
    for (int32_t i = 0; i < textures.list.count; i++)
        add_tint(&tints, art, textures.list.items[i].name, art_texture(art, textures.list.items[i].name));
    for (const ArtEntry *entry = index->items; entry < index->items + index->count; entry++)
        if (entry->kind == ART_FLAT)
            add_tint(&tints, art, entry->lump->name, art_flat(art, entry->lump->name));
    builder_add_lump(output, lump_name(TINTS_LUMP), buffer_bytes(&tints));
    buffer_free(&tints);
    textures_free(&textures);
    art_free(art);
}

/* In Freedoom's own order, with its markers, so that each lump stays what it was. */
static void add_used_lumps(WadBuilder *output, const Wad *freedoom, const Art *art) {
    static const char *const always[] = {"COLORMAP", "TEXTURE1", "TEXTURE2", "PNAMES",
                                         "S_START",  "S_END",    "F_START",  "F_END"};
    bool *is_used = allocate(freedoom->lumps.count, sizeof *is_used);
    const ArtIndex *index = art_contents(art);
    for (const ArtEntry *entry = index->items; entry < index->items + index->count; entry++)
        is_used[entry->lump - freedoom->lumps.items] |= entry->was_decoded;
    for (int32_t i = 0; i < freedoom->lumps.count; i++) {
        const Lump *lump = &freedoom->lumps.items[i];
        for (int k = 0; k < COUNT_OF(always); k++)
            is_used[i] |= lump_name_is(lump->name, always[k]);
        if (is_used[i])
            builder_add_lump(output, lump->name, lump->bytes);
    }
    const Palette *palette = art_palette(art);
    builder_add_lump(output, lump_name("PLAYPAL"), (Bytes){(const uint8_t *)palette->colours, sizeof palette->colours});
    free(is_used);
}

static bool use_scenes(Art *art, char **paths, int count, Error *error) {
    bool is_good = use_scene(art, text_bytes(sampler), error);
    for (int i = 0; i < count && is_good; i++) {
        Buffer text = {0};
        Error cause = {0};
        is_good = (read_file(paths[i], &text, &cause) && use_scene(art, buffer_bytes(&text), &cause)) ||
                  fail(error, "%s: %s", paths[i], cause.message);
        buffer_free(&text);
    }
    art_texture(art, lump_name("SKY1"));
    use_sprites(art);
    return is_good;
}

int main(int count, char **words) {
    if (count < 5)
        return complain_that("usage: pick-art scenes|live|all FREEDOOM.WAD LICENCE OUTPUT [SCENE...]");
    /* Static, because it all lasts until the program ends. */
    static Buffer file, licence, out;
    static Wad wad;
    static WadBuilder output;
    static Art *art;
    Error error = {0};
    if (!read_file(words[2], &file, &error) || !wad_open(&wad, buffer_bytes(&file), &error))
        return complain(words[2], &error);
    if (!read_file(words[3], &licence, &error))
        return complain(words[3], &error);
    art = art_create(&(const Wad *){&wad}, 1);
    bool is_for_scenes = !strcmp(words[1], "scenes");
    if (!strcmp(words[1], "all"))
        use_everything(art, &wad);
    else if (!is_for_scenes)
        use_states(art);
    else if (!use_scenes(art, words + 5, count - 5, &error))
        return complain_that("%s", error.message);
    builder_add_lump(&output, lump_name("LICENCE"), buffer_bytes(&licence));
    add_used_lumps(&output, &wad, art);
    if (is_for_scenes)
        add_tints(&output, &wad);
    builder_finish(&output, &out);
    return write_file(words[4], buffer_bytes(&out), &error) ? EXIT_CLEAN : complain(words[4], &error);
}
