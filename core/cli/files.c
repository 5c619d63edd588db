/* The command's dealings with the operating system. */
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { MAX_FILE_MEGABYTES = 1024, MAX_STREAM_MEGABYTES = 256, CHUNK = 1 << 16 };

static bool read_stream(FILE *file, Buffer *content, Error *error) {
    struct stat status;
    bool is_sized = !fstat(fileno(file), &status) && S_ISREG(status.st_mode);
    int megabytes = is_sized ? MAX_FILE_MEGABYTES : MAX_STREAM_MEGABYTES;
    size_t limit = (size_t)megabytes << 20;
    if (is_sized && (uint64_t)status.st_size > limit)
        return fail(error, "larger than the limit of %d MB", megabytes);
    for (size_t wanted = is_sized ? (size_t)status.st_size + 1 : CHUNK; !feof(file); wanted = content->size + CHUNK) {
        content->capacity = content->size + wanted + 1;
        content->data = reallocate(content->data, content->capacity, 1);
        content->size += fread(content->data + content->size, 1, wanted, file);
        content->data[content->size] = 0;
        if (ferror(file))
            return fail(error, "cannot read it: %s", strerror(errno));
        if (content->size > limit)
            return fail(error, "larger than the limit of %d MB", megabytes);
    }
    return true;
}

bool read_file(const char *path, Buffer *content, Error *error) {
    if (!strcmp(path, "-"))
        return read_stream(stdin, content, error);
    FILE *file = fopen(path, "rb");
    if (!file)
        return fail(error, "cannot open it: %s", strerror(errno));
    bool is_read = read_stream(file, content, error);
    fclose(file);
    return is_read;
}

bool write_file(const char *path, Bytes content, Error *error) {
    bool is_output = !strcmp(path, "-");
    FILE *file = is_output ? stdout : fopen(path, "wb");
    if (!file)
        return fail(error, "cannot create it: %s", strerror(errno));
    bool is_written = fwrite(content.data, 1, content.size, file) == content.size;
    is_written &= !(is_output ? fflush(file) : fclose(file));
    return is_written || fail(error, "cannot write it: %s", strerror(errno));
}

const char *find_freedoom(bool is_episodic) {
    static const char *const paths[][2] = {
        {"/usr/share/games/doom/freedoom2.wad", "/usr/share/games/doom/freedoom1.wad"},
        {"/usr/share/doom/freedoom2.wad", "/usr/share/doom/freedoom1.wad"},
        {"/usr/local/share/games/doom/freedoom2.wad", "/usr/local/share/games/doom/freedoom1.wad"},
        {"/usr/local/share/doom/freedoom2.wad", "/usr/local/share/doom/freedoom1.wad"},
    };
    struct stat status;
    for (int i = 0; i < COUNT_OF(paths); i++)
        if (!stat(paths[i][is_episodic], &status))
            return paths[i][is_episodic];
    return NULL;
}

bool flush_output(Buffer *out) {
    bool is_written = fwrite(buffer_text(out), 1, out->size, stdout) == out->size;
    buffer_clear(out);
    return is_written;
}

bool flush_if_long(Buffer *out) {
    return out->size < CHUNK || flush_output(out);
}

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double seconds_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double processor_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}
