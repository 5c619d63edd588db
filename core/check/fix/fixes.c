/* Fixes close to one thing. Geometry only proposes them: each is then played, on every skill and engine. */
#include "check/fix/apply.h"
#include "check/fix/places.h"
#include "check/fix/size.h"
#include "check/search/search.h"
#include "map/finish.h"

enum { FLESH_POOL = 24 };

bool is_known(const Check *check, const Sighting *sighting) {
    const SightingList *seen = &check->seen;
    for (int32_t i = first_with_cause(seen, sighting); i < seen->count && share_a_cause(&seen->items[i], sighting);
         i++) {
        const Sighting *old = &seen->items[i];
        bool is_latent = sighting->plan.latency != NOT_LATENT;
        if (is_latent ? old->outcome.kind == sighting->outcome.kind : !compare_sightings(old, sighting))
            return true;
    }
    return false;
}

/* Whether `other` holds up the very move that `own` did. */
static bool blocks_alike(const Sighting *own, const Sighting *other) {
    const Plan *a = &own->plan, *b = &other->plan;
    return own->outcome.kind == FINDING_BLOCKED && own->outcome.incident.sector == other->outcome.incident.sector &&
           a->trigger == b->trigger && (b->first == NONE || b->first == a->first) && a->mode.engine == b->mode.engine &&
           a->mode.skills & b->mode.skills;
}

/* A fix may do all that it can for its own thing, and the sector still not move. */
static void find_other_blockers(Check *check, const Sighting *lead, const SightingList *seen, Fix *fix) {
    const SightingList *before = &check->seen;
    IndexList things = {0}, sectors = {0};
    for (int32_t i = 0; i < seen->count; i++) {
        const Sighting *other = &seen->items[i];
        if (other->outcome.kind != FINDING_BLOCKED || other->plan.latency != NOT_LATENT || other->plan.exit != NONE)
            continue;
        for (int32_t k = first_with_cause(before, lead);
             k < before->count && share_a_cause(&before->items[k], lead) && spend(&check->search, 4); k++) {
            if (blocks_alike(&before->items[k], other)) {
                list_add_once(&things, other->subject);
                list_add_once(&sectors, other->outcome.incident.sector);
                break;
            }
        }
    }
    sort_indices(&things);
    for (int32_t i = 0; i < things.count; i++)
        few_lines_add(&fix->along_with, things.items[i]);
    fix->along_count = things.count;
    fix->shared_sector = sectors.count == 1 ? sectors.items[0] : NONE;
    free(things.items);
    free(sectors.items);
}

static void add_in_order(Finding *finding, const Fix *fix) {
    LIST_PUSH(finding->fixes, *fix);
    Fix *place = &finding->fixes.items[finding->fixes.count - 1];
    for (; place > finding->fixes.items && place[-1].size > fix->size; place--)
        *place = place[-1];
    *place = *fix;
}

bool offer_fix(Check *check, int32_t leader, Fix fix, const SightingList *seen, bool may_stay_latent) {
    for (int32_t i = 0; i < seen->count; i++) {
        const Sighting *sighting = &seen->items[i];
        bool is_hidden = may_stay_latent && sighting->plan.latency != NOT_LATENT;
        if ((share_a_cause(sighting, lead_of(check, leader)) && !is_hidden) || !is_known(check, sighting))
            return false;
    }
    find_other_blockers(check, lead_of(check, leader), seen, &fix);
    if (is_exhausted(&check->search))
        return false;
    measure_fix(&check->search, &fix);
    describe_fix(&check->level, &fix);
    Finding *findings = check->report.findings.items;
    for (int32_t i = leader; i < check->report.findings.count && findings[i].leader == leader; i++)
        add_in_order(&findings[i], &fix);
    return true;
}

/* `around` takes in every thing that the fix could affect. */
static bool try_fix(Check *check, int32_t leader, Fix fix, Box around) {
    MapSearch *search = &check->search;
    IndexList things = {0}, near = {0};
    SightingList seen = {0};
    LIST_PUSH(things, lead_of(check, leader)->subject);
    for (int32_t i = 0; i < search->modes.count && search->modes.items[i].engine == ENGINE_VANILLA; i++)
        things_under(search, worlds_for(search, search->modes.items[i])->start, around, NONE, 0, &near);
    for (int32_t i = 0; i < near.count && spend(search, things.count); i++)
        list_add_once(&things, near.items[i]);
    FixedMap fixed;
    fixed_map_open(&fixed, check, &fix);
    search_inherit(&fixed.search, search);
    search_around(&fixed.search, search, fix.kind == FIX_NUDGE || fix.kind == FIX_DELETE ? fix.subject : NONE, &things,
                  &seen);
    if (lead_of(check, leader)->plan.kind == PLAN_WALK)
        search_ledges(&fixed.search, lead_of(check, leader)->plan.lift, &seen);
    fixed_map_close(&fixed, check);
    bool works = !is_exhausted(search) && offer_fix(check, leader, fix, &seen, false);
    free(things.items);
    free(near.items);
    free(seen.items);
    return works;
}

/* A small jump or a flicker is not worth a large change. */
static bool is_worth_much(const Finding *finding) {
    return finding->severity != SEVERITY_NOTE || finding->kind == FINDING_BLOCKED;
}

