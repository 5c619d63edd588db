/* The player fires along the scene's line, from near enough to see where the shots end. */
#include "proof/layout.h"

#include "map/locate.h"
#include "sim/things.h"

/* In whole units: from the player to where the shot ends; and how far along its line the player may be moved. */
static const int32_t distances[] = {96, 128, 72, 160, 48, 192};
enum { FURTHEST_SHIFT = 2048, SHIFT_STEP = 8 };
enum {
    SHOTS = 3,
    UNTIL_THE_SHOT = 4,
    BETWEEN_SHOTS = 12,
    STEP_ASIDE = 40,
    TARGET_BEHIND = 112,
    WELL_INSIDE = 24 * UNIT
};

static bool has_room_at(const Level *level, Point spot, int32_t sector) {
    return level_sector_at(level, spot.x, spot.y) == sector &&
           !meets_a_line(level, box_around(spot.x, spot.y, WELL_INSIDE));
}

static bool has_thing_near(const Layout *layout, Point spot) {
    for (const MapThing *thing = layout->things.items; thing < layout->things.items + layout->things.count; thing++)
        if (thing->options && rough_distance(sub(from_units(thing->x), spot.x), sub(from_units(thing->y), spot.y)) <
                                  from_units(TARGET_BEHIND))
            return true;
    return false;
}

/* A puff straight ahead is half hidden by the pistol, and might be on a far wall. From the side it plainly is not. */
static void shoot_and_step_aside(Layout *layout, Frame stand, int32_t aside) {
    add_task(layout, TASK_PRESS, BUTTON_ATTACK);
    add_task(layout, TASK_WAIT, UNTIL_THE_SHOT);
    add_task_at(layout, TASK_RUN, point_in(stand, 0, aside));
    add_task_at(layout, TASK_WALK, stand.origin);
    add_task(layout, TASK_WAIT, aside ? BETWEEN_SHOTS : 2 * BETWEEN_SHOTS);
}

/* With an unhurt monster behind the puff, nobody can doubt where the shots end. */
static bool add_target(Layout *layout, Frame shot) {
    const Rehearsal *rehearsal = layout->rehearsal;
    Point spot = point_in(shot, TARGET_BEHIND, 0);
    if (has_thing_near(layout, spot) || !has_room_at(rehearsal->scene->level, spot, rehearsal->bug.subject.sector))
        return false;
    layout->goal.thing = add_map_thing(layout, AN_IMP, spot, shot.ahead + ANGLE_180);
    buffer_add_text(&layout->actions, "The shots are aimed at the imp, and none reaches it.\n");
    buffer_add_text(&layout->changes, "An imp stands behind the barrier, as a target.\n");
    return true;
}

/* A shot that goes through a wall leaves nothing to see, so one at a sound wall shows what is missing. */
static void shoot_at_pillar(Layout *layout, Frame shot) {
    enum { NEAR = -48, FAR = -16, LEFT = 32, RIGHT = 64 };
    paint_area(layout, NONE, shot, NEAR, FAR, LEFT, RIGHT, PAINT_OVER);
    add_task_at(layout, TASK_LOOK, point_in(shot, NEAR, (LEFT + RIGHT) / 2));
    for (int32_t i = 0; i < SHOTS; i++) {
        add_task(layout, TASK_PRESS, BUTTON_ATTACK);
        add_task(layout, TASK_WAIT, 2 * BETWEEN_SHOTS);
    }
    buffer_add_text(&layout->actions, "The player first shoots a pillar, where each shot leaves a puff.\n");
    buffer_add_text(&layout->changes, "A pillar stands before the wall, to compare it with.\n");
}

static Fixed range_of(const Rehearsal *rehearsal) {
    return rehearsal->scene->script.commands.items[rehearsal->bug.command].arguments[3];
}

