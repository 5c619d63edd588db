#include "cli/output.h"

#include "cli/paths.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERMISSION_BITS = 0777, MOST_DRAFT_NAMES = 1000 };

/* A file on its way. Both are empty for a device or a pipe, which is written in place. */
typedef struct {
    Buffer target, draft;
} Pending;

static bool is_same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_at(const struct stat *file, const char *path) {
    struct stat other;
    return !stat(path, &other) && is_same_file(file, &other);
}

/* Under Node.js, an older Emscripten's fstat knows nothing of the standard streams. */
static bool is_open_as(const struct stat *file, int descriptor, const char *device) {
    struct stat other;
    return (!fstat(descriptor, &other) && is_same_file(file, &other)) || is_at(file, device);
}

static bool is_input(const struct stat *file, const InputPaths *inputs) {
    for (int i = 0; i < COUNT_OF(inputs->paths); i++) {
        const char *path = inputs->paths[i];
        if (path && (strcmp(path, "-") ? is_at(file, path) : is_open_as(file, STDIN_FILENO, "/dev/stdin")))
            return true;
    }
    return false;
}

static bool is_standard_output(const char *path) {
    struct stat file;
    return !strcmp(path, "-") || (!stat(path, &file) && is_open_as(&file, STDOUT_FILENO, "/dev/stdout"));
}

static bool is_stream(const char *path) {
    struct stat file;
    return is_standard_output(path) || (!stat(path, &file) && !S_ISREG(file.st_mode));
}

static bool check_place(const Output *output, const InputPaths *inputs, Error *error) {
    struct stat old;
    if (!strcmp(output->path, "-") || stat(output->path, &old))
        return true;
    if (S_ISDIR(old.st_mode))
        return fail(error, "it is a folder: choose another name with -o");
    if (!S_ISREG(old.st_mode))
        return true;
    if (is_input(&old, inputs))
        return fail(error, "it is an input of this command: choose another name with -o");
    if (old.st_size && !output->may_replace)
        return fail(error, "it exists, and may hold your work: choose another name with -o, or replace it "
                           "with --force");
    /* A rename would not mind that the file is read-only. */
    return !access(output->path, W_OK) || fail(error, "cannot write it: %s", strerror(errno));
}

/* Makes the target's folder if only that is missing. */
static FILE *open_draft(Pending *pending) {
    const char *target = buffer_text(&pending->target);
    int folder_size = (int)(base_name(target) - target);
    Buffer path = {0};
    buffer_append(&path, target, (size_t)folder_size);
    if (folder_size)
        mkdir(buffer_text(&path), PERMISSION_BITS);
    for (int number = 0; number < MOST_DRAFT_NAMES; number++) {
        buffer_clear(&path);
        buffer_print(&path, "%.*s.buglab-%d.part", folder_size, target, number);
        FILE *file = fopen(buffer_text(&path), "wbx");
        if (file) {
            pending->draft = path;
            return file;
        }
        if (errno != EEXIST)
            break;
    }
    buffer_free(&path);
    return NULL;
}

static bool write_draft(Pending *pending, const Output *output, Error *error) {
    /* A link stays a link, and the file that it points to is replaced. */
    char *resolved = realpath(output->path, NULL);
    buffer_add_text(&pending->target, resolved ? resolved : output->path);
    free(resolved);
    FILE *file = open_draft(pending);
    if (!file)
        return fail(error, "cannot create it: %s", strerror(errno));
    struct stat old;
    if (!stat(output->path, &old))
        chmod(buffer_text(&pending->draft), old.st_mode & PERMISSION_BITS);
    Bytes content = output->content;
    bool is_written =
        (fwrite(content.data, 1, content.size, file) == content.size && !fflush(file) && !fsync(fileno(file))) ||
        fail(error, "cannot write it: %s", strerror(errno));
    return (!fclose(file) || fail(error, "cannot write it: %s", strerror(errno))) && is_written;
}

static bool put_in_place(Pending *pending, const Output *output, Error *error) {
    if (!pending->draft.size)
        return write_file(is_standard_output(output->path) ? "-" : output->path, output->content, error);
    if (rename(buffer_text(&pending->draft), buffer_text(&pending->target)))
        return fail(error, "cannot replace it: %s", strerror(errno));
    buffer_clear(&pending->draft);
    return true;
}

bool save_outputs(const Output *outputs, int count, const InputPaths *inputs) {
    Pending *pending = allocate((size_t)count, sizeof *pending);
    Error error = {0};
    const Output *failed = NULL;
    for (int i = 0; i < count && !failed; i++)
        if (!check_place(&outputs[i], inputs, &error))
            failed = &outputs[i];
    for (int i = 0; i < count && !failed; i++)
        if (!is_stream(outputs[i].path) && !write_draft(&pending[i], &outputs[i], &error))
            failed = &outputs[i];
    for (int i = 0; i < count && !failed; i++)
        if (!put_in_place(&pending[i], &outputs[i], &error))
            failed = &outputs[i];
    if (failed)
        complain(failed->path, &error);
    for (int i = 0; i < count; i++) {
        if (pending[i].draft.size)
            remove(buffer_text(&pending[i].draft));
        buffer_free(&pending[i].draft);
        buffer_free(&pending[i].target);
    }
    free(pending);
    return !failed;
}

Buffer read_existing(const char *path) {
    Buffer content = {0};
    Error ignored = {0};
    if (!is_stream(path) && !read_file(path, &content, &ignored))
        buffer_free(&content);
    return content;
}
