/* Makes many fixes in one map, and checks them together (docs/checker.md). */
#ifndef CHECK_FIX_MEND_H
#define CHECK_FIX_MEND_H

#include "check/check.h"
#include "check/report/ignore.h"
#include "map/edit/map_edit.h"

/* In place of a kind of fix. The first names the finding, as `--key` does. The second treats it as `takes_all` would.
 */
enum { CHOOSE_LEAST = NONE, CHOOSE_AS_USUAL = -2 };

typedef struct {
    const char *key; /* of any finding with that cause. It may be another map's */
    int32_t kind;    /* a FixKind, or one of those */
} FixChoice;

typedef struct {
    bool takes_all; /* every error and warning, besides the choices */
    const FixChoice *choices;
    int32_t choice_count;
    const IgnoreList *ignored; /* may be NULL */
} MendOptions;

typedef enum {
    FATE_FIXED,
    FATE_CURED, /* by another's fix */
    FATE_UNFIXED,
    FATE_RELIED_ON,
    FATE_DISMISSED,
    FATE_NOT_CHOSEN,
    FATE_COUNT
} Fate;
extern const char *const fate_names[FATE_COUNT];

/* What became of one thing or line. */
typedef struct {
    Buffer key, title; /* of its worst finding when it was first seen */
    Severity severity;
    bool was_uncovered; /* it showed only once something else was fixed */
    Fate fate;
    LIST(Fix) fixes; /* that were made, in order */
    Buffer reason;   /* for FATE_UNFIXED, in sentences */
} CauseFate;

typedef struct {
    MapEdit edit;
    /* Every error and warning, and the notes that were chosen or cured. */
    LIST(CauseFate) causes;
    bool is_complete; /* the last check was */
} Mending;

/* The check must be of a map in the Wad that will be rewritten, and not skipped. It gains dismissals and more fixes. */
Mending mend_map(Check *check, const MendOptions *options);
void mending_free(Mending *mending);

#endif
