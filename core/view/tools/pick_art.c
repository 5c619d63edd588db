/* A build step: copies the art that the page needs out of Freedoom, into a small gzipped WAD.
 * It asks the art loader for every picture wanted, and keeps the lumps that the loader used. */
#include "cli/cli.h"
#include "scene/scene.h"
#include "view/art.h"
#include "view/looks.h"
#include "wad/little_endian.h"
#include "wad/textures.h"

#include <zlib.h>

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

typedef struct {
    Buffer content, directory;
    int32_t count;
} Output;

static void add_lump(Output *output, LumpName name, Bytes bytes) {
    write_32(&output->directory, WAD_HEADER_SIZE + output->content.size);
    write_32(&output->directory, bytes.size);
    buffer_append(&output->directory, name.text, LUMP_NAME_SIZE);
    buffer_append(&output->content, bytes.data, bytes.size);
    output->count++;
}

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
                if (look_of_thing(&look, &laboratory, &(SeenThing){.type = type, .status = status}, tic))
                    use_look(art, &look);
            for (EffectKind kind = EFFECT_PUFF; kind <= EFFECT_FOG; kind++)
                if (look_of_effect(&look, &(Effect){.kind = kind, .type = type}, tic))
                    use_look(art, &look);
        }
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

static void add_tints(Output *output, const Wad *freedoom) {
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
    add_lump(output, lump_name(TINTS_LUMP), buffer_bytes(&tints));
    buffer_free(&tints);
    textures_free(&textures);
    art_free(art);
}

/* In Freedoom's own order, with its markers, so that each lump stays what it was. */
static void add_used_lumps(Output *output, const Wad *freedoom, const Art *art) {
    static const char *const always[] = {"COLORMAP", "TEXTURE1", "PNAMES", "S_START", "S_END", "F_START", "F_END"};
    bool *is_used = allocate(freedoom->lumps.count, sizeof *is_used);
    const ArtIndex *index = art_contents(art);
    for (const ArtEntry *entry = index->items; entry < index->items + index->count; entry++)
        is_used[entry->lump - freedoom->lumps.items] |= entry->was_decoded;
    for (int32_t i = 0; i < freedoom->lumps.count; i++) {
        const Lump *lump = &freedoom->lumps.items[i];
        for (int k = 0; k < COUNT_OF(always); k++)
            is_used[i] |= lump_name_is(lump->name, always[k]);
        if (is_used[i])
            add_lump(output, lump->name, lump->bytes);
    }
    const Palette *palette = art_palette(art);
    add_lump(output, lump_name("PLAYPAL"), (Bytes){(const uint8_t *)palette->colours, sizeof palette->colours});
    free(is_used);
}

static bool save(const char *path, const Output *output) {
    Buffer wad = {0};
    buffer_add_text(&wad, "PWAD");
    write_32(&wad, output->count);
    write_32(&wad, WAD_HEADER_SIZE + output->content.size);
    buffer_append(&wad, output->content.data, output->content.size);
    buffer_append(&wad, output->directory.data, output->directory.size);
    gzFile file = gzopen(path, "wb9");
    bool is_written = file && gzwrite(file, wad.data, wad.size) > 0;
    buffer_free(&wad);
    return file && gzclose(file) == Z_OK && is_written;
}

int main(int count, char **words) {
    if (count < 4)
        return complain_that("usage: pick-art FREEDOOM2.WAD LICENCE OUTPUT [SCENE...]");
    /* Static, because it all lasts until the program ends. */
    static Buffer file, licence;
    static Wad wad;
    static Output output;
    Error error = {0};
    if (!read_file(words[1], &file, &error) || !wad_open(&wad, buffer_bytes(&file), &error))
        return complain(words[1], &error);
    if (!read_file(words[2], &licence, &error))
        return complain(words[2], &error);
    Art *art = art_create(&(const Wad *){&wad}, 1);
    if (!use_scene(art, text_bytes(sampler), &error))
        return complain("the sampler", &error);
    for (int i = 4; i < count; i++) {
        Buffer text = {0};
        if (!read_file(words[i], &text, &error) || !use_scene(art, buffer_bytes(&text), &error))
            return complain(words[i], &error);
        buffer_free(&text);
    }
    art_texture(art, lump_name("SKY1"));
    use_sprites(art);
    add_lump(&output, lump_name("LICENCE"), buffer_bytes(&licence));
    add_used_lumps(&output, &wad, art);
    add_tints(&output, &wad);
    art_free(art);
    return save(words[3], &output) ? EXIT_CLEAN : complain_that("cannot write %s", words[3]);
}
