#include "support/test_art.h"

#include "wad/little_endian.h"

typedef enum { BY_ROW, BY_COLUMN, BY_HALF, LEFT_HALF_ONLY, EVEN } Pattern;

typedef struct {
    const char *name;
    int width, height, left, top;
    Pattern pattern;
    int colour;
} Patch;

static const Patch walls[] = {
    {"ROWS", 16, ROWS_HEIGHT, 0, 0, BY_ROW, 0},
    {"COLUMNS", 48, 16, 0, 0, BY_COLUMN, 0},
    {"FENCE", 16, 40, 0, 0, LEFT_HALF_ONLY, FENCE},
    {"SKY1", 16, 128, 0, 0, EVEN, SKY},
};
static const Patch sprites[] = {
    {"TROOA1", 32, 48, 16, 48, BY_HALF, IMP_LEFT + 1},
    {"TROOA2A8", 32, 48, 16, 48, BY_HALF, IMP_LEFT + 2},
    {"TROOA3A7", 32, 48, 16, 48, BY_HALF, IMP_LEFT + 3},
    {"TROOA4A6", 32, 48, 16, 48, BY_HALF, IMP_LEFT + 4},
    {"TROOA5", 32, 48, 16, 48, BY_HALF, IMP_LEFT + 5},
    {"PUFFA0", 8, 8, 4, 4, EVEN, PUFF},
    {"PUFFB0", 8, 8, 4, 4, EVEN, PUFF + 1},
};

void add_test_lump(Wad *wad, const char *name, Bytes bytes) {
    uint8_t *copy = duplicate(bytes.data, bytes.size, 1);
    LIST_PUSH(wad->blocks, copy);
    LIST_PUSH(wad->lumps, (Lump){.name = lump_name(name), .bytes = {copy, bytes.size}});
}

static void flush(Wad *wad, const char *name, Buffer *content) {
    add_test_lump(wad, name, buffer_bytes(content));
    buffer_free(content);
}

static void add_patch(Wad *wad, const Patch *patch) {
    Buffer out = {0};
    int sizes[] = {patch->width, patch->height, patch->left, patch->top};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        write_16(&out, sizes[i]);
    for (int x = 0; x < patch->width; x++)
        write_32(&out, 8 + 4 * patch->width + x * (patch->height + 5));
    for (int x = 0; x < patch->width; x++) {
        bool is_right = x >= patch->width / 2;
        buffer_append(&out, (uint8_t[]){is_right && patch->pattern == LEFT_HALF_ONLY ? 0xff : 0, patch->height, 0}, 3);
        for (int y = 0; y < patch->height; y++) {
            int offsets[] = {[BY_ROW] = y, [BY_COLUMN] = x, [BY_HALF] = is_right * (IMP_RIGHT - IMP_LEFT), [EVEN] = 0};
            buffer_add_char(&out, (char)(patch->colour + offsets[patch->pattern]));
        }
        write_16(&out, 0xff00);
    }
    flush(wad, patch->name, &out);
}

static void add_textures(Wad *wad) {
    Buffer names = {0}, textures = {0};
    write_32(&names, COUNT_OF(walls));
    write_32(&textures, COUNT_OF(walls));
    for (int i = 0; i < COUNT_OF(walls); i++)
        write_32(&textures, 4 + 4 * COUNT_OF(walls) + 32 * i);
    for (int i = 0; i < COUNT_OF(walls); i++) {
        add_patch(wad, &walls[i]);
        buffer_append(&names, lump_name(walls[i].name).text, LUMP_NAME_SIZE);
        buffer_append(&textures, lump_name(walls[i].name).text, LUMP_NAME_SIZE);
        int words[] = {0, 0, walls[i].width, walls[i].height, 0, 0, 1, 0, 0, i, 0, 0};
        for (int k = 0; k < COUNT_OF(words); k++)
            write_16(&textures, words[k]);
    }
    flush(wad, "PNAMES", &names);
    flush(wad, "TEXTURE1", &textures);
}

Wad test_art(void) {
    Wad wad = {0};
    Buffer out = {0};
    for (int i = 0; i < 3 * 256; i++)
        buffer_add_char(&out, (char)(i / 3));
    flush(&wad, "PLAYPAL", &out);
    add_textures(&wad);
    flush(&wad, "S_START", &out);
    for (int i = 0; i < COUNT_OF(sprites); i++)
        add_patch(&wad, &sprites[i]);
    flush(&wad, "S_END", &out);
    flush(&wad, "FF_START", &out);
    for (int flat = 0; flat < 2; flat++) {
        for (int i = 0; i < 64 * 64; i++)
            buffer_add_char(&out, (char)(FLAT_BASE + (flat ? i / 64 : i % 64)));
        flush(&wad, flat ? "SOUTHWRD" : "EASTWARD", &out);
    }
    flush(&wad, "F_END", &out);
    return wad;
}
