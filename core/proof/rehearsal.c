#include "proof/rehearsal.h"

#include "analysis/survey.h"
#include "script/runner.h"

enum { MAX_MOMENTS = 4096 };

typedef LIST(Moment) Moments;

/* Flicker is made of snaps, and a snap may be only what gets a monster stuck. */
static const uint8_t interest[INCIDENT_KIND_COUNT] = {
    [INCIDENT_LEFT_HANGING] = 1, [INCIDENT_SNAP] = 2,         [INCIDENT_LOST_WALL] = 3, [INCIDENT_BARRIER] = 4,
    [INCIDENT_FIREBALL] = 5,     [INCIDENT_REMOTE_CRUSH] = 6, [INCIDENT_BLOCKED] = 7,   [INCIDENT_FLICKER] = 8,
};

static void list_moments(Moments *moments, const Scene *scene, const World *start) {
    Runner runner;
    Detector detector;
    Step step;
    runner_open(&runner, &scene->script, start);
    detector_open(&detector, ALL_INCIDENTS);
    runner.world->listener = detector_listener(&detector);
    for (int32_t steps = 0; moments->count < MAX_MOMENTS && runner_step(&runner, &step); steps++) {
        for (int32_t i = moments->count; i < detector.found.count; i++) {
            Moment moment = {detector.found.items[i],
                             steps,
                             (int32_t)(step.command - scene->script.commands.items),
                             *thing_of(runner.world, detector.found.items[i].thing),
                             {0}};
            int32_t other = moment.incident.kind == INCIDENT_FIREBALL ? moment.subject.target : moment.incident.other;
            if (other != NONE)
                moment.other = *thing_of(runner.world, other);
            LIST_PUSH(*moments, moment);
        }
    }
    detector_close(&detector);
    runner_close(&runner);
}

static bool leaves_a_mark(const Incident *incident) {
    return !is_about_bullets(incident->kind) || incident->purpose == TRACE_TO_SHOOT;
}

/* Of two alike, the first; but a thing of the map is easier to stage than one that the script makes. */
static int32_t rank_of(const Moment *moment, const Level *level) {
    const Incident *incident = &moment->incident;
    bool is_large = !is_jump(incident->kind) || magnitude(sub(incident->to, incident->from)) >= LEAST_SEEN_MOVE;
    return leaves_a_mark(incident) *
           (4 * interest[incident->kind] + 2 * is_large + (incident->thing < level->things.count));
}

static World *world_before(const Scene *scene, const World *start, int32_t steps) {
    Runner runner;
    runner_open(&runner, &scene->script, start);
    while (steps--)
        runner_step(&runner, &(Step){0});
    World *world = world_copy(runner.world);
    runner_close(&runner);
    return world;
}

static Point crossing_of(const Incident *incident, const Line *line) {
    Point from = {incident->from_x, incident->from_y}, to = {incident->x, incident->y};
    double before = turn_towards(line_start(line), line->end, from);
    double share = before / (before - turn_towards(line_start(line), line->end, to));
    return (Point){from.x + (Fixed)(share * sub(to.x, from.x)), from.y + (Fixed)(share * sub(to.y, from.y))};
}

static Goal goal_of(const Moment *bug, const Scene *scene) {
    const Incident *incident = &bug->incident;
    Goal goal = {incident->kind,  incident->thing,        incident->sector,
                 incident->flags, .from = incident->from, .to = incident->to};
    if (is_about_bullets(goal.kind) || goal.kind == INCIDENT_FIREBALL)
        goal.wall = scene->level->lines.items[incident->line].ray;
    if (is_about_bullets(goal.kind))
        goal.heading = (Angle)scene->script.commands.items[bug->command].arguments[1];
    if (goal.kind == INCIDENT_FIREBALL) {
        goal.thing = bug->subject.target;
        goal.spot = crossing_of(incident, &scene->level->lines.items[incident->line]);
        goal.heading = bug->subject.angle;
    }
    return goal;
}

static bool check_size(const Incident *bug, Error *error) {
    int32_t units = to_units(magnitude(sub(bug->to, bug->from)));
    if (!leaves_a_mark(bug))
        return fail(error, "its bug is in aiming or in the use key, which leaves nothing to see");
    if (from_units(units) >= LEAST_SEEN_MOVE)
        return true;
    if (bug->kind == INCIDENT_BLOCKED && bug->flags & INCIDENT_LAST_STEP)
        return fail(error, "the %s stops only %d unit%s short, which is too little to see",
                    bug->flags & INCIDENT_CEILING ? "ceiling" : "floor", units, units == 1 ? "" : "s");
    return !is_jump(bug->kind) ||
           fail(error, "the thing jumps only %d unit%s, which is too little to see", units, units == 1 ? "" : "s");
}

bool rehearse(Rehearsal *rehearsal, const Scene *scene, Error *error) {
    *rehearsal = (Rehearsal){.scene = scene, .visitor_id = NONE};
    rehearsal->start = world_create(scene->level, scene->blockmap, scene->settings);
    Moments moments = {0};
    list_moments(&moments, scene, rehearsal->start);
    if (!moments.count)
        return fail(error, "no bug happens in this scene, so there is nothing to prove");
    const Moment *bug = moments.items;
    for (const Moment *moment = moments.items; moment < moments.items + moments.count; moment++)
        bug = rank_of(moment, scene->level) > rank_of(bug, scene->level) ? moment : bug;
    int32_t first_step = bug->step;
    for (const Moment *moment = bug; moment >= moments.items; moment--) {
        if (moment->incident.thing != bug->incident.thing)
            continue;
        first_step = moment->step;
        if (moment->incident.other != NONE && rehearsal->visitor_id == NONE) {
            rehearsal->visitor = moment->other;
            rehearsal->visitor_id = moment->incident.other;
        }
    }
    for (const Moment *moment = bug; moment < moments.items + moments.count && moment->step == bug->step; moment++)
        if (moment->incident.kind == INCIDENT_BLOCKED && moment->incident.sector == bug->incident.sector)
            LIST_PUSH(rehearsal->blockers, moment->incident.thing);
    rehearsal->bug = *bug;
    rehearsal->goal = goal_of(bug, scene);
    rehearsal->before = world_before(scene, rehearsal->start, first_step);
    free(moments.items);
    return check_size(&rehearsal->bug.incident, error);
}

void rehearsal_close(Rehearsal *rehearsal) {
    if (rehearsal->start)
        world_free(rehearsal->start);
    if (rehearsal->before)
        world_free(rehearsal->before);
    free(rehearsal->blockers.items);
    *rehearsal = (Rehearsal){0};
}
