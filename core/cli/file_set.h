/* Files that share a name and are written together. The last is a text, which ends in a line with the checksums of all.
 * By that line, the next run knows its own files from others that only share their name, or have been edited since. */
#ifndef CLI_FILE_SET_H
#define CLI_FILE_SET_H

#include "cli/input.h"

typedef struct {
    const char *ending; /* ".wad" */
    const char *label;  /* in the line of checksums */
    Buffer content;
} SetFile;

typedef struct {
    const char *output, *source; /* -o, which may be NULL or a folder; and the scene file or link */
    bool force;
    const char *usual_name; /* where there is no source to take one from */
} SetOptions;

/* For a command's help. */
#define SET_OPTIONS_HELP                                                                                               \
    "  -o, --output NAME  where to write, or FOLDER/ (default: the scene's file name, in the current folder)\n"        \
    "  --force            replace files that this command did not write, or that were changed since\n"

/* Reads the options of a command that makes a set from one scene, and opens that. Returns the exit status. */
int run_set_command(int count, char **words, const char *name,
                    int (*make)(const Input *input, const InputOptions *common, const SetOptions *options));
Buffer path_in_set(const SetOptions *options, const char *ending);
/* Adds the line, which begins with `heading`, and saves as save_outputs does. Frees the contents. */
bool save_set(SetFile *files, int count, const char *heading, const SetOptions *options, const InputPaths *inputs);

#endif
