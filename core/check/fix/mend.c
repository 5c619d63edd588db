#include "check/fix/mend.h"

#include "check/fix/draft.h"

enum { MOST_ROUNDS = 12, MOST_CHECKS = 96 };

const char *const fate_names[FATE_COUNT] = {"fixed", "cured", "unfixed", "relied-on", "dismissed", "not-chosen"};

/* One thing or line, followed from check to check. No fix renumbers anything. */
typedef struct {
    Sighting sighting;
    CauseFate result;
    bool is_wanted, is_chosen;
    int32_t chosen_kind;
    uint32_t spent_kinds; /* a bit for each kind of fix that was made, or backed out of */
} Cause;

typedef struct {
    const MendOptions *options;
    Draft *draft;
    LIST(Cause) causes;
    int32_t checks;
} Mender;

static const Finding *findings_in(const Check *check) {
    return check->report.findings.items;
}

/* The leader of that cause, or NONE. */
static int32_t find_leader(const Check *check, const Cause *cause) {
    for (int32_t i = 0; i < check->report.findings.count; i++)
        if (share_a_cause(lead_of(check, i), &cause->sighting))
            return i;
    return NONE;
}

static Cause *find_cause(const Mender *mender, const Sighting *sighting) {
    for (int32_t i = 0; i < mender->causes.count; i++)
        if (share_a_cause(&mender->causes.items[i].sighting, sighting))
            return &mender->causes.items[i];
    return NULL;
}

static void name_after(Cause *cause, const Finding *finding) {
    buffer_clear(&cause->result.key);
    buffer_clear(&cause->result.title);
    buffer_add_text(&cause->result.key, buffer_text(&finding->key));
    buffer_add_text(&cause->result.title, buffer_text(&finding->title));
    cause->result.severity = finding->severity;
}

/* Takes in what the latest check shows. What a fix has brought to light is fixed too, unless it is intended. */
static void follow_causes(Mender *mender, bool is_first) {
    Check *check = mender->draft->check;
    for (int32_t i = 0; i < check->report.findings.count; i++) {
        const Finding *finding = &findings_in(check)[i];
        Cause *cause = find_cause(mender, lead_of(check, i));
        if (!cause) {
            LIST_PUSH(mender->causes,
                      (Cause){*lead_of(check, i), {.fate = FATE_NOT_CHOSEN}, .chosen_kind = CHOOSE_LEAST});
            cause = &mender->causes.items[mender->causes.count - 1];
        }
        bool is_news = !cause->result.key.size || (cause->result.severity == SEVERITY_NOTE && !cause->is_chosen &&
                                                   finding->severity != SEVERITY_NOTE);
        if (is_news) {
            name_after(cause, finding);
            cause->result.was_uncovered = !is_first;
            cause->is_wanted = finding->severity != SEVERITY_NOTE && (mender->options->takes_all || !is_first);
        }
        if (!cause->is_chosen && (finding->is_relied_on || (is_news && finding->is_dismissed))) {
            cause->result.fate = finding->is_relied_on ? FATE_RELIED_ON : FATE_DISMISSED;
            cause->is_wanted = false;
        }
    }
}

static void take_choices(Mender *mender, Check *check) {
    for (int32_t i = 0; i < mender->options->choice_count; i++) {
        const FixChoice *choice = &mender->options->choices[i];
        int32_t finding = check_find(check, choice->key);
        Cause *cause = finding == NONE ? NULL : find_cause(mender, lead_of(check, finding));
        if (cause && choice->kind == CHOOSE_AS_USUAL)
            cause->is_wanted = cause->result.severity != SEVERITY_NOTE && cause->result.fate == FATE_NOT_CHOSEN;
        if (!cause || choice->kind == CHOOSE_AS_USUAL)
            continue;
        cause->is_chosen = true;
        cause->is_wanted = cause->result.fate != FATE_RELIED_ON;
        cause->chosen_kind = choice->kind;
        /* Naming a finding outweighs having dismissed it. */
        for (int32_t k = 0; k < check->report.findings.count; k++)
            if (share_a_cause(lead_of(check, k), &cause->sighting))
                check->report.findings.items[k].is_dismissed = false;
    }
}

/* Whether the latest check still shows what was to go. */
static bool remains(const Check *check, const Cause *cause, int32_t leader) {
    return leader != NONE &&
           (findings_in(check)[leader].severity != SEVERITY_NOTE || (cause->is_chosen && !cause->result.fixes.count));
}

static bool bars_player(const Fix *fix) {
    return fix->kind == FIX_FLAG && fix->amount == LINE_IMPASSABLE;
}

static bool is_allowed(const Cause *cause, const Fix *fix) {
    return !(cause->spent_kinds >> fix->kind & 1) && !fix->by_hand.message[0] &&
           (cause->chosen_kind == CHOOSE_LEAST ? cause->is_chosen || !bars_player(fix)
                                               : cause->chosen_kind == (int32_t)fix->kind);
}

/* The least of a finding's fixes that may be made, or NULL. */
static const Fix *least_fix(const Finding *finding, const Cause *cause, int32_t *count) {
    const Fix *least = NULL;
    *count = 0;
    for (const Fix *fix = finding->fixes.items; fix && fix < finding->fixes.items + finding->fixes.count; fix++)
        if (is_allowed(cause, fix) && !(*count)++)
            least = fix;
    return least;
}

