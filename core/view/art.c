#include "view/art.h"

#include "wad/little_endian.h"
#include "wad/textures.h"

typedef struct {
    bool was_composed;
    Image *image;
} Composite;

/* The textures that one WAD defines. */
typedef struct {
    Textures textures;
    Bytes patch_names;
    Composite *composites;
} TextureSet;

struct Art {
    Palette palette;
    ArtIndex index;
    Animations animations;
    LIST(TextureSet) sets;
    Bytes tints;
    Budget budget;
    Image *surfaces[PALETTE_COLOURS], *figures[FIGURE_COUNT], *grille;
};

enum { PATCH_COUNT_SIZE = 4, MAX_TINTS = 4096 };

static const Colour muted_colours[] = {{139, 139, 139}, {151, 123, 91},  {111, 123, 87}, {119, 119, 131},
                                       {124, 118, 107}, {159, 135, 111}, {103, 103, 103}};

static Bytes lump_named(const Art *art, const char *name) {
    const ArtEntry *entry = art_index_find(&art->index, ART_PATCH, lump_name(name));
    return entry ? entry->lump->bytes : (Bytes){0};
}

static void read_palette(Art *art) {
    Palette *palette = &art->palette;
    Bytes colours = lump_named(art, "PLAYPAL"), shades = lump_named(art, "COLORMAP");
    bool has_colours = colours.size >= sizeof palette->colours;
    if (has_colours)
        memcpy(palette->colours, colours.data, sizeof palette->colours);
    else
        palette_set_plain_colours(palette);
    if (has_colours && shades.size >= sizeof palette->shades)
        memcpy(palette->shades, shades.data, sizeof palette->shades);
    else
        palette_derive_shades(palette);
}

static void read_texture_sets(Art *art, const Wad *const *wads, int count) {
    const Wad *below = NULL;
    Bytes patch_names = {0};
    for (int i = 0; i < count; i++) {
        const Lump *own_names = wad_find(wads[i], "PNAMES");
        TextureSet set = {.patch_names = patch_names = own_names ? own_names->bytes : patch_names};
        Error ignored;
        textures_read(&set.textures, wads[i], below, &ignored);
        set.composites = allocate(set.textures.list.count, sizeof *set.composites);
        LIST_PUSH(art->sets, set);
        if (wad_find(wads[i], "TEXTURE1"))
            below = wads[i];
    }
}

Art *art_create(const Wad *const *wads, int count) {
    Art *art = allocate(1, sizeof *art);
    art->budget.texels = MAX_ART_TEXELS;
    art_index_build(&art->index, wads, count);
    art->tints = lump_named(art, TINTS_LUMP);
    read_palette(art);
    animations_read(&art->animations, wads, count);
    read_texture_sets(art, wads, count);
    return art;
}

void art_free(Art *art) {
    if (!art)
        return;
    for (TextureSet *set = art->sets.items; art->sets.count--; set++) {
        for (int32_t i = 0; i < set->textures.list.count; i++)
            free(set->composites[i].image);
        free(set->composites);
        textures_free(&set->textures);
    }
    for (int i = 0; i < PALETTE_COLOURS; i++)
        free(art->surfaces[i]);
    for (int i = 0; i < FIGURE_COUNT; i++)
        free(art->figures[i]);
    free(art->grille);
    free(art->sets.items);
    animations_free(&art->animations);
    art_index_free(&art->index);
    free(art);
}

const Palette *art_palette(const Art *art) {
    return &art->palette;
}

const Animations *art_animations(const Art *art) {
    return &art->animations;
}

const ArtIndex *art_contents(const Art *art) {
    return &art->index;
}

static const Image *decoded(Art *art, ArtEntry *entry) {
    if (!entry)
        return NULL;
    if (!entry->was_decoded)
        entry->image = (entry->kind == ART_FLAT ? image_from_flat : image_from_patch)(&art->budget, entry->lump->bytes);
    entry->was_decoded = true;
    return entry->image;
}

static const Image *patch_numbered(Art *art, const TextureSet *set, size_t number) {
    size_t at = PATCH_COUNT_SIZE + number * LUMP_NAME_SIZE;
    if (at + LUMP_NAME_SIZE > set->patch_names.size)
        return NULL;
    return decoded(art, art_index_find(&art->index, ART_PATCH, lump_name((const char *)set->patch_names.data + at)));
}

/* NULL unless every patch is there. */
static Image *compose(Art *art, const TextureSet *set, const Texture *texture) {
    Image *image = NULL;
    for (size_t at = 0; at < texture->patches.size; at += TEXTURE_PATCH_SIZE) {
        const uint8_t *record = texture->patches.data + at;
        const Image *patch = patch_numbered(art, set, read_u16(record + 4));
        if (patch && !image)
            image = image_within(&art->budget, texture->width, texture->height);
        if (!patch || !image || !image_paint(&art->budget, image, patch, read_i16(record), read_i16(record + 2))) {
            free(image);
            return NULL;
        }
    }
    return image;
}

static Colour tint_of(const Art *art, LumpName name) {
    const Tint *tints = (const Tint *)art->tints.data;
    for (size_t i = 0; i < art->tints.size / sizeof *tints && i < MAX_TINTS; i++)
        if (!memcmp(tints[i].name, name.text, LUMP_NAME_SIZE))
            return tints[i].colour;
    return muted_colours[lump_name_key(name) % COUNT_OF(muted_colours)];
}

static const Image *surface_for(Art *art, LumpName name) {
    uint8_t colour = palette_nearest(&art->palette, tint_of(art, name));
    if (!art->surfaces[colour])
        art->surfaces[colour] = plain_surface(&art->palette, colour);
    return art->surfaces[colour];
}

const Image *art_find_texture(Art *art, LumpName name) {
    for (int32_t i = art->sets.count; i--;) {
        TextureSet *set = &art->sets.items[i];
        int32_t number = textures_find(&set->textures, name);
        if (number == NONE)
            continue;
        Composite *composite = &set->composites[number];
        if (!composite->was_composed)
            *composite = (Composite){true, compose(art, set, &set->textures.list.items[number])};
        if (composite->image)
            return composite->image;
    }
    return NULL;
}

const Image *art_texture(Art *art, LumpName name) {
    const Image *image = art_find_texture(art, name);
    return image ? image : surface_for(art, name);
}

const Image *art_flat(Art *art, LumpName name) {
    const Image *image = decoded(art, art_index_find(&art->index, ART_FLAT, name));
    return image ? image : surface_for(art, name);
}

const Image *art_sprite(Art *art, const char *sprite, char frame, int rotation, bool *mirrored) {
    ArtEntry *entry = art_index_find_sprite(&art->index, sprite, frame, rotation);
    if (!entry)
        entry = art_index_find_sprite(&art->index, sprite, frame, 0);
    *mirrored = entry && entry->mirrored;
    return decoded(art, entry);
}

const Image *art_figure(Art *art, Figure figure) {
    if (!art->figures[figure])
        art->figures[figure] = plain_figure(&art->palette, figure);
    return art->figures[figure];
}

const Image *art_grille(Art *art) {
    if (!art->grille)
        art->grille = plain_grille(&art->palette);
    return art->grille;
}
