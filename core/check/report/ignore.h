/* The findings that a project intends: one key a line, which may end in `*`. */
#ifndef CHECK_REPORT_IGNORE_H
#define CHECK_REPORT_IGNORE_H

#include "base/words.h"
#include "check/report/report.h"

typedef struct {
    Word key;
    int32_t line;
    Severity worst;    /* at which it still accepts a finding */
    bool is_unmatched; /* it could have matched a finding, and has not */
} IgnoreEntry;
typedef LIST(IgnoreEntry) IgnoreList;

/* By severity: how a comment begins if its key is to accept nothing worse. */
extern const char *const accepted_as[SEVERITY_COUNT];

/* Appends the text's keys, which point into it. `only_map` is the one map that will be checked, or NULL. Free the items
 * either way. */
bool ignore_list_read(IgnoreList *list, Bytes text, const char *only_map, Error *error);
/* Marks the findings that the list names, with those that they lead, and the entries that name any. A key that
 * names none is taken for one finding whose thing has moved a few units. */
void report_dismiss(MapReport *report, IgnoreList *list);
int32_t count_unmatched(const IgnoreList *list);

#endif
