/* An ignore file, as the commands read one. */
#ifndef CLI_IGNORE_FILE_H
#define CLI_IGNORE_FILE_H

#include "check/report/ignore.h"

/* Zeroed, it is empty. */
typedef struct {
    Buffer text;
    IgnoreList keys; /* which point into the text */
} IgnoreFile;

/* `only_map` is as for ignore_list_read. Complains and returns false on bad input. Free it either way. */
bool ignore_file_read(IgnoreFile *file, const char *path, const char *only_map);
void ignore_file_free(IgnoreFile *file);

#endif
