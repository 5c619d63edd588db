/* The readable report of `buglab check`. */
#ifndef CLI_CHECK_TEXT_H
#define CLI_CHECK_TEXT_H

#include "check/report/ignore.h"
#include "cli/terminal.h"
#include "wad/wad.h"

typedef struct {
    int32_t checked, skipped, partial; /* maps; the partial ones are among the checked */
    int32_t causes[SEVERITY_COUNT], dismissed, with_more_fixes;
    int32_t unopened, unmatched; /* archives inside files, and ignored keys */
} Totals;

void add_to_totals(Totals *totals, const MapReport *report);
void print_file_heading(const TextStyle *style, const char *path, const Wad *wad);
void print_map_report(const TextStyle *style, const MapReport *report);
/* `path` is the ignore file's. */
void print_unmatched(const TextStyle *style, const char *path, const IgnoreList *ignored);
void print_totals(const TextStyle *style, const Totals *totals);

#endif
