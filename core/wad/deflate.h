/* zlib's deflate. */
#ifndef WAD_DEFLATE_H
#define WAD_DEFLATE_H

#include "wad/inflate.h"

void deflate_onto(Buffer *out, Bytes content, DeflateFormat format);

#endif
