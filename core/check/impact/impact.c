#include "check/impact/impact.h"

#include "check/impact/loss_wording.h"
#include "check/report/findings.h"

/* One finding, as a playthrough takes it. */
typedef struct {
    Finding *finding;
    Breakage breakage;
    Jam jam;
    bool is_item, needs_a_jump, can_leave, is_for_good;
    Loss loss;
} Damage;
typedef LIST(Damage) DamageList;

static bool may_cost_something(const Check *check, const Finding *finding) {
    if (finding->latency != NOT_LATENT || !finding->cases[check->report.target].skills || finding->is_relied_on)
        return false;
    if (finding->kind != FINDING_SNAP && finding->kind != FINDING_LEFT_HANGING)
        return finding->kind == FINDING_BLOCKED || finding->kind == FINDING_STUCK;
    const Defs *defs = check->search.defs;
    int32_t type = thing_type_numbered(defs, check->level.things.items[finding->thing].type);
    return type != NONE && defs->types[type].flags & (THING_COLLECTABLE | THING_SHOOTABLE);
}

static bool describe_jam(const Outcome *outcome, const Verdict *verdict, Damage *damage) {
    const Incident *incident = &outcome->incident;
    damage->jam = (Jam){incident->sector, incident->flags & INCIDENT_CEILING ? PLANE_CEILING : PLANE_FLOOR,
                        outcome->goal > incident->from ? UP : DOWN, to_units(incident->from)};
    damage->can_leave = verdict->can_leave;
    damage->is_for_good = incident->flags & INCIDENT_LAST_STEP;
    damage->breakage.cannot_walk = !verdict->can_leave;
    return outcome->is_jam || damage->is_for_good;
}

static bool describe_misplacement(const MapSearch *search, const Outcome *outcome, const Verdict *verdict,
                                  Damage *damage) {
    const SectorFacts *own = &search->sectors[verdict->thing.sector];
    Fixed z = outcome->kind == FINDING_SNAP ? outcome->incident.to : outcome->incident.from;
    bool was_going_there =
        outcome->kind == FINDING_SNAP && outcome->incident.sector == verdict->thing.sector && own->highest_floor >= z;
    Breakage *breakage = &damage->breakage;
    breakage->is_misplaced = true;
    breakage->z = to_units(z);
    breakage->ledge = verdict->clearance.floor_line == NONE ? NONE : verdict->clearance.floor_sector;
    breakage->is_out_of_reach = verdict->harm == HARM_OUT_OF_REACH;
    breakage->cannot_walk = verdict->harm == HARM_STRANDED;
    breakage->is_buried = breakage->cannot_walk && z >= own->highest_ceiling;
    damage->needs_a_jump = verdict->needs_a_jump;
    damage->is_item = verdict->thing.flags & THING_COLLECTABLE;
    return verdict->harm || (damage->is_item && !was_going_there);
}

static void add_damage(Check *check, int32_t index, DamageList *damages) {
    const Sighting *sighting = lead_of(check, index);
    Damage damage = {.finding = &check->report.findings.items[index]};
    if (!may_cost_something(check, damage.finding))
        return;
    if (damage.finding->kind == FINDING_STUCK) {
        damage.breakage = (Breakage){sighting->thing, damage.finding->place, .cannot_walk = true};
        LIST_PUSH(*damages, damage);
        return;
    }
    Verdict verdict = judge(&check->search, sighting);
    damage.breakage = (Breakage){.thing = sighting->thing, .place = place_of(&verdict.thing)};
    if (damage.finding->kind == FINDING_BLOCKED
            ? describe_jam(&sighting->outcome, &verdict, &damage)
            : describe_misplacement(&check->search, &sighting->outcome, &verdict, &damage))
        LIST_PUSH(*damages, damage);
}

