/* A line of length L is repeated every 2^24 / L units for a bullet that tests it. Only line 0 is tested from afar, and
 * any line over 4096 long is lost or mirrored from close by. So shots are fired only from those places. */
#include "check/search/access.h"
#include "check/search/shots.h"
#include "map/finish.h"

#include <math.h>

#define WRAP_AREA 16777216.0
enum { SPACING = 64 };

double length_of(const Line *line) {
    return hypot((double)line->end.x - line->ray.x, (double)line->end.y - line->ray.y) / UNIT;
}

/* The map as seen from a line: `along` runs from its start, and `across` from it to its back. In whole units. */
typedef struct {
    double x, y, east, north, length;
    double least_along, most_along, least_across, most_across;
} Frame;

static Frame frame_of(const Level *level, const Line *line) {
    Frame frame = {(double)line->ray.x / UNIT, (double)line->ray.y / UNIT, .length = fmax(length_of(line), 1)};
    frame.east = ((double)line->end.x / UNIT - frame.x) / frame.length;
    frame.north = ((double)line->end.y / UNIT - frame.y) / frame.length;
    Box bounds = level_bounds(level);
    for (int corner = 0; corner < 4; corner++) {
        double x = to_units(corner & 1 ? bounds.east : bounds.west) - frame.x;
        double y = to_units(corner & 2 ? bounds.north : bounds.south) - frame.y;
        double along = x * frame.east + y * frame.north, across = y * frame.east - x * frame.north;
        frame.least_along = fmin(frame.least_along, along);
        frame.most_along = fmax(frame.most_along, along);
        frame.least_across = fmin(frame.least_across, across);
        frame.most_across = fmax(frame.most_across, across);
    }
    return frame;
}

double safe_length(const Level *level, int32_t line) {
    Frame frame = frame_of(level, &level->lines.items[line]);
    double furthest = fmax(frame.most_across, -frame.least_across);
    return line ? LONGEST_SAFE_LINE : fmin(LONGEST_SAFE_LINE, WRAP_AREA / (furthest + BULLET_RANGE));
}

/* The search around one line, in one engine. */
typedef struct {
    MapSearch *search;
    Engine engine;
    int32_t line;
    Frame frame;
    Fixed best[FINDING_KIND_COUNT]; /* the clearest example so far, plus 1 */
    Skills skills[FINDING_KIND_COUNT];
    Skills all_skills;
    SightingList *seen;
} Range;

static bool is_proved(const Range *range, FindingKind kind) {
    return range->best[kind] > CLEAR_DISTANCE && range->skills[kind] == range->all_skills;
}

/* A line's entries are together, and the last. */
static void note_hidden(MapSearch *search, int32_t line, int32_t by) {
    for (int32_t i = search->hidden_lines.count - 1; i >= 0 && search->hidden_lines.items[i].line == line; i--)
        if (search->hidden_lines.items[i].by == by)
            return;
    LIST_PUSH(search->hidden_lines, (HiddenLine){line, by});
}

/* Keeps a shot only if it shows something clearer than before, or on another skill. */
static void fire(Range *range, Point stand, int32_t heading) {
    MapSearch *search = range->search;
    Fixed best_before[] = {range->best[FINDING_BARRIER], range->best[FINDING_LOST_WALL]};
    for (int32_t i = 0; i < search->modes.count; i++) {
        Plan plan = plan_for(search->modes.items[i], NONE, NONE);
        plan.kind = PLAN_BULLET, plan.stand = stand, plan.heading = heading;
        if (plan.mode.engine != range->engine || !can_be_placed(search, worlds_for(search, plan.mode)->start, stand))
            continue;
        play(search, &plan, NULL);
        const Observer *observer = &search->trial->observer;
        if (!observer->outcomes.count && search->trial->step.hit.end != TRACE_HIT_THING)
            return; /* only things differ between skills */
        const Outcome *outcome = observer->outcomes.items;
        if (observer->outcomes.count && outcome->incident.line != range->line)
            note_hidden(search, range->line, outcome->incident.line);
        if (!observer->outcomes.count || outcome->incident.line != range->line)
            continue;
        FindingKind kind = outcome->kind;
        if (outcome->size < best_before[kind == FINDING_LOST_WALL] && range->skills[kind] & plan.mode.skills)
            continue;
        range->best[kind] = greater(range->best[kind], outcome->size + 1);
        range->skills[kind] |= plan.mode.skills;
        play(search, &plan, range->seen);
    }
}

