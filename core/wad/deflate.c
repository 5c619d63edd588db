#include "wad/deflate.h"

#include "base/memory.h"

#define ZLIB_CONST
#include <zlib.h>

enum { USUAL_MEMORY_LEVEL = 8 };

/* With this, nothing in zlib's deflate can fail. */
static void *allocate_for_zlib(void *context, uInt count, uInt size) {
    (void)context;
    return allocate(count, size);
}

void deflate_onto(Buffer *out, Bytes content, DeflateFormat format) {
    z_stream stream = {.next_in = content.data, .avail_in = (uInt)content.size, .zalloc = allocate_for_zlib};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, format == DEFLATE_RAW ? -MAX_WBITS : MAX_WBITS,
                 USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, content.size);
    Bytef *packed = stream.next_out = allocate(stream.avail_out, 1);
    deflate(&stream, Z_FINISH);
    buffer_append(out, packed, stream.total_out);
    deflateEnd(&stream);
    free(packed);
}
