#include "review/bug_log.h"

#include "analysis/in_play.h"
#include "analysis/on_screen.h"
#include "sim/whole_game.h"

static bool is_player(const Thing *thing) {
    return thing->player != NONE;
}

/* As against a voodoo doll or a body that they have left. */
static bool is_living_player(const World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    return is_player(thing) && thing->health > 0 && world->state.players[thing->player].body == id;
}

static bool is_on_any_screen(const World *world, Fixed x, Fixed y, Fixed z) {
    for (const Player *player = world->state.players; player < world->state.players + MAX_PLAYERS; player++)
        if (player->status != PLAYER_ABSENT && is_on_screen(world, player, (Point){x, y}, z))
            return true;
    return false;
}

/* A fireball can be seen from either side of its wall. */
static bool is_in_any_view(const World *world, const Incident *incident) {
    Fixed z = add(incident->z, 8 * UNIT);
    return is_on_any_screen(world, incident->x, incident->y, z) ||
           (incident->kind == INCIDENT_FIREBALL && is_on_any_screen(world, incident->from_x, incident->from_y, z));
}

/* Returns its place, or NONE. */
static int32_t add_bug(BugLog *log, const World *world, const Incident *incident) {
    log->is_full |= log->bugs.count == MAX_LOGGED_BUGS;
    if (log->is_full)
        return NONE;
    const Thing *thing = thing_of(world, incident->thing);
    LIST_PUSH(log->bugs, (Bug){.incident = *incident,
                               .map = world->level->name,
                               .tic = world->game->tic,
                               .level_tic = world->state.tic,
                               .type = thing->type,
                               .serial = thing->serial,
                               .is_player = is_living_player(world, incident->thing),
                               .is_corpse = thing->flags & THING_CORPSE,
                               .was_in_view = is_in_any_view(world, incident),
                               .tics = 1});
    return log->bugs.count - 1;
}

/* A jammed mover tries again every tic. That is one bug for as long as the reason stays of one sort. */
static void note_block(BugLog *log, const World *world, const Incident *incident) {
    Jam *jam = &log->jams[incident->sector];
    int32_t tic = world->game->tic;
    bool is_plain = incident->flags & (INCIDENT_OPENING | INCIDENT_REMOTE);
    if (jam->bug && jam->last_tic == tic && (jam->is_plain || !is_plain))
        return;
    if (jam->bug && jam->last_tic == tic - 1 && jam->is_plain == is_plain)
        log->bugs.items[jam->bug - 1].tics++;
    else
        jam->bug = 1 + add_bug(log, world, incident);
    jam->last_tic = tic;
    jam->is_plain = is_plain;
}

static void take_incidents(BugLog *log, const World *world) {
    IncidentList *found = &log->detector.found;
    bool has_block = false;
    for (int32_t i = log->crossings.count; i < found->count; i++) {
        Incident incident = found->items[i];
        if (incident.kind == INCIDENT_BLOCKED && !has_block)
            note_block(log, world, &incident);
        has_block |= incident.kind == INCIDENT_BLOCKED;
        if (incident.kind == INCIDENT_BLOCKED)
            continue;
        int32_t bug = add_bug(log, world, &incident);
        if (incident.kind == INCIDENT_FIREBALL && bug != NONE) {
            found->items[log->crossings.count] = incident;
            LIST_PUSH(log->crossings, bug);
        }
    }
    found->count = log->crossings.count;
}

static int32_t bug_behind(const BugLog *log, const World *world, const DamagedEvent *harm) {
    if (harm->source == NONE) {
        const Bug *last = log->bugs.count ? &log->bugs.items[log->bugs.count - 1] : NULL;
        bool is_its_doing = last && last->incident.kind == INCIDENT_REMOTE_CRUSH && last->tic == world->game->tic &&
                            last->incident.thing == harm->thing && log->crushed == harm->thing;
        return is_its_doing ? log->bugs.count - 1 : NONE;
    }
    for (int32_t i = log->crossings.count - 1; i >= 0; i--)
        if (log->bugs.items[log->crossings.items[i]].serial == thing_of(world, harm->source)->serial)
            return log->crossings.items[i];
    return NONE;
}

static void note_harm(BugLog *log, const World *world, const DamagedEvent *harm) {
    const Thing *victim = thing_of(world, harm->thing);
    if (!is_player(victim) || harm->damage <= 0 || log->hurts.count == MAX_LOGGED_HURTS)
        return;
    int32_t cause = harm->source != NONE          ? thing_of(world, harm->source)->type
                    : log->crushed == harm->thing ? BY_CRUSHER
                                                  : BY_FLOOR;
    /* Nobody loses more health than they have. */
    int32_t damage = add(harm->damage, lesser(harm->health, 0)), bug = bug_behind(log, world, harm);
    if (bug != NONE)
        log->bugs.items[bug].damage += damage;
    LIST_PUSH(log->hurts, (Hurt){world->game->tic, damage, cause, victim->player, bug, harm->health <= 0});
}

static void hear(void *context, const World *world, const Event *event) {
    BugLog *log = context;
    if (event->kind == EVENT_DAMAGED) {
        note_harm(log, world, &event->damaged);
        log->crushed = NONE;
        return;
    }
    if (event->kind == EVENT_THING_SQUEEZED || event->kind == EVENT_PLANE_MOVED)
        log->crushed = event->kind == EVENT_THING_SQUEEZED ? event->thing_squeezed.thing : NONE;
    detector_hear_in_play(&log->detector, world, event);
    if (log->detector.found.count > log->crossings.count)
        take_incidents(log, world);
}

void bug_log_open(BugLog *log) {
    *log = (BugLog){.crushed = NONE};
    detector_open(&log->detector, INCIDENTS_IN_PLAY);
}

Listener bug_log_listener(BugLog *log) {
    return (Listener){hear, log, detector_listener(&log->detector).kinds | EVENT_BIT(EVENT_DAMAGED)};
}

static void mark_flickering(Bug *bugs, int32_t count) {
    BitSet flickering = {0};
    for (const Bug *bug = bugs; bug < bugs + count; bug++) {
        bits_reserve(&flickering, bug->serial + 1);
        if (bug->incident.kind == INCIDENT_FLICKER)
            bits_add(&flickering, bug->serial);
    }
    for (Bug *bug = bugs; bug < bugs + count; bug++)
        bug->flickers = bug->incident.kind == INCIDENT_SNAP && bits_has(&flickering, bug->serial);
    free(flickering.items);
}

void bug_log_end_level(BugLog *log) {
    for (int32_t i = 0; i < log->crossings.count; i++)
        log->bugs.items[log->crossings.items[i]].incident.flags = log->detector.found.items[i].flags;
    if (log->bugs.count > log->first_bug)
        mark_flickering(log->bugs.items + log->first_bug, log->bugs.count - log->first_bug);
}

void bug_log_begin_level(BugLog *log, const World *world) {
    bug_log_end_level(log);
    detector_reset(&log->detector);
    log->crossings.count = 0;
    free(log->jams);
    log->jams = allocate((size_t)world->sectors.count, sizeof *log->jams);
    log->first_bug = log->bugs.count;
}

void bug_log_close(BugLog *log) {
    detector_close(&log->detector);
    free(log->bugs.items);
    free(log->hurts.items);
    free(log->crossings.items);
    free(log->jams);
}
