#include "view/png.h"

#include <zlib.h>

enum { BITS_PER_PIXEL = 8, INDEXED_COLOUR = 3, NO_FILTER = 0 };

static void add_big_endian(Buffer *out, uint32_t value) {
    buffer_append(out, (uint8_t[]){value >> 24, value >> 16, value >> 8, value}, 4);
}

static void add_chunk(Buffer *out, const char *type, Bytes content) {
    add_big_endian(out, content.size);
    size_t start = out->size;
    buffer_add_text(out, type);
    buffer_append(out, content.data, content.size);
    add_big_endian(out, crc32_z(0, buffer_bytes(out).data + start, out->size - start));
}

bool png_write(Buffer *out, const Picture *picture, const Palette *palette) {
    Buffer header = {0}, rows = {0};
    add_big_endian(&header, picture->width);
    add_big_endian(&header, picture->height);
    buffer_append(&header, (uint8_t[]){BITS_PER_PIXEL, INDEXED_COLOUR, 0, 0, 0}, 5);
    for (int32_t y = 0; y < picture->height; y++) {
        buffer_add_char(&rows, NO_FILTER);
        buffer_append(&rows, picture->pixels + y * picture->width, picture->width);
    }
    uLongf size = compressBound(rows.size);
    uint8_t *packed = allocate(size, 1);
    bool is_packed = compress(packed, &size, buffer_bytes(&rows).data, rows.size) == Z_OK;
    if (is_packed) {
        buffer_add_text(out, "\x89PNG\r\n\x1a\n");
        add_chunk(out, "IHDR", buffer_bytes(&header));
        add_chunk(out, "PLTE", (Bytes){(const uint8_t *)palette->colours, sizeof palette->colours});
        add_chunk(out, "IDAT", (Bytes){packed, size});
        add_chunk(out, "IEND", text_bytes(""));
    }
    free(packed);
    buffer_free(&rows);
    buffer_free(&header);
    return is_packed;
}
