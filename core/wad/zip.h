/* The directory of a ZIP file, and its stored or deflated members. */
#ifndef WAD_ZIP_H
#define WAD_ZIP_H

#include "base/words.h"

enum { ZIP_HEADER_SIZE = 30, ZIP_STORED = 0 };

typedef struct {
    Bytes file;
    uint64_t next_entry;
    int32_t entries_left;
    uint64_t end_at; /* the record that closes the directory */
} Zip;

typedef struct {
    Word path;
    uint32_t flags, method, checksum, packed_size, size, header_at;
} ZipMember;

bool zip_open(Zip *zip, Bytes file, Error *error);
/* Call while entries_left is not 0. */
bool zip_next(Zip *zip, ZipMember *member, Error *error);
/* Into an empty buffer, never taking more than the member's stated size. Free the buffer either way. */
bool zip_unpack(const Zip *zip, const ZipMember *member, Buffer *out, Error *error);

#endif