/* Fires from a place towards a point of the line, and straight away from it. */
static void fire_from(Range *range, double along, double across, const double *aims, int aim_count) {
    const Frame *frame = &range->frame;
    double x = frame->x + along * frame->east - across * frame->north;
    double y = frame->y + along * frame->north + across * frame->east;
    if (fabs(x) >= INT16_MAX || fabs(y) >= INT16_MAX)
        return;
    Point stand = {from_units((int32_t)lround(x)), from_units((int32_t)lround(y))};
    Clearance clearance;
    if (!can_stand(range->search, worlds_for(range->search, range->search->modes.items[0])->start, stand, &clearance))
        return;
    for (int i = 0; i < aim_count; i++) {
        double turn = atan2(frame->y + aims[i] * frame->north - y, frame->x + aims[i] * frame->east - x) / (2 * M_PI);
        int32_t heading = (int32_t)lround(turn * 360) * 100 + FULL_TURN;
        fire(range, stand, heading % FULL_TURN);
        fire(range, stand, (heading + FULL_TURN / 2) % FULL_TURN);
    }
}

static bool is_done(const Range *range) {
    bool can_be_lost = range->frame.length > LONGEST_SAFE_LINE;
    return is_exhausted(range->search) ||
           (is_proved(range, FINDING_BARRIER) && (!can_be_lost || is_proved(range, FINDING_LOST_WALL)));
}

static void fire_beside_line(Range *range, bool is_tested_from_afar) {
    static const int16_t distances[] = {100, 24, 56, 200, 400, 800, 1200, 1600, 2000, 2800, 3600};
    double length = range->frame.length;
    for (int i = 0; i < COUNT_OF(distances) && (is_tested_from_afar || distances[i] < BULLET_RANGE); i++) {
        int32_t distance = distances[i];
        for (int32_t along = SPACING / 2 - distance / 2; along < length + distance / 2.0 && !is_done(range);
             along += SPACING + distance / 8) {
            double aims[] = {fmin(fmax(along, 8), length - 8), fmin(fmax(along - distance / 2.0, 8), length - 8),
                             fmin(fmax(along + distance / 2.0, 8), length - 8)};
            fire_from(range, along, distance, aims, COUNT_OF(aims));
            fire_from(range, along, -distance, aims, COUNT_OF(aims));
        }
    }
}

static void fire_beside_ghosts(Range *range) {
    static const int16_t distances[] = {128, -128, 40, -40, 400, -400, 1000, -1000, 1900, -1900};
    const Frame *frame = &range->frame;
    double period = WRAP_AREA / frame->length,
           aims[] = {frame->length / 2, frame->length / 16, frame->length * 15 / 16};
    int32_t first = (int32_t)ceil(frame->least_across / period), last = (int32_t)floor(frame->most_across / period);
    for (int i = 0; i < COUNT_OF(distances); i++)
        for (int32_t ghost = first; ghost <= last; ghost++)
            for (int32_t along = (int32_t)frame->least_along; ghost && along < frame->most_along && !is_done(range);
                 along += SPACING)
                fire_from(range, along, ghost * period + distances[i], aims, COUNT_OF(aims));
}

static bool can_stop_bullets(const Level *level, const Line *line) {
    if (line->back == NONE || !(line->flags & LINE_TWO_SIDED))
        return true;
    const Sector *front = &level->sectors.items[line->front], *back = &level->sectors.items[line->back];
    return front->floor != back->floor || front->ceiling != back->ceiling;
}

void search_line(MapSearch *search, int32_t number, Engine last, SightingList *seen) {
    const Line *line = &search->level->lines.items[number];
    if ((number != 0 && length_of(line) <= LONGEST_SAFE_LINE) || !can_stop_bullets(search->level, line))
        return;
    spend(search, search->level->vertices.count);
    Frame frame = frame_of(search->level, line);
    for (Engine engine = ENGINE_VANILLA; engine <= last; engine++) {
        Range range = {search, engine, number, frame, .seen = seen};
        for (int32_t i = 0; i < search->modes.count; i++)
            range.all_skills |= search->modes.items[i].skills;
        bool is_tested_from_afar = number == 0 && engine == ENGINE_VANILLA;
        if (is_tested_from_afar)
            fire_beside_ghosts(&range);
        if (frame.length > LONGEST_SAFE_LINE)
            fire_beside_line(&range, is_tested_from_afar);
    }
}
