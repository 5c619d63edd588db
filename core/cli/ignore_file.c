#include "cli/ignore_file.h"

#include "cli/cli.h"

bool ignore_file_read(IgnoreFile *file, const char *path, const char *only_map) {
    Error error = {0};
    bool is_read = read_file(path, &file->text, &error) &&
                   ignore_list_read(&file->keys, buffer_bytes(&file->text), only_map, &error);
    return is_read || refuse(path, &error);
}

void ignore_file_free(IgnoreFile *file) {
    buffer_free(&file->text);
    free(file->keys.items);
}
