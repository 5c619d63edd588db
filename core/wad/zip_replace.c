#include "wad/zip_replace.h"

#include "wad/deflate.h"
#include "wad/little_endian.h"
#include "wad/zip.h"

#include <zlib.h>

/* Where each record keeps the checksum, which the two sizes follow. */
enum { SUMS_IN_HEADER = 14, SUMS_IN_ENTRY = 16, SUMS_SIZE = 12 };
enum { HEADER_OFFSET_IN_ENTRY = 42, DIRECTORY_OFFSET_IN_END = 16, ZIP64_LOCATOR_SIZE = 20 };
enum { HAS_DESCRIPTOR = 8 }; /* the checksum and sizes follow the data */

static bool find_member(Bytes file, int32_t number, Zip *zip, ZipMember *member, Error *error) {
    bool is_found = zip_open(zip, file, error);
    for (int32_t i = 0; is_found && i <= number; i++)
        is_found = zip_next(zip, member, error);
    return is_found;
}

bool zip_extract(Bytes file, int32_t number, Buffer *out, Error *error) {
    Zip zip;
    ZipMember member = {0};
    return find_member(file, number, &zip, &member, error) && zip_unpack(&zip, &member, out, error);
}

static bool has_at(Bytes file, uint64_t at, const char *signature) {
    return bytes_hold(file, at, 4) && !memcmp(file.data + at, signature, 4);
}

/* The member's packed bytes in the old file, and what takes their place. */
typedef struct {
    ZipMember member;
    size_t start, end;
    uint8_t sums[SUMS_SIZE];
    uint32_t growth; /* wraps if it shrinks */
} Replacement;

static void mend_own_records(Buffer *out, Bytes old, const Replacement *change) {
    const ZipMember *member = &change->member;
    bool has_descriptor = member->flags & HAS_DESCRIPTOR;
    for (size_t field = 0; field < SUMS_SIZE; field += 4) {
        size_t at = member->header_at + SUMS_IN_HEADER + field;
        if (!has_descriptor || read_u32(old.data + at))
            memcpy(out->data + at, change->sums + field, 4);
    }
    size_t descriptor = change->end + (has_at(old, change->end, "PK\7\10") ? 4 : 0);
    if (has_descriptor && bytes_hold(old, descriptor, SUMS_SIZE) && read_u32(old.data + descriptor) == member->checksum)
        memcpy(out->data + (uint32_t)(descriptor + change->growth), change->sums, SUMS_SIZE);
}

static bool mend_directory(Buffer *out, Bytes old, int32_t number, const Replacement *change, Error *error) {
    Zip zip;
    if (!zip_open(&zip, old, error))
        return false;
    if (zip.next_entry < change->end || zip.end_at < zip.next_entry)
        return fail(error, "the archive's directory is not at its end: unpack it first");
    store_32(out->data + (uint32_t)(zip.end_at + change->growth) + DIRECTORY_OFFSET_IN_END,
             (uint32_t)zip.next_entry + change->growth);
    for (int32_t i = 0; zip.entries_left; i++) {
        char *entry = out->data + (uint32_t)(zip.next_entry + change->growth);
        ZipMember other;
        if (!zip_next(&zip, &other, error))
            return false;
        if (i == number)
            memcpy(entry + SUMS_IN_ENTRY, change->sums, SUMS_SIZE);
        else if (other.header_at >= change->end)
            store_32(entry + HEADER_OFFSET_IN_ENTRY, other.header_at + change->growth);
        else if ((uint64_t)other.header_at + ZIP_HEADER_SIZE + other.packed_size > change->member.header_at)
            return fail(error, "two files in the archive share their bytes: unpack it first");
    }
    return true;
}

bool zip_replace(Buffer *file, int32_t number, Bytes content, Error *error) {
    Bytes old = buffer_bytes(file);
    Zip zip;
    Replacement change = {0};
    if (!find_member(old, number, &zip, &change.member, error))
        return false;
    const uint8_t *header = old.data + change.member.header_at;
    if (read_u32(header + SUMS_IN_HEADER + 4) == UINT32_MAX || has_at(old, zip.end_at - ZIP64_LOCATOR_SIZE, "PK\6\7"))
        return fail(error, "it is a ZIP64 archive, which cannot be written: unpack it first");
    change.start = change.member.header_at + ZIP_HEADER_SIZE + read_u16(header + 26) + read_u16(header + 28);
    change.end = change.start + change.member.packed_size;

    Buffer out = {0};
    buffer_append(&out, old.data, change.start);
    if (change.member.method == ZIP_STORED)
        buffer_append(&out, content.data, content.size);
    else
        deflate_onto(&out, content, DEFLATE_RAW);
    change.growth = (uint32_t)(out.size - change.end);
    store_32(change.sums, (uint32_t)crc32_z(0, content.data, content.size));
    store_32(change.sums + 4, (uint32_t)(out.size - change.start));
    store_32(change.sums + 8, (uint32_t)content.size);
    buffer_append(&out, old.data + change.end, old.size - change.end);
    mend_own_records(&out, old, &change);
    bool is_done = mend_directory(&out, old, number, &change, error);
    buffer_free(is_done ? file : &out);
    if (is_done)
        *file = out;
    return is_done;
}
