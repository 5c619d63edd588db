#include "proof/finding/spotter.h"

#include "defs/doom.h"
#include "proof/finding/ground.h"
#include "sim/actors/walking.h"
#include "sim/specials/targets.h"
#include "sim/things.h"

/* In tics: how long a plane must be held to count as jammed, and how long a lasting fault must be in sight. */
enum { HELD = 35, NOTICED = 20, FLIGHT = 3 };
/* In whole units: how far a monster may have strayed from where the checker had it. */
enum { SAME_SPOT = 32 };
enum { SLIGHT = 8 * UNIT, OFF_THE_RIM = 2 * UNIT };

/* A voodoo doll does not know its entry. */
static bool is_goals_thing(const Goal *goal, const World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (!thing->exists || distance_apart(spot_of(thing), goal->spot) > SAME_SPOT)
        return false;
    if (goal->thing == NONE)
        return thing->flags & THING_SHOOTABLE && !is_player_body(thing);
    if (world->level->things.items[goal->thing].type == FIRST_PLAYER_START)
        return is_player_body(thing);
    return thing->map_thing == goal->thing;
}

void spotter_open(Spotter *spotter, const Brief *brief, World *world) {
    *spotter = (Spotter){.brief = brief, .subject = NONE};
    detector_open(&spotter->detector, INCIDENT_BIT(brief->goal.kind) & ALL_INCIDENTS);
    world->listener = detector_listener(&spotter->detector);
    for (int32_t id = 0; brief->goal.thing != NONE && id < world->things.count; id++)
        if (thing_of(world, id)->map_thing == brief->goal.thing || is_goals_thing(&brief->goal, world, id))
            spotter->subject = id;
}

void spotter_close(Spotter *spotter) {
    detector_close(&spotter->detector);
}

bool has_arrived(const Spotter *spotter, const World *world) {
    for (int32_t id = 0; id < world->things.count; id++)
        if (is_goals_thing(&spotter->brief->goal, world, id))
            return true;
    return false;
}

static int32_t tic_of(const World *world) {
    return world->state.tic - 1;
}

static void record(Spotter *spotter, const World *world, const Incident *incident) {
    spotter->spotted = (Spotted){.tic = tic_of(world),
                                 .incident = *incident,
                                 .type = thing_of(world, incident->thing)->type,
                                 .player = spot_of(thing_of(world, first_player(world)))};
    spotter->subject = incident->thing;
    spotter->is_pending =
        incident->kind == INCIDENT_FIREBALL || spotter->brief->is_jam || spotter->brief->kind == FINDING_STUCK;
    spotter->spotted.showing = spotter->is_pending ? FAULT_ABSENT : FAULT_UNSEEN;
    spotter->seen_tics = 0;
}

static void note_glimpse(Spotter *spotter, Glimpse glimpse) {
    if (!glimpse.is_seen)
        return;
    spotter->spotted.showing = FAULT_SEEN;
    spotter->spotted.seen_tic = spotter->spotted.tic;
    spotter->spotted.where = glimpse;
}

/* A flicker goes both ways, and a slight one cannot be told from the plane's own steps. */
static bool is_same_jump(const Goal *goal, const Incident *incident) {
    Fixed size = sub(incident->to, incident->from), wanted = sub(goal->to, goal->from);
    if (goal->kind == INCIDENT_FLICKER)
        return magnitude(size) > SLIGHT;
    return (size > 0) == (wanted > 0) && (magnitude(size) > MAX_STEP || magnitude(wanted) <= MAX_STEP);
}

static void hear_of_jump(Spotter *spotter, const World *world, const Incident *incident) {
    const Goal *goal = &spotter->brief->goal;
    if (!is_goals_thing(goal, world, incident->thing) || !is_same_jump(goal, incident))
        return;
    Glimpse before = glimpse_of_thing(world, incident->thing, incident->from);
    Glimpse after = glimpse_of_thing(world, incident->thing, incident->to);
    after.was_hidden = !before.is_seen;
    if (spotter->spotted.showing && !before.is_seen && !after.is_seen)
        return;
    record(spotter, world, incident);
    note_glimpse(spotter, after.is_seen ? after : before);
}

static bool has_puff_at(const World *world, Point place) {
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->type == DOOM_PUFF && distance_apart(spot_of(thing), place) < SAME_SPOT)
            return true;
    }
    return false;
}

