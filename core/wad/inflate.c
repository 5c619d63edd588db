#include "wad/inflate.h"

#include "base/memory.h"

#define ZLIB_CONST
#include <zlib.h>

enum { FIRST_CAPACITY = 1 << 16, GROWTH = 4 };

bool inflate_at_most(Buffer *out, Bytes packed, DeflateFormat format, size_t most) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size};
    int status = inflateInit2(&stream, format == DEFLATE_RAW ? -MAX_WBITS : MAX_WBITS);
    /* One spare byte shows that the stream is too long, and another holds the final zero. */
    while (status == Z_OK && out->size <= most) {
        size_t wanted = out->size * GROWTH + FIRST_CAPACITY;
        out->capacity = (wanted < most ? wanted : most) + 1;
        out->data = reallocate(out->data, out->capacity + 1, 1);
        stream.next_out = (Bytef *)out->data + out->size;
        stream.avail_out = (uInt)(out->capacity - out->size);
        status = inflate(&stream, Z_NO_FLUSH);
        out->size = stream.total_out;
        out->data[out->size] = 0;
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END && out->size <= most;
}
