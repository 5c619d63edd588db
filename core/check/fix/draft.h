/* A map with some fixes made, loaded from its changed lumps and checked as a whole. */
#ifndef CHECK_FIX_DRAFT_H
#define CHECK_FIX_DRAFT_H

#include "check/fix/apply.h"
#include "check/report/ignore.h"

typedef struct {
    MapEdit edit;
    Wad view;
    Check *check;
    bool owns_check;
} Draft;

typedef struct {
    Fix fix;
    int32_t cause;     /* the caller's number for it */
    Sighting sighting; /* of that cause */
    Box room;          /* that a solid thing takes up once it is moved; otherwise empty */
    bool frees_a_mover, is_last_resort;
} Proposal;
typedef LIST(Proposal) Proposals;

Proposal propose_fix(const Check *check, int32_t leader, const Fix *fix, int32_t cause, bool is_last_resort);

/* The unchanged map. The check stays the caller's. `ignored` may be NULL. */
Draft *draft_of(Check *check, const IgnoreList *ignored);
/* A new draft with those fixes too. NULL, with a clause that says why, if they make something new or undo what is
 * intended. One fix alone may bring to light what its fault was hiding. */
Draft *draft_with(const Draft *draft, const Proposal *proposals, int32_t count, const IgnoreList *ignored,
                  Buffer *objection);
void draft_free(Draft *draft);

#endif
