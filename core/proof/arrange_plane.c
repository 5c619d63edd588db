/* The player watches from a gallery, and starts the scene's movers from there: by a switch, or by walking over lines.
 */
#include "proof/cast.h"

/* In whole units; the last is in hundredths of the distance. */
static const int32_t distances[] = {120, 160, 200, 256, 328}, heights[] = {0, 24, 56, 88}, offsets[] = {26, 45, 8};
enum { STAND_RADIUS = 40, SWITCH_AHEAD = 56, SWITCH_DEPTH = 8, SWITCH_WIDTH = 32, SWITCH_OVERLAP = 2 };
enum { STAND_FRONT = 72, FIRST_LINE = 12, BETWEEN_LINES = 6, GALLERY_MARGIN = 128, HEADROOM = 128 * UNIT };
enum { STALL = 2 * TICS_PER_SECOND, FLICKERING = 8 * TICS_PER_SECOND, TOO_TOUGH = 1000 };

/* A blocked plane must be seen together with what blocks it. */
static Point focus_of(const Layout *layout) {
    const Thing *thing = &layout->rehearsal->bug.subject;
    if (layout->goal.kind != INCIDENT_BLOCKED)
        return (Point){thing->x, thing->y};
    Box mover = layout->rehearsal->scene->level->sectors.items[layout->goal.sector].bounds;
    return (Point){thing->x / 2 + clamp(thing->x, mover.west, mover.east) / 2,
                   thing->y / 2 + clamp(thing->y, mover.south, mover.north) / 2};
}

static bool is_free(const Layout *layout, Box box) {
    const World *world = layout->rehearsal->before;
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        Box taken = box_around(thing->x, thing->y, thing->radius);
        if (thing->exists && id != first_player(world) && boxes_overlap(&box, &taken))
            return false;
    }
    return !meets_a_line(world->level, box);
}

/* Its edge is just past the middle of the screen, so the player can press it and watch the bug at once. */
static bool add_switch(Layout *layout, Frame stand) {
    const Cue *cue = layout->cues->items;
    if (layout->cues->count != 1 || !cue->switch_type)
        return false;
    int32_t far = SWITCH_OVERLAP - SWITCH_WIDTH;
    paint_area(layout, NONE, stand, SWITCH_AHEAD, SWITCH_AHEAD + SWITCH_DEPTH, far, SWITCH_OVERLAP, PAINT_OVER);
    Point ends[] = {point_in(stand, SWITCH_AHEAD, far), point_in(stand, SWITCH_AHEAD, SWITCH_OVERLAP)};
    scene_add_line(&layout->scene, ends[stand.side < 0], ends[stand.side > 0], 0, cue->switch_type, &cue->sectors);
    add_task(layout, TASK_PRESS, BUTTON_USE);
    buffer_add_text(&layout->actions, "The player presses the switch.\n");
    return true;
}

static bool add_walk_lines(Layout *layout, Frame stand) {
    int32_t ahead = FIRST_LINE;
    for (const Cue *cue = layout->cues->items; cue < layout->cues->items + layout->cues->count; cue++) {
        if (!cue->walk_type)
            return false;
        scene_add_line(&layout->scene, point_in(stand, ahead, -STAND_RADIUS), point_in(stand, ahead, STAND_RADIUS), 0,
                       cue->walk_type, &cue->sectors);
        ahead += BETWEEN_LINES;
    }
    if (layout->cues->count) {
        add_task_at(layout, TASK_WALK, point_in(stand, ahead, 0));
        buffer_print(&layout->actions, "The player steps forward, over %s.\n",
                     layout->cues->count > 1 ? "lines that start the movers" : "a line that starts the mover");
    }
    return true;
}

static void describe_cues(Layout *layout, bool has_switch) {
    const Scene *scene = layout->rehearsal->scene;
    for (const Cue *cue = layout->cues->items; cue < layout->cues->items + layout->cues->count; cue++) {
        buffer_print(&layout->changes, "A %s of type %d moves sector %d (%.*s)%s%s.\n",
                     has_switch ? "switch" : "walk-over line", has_switch ? cue->switch_type : cue->walk_type,
                     cue->sectors.items[0], WORD_ARGS(scene->sectors.items[cue->sectors.items[0]].name),
                     cue->command->kind == COMMAND_PLANE ? ", as nearly as a real type can" : "",
                     cue->has_control ? ", to the height of a small sector inside it" : "");
    }
}

