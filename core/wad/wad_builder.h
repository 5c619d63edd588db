/* Puts lumps together as a PWAD. */
#ifndef WAD_WAD_BUILDER_H
#define WAD_WAD_BUILDER_H

#include "base/buffer.h"
#include "wad/lump_name.h"

/* Ready when zeroed. */
typedef struct {
    Buffer content, directory;
    int32_t count;
} WadBuilder;

void builder_add_lump(WadBuilder *builder, LumpName name, Bytes bytes);
/* Appends the file, and frees the builder. */
void builder_finish(WadBuilder *builder, Buffer *out);

#endif
