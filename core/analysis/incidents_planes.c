/* What a moving floor or ceiling does to things that it should leave alone, and fails to do to others. */
#include "analysis/evidence.h"
#include "analysis/survey.h"
#include "sim/whole_game.h"

enum { EXCUSES = INCIDENT_OPENING | INCIDENT_REMOTE | INCIDENT_STUCK_ELSEWHERE };

static Fixed plane_height(const World *world, const PlaneStep *step) {
    const SectorState *sector = sector_of(world, step->sector);
    return step->is_ceiling ? sector->ceiling : sector->floor;
}

static Incident plane_incident(const World *world, IncidentKind kind, const PlaneStep *step, int32_t id) {
    Incident incident = incident_about(world, kind, id);
    incident.tic++; /* planes move while a tic is running */
    incident.sector = step->sector;
    incident.from = step->from, incident.to = step->to;
    incident.flags = (step->is_ceiling ? INCIDENT_CEILING : 0) |
                     (thing_touches_sector(world, thing_of(world, id), step->sector) ? 0 : INCIDENT_REMOTE);
    return incident;
}

static void report_blockers(Detector *detector, const PlaneStep *step) {
    const IncidentList *blockers = &detector->evidence->blockers;
    bool opening = step->is_ceiling ? step->target > step->from : step->target < step->from;
    for (int32_t i = 0; i < blockers->count; i++) {
        blockers->items[i].flags |= (opening ? INCIDENT_OPENING : 0) | (step->is_snap ? INCIDENT_LAST_STEP : 0);
        if (blockers->items[i].flags & EXCUSES)
            continue;
        /* With one honest obstacle the others make no difference. */
        if (!IS_SMALL_BUILD && i && detector->kinds & WITH_SHARED_BLOCKS) {
            blockers->items[0].flags |= INCIDENT_SHARED;
            detector_report(detector, &blockers->items[0]);
        }
        return;
    }
    for (int32_t i = 0; i < blockers->count; i++)
        detector_report(detector, &blockers->items[i]);
}

static bool was_carried(const Thing *thing, Fixed old_z, const PlaneStep *step, Fixed height) {
    if (step->is_ceiling)
        return add(thing->z, thing->height) == height && add(old_z, thing->height) <= step->from;
    if (height > step->from)
        return thing->z == height && old_z >= step->from && old_z < height;
    return old_z == step->from && thing->z >= height && thing->z < step->from;
}

/* The thing's earlier jump; or, if it has none, NULL after adding this one. */
static Jump *find_or_add(Jumps *jumps, Jump jump) {
    while (jumps->slots.count <= jump.thing)
        LIST_PUSH(jumps->slots, 0);
    int32_t *slot = &jumps->slots.items[jump.thing];
    if (*slot < jumps->list.count && jumps->list.items[*slot].thing == jump.thing)
        return &jumps->list.items[*slot];
    *slot = jumps->list.count;
    LIST_PUSH(jumps->list, jump);
    return NULL;
}

/* Flicker is a return trip in which a scan that ended early sent the thing one way. */
static bool remember_snap(Evidence *evidence, Jump jump) {
    Jump *last = find_or_add(&evidence->last_snaps, jump);
    bool is_flicker = last && (IS_SMALL_BUILD || last->serial == jump.serial) && last->rose != jump.rose &&
                      (last->ended_early || jump.ended_early);
    if (last)
        *last = jump;
    return is_flicker;
}

static void report_snap(Detector *detector, const World *world, Jump jump) {
    const Thing *thing = thing_of(world, jump.thing);
    Incident snap = plane_incident(world, INCIDENT_SNAP, &detector->evidence->step, jump.thing);
    snap.from = jump.from, snap.to = thing->z;
    Footing footing = survey_footing(world, thing);
    if (thing->z == footing.gap.bottom)
        snap.line = footing.floor_line;
    else if (add(thing->z, thing->height) == footing.gap.top)
        snap.line = footing.ceiling_line;
    if (jump.ended_early) {
        snap.flags |= INCIDENT_ENDED_EARLY;
        snap.other = solid_neighbour(world, jump.thing);
    }
    detector_report(detector, &snap);
    jump.rose = thing->z > jump.from;
    if (!IS_SMALL_BUILD)
        jump.serial = thing->serial;
    snap.kind = INCIDENT_FLICKER;
    if (remember_snap(detector->evidence, jump))
        detector_report(detector, &snap);
}

static bool is_missed_by_blockbox(const World *world, const Thing *thing, int32_t sector) {
    const BlockRange *blocks = &world->blockmap->blockboxes[sector];
    int32_t column = block_column(world->blockmap, thing->x), row = block_row(world->blockmap, thing->y);
    bool inside = column >= blocks->west && column <= blocks->east && row >= blocks->south && row <= blocks->north;
    return !inside && !has_rule(world, RULE_TOUCH_LISTS) && thing_touches_sector(world, thing, sector);
}

