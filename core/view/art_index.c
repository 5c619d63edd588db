#include "view/art_index.h"

#include "defs/defs.h"

enum { MIRROR_AT = 6, EVERY_ROTATION = '0' };

static LumpName view_name(const char *sprite, char frame, char rotation) {
    return (LumpName){{sprite[0], sprite[1], sprite[2], sprite[3], frame, rotation}};
}

static void add_entry(ArtIndex *index, ArtKind kind, LumpName name, const Lump *lump, bool mirrored) {
    ArtEntry entry = {.key = lump_name_key(name), .kind = kind, .order = index->count, lump, mirrored};
    LIST_PUSH(*index, entry);
}

/* TROOA2A8 is frame A from direction 2, and mirrored from direction 8. */
static void add_sprite(ArtIndex *index, const Lump *lump) {
    const char *name = lump->name.text;
    add_entry(index, ART_SPRITE, view_name(name, name[SPRITE_LETTERS], name[SPRITE_LETTERS + 1]), lump, false);
    if (name[MIRROR_AT])
        add_entry(index, ART_SPRITE, view_name(name, name[MIRROR_AT], name[MIRROR_AT + 1]), lump, true);
}

static void add_wad(ArtIndex *index, const Wad *wad) {
    ArtKind section = ART_PATCH;
    for (int32_t i = 0; i < wad->lumps.count; i++) {
        const Lump *lump = &wad->lumps.items[i];
        const char *name = lump->name.text;
        const char *marker = name + (name[0] == name[1]); /* SS_START is S_START */
        if (!strcmp(marker, "S_START"))
            section = ART_SPRITE;
        else if (!strcmp(marker, "F_START"))
            section = ART_FLAT;
        else if (!strcmp(marker, "S_END") || !strcmp(marker, "F_END"))
            section = ART_PATCH;
        if (!lump->bytes.size)
            continue;
        /* A texture may use a sprite as a patch. */
        add_entry(index, section == ART_FLAT ? ART_FLAT : ART_PATCH, lump->name, lump, false);
        if (section == ART_SPRITE)
            add_sprite(index, lump);
    }
}

static int compare_names(const void *first, const void *second) {
    const ArtEntry *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : (a->key > b->key) - (a->key < b->key);
}

static int compare_latest_first(const void *first, const void *second) {
    int by_name = compare_names(first, second);
    return by_name ? by_name : ((const ArtEntry *)second)->order - ((const ArtEntry *)first)->order;
}

void art_index_build(ArtIndex *index, const Wad *const *wads, int count) {
    *index = (ArtIndex){0};
    for (int i = 0; i < count; i++)
        add_wad(index, wads[i]);
    if (!index->count)
        return;
    qsort(index->items, index->count, sizeof *index->items, compare_latest_first);
    int32_t kept = 1;
    for (int32_t i = 1; i < index->count; i++)
        if (compare_names(&index->items[kept - 1], &index->items[i]))
            index->items[kept++] = index->items[i];
    index->count = kept;
}

void art_index_free(ArtIndex *index) {
    for (int32_t i = 0; i < index->count; i++)
        free(index->items[i].image);
    free(index->items);
}

ArtEntry *art_index_find(const ArtIndex *index, ArtKind kind, LumpName name) {
    ArtEntry wanted = {.key = lump_name_key(name), .kind = kind};
    return index->count ? bsearch(&wanted, index->items, index->count, sizeof wanted, compare_names) : NULL;
}

ArtEntry *art_index_find_sprite(const ArtIndex *index, const char *sprite, char frame, int rotation) {
    ArtEntry *turned = art_index_find(index, ART_SPRITE, view_name(sprite, frame, (char)('1' + rotation)));
    ArtEntry *round = art_index_find(index, ART_SPRITE, view_name(sprite, frame, EVERY_ROTATION));
    if (turned && round)
        return turned->order > round->order ? turned : round;
    return turned ? turned : round;
}
