/* Hands a file to the caller of the API. */
#ifndef API_FILE_H
#define API_FILE_H

#include "base/buffer.h"
#include "base/memory.h"
#include "buglab.h"

#include <string.h>

/* Frees the buffer. */
static inline BuglabFile *release_as_file(Buffer *content) {
    BuglabFile *file = allocate(1, sizeof *file + content->size);
    file->size = (uint32_t)content->size;
    memcpy(file->bytes, content->data, content->size);
    buffer_free(content);
    return file;
}

#endif