static bool is_left_behind(const World *world, const Thing *thing, const PlaneStep *step) {
    Fixed contact = step->is_ceiling ? add(thing->z, thing->height) : thing->z;
    if (!thing->exists || contact != step->from || thing->flags & (THING_NO_SECTOR | THING_MISSILE | THING_EXPLODED))
        return false;
    if (step->is_ceiling)
        return thing->flags & THING_HANGS && thing->sector == step->sector &&
               survey_footing(world, thing).gap.top != contact;
    bool is_unseen = thing->flags & THING_NO_BLOCKMAP
                         ? thing->sector == step->sector
                         : thing->radius > MAX_RADIUS && is_missed_by_blockbox(world, thing, step->sector);
    return is_unseen && survey_footing(world, thing).gap.bottom != contact;
}

/* Things are left behind as a plane sets off, so only then are they all looked at. */
static bool is_setting_off(Evidence *evidence, const World *world) {
    if (!evidence->moved_at)
        evidence->moved_at = allocate(2 * (size_t)world->sectors.count, sizeof *evidence->moved_at);
    int64_t *moved_at = &evidence->moved_at[2 * evidence->step.sector + evidence->step.is_ceiling];
    int64_t now = evidence->epoch + world->state.tic, before = *moved_at;
    *moved_at = now;
    evidence->latest = now > evidence->latest ? now : evidence->latest;
    return before != now - 1 && before != now; /* two movers may share a plane */
}

static void find_left_behind(Detector *detector, const World *world, const PlaneStep *step) {
    for (int32_t id = 0; id < world->things.count; id++) {
        if (!is_left_behind(world, thing_of(world, id), step))
            continue;
        Incident incident = plane_incident(world, INCIDENT_LEFT_HANGING, step, id);
        incident.flags |= thing_of(world, id)->flags & THING_NO_BLOCKMAP ? INCIDENT_NO_BLOCKMAP : 0;
        detector_report(detector, &incident);
    }
}

void hear_plane_tried(Evidence *evidence, const PlaneTried *tried) {
    evidence->step = (PlaneStep){.sector = tried->sector,
                                 .is_ceiling = tried->is_ceiling,
                                 .from = tried->from,
                                 .to = tried->to,
                                 .target = tried->target,
                                 .is_snap = tried->is_snap};
    evidence->jumps.list.count = evidence->blockers.count = 0;
}

void hear_height_change(Evidence *evidence, const ThingClipped *clip) {
    Jump jump = {.thing = clip->thing, .from = clip->from_z, .ended_early = clip->ended_early};
    find_or_add(&evidence->jumps, jump);
}

void hear_squeeze(Detector *detector, const World *world, const ThingSqueezed *squeeze) {
    Evidence *evidence = detector->evidence;
    const PlaneStep *step = &evidence->step;
    Squeeze result = squeeze->result;
    if (step->is_undoing || result == SQUEEZE_IGNORED)
        return;
    const Thing *thing = thing_of(world, squeeze->thing);
    Incident incident = plane_incident(world, INCIDENT_REMOTE_CRUSH, step, squeeze->thing);
    incident.gap = squeeze->gap, incident.height = squeeze->height;
    if (result != SQUEEZE_BLOCKS && incident.flags & INCIDENT_REMOTE)
        detector_report(detector, &incident);
    if (result != SQUEEZE_BLOCKS && result != SQUEEZE_HURT)
        return;
    incident.kind = INCIDENT_BLOCKED;
    if ((step->is_ceiling ? thing->ceiling : thing->floor) != plane_height(world, step))
        incident.flags |= INCIDENT_STUCK_ELSEWHERE;
    LIST_PUSH(evidence->blockers, incident);
}

void hear_plane_moved(Detector *detector, const World *world) {
    Evidence *evidence = detector->evidence;
    const PlaneStep *step = &evidence->step;
    Fixed height = plane_height(world, step);
    for (int32_t i = 0; i < evidence->jumps.list.count; i++) {
        Jump jump = evidence->jumps.list.items[i];
        const Thing *thing = thing_of(world, jump.thing);
        /* A thing that jumps up to touch the moving ceiling: the oracle counts it in a demo, but not in a script. */
        bool rose_to_ceiling = is_whole_game(world) && step->is_ceiling && thing->z > jump.from;
        if (thing->z != jump.from && (rose_to_ceiling || !was_carried(thing, jump.from, step, height)))
            report_snap(detector, world, jump);
    }
    if (height == step->from && height != step->target)
        report_blockers(detector, step);
    if (height != step->from && wants(detector, INCIDENT_LEFT_HANGING) && is_setting_off(evidence, world))
        find_left_behind(detector, world, step);
}