/* Nothing happens when a plane is blocked. What shows the cause is that it moves as soon as the monster is dead. */
static void add_ending(Layout *layout, Frame stand) {
    const Rehearsal *rehearsal = layout->rehearsal;
    const Thing *thing = &rehearsal->bug.subject;
    if (layout->goal.kind != INCIDENT_BLOCKED) {
        add_task(layout, TASK_WAIT, layout->goal.kind == INCIDENT_FLICKER ? FLICKERING : CLOSING_PAUSE);
        return;
    }
    add_task(layout, TASK_WAIT, STALL / 4);
    add_task_at(layout, TASK_WALK, point_in(stand, SWITCH_AHEAD / 2, STAND_RADIUS / 2));
    add_task(layout, TASK_WAIT, STALL);
    if (thing->type == TYPE_PLAYER || thing->health > TOO_TOUGH || layout->goal.flags & INCIDENT_LAST_STEP)
        return;
    arm_player(layout, stand.origin, thing->health * rehearsal->blockers.count);
    for (int32_t i = 0; i < rehearsal->blockers.count; i++)
        add_task(layout, TASK_KILL, i ? rehearsal->blockers.items[i] : layout->goal.thing);
    add_task(layout, TASK_WAIT, CLOSING_PAUSE);
}

static bool arrange(Layout *layout, int32_t number) {
    const Rehearsal *rehearsal = layout->rehearsal;
    Angle ahead = ANGLE_90 * (Angle)(1 + take_choice(&number, 4));
    int32_t side = take_choice(&number, 2) ? -1 : 1, offset = TAKE_FROM(&number, offsets);
    int32_t distance = TAKE_FROM(&number, distances), height = TAKE_FROM(&number, heights);
    bool has_switch = !take_choice(&number, 2), is_placed = take_choice(&number, 2);
    int32_t aside = distance * offset / 100;
    Frame stand = {point_in((Frame){focus_of(layout), ahead, side}, -distance, -aside), ahead, side};
    if (!is_free(layout, box_in(stand, -STAND_RADIUS, STAND_FRONT, -STAND_RADIUS, STAND_RADIUS)))
        return false;

    const SectorState *room = sector_of(rehearsal->start, rehearsal->bug.subject.sector);
    Fixed floor = add(room->floor, from_units(height)), ceiling = greater(room->ceiling, add(floor, HEADROOM));
    paint_area(layout, add_gallery(layout, floor, ceiling), stand, -STAND_RADIUS, STAND_FRONT, -STAND_RADIUS,
               STAND_RADIUS, PAINT_OVER);
    /* Only where the scene has nothing. A sector must have some floor, so a strip of it is painted over the stand. */
    int32_t approach = add_gallery(layout, room->floor, ceiling);
    paint_area(layout, approach, stand, -STAND_RADIUS, distance, -GALLERY_MARGIN / 2, aside + GALLERY_MARGIN,
               PAINT_BENEATH);
    paint_area(layout, approach, stand, STAND_FRONT - 4, STAND_FRONT, -STAND_RADIUS, STAND_RADIUS, PAINT_OVER);
    for (int32_t i = 0; i < layout->cues->count; i++)
        cues_add_control(&layout->scene, &layout->cues->items[i]);
    buffer_add_text(&layout->changes, "The player watches from a gallery, which has a blue floor.\n");

    add_task(layout, TASK_WAIT, OPENING_PAUSE);
    if (!arrange_cast(layout, is_placed, stand) || !(has_switch ? add_switch : add_walk_lines)(layout, stand))
        return false;
    describe_cues(layout, has_switch);
    add_ending(layout, stand);
    add_map_thing(layout, FIRST_PLAYER_START, stand.origin, ahead);
    return true;
}

enum { PER_RANK = 4 * 2 * COUNT_OF(offsets) * COUNT_OF(distances) * COUNT_OF(heights) };
const Arranger plane_arranger = {PER_RANK * 2 * 2, PER_RANK, arrange};
