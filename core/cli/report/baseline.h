/* `buglab check --write-ignore`: accepts today's findings, by adding their keys to an ignore file. */
#ifndef CLI_REPORT_BASELINE_H
#define CLI_REPORT_BASELINE_H

#include "cli/ignore_file.h"
#include "cli/output.h"

typedef struct {
    const char *path;
    IgnoreFile old;
    Buffer added_text;
    int32_t added;
} Baseline;

/* Reads what the file holds already, all of which is kept. Complains and returns false if that is not an ignore file.
 * Close it either way. */
bool baseline_open(Baseline *baseline, const char *path, const char *only_map);
/* Adds each finding that is still standing, and dismisses it. */
void baseline_accept(Baseline *baseline, MapReport *report);
bool baseline_save(const Baseline *baseline);
void baseline_close(Baseline *baseline);

#endif
