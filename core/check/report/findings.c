#include "check/report/findings.h"

#include "check/impact/impact.h"
#include "check/report/ranking.h"
#include "check/search/search.h"
#include "check/search/triggers.h"

#include <string.h>

enum { MOST_JUDGED = 6, MOST_LINES = 64 };

/* Sightings of one bug. */
typedef struct {
    const Sighting *first, *end;
} Group;

static int32_t line_of_sighting(const MapSearch *search, const Sighting *sighting) {
    if (sighting->crossed != NONE)
        return sighting->crossed;
    bool has_trigger = sighting->plan.trigger != NONE;
    return has_trigger ? search->triggers.items[sighting->plan.trigger].line : sighting->outcome.incident.line;
}

static Skills skills_in(Group group, Engine engine) {
    Skills skills = 0;
    for (const Sighting *each = group.first; each < group.end; each++)
        if (each->plan.mode.engine == engine)
            skills |= each->plan.mode.skills;
    return skills;
}

/* Higher for a sighting that makes a better example: simple, like the favourite, large, and by a mover that touches. */
static int64_t merit_of(const Sighting *sighting, const Sighting *favourite) {
    const Plan *plan = &sighting->plan;
    int64_t merit = !plan->tic * 4 + (plan->first == NONE && sighting->crossed == NONE) * 2 + (plan->thing == NONE);
    merit = merit * 2 + (favourite && favourite->plan.trigger == plan->trigger);
    merit = (merit * 2 + sighting->outcome.is_jam) << 32 | (uint32_t)sighting->outcome.size;
    return merit * 2 + !(sighting->outcome.incident.flags & INCIDENT_REMOTE);
}

/* The best on an engine's first skill that comes after `previous` in merit. */
static const Sighting *next_best(Group group, Engine engine, const Sighting *favourite, const Sighting *previous) {
    int32_t skill = first_skill(skills_in(group, engine));
    int64_t ceiling = previous ? merit_of(previous, favourite) : INT64_MAX, best_merit = -1;
    const Sighting *best = NULL;
    for (const Sighting *each = group.first; each < group.end; each++) {
        int64_t merit = merit_of(each, favourite);
        bool is_next = merit < ceiling || (merit == ceiling && each > previous);
        if (each->plan.mode.engine == engine && first_skill(each->plan.mode.skills) == skill && is_next &&
            merit > best_merit) {
            best = each;
            best_merit = merit;
        }
    }
    return best;
}

static const Sighting *find_worst(MapSearch *search, Group group, Engine engine, Verdict *verdict) {
    const Sighting *worst = next_best(group, engine, NULL, NULL), *other = worst;
    *verdict = judge(search, worst);
    for (int i = 1; i < MOST_JUDGED && !verdict->harm && is_about_a_thing(worst->outcome.kind); i++) {
        other = next_best(group, engine, NULL, other);
        if (!other)
            break;
        Verdict its_verdict = judge(search, other);
        if (its_verdict.harm) {
            worst = other;
            *verdict = its_verdict;
        }
    }
    return worst;
}

/* Plays the sighting once more. Returns the tic at which it shows, or NONE. */
static int32_t see_again(MapSearch *search, const Sighting *sighting) {
    const Incident *meant = &sighting->outcome.incident;
    SightingList again = {0};
    play(search, &sighting->plan, &again);
    int32_t tic = NONE;
    for (const Sighting *each = again.items; again.count && each < again.items + again.count; each++) {
        const Incident *seen = &each->outcome.incident;
        if (!compare_sightings(each, sighting) && !search->trial->planes_instead)
            tic = meant->tic;
        else if (!compare_sightings(each, sighting) && seen->from == meant->from && seen->to == meant->to)
            tic = seen->tic;
    }
    free(again.items);
    return tic;
}

