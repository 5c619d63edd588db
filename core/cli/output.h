/* The one way in which a command writes files, so that none is destroyed. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli/cli.h"

typedef struct {
    const char *path; /* `-` is standard output */
    Bytes content;
    bool may_replace; /* what is there now is nobody's work, or --force was given */
} Output;

/* What the command was given to read. A path may be NULL, or `-` for standard input. */
typedef struct {
    const char *paths[16];
} InputPaths;

/* Writes each file beside its place, and renames them once all are whole. Complains and returns false if one is an
 * input, may not be replaced or cannot be written. */
bool save_outputs(const Output *outputs, int count, const InputPaths *inputs);

/* Empty unless the path is an ordinary file that can be read. */
Buffer read_existing(const char *path);

#endif