static void try_nudges(Check *check, int32_t leader) {
    Point tried = {INT32_MAX, 0}, place;
    Nudge end = is_worth_much(&check->report.findings.items[leader]) ? NUDGE_COUNT : NUDGE_FAR;
    for (Nudge nudge = NUDGE_LEAST; nudge < end; nudge++) {
        FaultyThing faulty = faulty_thing_of(check, leader);
        if (faulty.id == NONE)
            return;
        if (!find_nearest_place(&faulty, nudge, &place)) {
            nudge = greater(nudge, NUDGE_CLEAR_OF_LINES);
            continue;
        }
        if (place.x == tried.x && place.y == tried.y)
            continue;
        tried = place;
        const Thing *thing = &faulty.thing;
        /* Only a solid thing matters to its neighbours. */
        Box around = box_union(box_of(thing), box_around(place.x, place.y, thing->radius));
        Fix fix = {FIX_NUDGE, lead_of(check, leader)->subject, to_units(place.x), to_units(place.y), .amount = 0};
        if (try_fix(check, leader, fix, thing->flags & THING_SOLID ? around : EMPTY_BOX))
            return;
    }
}

/* A monster inside a flagged line cannot move unless one step clears it, which would be a worse bug. */
static bool would_be_pinned(Check *check, const FaultyThing *faulty, Fix *fix) {
    if (!is_monster(&faulty->thing))
        return false;
    Thing monster = faulty->thing;
    monster.z = sector_of(faulty->start, faulty->clearance.sector)->floor;
    FixedMap fixed;
    fixed_map_open(&fixed, check, fix);
    World flagged = *faulty->start; /* only looked at */
    flagged.level = &fixed.level;
    bool is_pinned = !can_walk(&fixed.search, &flagged, &monster);
    fixed_map_close(&fixed, check);
    return is_pinned;
}

static void try_flag(Check *check, int32_t leader) {
    FaultyThing faulty = faulty_thing_of(check, leader);
    Fix fix = {.kind = FIX_FLAG, .subject = NONE};
    if (faulty.id == NONE || !ledges_under(faulty.search, faulty.then, &faulty.thing, &fix.lines) || !fix.lines.count)
        return;
    fix.amount = obstacles_of(&faulty.thing) & LINE_BLOCKS_MONSTERS ? LINE_BLOCKS_MONSTERS : LINE_IMPASSABLE;
    if (would_be_pinned(check, &faulty, &fix) || faulty.id == first_player(faulty.start))
        return;
    sort_indices(&(IndexList){.items = fix.lines.items, .count = fix.lines.count});
    Box around = box_of(&faulty.thing);
    for (int32_t i = 0; i < fix.lines.count; i++)
        around = box_union(around, check->level.lines.items[fix.lines.items[i]].bounds);
    try_fix(check, leader, fix, around);
}

/* Raising a ceiling that has a purpose is drastic. */
static void try_ceiling(Check *check, int32_t leader, bool is_drastic) {
    FaultyThing faulty = faulty_thing_of(check, leader);
    if (faulty.id == NONE || !(faulty.thing.flags & THING_SHOOTABLE) ||
        has_room(&faulty.clearance, faulty.thing.height))
        return;
    int32_t number = faulty.clearance.ceiling_sector;
    const Sector *sector = &check->level.sectors.items[number];
    Fix fix = {FIX_CEILING, number, .amount = to_units(add(faulty.clearance.floor, faulty.thing.height))};
    bool is_plain = !is_working_ceiling(&check->search, number) && faulty.clearance.ceiling > faulty.clearance.floor;
    if (is_plain != is_drastic)
        try_fix(check, leader, fix, sector->bounds);
}

/* Its death moves a sector or ends the level, and might never come. */
static bool is_boss(const MapSearch *search, const Thing *thing) {
    for (int32_t i = 0; i < search->definitions->boss_actions.count; i++)
        if (search->definitions->boss_actions.items[i].type == thing->type)
            return true;
    return false;
}

static void try_deleting(Check *check, int32_t leader) {
    const Sighting *lead = lead_of(check, leader);
    FaultyThing faulty = faulty_thing_of(check, leader);
    if (faulty.id == lead->subject && faulty.thing.type != TYPE_PLAYER && !(faulty.thing.flags & THING_COLLECTABLE) &&
        !is_boss(&check->search, &faulty.thing))
        try_fix(check, leader, (Fix){.kind = FIX_DELETE, .subject = lead->subject}, box_of(&faulty.thing));
}

void find_local_fixes(Check *check, int32_t leader) {
    const Sighting *lead = lead_of(check, leader);
    const MapThing *thing = &check->level.things.items[lead->subject];
    if (check->report.findings.items[leader].is_relied_on || lead->outcome.others_alike ||
        sprawls(&check->search, lead->plan.trigger, lead->plan.mode.engine))
        return;
    if (has_travelled(&check->search, &lead->plan)) { /* moving it from where it starts would not help */
        if (lead->plan.exit != NONE)
            try_ceiling(check, leader, false);
        Fix fence = {.kind = FIX_FLAG, .subject = NONE, .amount = LINE_BLOCKS_MONSTERS};
        if (lead->plan.kind == PLAN_WALK && edges_of_ledge(&check->level, &lead->plan, &fence.lines))
            try_fix(check, leader, fence, check->level.sectors.items[lead->plan.lift].bounds);
        return;
    }
    if (lead->outcome.incident.flags & INCIDENT_NO_BLOCKMAP) {
        Fix fix = {FIX_RETYPE, lead->subject, thing->x, thing->y, .amount = FLESH_POOL};
        if (thing->type >= 79 && thing->type <= 81 && thing_type_numbered(check->search.defs, FLESH_POOL) != NONE)
            try_fix(check, leader, fix, EMPTY_BOX);
        return;
    }
    try_nudges(check, leader);
    try_flag(check, leader);
    try_ceiling(check, leader, false);
    const Finding *finding = &check->report.findings.items[leader];
    if (!is_worth_much(finding) || (finding->fixes.count && finding->fixes.items[0].size < SIZE_OF_DELETING))
        return;
    try_ceiling(check, leader, true);
    try_deleting(check, leader);
}
