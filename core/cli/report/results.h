/* All that one run of `buglab check` found, for the formats that tell it at the end. */
#ifndef CLI_REPORT_RESULTS_H
#define CLI_REPORT_RESULTS_H

#include "check/report/ignore.h"
#include "wad/wad.h"

typedef struct {
    const char *path;
    Buffer source; /* what report.source pointed to */
    Buffer label;  /* the map's name, with its file's if there are several */
    MapReport report;
} CheckedMap;

typedef enum { REMARK_ABOUT, REMARK_UNTRIED, REMARK_SKIPPED, REMARK_LEFT_OUT, REMARK_UNMATCHED } RemarkKind;

/* Said once, however many maps it is true of. */
typedef struct {
    RemarkKind kind;
    Buffer text;
    IndexList maps;   /* none if it is about a file */
    const char *path; /* the first file that it is about */
    int32_t line;     /* in that file, or 0 */
} Remark;

typedef struct {
    int32_t checked, skipped, partial; /* maps; the partial ones are among the checked */
    int32_t causes[SEVERITY_COUNT], dismissed, with_more_fixes;
    int32_t unopened, unmatched; /* archives inside files, and ignored keys */
} Totals;

typedef struct {
    bool has_several_files;
    LIST(CheckedMap) maps;
    LIST(Remark) remarks;
    Totals totals;
} Results;

/* Takes the report over. The path must outlive the results. */
void results_add_map(Results *results, const char *path, MapReport report);
void results_add_left_out(Results *results, const char *path, const Wad *wad);
/* `path` is the ignore file's. */
void results_add_unmatched(Results *results, const char *path, const IgnoreList *ignored);
void results_free(Results *results);

/* Those with the worst findings first, and otherwise in the order given. Free the items. */
IndexList maps_by_need(const Results *results);
/* The remark with the names of its maps before it. */
void print_remark(Buffer *out, const Results *results, const Remark *remark);
/* "32 maps checked: 1 error, 2 warnings, 0 notes" */
void print_totals(Buffer *out, const Totals *totals);
/* The finding's message and its first fix, for a format that has room for one text. */
void print_advice(Buffer *out, const Finding *finding);

bool is_partial(const MapReport *report);
/* It leads its cause, and has not been dismissed. */
bool is_standing(const MapReport *report, int32_t finding);
/* It is standing, and is more than a note or is a small floater, unless every note is wanted. */
bool is_listed(const MapReport *report, int32_t finding, bool lists_notes);

#endif