/* A shot leaves nothing behind, so a barrier counts only with a puff, and a lost wall only in sight. */
static void hear_of_bullet(Spotter *spotter, const World *world, const Incident *incident) {
    enum { OFF_THE_WALL = 16 * UNIT };
    if (incident->purpose != TRACE_TO_SHOOT || incident->thing != first_player(world) ||
        incident->line != spotter->brief->line || spotter->spotted.showing)
        return;
    Angle facing = thing_of(world, incident->thing)->angle;
    Fixed back = incident->kind == INCIDENT_LOST_WALL ? OFF_THE_WALL : 0;
    Place puff = {sub(incident->x, mul(back, cosine(facing))), sub(incident->y, mul(back, sine(facing))), incident->z};
    Glimpse glimpse = glimpse_of_place(world, puff, NONE);
    if (back ? !glimpse.is_seen : !has_puff_at(world, (Point){puff.x, puff.y}))
        return;
    record(spotter, world, incident);
    note_glimpse(spotter, glimpse);
}

static void hear(Spotter *spotter, const World *world, const Incident *incident) {
    const Goal *goal = &spotter->brief->goal;
    if (is_jump(goal->kind))
        hear_of_jump(spotter, world, incident);
    else if (is_about_bullets(goal->kind))
        hear_of_bullet(spotter, world, incident);
    else if (!spotter->spotted.showing && !spotter->is_pending &&
             (goal->kind == INCIDENT_FIREBALL || (goal->kind == INCIDENT_BLOCKED && incident->sector == goal->sector &&
                                                  is_goals_thing(goal, world, incident->thing))))
        record(spotter, world, incident);
}

/* It counts if it flies on beyond the wall. The place where it went in is what the player can see. */
static void watch_fireball(Spotter *spotter, const World *world) {
    Spotted *spotted = &spotter->spotted;
    const Incident *incident = &spotted->incident;
    const Thing *shot = thing_of(world, spotter->subject);
    if (tic_of(world) == spotted->tic)
        spotted->where = glimpse_of_place(world, (Place){incident->from_x, incident->from_y, incident->z}, NONE);
    spotter->is_pending = shot->exists && shot->flags & THING_MISSILE;
    if (!spotter->is_pending || tic_of(world) < spotted->tic + FLIGHT)
        return;
    spotter->is_pending = false;
    spotted->showing = FAULT_UNSEEN;
    note_glimpse(spotter, spotted->where);
}

/* Whether the plane has got past the place where it was stopped. */
static bool is_freed(const Spotter *spotter, const World *world) {
    const Incident *incident = &spotter->spotted.incident;
    const SectorState *sector = sector_of(world, incident->sector);
    Fixed moved = sub(incident->flags & INCIDENT_CEILING ? sector->ceiling : sector->floor, incident->from);
    return incident->to > incident->from ? moved > 0 : moved < 0;
}

static void watch_block(Spotter *spotter, const World *world) {
    spotter->is_pending = !is_freed(spotter, world);
    if (!spotter->is_pending || tic_of(world) < spotter->spotted.tic + HELD)
        return;
    spotter->is_pending = false;
    spotter->spotted.showing = FAULT_UNSEEN;
}

/* The engine gives a chasing monster no direction when it has tried them all. */
static void watch_for_stuck(Spotter *spotter, const World *world) {
    const Goal *goal = &spotter->brief->goal;
    const Thing *thing = thing_of(world, spotter->subject);
    bool is_stuck = is_goals_thing(goal, world, spotter->subject) && thing->health > 0 && thing->target != NONE &&
                    thing->move_direction == NO_DIRECTION && thing->x == goal->spot.x && thing->y == goal->spot.y;
    if (is_stuck && !spotter->is_pending)
        record(spotter, world, &(Incident){goal->kind, .thing = spotter->subject, .x = thing->x, .y = thing->y});
    spotter->is_pending = is_stuck && tic_of(world) < spotter->spotted.tic + HELD;
    if (is_stuck && !spotter->is_pending)
        spotter->spotted.showing = FAULT_UNSEEN;
}

static Fixed gap_under(const World *world, const Thing *thing) {
    return magnitude(sub(thing->z, sector_of(world, thing->sector)->floor));
}

/* No event tells of a thing that stays on a ledge, so it is looked for, as the checker does. */
static void watch_for_hanging(Spotter *spotter, const World *world) {
    const Goal *goal = &spotter->brief->goal;
    const Thing *thing = thing_of(world, spotter->subject);
    Fixed floor = sector_of(world, thing->sector)->floor;
    if (is_goals_thing(goal, world, spotter->subject) && thing->sector == goal->sector && thing->z == thing->floor &&
        floor != world->level->sectors.items[goal->sector].floor &&
        gap_under(world, thing) >= lesser(magnitude(sub(goal->to, goal->from)), MAX_STEP + UNIT))
        record(spotter, world,
               &(Incident){INCIDENT_LEFT_HANGING, .thing = spotter->subject, .sector = goal->sector, .x = thing->x,
                           .y = thing->y, .z = thing->z, .from = thing->z, .to = floor});
}

