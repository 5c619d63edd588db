/* Projectiles that step over walls. */
#include "analysis/evidence.h"
#include "analysis/survey.h"
#include "sim/whole_game.h"

enum { HIGHEST_STEP = 24 * UNIT };

typedef struct {
    int32_t thing;
    Point from, to;
    Fixed z;
    bool is_launch; /* which happens between tics */
} Stride;

typedef enum { NOT_CROSSED, CROSSED_INWARDS, CROSSED_OUTWARDS } Crossing;

static Crossing crossing_of(const Stride *stride, const Line *line) {
    Point start = line_start(line);
    double before = turn_towards(start, line->end, stride->from), after = turn_towards(start, line->end, stride->to);
    bool between_ends =
        (turn_towards(stride->from, stride->to, start) < 0) != (turn_towards(stride->from, stride->to, line->end) < 0);
    if (before * after >= 0 || !between_ends)
        return NOT_CROSSED;
    return before < 0 ? CROSSED_INWARDS : CROSSED_OUTWARDS;
}

static bool opening_refuses(const World *world, const Stride *stride, const Line *line) {
    Gap gap = gap_at_line(world, line);
    Fixed height = thing_of(world, stride->thing)->height;
    return sub(gap.top, greater(gap.bottom, stride->z)) < height || sub(gap.bottom, stride->z) > HIGHEST_STEP;
}

/* A line may be listed in two blocks, and a door has two faces: each counts once. */
static bool is_reported(const IncidentList *found, int32_t first, int32_t line, uint32_t flags) {
    for (int32_t i = first; i < found->count; i++)
        if (found->items[i].line == line || found->items[i].flags & flags & INCIDENT_TWO_SIDED)
            return true;
    return false;
}

static void mark_emerged(IncidentList *found, int32_t thing) {
    for (int32_t i = found->count - 1; i >= 0; i--) {
        if (found->items[i].kind == INCIDENT_FIREBALL && found->items[i].thing == thing) {
            found->items[i].flags |= INCIDENT_EMERGED;
            return;
        }
    }
}

static void report_crossing(Detector *detector, const World *world, const Stride *stride, int32_t line,
                            uint32_t flags) {
    Incident incident = incident_about(world, INCIDENT_FIREBALL, stride->thing);
    incident.tic += !stride->is_launch;
    incident.flags = flags;
    incident.line = line;
    incident.from_x = stride->from.x, incident.from_y = stride->from.y;
    incident.x = stride->to.x, incident.y = stride->to.y;
    detector_report(detector, &incident);
}

/* In a long game, a shot flies on through the void until a coordinate overflows. That step spans the whole map. */
static bool wraps_round(const Stride *stride) {
    int64_t dx = (int64_t)stride->to.x - stride->from.x, dy = (int64_t)stride->to.y - stride->from.y;
    return dx != wrap(dx) || dy != wrap(dy);
}

static void examine_wrap(Detector *detector, const World *world, const Stride *stride) {
    for (int32_t number = 0; number < world->level->lines.count; number++)
        if (line_of(world, number)->back == NONE && crossing_of(stride, line_of(world, number)) == CROSSED_INWARDS)
            report_crossing(detector, world, stride, number, INCIDENT_WRAPPED_ROUND);
}

static void examine_stride(Detector *detector, const World *world, const Stride *stride, bool was_taken) {
    Point from = stride->from, to = stride->to;
    Box swept = {lesser(from.x, to.x), greater(from.x, to.x), lesser(from.y, to.y), greater(from.y, to.y)};
    /* An overrun can wreck the grid that the game uses. */
    NearLines near = lines_near(is_whole_game(world) ? &world->level->blockmap : world->blockmap, &swept);
    int32_t first = detector->found.count;
    bool left_void = false;
    for (int32_t number; (number = next_near_line(&near)) != NONE;) {
        const Line *line = line_of(world, number);
        Crossing crossing = boxes_overlap(&swept, &line->bounds) ? crossing_of(stride, line) : NOT_CROSSED;
        if (crossing == NOT_CROSSED || (line->back != NONE && !opening_refuses(world, stride, line)))
            continue;
        uint32_t flags = line->back == NONE ? 0 : INCIDENT_TWO_SIDED | INCIDENT_EMERGED;
        if (!flags && crossing == CROSSED_OUTWARDS) {
            left_void = true;
        } else if (was_taken && !is_reported(&detector->found, first, number, flags)) {
            report_crossing(detector, world, stride, number, flags);
        }
    }
    if (left_void)
        mark_emerged(&detector->found, stride->thing);
}

void hear_launch(Evidence *evidence, const MissileLaunched *launch) {
    evidence->launch.thing = launch->thing;
    evidence->launch.from = (Point){launch->from_x, launch->from_y};
}

void hear_move(Detector *detector, const World *world, const MoveTried *move) {
    Evidence *evidence = detector->evidence;
    Stride stride = {
        move->thing, {move->from_x, move->from_y}, {move->x, move->y}, move->z, evidence->launch.thing == move->thing};
    if (stride.is_launch)
        stride.from = evidence->launch.from;
    evidence->launch.thing = NONE;
    /* A shot that strikes someone on its way out of a wall has come through, though that step is never taken. */
    if ((move->result != MOVE_OK && move->result != MOVE_HIT_THING) ||
        !(thing_of(world, stride.thing)->flags & THING_MISSILE))
        return;
    if (is_whole_game(world) && wraps_round(&stride))
        examine_wrap(detector, world, &stride);
    else
        examine_stride(detector, world, &stride, move->result == MOVE_OK);
}
