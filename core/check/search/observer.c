#include "check/search/observer.h"

#include "check/search/clearance.h"
#include "map/locate.h"
#include "sim/physics/touches.h"

enum {
    FULL_CYCLE = 3,            /* arrivals after which a mover only repeats itself */
    SLIGHT = 8 * UNIT,         /* a plane that stops no further than this from its goal has done its job */
    NOTICEABLE_GAP = 4 * UNIT, /* under a thing that ignores its floor altogether */
    /* A tic is paid for in advance, by a guess. What it is then heard to do is paid for on top. */
    EVENT_COST = 20,
    SEARCH_COST = 160, /* of the lines and things round a thing that is clipped */
};

void observer_open(Observer *observer, MapSearch *search) {
    const Level *level = search->level;
    *observer = (Observer){.search = search, .guest = NONE};
    detector_open(&observer->detector, ALL_INCIDENTS);
    observer->plane_slots = allocate(2 * (size_t)level->sectors.count + 1, sizeof(int32_t));
}

/* Put off until the first trial, by when a fix's search has dropped most things from every skill. */
static void list_residents(Observer *observer) {
    const Level *level = observer->search->level;
    observer->first_resident = allocate(level->sectors.count + 1, sizeof(int32_t));
    observer->next_resident = allocate(level->things.count + 1, sizeof(int32_t));
    for (int32_t sector = 0; sector < level->sectors.count; sector++)
        observer->first_resident[sector] = NONE;
    for (int32_t thing = level->things.count - 1; thing >= 0; thing--) {
        if (!level->things.items[thing].options && level->things.items[thing].type != FIRST_PLAYER_START)
            continue;
        Point place = map_thing_place(level, thing);
        int32_t *first = &observer->first_resident[level_sector_at(level, place.x, place.y)];
        observer->next_resident[thing] = *first;
        *first = thing;
    }
}

