/* What the commands of `buglab` share: options, files and complaints. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/error.h"
#include "base/memory.h"

enum { EXIT_CLEAN = 0, EXIT_FINDINGS = 1, EXIT_BAD_INPUT = 2 };

typedef LIST(const char *) TextList;

typedef struct {
    const char *name;   /* "--wad" */
    const char *letter; /* "-o", or NULL */
    const char **value; /* set from the next word, or from after an `=`; NULL for a flag */
    bool *flag;
    TextList *values; /* in place of `value`, for an option that may be repeated */
} Option;

typedef struct {
    const char *name, *summary;
    const char *help; /* usage, options and examples, printed by --help */
    /* Gets the words after the command's name. --help and --version never reach it. */
    int (*run)(int count, char **words);
} CliCommand;

/* Each is defined in the file of its name. */
extern const CliCommand run_command, demo_command, export_command, prove_command, check_command, fix_command,
    render_command;

/* Sets the options and moves the other words to the front. Returns their count, or -1 after complaining. */
int read_options(int count, char **words, const Option *options, int option_count);
/* The same, for a command's own options followed by those that it shares with others. */
int read_own_and_shared_options(int count, char **words, const Option *own, int own_count, const Option *shared,
                                int shared_count);

/* Prints "buglab: ORIGIN:LINE: message" on standard error, and returns EXIT_BAD_INPUT. The origin may be NULL. */
int complain(const char *origin, const Error *error);
int complain_that(const char *format, ...) PRINTF_LIKE(1);

/* Complains and returns false, as `fail` does for an Error. */
static inline bool refuse(const char *origin, const Error *error) {
    complain(origin, error);
    return false;
}

/* `-` is standard input or output. Errors do not repeat the path. */
bool read_file(const char *path, Buffer *content, Error *error);
/* Writes in place. Commands use save_outputs, which protects what is there. */
bool write_file(const char *path, Bytes content, Error *error);
/* The installed Freedoom for a map of either naming, or NULL. */
const char *find_freedoom(bool is_episodic);
/* Writes it to standard output and empties it. The second waits until there is plenty. False if the write fails. */
bool flush_output(Buffer *out);
bool flush_if_long(Buffer *out);
/* Each from an arbitrary start. */
double seconds_now(void);
double processor_seconds(void);

#endif
