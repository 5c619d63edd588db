#include "wad/wad_builder.h"

#include "wad/little_endian.h"
#include "wad/map_format.h"

void builder_add_lump(WadBuilder *builder, LumpName name, Bytes bytes) {
    write_32(&builder->directory, (uint32_t)(WAD_HEADER_SIZE + builder->content.size));
    write_32(&builder->directory, (uint32_t)bytes.size);
    buffer_append(&builder->directory, name.text, LUMP_NAME_SIZE);
    if (bytes.size)
        buffer_append(&builder->content, bytes.data, bytes.size);
    builder->count++;
}

void builder_finish(WadBuilder *builder, Buffer *out) {
    buffer_add_text(out, "PWAD");
    write_32(out, (uint32_t)builder->count);
    write_32(out, (uint32_t)(WAD_HEADER_SIZE + builder->content.size));
    buffer_append(out, buffer_text(&builder->content), builder->content.size);
    buffer_append(out, buffer_text(&builder->directory), builder->directory.size);
    buffer_free(&builder->content);
    buffer_free(&builder->directory);
    *builder = (WadBuilder){0};
}
