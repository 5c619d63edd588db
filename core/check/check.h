/* The map checker: finds the five bugs in a map by playing it, and tries fixes (docs/checker.md). */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/report/report.h"
#include "wad/wad.h"

enum { PROGRESS_DONE = 1000 };

/* Zeroed, it checks everything, for the engine that the map seems to be made for. */
typedef struct {
    bool has_target;
    Engine target;
    int32_t skill;                                    /* only this one; 0 for all */
    bool nightmare;                                   /* also fireballs that cross walls only on skill 5 */
    const Wad *iwad;                                  /* for texture heights; may be NULL */
    int64_t work_limit;                               /* in steps of about a nanosecond; 0 for the usual one */
    void (*on_progress)(void *context, int32_t done); /* 0 to PROGRESS_DONE; may be NULL */
    void *context;
    const Bytes *patches; /* applied after the file's own: DEHACKED files, or WADs and archives that hold some */
    int32_t patch_count;
} CheckOptions;

typedef struct Check Check;

/* Checks one map. Never NULL: a map that cannot be examined gets a report that says why. The Wad, and what the
 * options point to, must outlive the check. */
Check *check_map(const Wad *wad, const WadMap *map, const CheckOptions *options);
MapReport *check_report(Check *check);
/* Hands the report over, for report_free. The check is then good only for check_free. */
MapReport check_take_report(Check *check);
/* Adds to a finding, and to those with its cause, the fixes that need the whole map to be checked again. */
void check_more_fixes(Check *check, int32_t finding);
/* Appends a stand-alone scene, if one was run and seen to reproduce the finding. */
bool check_cut_out(Check *check, int32_t finding, Buffer *scene, Error *error);
/* The index of the finding with that key, or NONE. */
int32_t check_find(const Check *check, const char *key);
void check_free(Check *check);

#endif