/* The worst of any skill. */
static Loss worst_loss(MapWays *ways, const Damage *damage, const Jam *jams, int32_t jam_count) {
    const MapSearch *search = ways->routes.search;
    Engine target = search->options.target;
    Breakage breakage = damage->breakage;
    breakage.jams = jams;
    breakage.jam_count = jam_count;
    Loss worst = {0};
    for (int32_t i = 0; i < search->modes.count; i++) {
        Mode mode = search->modes.items[i];
        if (mode.engine != target || !(mode.skills & damage->finding->cases[target].skills))
            continue;
        Loss loss = find_loss(ways, mode, &breakage);
        if (loss.kind > worst.kind || (loss.kind == worst.kind && loss.doubt <= worst.doubt))
            worst = loss;
    }
    if (damage->needs_a_jump && worst.doubt < DOUBT_TRICKS)
        worst.doubt = DOUBT_TRICKS;
    return worst;
}

/* Two doors that one imp jams may each be a way round the other. The first jam answers for them all. */
static void find_losses(MapWays *ways, DamageList *damages) {
    LIST(Jam) jams = {0};
    Damage *first_jam = NULL;
    LossKind worst_alone = LOST_NOTHING;
    for (Damage *damage = damages->items; damage < damages->items + damages->count; damage++) {
        bool is_jam = damage->finding->kind == FINDING_BLOCKED;
        damage->loss = worst_loss(ways, damage, &damage->jam, is_jam);
        if (!is_jam)
            continue;
        LIST_PUSH(jams, damage->jam);
        worst_alone = greater(worst_alone, damage->loss.kind);
        if (!first_jam || damage->finding->severity > first_jam->finding->severity)
            first_jam = damage;
    }
    Loss together = jams.count > 1 ? worst_loss(ways, first_jam, jams.items, jams.count) : (Loss){0};
    if (together.kind > worst_alone)
        first_jam->loss = together;
    free(jams.items);
}

static void mark_finding(const MapSearch *search, const Damage *damage) {
    static const Impact impacts[] = {
        [LOST_ITEMS] = IMPACT_ITEMS,        [LOST_KILLS] = IMPACT_KILLS, [LOST_SECRETS] = IMPACT_SECRET,
        [LOST_SECRET_EXIT] = IMPACT_SECRET, [LOST_KEY] = IMPACT_KEY,     [LOST_EXIT] = IMPACT_EXIT};
    Finding *finding = damage->finding;
    if (!damage->loss.kind) {
        if (damage->is_item && damage->loss.can_pick_up_cause && !damage->needs_a_jump &&
            finding->severity == SEVERITY_WARNING)
            buffer_add_text(&finding->message, " The player can still pick it up.");
        return;
    }
    finding->impact = impacts[damage->loss.kind];
    finding->is_impact_estimated = damage->loss.doubt;
    finding->severity = greater(finding->severity, finding->impact >= IMPACT_KEY ? SEVERITY_ERROR : SEVERITY_WARNING);
    Remedy remedy = finding->kind != FINDING_BLOCKED || damage->is_for_good ? REMEDY_NONE
                    : damage->can_leave                                     ? REMEDY_LEAVING
                    : damage->loss.can_kill_cause                           ? REMEDY_KILLING
                                                                            : REMEDY_OUT_OF_REACH;
    tell_loss(search, finding, &damage->loss, remedy);
}

void weigh_findings(Check *check) {
    MapSearch *search = &check->search;
    MapWays ways = {0};
    DamageList damages = {0};
    int32_t count = check->report.findings.count;
    for (int32_t first = 0, end = 0; first < count && !is_exhausted(search); first = end) {
        damages.count = 0;
        for (; end < count && share_a_cause(lead_of(check, first), lead_of(check, end)); end++)
            add_damage(check, end, &damages);
        if (damages.count && (ways.routes.search || ways_open(&ways, search)))
            find_losses(&ways, &damages);
        for (int32_t i = 0; i < damages.count && !is_exhausted(search); i++)
            mark_finding(search, &damages.items[i]);
    }
    free(damages.items);
    ways_close(&ways);
}