/* Whether a run with only the reference engine's things shows the same, by the same script. */
static bool is_the_same_unpatched(MapSearch *search, const Sighting *sighting, int32_t last_tic, const Buffer *script) {
    const Incident *meant = &sighting->outcome.incident;
    SightingList again = {0};
    Buffer its_script = {0};
    search->is_unpatched = true;
    play(search, &sighting->plan, &again);
    search->is_unpatched = false;
    trial_print_script(search->trial, last_tic, &its_script);
    bool is_same = false;
    for (int32_t i = 0; i < again.count; i++) {
        const Incident *seen = &again.items[i].outcome.incident;
        is_same |= !compare_sightings(&again.items[i], sighting) && seen->from == meant->from &&
                   seen->to == meant->to && seen->x == meant->x && seen->y == meant->y && seen->tic <= last_tic;
    }
    is_same &= !strcmp(buffer_text(&its_script), buffer_text(script));
    buffer_free(&its_script);
    free(again.items);
    return is_same;
}

static void put_first(Buffer *script, const char *command) {
    Buffer whole = {0};
    buffer_print(&whole, "%s\n%s", command, buffer_text(script));
    buffer_free(script);
    *script = whole;
}

/* Takes the script from a run that shows the sighting: one that the reference engine can replay, if there is one. */
static bool prove(MapSearch *search, const Sighting *sighting, Skills skills, Case *proof) {
    Trial *trial = search->trial;
    const Outcome *outcome = &sighting->outcome;
    bool is_mover = is_about_a_thing(outcome->kind), is_instant = is_mover && outcome->kind != FINDING_LEFT_HANGING;
    PlaneLog log = {0};
    trial->log = &log;
    int32_t tic = see_again(search, sighting);
    trial->log = NULL;
    if (tic == NONE) {
        plane_log_free(&log);
        return false;
    }
    *proof = (Case){skills,
                    is_mover ? outcome->incident.sector : NONE,
                    line_of_sighting(search, sighting),
                    {0},
                    trial->is_modelled};
    trial_print_script(trial, tic + is_instant, &proof->script);
    trial->planes_instead = &log;
    int32_t plain_tic = proof->is_modelled && !trial->has_forces ? see_again(search, sighting) : NONE;
    if (plain_tic != NONE) {
        tic = plain_tic;
        buffer_clear(&proof->script);
        trial_print_script(trial, tic + is_instant, &proof->script);
        proof->is_modelled = false;
    }
    const Definitions *definitions = search->definitions;
    if (definitions->patched.changed || definitions->has_mbf_things)
        proof->is_modelled =
            proof->is_modelled || !is_the_same_unpatched(search, sighting, tic + is_instant, &proof->script);
    if (proof->is_modelled && definitions->has_mbf_things)
        put_first(&proof->script, "enable things");
    trial->planes_instead = NULL;
    plane_log_free(&log);
    return true;
}

static void list_lines(const MapSearch *search, Group group, IndexList *lines) {
    for (const Sighting *each = group.first; each < group.end && lines->count < MOST_LINES; each++) {
        list_add_once(lines, line_of_sighting(search, each));
        if (each->plan.trigger == NONE || is_trigger_of_kind(search, each->plan.trigger, TRIGGER_CONVEYORS))
            continue;
        const Trigger *trigger = &search->triggers.items[each->plan.trigger];
        for (int32_t i = 0; trigger->line != NONE && i < lesser(trigger->line_count, MOST_LINES); i++)
            list_add_once(lines, search->trigger_lines.items[trigger->first_line + i]);
    }
    sort_indices(lines);
}

static Severity severity_of(const Finding *finding, Engine target, const Outcome *outcome, const Verdict *verdict) {
    if (finding->latency != NOT_LATENT || !finding->cases[target].skills)
        return SEVERITY_NOTE;
    if (verdict->harm)
        return SEVERITY_ERROR;
    bool is_bullet = finding->kind == FINDING_BARRIER || finding->kind == FINDING_LOST_WALL;
    return is_bullet || (finding->kind == FINDING_SNAP && outcome->size > MAX_STEP) ? SEVERITY_WARNING : SEVERITY_NOTE;
}

