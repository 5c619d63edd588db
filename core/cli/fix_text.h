/* The readable report of `buglab fix`. */
#ifndef CLI_FIX_TEXT_H
#define CLI_FIX_TEXT_H

#include "check/fix/mend.h"
#include "cli/terminal.h"

typedef struct {
    int32_t changes, changed_maps;
    int32_t deletions, large_changes; /* the second leaves out the first */
    int32_t causes[FATE_COUNT][SEVERITY_COUNT];
    int32_t checked, skipped; /* maps */
} FixTotals;

void add_to_fix_totals(FixTotals *totals, const Mending *mending);
void print_mending(const TextStyle *style, const Mending *mending);
void print_skipped_map(const TextStyle *style, const WadMap *map, const Error *why);
/* `path` is the file that was written, or NULL. */
void print_fix_totals(const TextStyle *style, const FixTotals *totals, const char *path);

#endif
