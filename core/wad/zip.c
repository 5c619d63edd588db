#include "wad/zip.h"

#include "wad/inflate.h"
#include "wad/little_endian.h"

#include <zlib.h>

enum { END_SIZE = 22, ENTRY_SIZE = 46, MAX_COMMENT = 0xffff };
enum { DEFLATED = 8, ENCRYPTED = 1 };

/* A record of that size and signature, or NULL. */
static const uint8_t *record_at(Bytes file, uint64_t at, size_t size, const char *signature) {
    return bytes_hold(file, at, size) && !memcmp(file.data + at, signature, 4) ? file.data + at : NULL;
}

static bool refuse_zip_64(Error *error) {
    return fail(error, "it is a ZIP64 archive: unpack it first");
}

bool zip_open(Zip *zip, Bytes file, Error *error) {
    for (size_t back = END_SIZE; back <= file.size && back <= END_SIZE + MAX_COMMENT; back++) {
        const uint8_t *end = record_at(file, file.size - back, END_SIZE, "PK\5\6");
        if (!end)
            continue;
        *zip = (Zip){file, read_u32(end + 16), read_u16(end + 10), file.size - back};
        return (zip->next_entry != UINT32_MAX && zip->entries_left != UINT16_MAX) || refuse_zip_64(error);
    }
    return fail(error, "the archive has no directory: it is cut short or damaged");
}

bool zip_next(Zip *zip, ZipMember *member, Error *error) {
    const uint8_t *entry = record_at(zip->file, zip->next_entry, ENTRY_SIZE, "PK\1\2");
    if (!entry || !bytes_hold(zip->file, zip->next_entry + ENTRY_SIZE, read_u16(entry + 28)))
        return fail(error, "the archive's directory is damaged");
    *member = (ZipMember){.path = {(const char *)entry + ENTRY_SIZE, read_u16(entry + 28)},
                          .flags = read_u16(entry + 8),
                          .method = read_u16(entry + 10),
                          .checksum = read_u32(entry + 16),
                          .packed_size = read_u32(entry + 20),
                          .size = read_u32(entry + 24),
                          .header_at = read_u32(entry + 42)};
    zip->next_entry += (uint64_t)ENTRY_SIZE + read_u16(entry + 28) + read_u16(entry + 30) + read_u16(entry + 32);
    zip->entries_left--;
    return (member->size != UINT32_MAX && member->packed_size != UINT32_MAX) || refuse_zip_64(error);
}

bool zip_unpack(const Zip *zip, const ZipMember *member, Buffer *out, Error *error) {
    if (member->flags & ENCRYPTED)
        return fail(error, "it is encrypted");
    if (member->method != ZIP_STORED && member->method != DEFLATED)
        return fail(error, "it is packed by method %d, not by deflate: unpack it first", (int)member->method);
    const uint8_t *header = record_at(zip->file, member->header_at, ZIP_HEADER_SIZE, "PK\3\4");
    uint64_t start =
        header ? (uint64_t)member->header_at + ZIP_HEADER_SIZE + read_u16(header + 26) + read_u16(header + 28) : 0;
    if (!header || !bytes_hold(zip->file, start, member->packed_size))
        return fail(error, "it is cut short");

    Bytes packed = {zip->file.data + start, member->packed_size};
    if (member->method == ZIP_STORED)
        buffer_append(out, packed.data, packed.size);
    bool is_whole = member->method == ZIP_STORED || inflate_at_most(out, packed, DEFLATE_RAW, member->size);
    if (!is_whole || out->size != member->size || crc32(0, buffer_bytes(out).data, member->size) != member->checksum)
        return fail(error, "it is damaged: its size or checksum is not the stated one");
    return true;
}