static bool is_modelled(const Check *check, const Finding *finding) {
    for (Engine engine = ENGINE_VANILLA; engine < ENGINE_COUNT; engine++)
        if (finding->cases[engine].is_modelled)
            return true;
    return check->has_stand_in || !check->load.oracle_runs[first_engine(finding)];
}

static void add_finding(Check *check, Group group) {
    MapSearch *search = &check->search;
    Engine target = search->options.target, described = ENGINE_VANILLA;
    while (!skills_in(group, described))
        described++;
    described = skills_in(group, target) ? target : described;
    Verdict verdict;
    const Sighting *lead = find_worst(search, group, described, &verdict);
    Finding finding = {.kind = lead->outcome.kind, .thing = lead->thing, .lead = lead - check->seen.items};
    if (!prove(search, lead, skills_in(group, described), &finding.cases[described]))
        return;
    finding.exposure = lead->plan.exposure;
    for (Engine engine = ENGINE_VANILLA; engine < ENGINE_COUNT; engine++) {
        Skills skills = skills_in(group, engine);
        const Sighting *best = skills && engine != described ? next_best(group, engine, lead, NULL) : NULL;
        if (best && prove(search, best, skills, &finding.cases[engine]) && engine == first_engine(&finding)) {
            finding.exposure = best->plan.exposure;
            finding.thing = best->thing;
        }
    }
    finding.spawned_as =
        id_in_trial(search, finding.thing) == finding.thing ? NONE : id_in_trial(search, finding.thing);
    finding.latency = check->has_stand_in ? LATENT_IN_MULTIPLAYER : lead->plan.latency;
    finding.severity = severity_of(&finding, target, &lead->outcome, &verdict);
    finding.is_modelled = is_modelled(check, &finding);
    /* No map counts on an accident that moves all of its sectors. */
    finding.is_relied_on = verdict.is_helpful && finding.kind == FINDING_SNAP && lead->plan.latency == NOT_LATENT &&
                           !sprawls(search, lead->plan.trigger, described);
    finding.is_jam = lead->outcome.is_jam;
    finding.distance = is_about_a_thing(finding.kind) ? to_units(lead->outcome.size) : 0;
    list_lines(search, group, &finding.lines);
    describe_finding(check, &finding, lead, &verdict);
    LIST_PUSH(check->report.findings, finding);
}

/* What already happens is not also latent, and one blocked sector is enough to show a latent blocker. */
static bool is_redundant(const Sighting *sighting, const Sighting *previous) {
    return previous && share_a_cause(sighting, previous) && sighting->outcome.kind == previous->outcome.kind &&
           sighting->plan.latency != NOT_LATENT;
}

/* A monster that jumps or jams something is often stuck as well, and its fix has to set it free. */
static bool adds_nothing(const Check *check, const Sighting *sighting) {
    if (sighting->outcome.kind != FINDING_STUCK)
        return false;
    for (const Sighting *each = &check->seen.items[first_with_cause(&check->seen, sighting)]; each < sighting; each++)
        if (each->plan.latency == NOT_LATENT && each->plan.mode.engine == check->report.target)
            return true;
    return false;
}

void make_findings(Check *check) {
    const Sighting *previous = NULL;
    for (int32_t first = 0, end = 0; first < check->seen.count && !is_exhausted(&check->search); first = end) {
        const Sighting *sighting = &check->seen.items[first];
        while (end < check->seen.count && !compare_sightings(sighting, &check->seen.items[end]))
            end++;
        if (!is_redundant(sighting, previous) && !adds_nothing(check, sighting))
            add_finding(check, (Group){sighting, check->seen.items + end});
        previous = sighting;
    }
    weigh_findings(check);
    rank_findings(check);
}

int32_t first_with_cause(const SightingList *seen, const Sighting *sighting) {
    int32_t low = 0, high = seen->count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (share_a_cause(&seen->items[middle], sighting) || compare_sightings(&seen->items[middle], sighting) > 0)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