/* Those of the plane's edges that are nearest to the player. */
static int32_t list_edges(const Goal *goal, const World *world, Place *edges, int32_t most) {
    const SectorState *sector = sector_of(world, goal->sector);
    Fixed z = plane_of(goal) == PLANE_FLOOR ? add(sector->floor, OFF_THE_RIM) : sub(sector->ceiling, OFF_THE_RIM);
    Point eye = spot_of(thing_of(world, first_player(world)));
    int32_t count = 0, distances[MOST_SIGHTS];
    for (int32_t n = 0; n < count_lines_of(world, goal->sector); n++) {
        const Line *line = nth_line_of(world, goal->sector, n);
        if (line->back == NONE || line->back == line->front)
            continue;
        /* A closed lift or door shows only its face, from the other side. */
        const SectorState *other = sector_of(world, line->front == goal->sector ? line->back : line->front);
        Fixed out = line->front == goal->sector ? -OFF_THE_RIM : OFF_THE_RIM;
        Angle front = bearing_of(line_start(line), line->end) - ANGLE_90;
        Point middle = point_between(line_start(line), line->end, 1, 2);
        Place edge = {add(middle.x, mul(out, cosine(front))), add(middle.y, mul(out, sine(front))),
                      clamp(z, add(other->floor, SLIGHT), lesser(add(other->floor, 2 * EYE_HEIGHT), other->ceiling))};
        int32_t distance = distance_apart(eye, middle), at = count;
        if (other->ceiling <= other->floor || (count == most && distance >= distances[--at]))
            continue;
        for (count += count < most; at && distances[at - 1] > distance; at--)
            edges[at] = edges[at - 1], distances[at] = distances[at - 1];
        edges[at] = edge, distances[at] = distance;
    }
    return count;
}

static bool is_displaced(const Spotter *spotter, const World *world, const Thing *thing) {
    if (spotter->brief->kind == FINDING_STUCK)
        return thing->health > 0;
    if (thing->flags & THING_NO_GRAVITY)
        return thing->z == spotter->spotted.incident.to;
    return gap_under(world, thing) && thing->z == thing->floor;
}

int32_t list_sights(const Spotter *spotter, const World *world, Place sights[MOST_SIGHTS]) {
    const Goal *goal = &spotter->brief->goal;
    const Thing *thing = thing_if_any(world, spotter->subject);
    bool has_happened = spotter->spotted.showing || spotter->is_pending;
    if (is_about_shots(goal))
        return 0;
    if (has_happened && (goal->kind == INCIDENT_BLOCKED ? is_freed(spotter, world)
                                                        : !thing->exists || !is_displaced(spotter, world, thing)))
        return 0;
    int32_t count = 0;
    if (thing && thing->exists)
        sights[count++] = middle_of_thing(world, spotter->subject, thing->z);
    return count + (goal->kind == INCIDENT_BLOCKED ? list_edges(goal, world, sights + count, MOST_SIGHTS - count) : 0);
}

/* A lasting fault that comes into sight at once is as good as seen happening. A jump is not. */
static void watch_what_lasts(Spotter *spotter, const World *world) {
    Spotted *spotted = &spotter->spotted;
    Place sights[MOST_SIGHTS];
    Glimpse glimpse = {0};
    int32_t count = list_sights(spotter, world, sights), seen = 0;
    while (seen < count && !(glimpse = glimpse_of_place(world, sights[seen], spotter->subject)).is_seen)
        seen++;
    spotter->seen_tics = glimpse.is_seen ? spotter->seen_tics + 1 : 0;
    if (spotter->seen_tics < NOTICED || spotted->showing != FAULT_UNSEEN)
        return;
    spotted->seen_tic = tic_of(world) + 1 - spotter->seen_tics;
    bool is_prompt = !is_jump(spotted->incident.kind) && spotted->seen_tic <= spotted->tic + HELD;
    spotted->showing = is_prompt ? FAULT_SEEN : FAULT_SEEN_LATER;
    spotted->where = glimpse;
    spotted->sees_plane = seen > 0;
}

void spotter_look(Spotter *spotter, const World *world) {
    IncidentKind kind = spotter->brief->goal.kind;
    IncidentList *found = &spotter->detector.found;
    for (int32_t i = 0; i < found->count && spotter->spotted.showing != FAULT_SEEN; i++)
        hear(spotter, world, &found->items[i]);
    found->count = 0;
    if (kind == INCIDENT_LEFT_HANGING && !spotter->spotted.showing && spotter->subject != NONE)
        watch_for_hanging(spotter, world);
    if (spotter->brief->kind == FINDING_STUCK && !spotter->spotted.showing && spotter->subject != NONE)
        watch_for_stuck(spotter, world);
    else if (spotter->is_pending)
        (kind == INCIDENT_FIREBALL ? watch_fireball : watch_block)(spotter, world);
    if (kind != INCIDENT_FLICKER && (spotter->is_pending || spotter->spotted.showing == FAULT_UNSEEN))
        watch_what_lasts(spotter, world);
}
