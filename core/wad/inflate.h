/* zlib's inflate, with a cap on what comes out. */
#ifndef WAD_INFLATE_H
#define WAD_INFLATE_H

#include "base/buffer.h"

typedef enum { DEFLATE_RAW, DEFLATE_WITH_HEADER } DeflateFormat;

/* Unpacks into an empty buffer, which grows with what really comes out. False if the stream is damaged, is cut short
 * or holds more than `most` bytes. Free the buffer either way. */
bool inflate_at_most(Buffer *out, Bytes packed, DeflateFormat format, size_t most);

#endif
