#include "check/report/ranking.h"

#include "check/report/findings.h"

typedef struct {
    int32_t cause_rank, subject, rank;
    Finding finding;
} Ranked;

/* Lower for more harm. */
static int32_t rank_of(const Finding *finding, Engine target) {
    int32_t rank = (SEVERITY_ERROR - finding->severity) * IMPACT_COUNT + IMPACT_EXIT - finding->impact;
    rank = (rank * 2 + finding->is_impact_estimated) * LATENCY_COUNT + finding->latency;
    rank = (rank * 2 + (finding->kind == FINDING_FLICKER)) * 2 + !finding->cases[target].skills;
    return rank * FINDING_KIND_COUNT + finding->kind;
}

static int by_rank(const void *first, const void *second) {
    const Ranked *a = first, *b = second;
    if (a->cause_rank != b->cause_rank)
        return a->cause_rank - b->cause_rank;
    if (a->subject != b->subject)
        return a->subject - b->subject;
    return a->rank != b->rank ? a->rank - b->rank : a->finding.lead - b->finding.lead;
}

void rank_findings(Check *check) {
    Finding *findings = check->report.findings.items;
    int32_t count = check->report.findings.count;
    Ranked *ranked = allocate(count + 1, sizeof *ranked);
    for (int32_t first = 0, end = 0; first < count; first = end) {
        int32_t best = INT32_MAX;
        for (; end < count && share_a_cause(lead_of(check, first), lead_of(check, end)); end++) {
            int32_t rank = rank_of(&findings[end], check->report.target);
            ranked[end] = (Ranked){0, lead_of(check, end)->subject, rank, findings[end]};
            best = lesser(best, rank);
        }
        for (int32_t i = first; i < end; i++)
            ranked[i].cause_rank = best;
    }
    qsort(ranked, count, sizeof *ranked, by_rank);
    for (int32_t i = 0; i < count; i++) {
        findings[i] = ranked[i].finding;
        findings[i].leader = i && share_a_cause(lead_of(check, i), lead_of(check, i - 1)) ? findings[i - 1].leader : i;
    }
    free(ranked);
}