/* A misplaced wall may move with the shooter, so each place on the line of fire is tried in the laboratory. */
static bool find_firing_place(const Rehearsal *rehearsal, int32_t wanted, Point *start, Point *end) {
    const Incident *bug = &rehearsal->bug.incident;
    Frame line_of_fire = {{bug->from_x, bug->from_y}, rehearsal->goal.heading, 1};
    World *world = world_copy(rehearsal->before);
    Detector detector;
    detector_open(&detector, INCIDENT_BIT(bug->kind));
    world->listener = detector_listener(&detector);
    Fixed least = INT32_MAX;
    for (int32_t shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift += SHIFT_STEP) {
        Point spot = point_in(line_of_fire, shift, 0);
        if (!has_room_at(world->level, spot, rehearsal->bug.subject.sector))
            continue;
        place_thing(world, bug->thing, spot.x, spot.y);
        detector_reset(&detector);
        shoot(world, bug->thing, line_of_fire.ahead, 0, range_of(rehearsal), 0);
        const Incident *found = detector.found.items;
        if (!detector.found.count || found->line != bug->line)
            continue;
        Fixed off = magnitude(sub(rough_distance(sub(found->x, spot.x), sub(found->y, spot.y)), from_units(wanted)));
        if (off < least) {
            least = off;
            *start = spot;
            *end = (Point){found->x, found->y};
        }
    }
    detector_close(&detector);
    world_free(world);
    return least != INT32_MAX;
}

static bool arrange(Layout *layout, int32_t number) {
    const Rehearsal *rehearsal = layout->rehearsal;
    const Moment *bug = &rehearsal->bug;
    Frame shot = {{bug->incident.x, bug->incident.y}, layout->goal.heading, 1};
    Point start = {bug->incident.from_x, bug->incident.from_y};
    bool walks_through = take_choice(&number, 2);
    bool is_near = rough_distance(sub(start.x, shot.origin.x), sub(start.y, shot.origin.y)) < from_units(distances[1]);
    if (number ? !find_firing_place(rehearsal, distances[number - 1], &start, &shot.origin) : !is_near)
        return false;
    if (bug->incident.thing < layout->things.count)
        layout->things.items[bug->incident.thing].options = 0;
    if (bug->incident.thing != first_player(rehearsal->start))
        buffer_add_text(&layout->changes, "The player fires in place of the monster.\n");
    if (number)
        buffer_add_text(&layout->changes, "The player stands where the shot ends nearer, on the same line of fire.\n");

    bool is_punch = range_of(rehearsal) <= MELEE_RANGE + UNIT;
    Frame stand = {start, shot.ahead, 1};
    add_map_thing(layout, FIRST_PLAYER_START, start, shot.ahead);
    if (is_punch)
        add_task(layout, TASK_PRESS, BUTTON_CHANGE_WEAPON | WEAPON_FIST << WEAPON_BUTTON_SHIFT);
    add_task(layout, TASK_WAIT, OPENING_PAUSE);
    if (layout->goal.kind == INCIDENT_LOST_WALL)
        shoot_at_pillar(layout, shot);
    int32_t aside = layout->goal.kind == INCIDENT_LOST_WALL ? 0 : STEP_ASIDE / (1 + is_punch);
    buffer_print(&layout->actions, "The player %s %d times%s.\n", is_punch ? "punches" : "fires straight ahead", SHOTS,
                 aside ? ", and steps aside after each" : "");
    bool has_target = layout->goal.kind == INCIDENT_BARRIER && !is_punch && add_target(layout, shot);
    add_task_at(layout, TASK_TURN, point_in(stand, FURTHEST_SHIFT, 0));
    for (int32_t i = 0; i < SHOTS; i++)
        shoot_and_step_aside(layout, stand, i % 2 ? -aside : aside);
    if (walks_through) {
        add_task_at(layout, TASK_WALK, point_in(shot, TARGET_BEHIND / 4, 0));
        add_task(layout, TASK_KILL, layout->goal.thing);
    }
    add_task(layout, TASK_WAIT, CLOSING_PAUSE / 2);
    return has_target || !walks_through;
}

const Arranger bullet_arranger = {2 * (1 + COUNT_OF(distances)), 2, arrange};