void observer_close(Observer *observer) {
    detector_close(&observer->detector);
    void *blocks[] = {observer->outcomes.items,     observer->planes.items,   observer->plane_slots,
                      observer->riders.items,       observer->first_resident, observer->next_resident,
                      observer->lines_set_off.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

static PlaneRecord *find_plane(const Observer *observer, int32_t sector, Plane plane) {
    int32_t slot = observer->plane_slots[2 * sector + plane];
    PlaneRecord *record = slot < observer->planes.count ? &observer->planes.items[slot] : NULL;
    return record && record->sector == sector && record->plane == plane ? record : NULL;
}

const PlaneRecord *observer_plane(const Observer *observer, int32_t sector, Plane plane) {
    return find_plane(observer, sector, plane);
}

static void add_rider(Observer *observer, const World *world, int32_t id, int32_t sector) {
    if (!thing_exists(world, id))
        return;
    const Thing *thing = thing_of(world, id);
    if (thing->sector == sector && id != first_player(world) && !(thing->flags & (THING_NO_GRAVITY | THING_NO_SECTOR)))
        LIST_PUSH(observer->riders, (Rider){id, sector, NONE});
}

static void add_riders(Observer *observer, const World *world, int32_t sector) {
    if (world->forces.count) { /* things may have been carried anywhere */
        FOR_EACH_TOUCH_OF (world, sector, touch)
            add_rider(observer, world, world->touches.items[touch].thing, sector);
        return;
    }
    for (int32_t id = observer->first_resident[sector]; id != NONE; id = observer->next_resident[id])
        if (id != observer->guest)
            add_rider(observer, world, id, sector);
    add_rider(observer, world, observer->guest, sector);
}

static void hear_plane_moved(Observer *observer, const World *world, const PlaneMoved *moved) {
    int32_t sector = moved->sector;
    Plane plane = moved->is_ceiling ? PLANE_CEILING : PLANE_FLOOR;
    Fixed from = moved->from,
          height = moved->is_ceiling ? sector_of(world, sector)->ceiling : sector_of(world, sector)->floor;
    PlaneRecord *record = find_plane(observer, sector, plane);
    if (!record) {
        observer->plane_slots[2 * sector + plane] = observer->planes.count;
        LIST_PUSH(observer->planes, (PlaneRecord){sector, plane, .lowest = from, .highest = from, .blocker = NONE});
        record = &observer->planes.items[observer->planes.count - 1];
    }
    if (height != from && plane == PLANE_FLOOR && !record->has_moved)
        add_riders(observer, world, sector);
    if (height != from && record->arrivals < FULL_CYCLE)
        observer->last_news = world->state.tic + 1;
    record->has_moved |= height != from;
    record->arrivals += moved->result == PLANE_ARRIVED;
    record->lowest = lesser(record->lowest, height);
    record->highest = greater(record->highest, height);
    record->goal = moved->target;
    record->blocker = moved->was_undone ? moved->blocker : record->blocker;
    record->is_held &= height != record->lost_goal;
}

static void hear(void *context, const World *world, const Event *event) {
    Observer *observer = context;
    spend(observer->search, event->kind == EVENT_THING_CLIPPED ? SEARCH_COST : EVENT_COST);
    if (observer->to_detector.kinds & EVENT_BIT(event->kind))
        observer->to_detector.hear(observer->to_detector.context, world, event);
    if (event->kind == EVENT_PLANE_MOVED)
        hear_plane_moved(observer, world, &event->plane_moved);
    if (event->kind == EVENT_LINE_TRIGGERED && event->line_triggered.started &&
        spend(observer->search, observer->lines_set_off.count))
        list_add_once(&observer->lines_set_off, event->line_triggered.line);
}

void observer_attach(Observer *observer, World *world, uint32_t kinds) {
    if (!observer->first_resident)
        list_residents(observer);
    observer->outcomes.count = observer->planes.count = observer->riders.count = observer->lines_set_off.count = 0;
    observer->last_news = world->state.tic;
    observer->detector.kinds = kinds;
    detector_reset(&observer->detector);
    observer->to_detector = detector_listener(&observer->detector);
    world->listener = (Listener){
        hear, observer, observer->to_detector.kinds | EVENT_BIT(EVENT_PLANE_MOVED) | EVENT_BIT(EVENT_LINE_TRIGGERED)};
}

static Outcome *find_outcome(Observer *observer, FindingKind kind, const Incident *incident) {
    spend(observer->search, observer->outcomes.count);
    for (int32_t i = 0; i < observer->outcomes.count; i++) {
        Outcome *outcome = &observer->outcomes.items[i];
        if (outcome->kind == kind && outcome->incident.thing == incident->thing &&
            (kind != FINDING_BLOCKED || outcome->incident.sector == incident->sector))
            return outcome;
    }
    return NULL;
}

static void record_outcome(Observer *observer, Outcome outcome) {
    Outcome *known = find_outcome(observer, outcome.kind, &outcome.incident);
    outcome.first_tic = known ? known->first_tic : outcome.incident.tic;
    if (!known)
        LIST_PUSH(observer->outcomes, outcome);
    else if (outcome.size > known->size)
        *known = outcome;
}

static Plane plane_of(const Incident *incident) {
    return incident->flags & INCIDENT_CEILING ? PLANE_CEILING : PLANE_FLOOR;
}

static void digest_incident(Observer *observer, const Incident *incident) {
    Outcome outcome = {.incident = *incident, .size = magnitude(sub(incident->to, incident->from))};
    if (incident->kind == INCIDENT_BLOCKED) {
        PlaneRecord *record = find_plane(observer, incident->sector, plane_of(incident));
        record->is_held = true;
        outcome.goal = record->lost_goal = record->goal;
        outcome.size = magnitude(sub(outcome.goal, incident->from));
        outcome.kind = FINDING_BLOCKED;
    } else {
        outcome.kind = incident->kind == INCIDENT_SNAP ? FINDING_SNAP : FINDING_FLICKER;
    }
    record_outcome(observer, outcome);
}

/* A gap that a thing could have walked into is ordinary Doom. A snap has a finding of its own. */
static void watch_rider(Observer *observer, const World *world, Rider *rider) {
    const Thing *thing = thing_of(world, rider->thing);
    Fixed floor = sector_of(world, thing->sector)->floor, gap = magnitude(sub(thing->z, floor));
    bool ignores_floors = thing->flags & THING_NO_BLOCKMAP;
    if (gap <= (ignores_floors ? NOTICEABLE_GAP - 1 : MAX_STEP) || !thing->exists || thing->z != thing->floor ||
        thing->sector != rider->sector || (world->forces.count && thing->dx | thing->dy))
        return;
    Incident incident = {INCIDENT_LEFT_HANGING,   world->state.tic, ignores_floors ? INCIDENT_NO_BLOCKMAP : 0,
                         .thing = rider->thing,   .other = NONE,    .line = NONE,
                         .sector = thing->sector, .x = thing->x,    .y = thing->y,
                         .z = thing->z,           .from = thing->z, .to = floor};
    if (rider->outcome == NONE) {
        if (find_outcome(observer, FINDING_SNAP, &incident))
            return;
        rider->outcome = observer->outcomes.count;
        LIST_PUSH(observer->outcomes, (Outcome){FINDING_LEFT_HANGING, .first_tic = incident.tic});
    }
    Outcome *outcome = &observer->outcomes.items[rider->outcome];
    if (gap > outcome->size) {
        outcome->size = gap;
        outcome->incident = incident;
    }
}

void observer_digest(Observer *observer, const World *world) {
    IncidentList *found = &observer->detector.found;
    for (int32_t i = 0; i < found->count && !is_exhausted(observer->search); i++)
        digest_incident(observer, &found->items[i]);
    found->count = 0;
    for (int32_t i = 0; observer->last_news == world->state.tic && i < observer->riders.count; i++)
        watch_rider(observer, world, &observer->riders.items[i]);
}

/* A lift that stops short of its bottom, by however little, never comes up again. */
static bool is_lift_stranded(const World *world, int32_t sector) {
    int32_t mover = sector_of(world, sector)->movers[PLANE_FLOOR];
    return mover != NONE &&
           (mover_of(world, mover)->kind == MOVER_LIFT || mover_of(world, mover)->kind == MOVER_LIFT_PERPETUAL);
}

void observer_conclude(Observer *observer, const World *world) {
    for (int32_t i = 0; i < observer->outcomes.count; i++) {
        Outcome *outcome = &observer->outcomes.items[i];
        if (outcome->kind != FINDING_BLOCKED)
            continue;
        const PlaneRecord *record = find_plane(observer, outcome->incident.sector, plane_of(&outcome->incident));
        outcome->is_jam = record->is_held && (outcome->size > SLIGHT || is_lift_stranded(world, record->sector));
    }
}