/* Two such fixes cannot be made from one check: the second waits for the next round, if it is still needed then. */
static bool overlap(const Proposal *first, const Proposal *second) {
    const Fix *a = &first->fix, *b = &second->fix;
    if (a->kind == FIX_ORIGIN || b->kind == FIX_ORIGIN || boxes_overlap(&first->room, &second->room) ||
        (a->kind == FIX_CEILING && b->kind == FIX_CEILING && a->subject == b->subject))
        return true;
    for (int32_t i = 0; i < a->lines.count * b->lines.count; i++)
        if (a->lines.items[i / b->lines.count] == b->lines.items[i % b->lines.count])
            return true;
    return false;
}

static void propose(Mender *mender, Proposals *proposals) {
    Check *check = mender->draft->check;
    for (int32_t i = 0; i < mender->causes.count; i++) {
        const Cause *cause = &mender->causes.items[i];
        int32_t leader = cause->is_wanted ? find_leader(check, cause) : NONE, count;
        if (!remains(check, cause, leader))
            continue;
        if (!least_fix(&findings_in(check)[leader], cause, &count))
            check_more_fixes(check, leader);
        const Fix *fix = least_fix(&findings_in(check)[leader], cause, &count);
        if (!fix)
            continue;
        Proposal proposal = propose_fix(check, leader, fix, i, count == 1);
        bool waits = false;
        for (int32_t k = 0; k < proposals->count; k++)
            waits |= overlap(&proposal, &proposals->items[k]);
        if (!waits)
            LIST_PUSH(*proposals, proposal);
    }
}

/* Makes them all if the map is then no worse in any way, and otherwise looks for the culprit by halves. */
static void attempt(Mender *mender, const Proposal *proposals, int32_t count) {
    if (mender->checks++ >= MOST_CHECKS)
        return;
    Buffer objection = {0};
    Draft *next = draft_with(mender->draft, proposals, count, mender->options->ignored, &objection);
    if (!next && count > 1) {
        attempt(mender, proposals, count / 2);
        attempt(mender, proposals + count / 2, count - count / 2);
    }
    for (int32_t i = 0; i < count && (next || count == 1); i++) {
        Cause *cause = &mender->causes.items[proposals[i].cause];
        cause->spent_kinds |= 1U << proposals[i].fix.kind;
        if (next)
            LIST_PUSH(cause->result.fixes, proposals[i].fix);
        else if (!cause->result.reason.size)
            buffer_print(&cause->result.reason, "A fix was tried and taken back, because %s.", buffer_text(&objection));
    }
    buffer_free(&objection);
    if (!next)
        return;
    draft_free(mender->draft);
    mender->draft = next;
    follow_causes(mender, false);
}

static void explain(Cause *cause, const Finding *finding) {
    Buffer *reason = &cause->result.reason;
    int32_t count;
    const Fix *first = finding->fixes.count ? finding->fixes.items : NULL;
    if (reason->size)
        return;
    if (least_fix(finding, cause, &count))
        buffer_add_text(reason, "The limit on work was reached. Fixing the result again may mend it.");
    else if (cause->result.fixes.count)
        buffer_add_text(reason, "It still happens after that change.");
    else if (first && first->by_hand.message[0])
        buffer_add_text(reason, first->message);
    else if (first && cause->chosen_kind == CHOOSE_LEAST && bars_player(first))
        buffer_print(reason, "Its only fix could bar the player's way, so it is made only when chosen: %s",
                     first->message);
    else if (first)
        buffer_add_text(reason, "The chosen fix does not work together with the others.");
    else
        buffer_add_text(reason, "No small change was seen to work and add nothing new.");
}

/* Returns whether it is worth telling. */
static bool settle(const Check *check, Cause *cause) {
    CauseFate *result = &cause->result;
    int32_t leader = find_leader(check, cause);
    bool matters = result->severity != SEVERITY_NOTE || cause->is_chosen;
    if (matters ? !remains(check, cause, leader) : leader == NONE) {
        result->fate = result->fixes.count ? FATE_FIXED : FATE_CURED;
        buffer_clear(&result->reason);
        return result->fixes.count || !result->was_uncovered;
    }
    if (cause->is_wanted) {
        result->fate = FATE_UNFIXED;
        explain(cause, &findings_in(check)[leader]);
    }
    return matters;
}

static void cause_fate_free(CauseFate *cause) {
    buffer_free(&cause->key);
    buffer_free(&cause->title);
    buffer_free(&cause->reason);
    free(cause->fixes.items);
}

Mending mend_map(Check *check, const MendOptions *options) {
    Mender mender = {options, .draft = draft_of(check, options->ignored)};
    follow_causes(&mender, true);
    take_choices(&mender, check);
    Proposals proposals = {0};
    for (int32_t round = 0; round < MOST_ROUNDS && mender.checks < MOST_CHECKS; round++) {
        proposals.count = 0;
        propose(&mender, &proposals);
        if (!proposals.count)
            break;
        attempt(&mender, proposals.items, proposals.count);
    }
    const Check *last = mender.draft->check;
    Mending mending = {map_edit_copy(&mender.draft->edit), .is_complete = last->report.is_complete};
    for (int32_t i = 0; i < mender.causes.count; i++) {
        if (settle(last, &mender.causes.items[i]))
            LIST_PUSH(mending.causes, mender.causes.items[i].result);
        else
            cause_fate_free(&mender.causes.items[i].result);
    }
    free(proposals.items);
    free(mender.causes.items);
    draft_free(mender.draft);
    return mending;
}

void mending_free(Mending *mending) {
    for (int32_t i = 0; i < mending->causes.count; i++)
        cause_fate_free(&mending->causes.items[i]);
    free(mending->causes.items);
    map_edit_free(&mending->edit);
}
