#include "proof/cast.h"

#include "defs/type_names.h"
#include "sim/things.h"

enum {
    LONGEST_WAIT = 3 * TICS_PER_SECOND,
    WAIT_STEP = 7,
    AFTER_A_KILL = TICS_PER_SECOND,
    IMP_RADIUS = 20,
    PACING_ROOM = 40
};

static bool has_moved(const Rehearsal *rehearsal, int32_t id) {
    const Thing *then = thing_of(rehearsal->before, id);
    if (id >= rehearsal->start->things.count)
        return then->exists;
    const Thing *first = thing_of(rehearsal->start, id);
    return first->exists && (!then->exists || then->x != first->x || then->y != first->y);
}

static void note_change(Layout *layout, int32_t type, const char *rest) {
    buffer_add_text(&layout->changes, "The ");
    print_name_as_words(&layout->changes, layout->rehearsal->start->defs->types[type].name);
    buffer_print(&layout->changes, " %s.\n", rest);
}

static void place(Layout *layout, int32_t id) {
    const World *world = layout->rehearsal->before;
    const Thing *thing = thing_of(world, id);
    bool is_subject = id == layout->rehearsal->bug.incident.thing, is_new = id >= world->level->things.count;
    if (!thing->exists || thing->flags & THING_MISSILE || (thing->health <= 0 && !is_subject)) {
        if (!is_new)
            layout->things.items[id].options = 0;
        return;
    }
    int32_t entry = is_new ? add_map_thing(layout, type_of(world, thing)->editor_number, (Point){0}, 0) : id;
    move_map_thing(&layout->things.items[entry], (Point){thing->x, thing->y}, thing->angle);
    layout->goal.thing = is_subject ? entry : layout->goal.thing;
    note_change(layout, thing->type, "begins where the script brings it");
}

/* The player cannot both stand in the thing and see it, and no game makes a lamp appear. So whatever the scene's
 * visitor is, an imp paces to and fro in its place. The pen holds the thing too, since its lines would end a height
 * scan. */
static bool add_visitor(Layout *layout) {
    const Rehearsal *rehearsal = layout->rehearsal;
    const Thing *thing = &rehearsal->bug.subject, *visitor = &rehearsal->visitor;
    if (rehearsal->visitor_id == NONE)
        return false;
    if (rehearsal->visitor_id < rehearsal->scene->level->things.count)
        layout->things.items[rehearsal->visitor_id].options = 0;
    Frame path = {{to_whole(thing->x), to_whole(thing->y)}, nearest_axis(direction_between(thing, visitor)), 1};
    int32_t radius = to_units(thing->radius), half_width = greater(radius, IMP_RADIUS) + 1;
    int32_t start = radius + IMP_RADIUS + PACING_ROOM / 2;
    add_pen(layout, box_in(path, -radius - 1, start + PACING_ROOM / 2 + IMP_RADIUS + 1, -half_width, half_width));
    int32_t imp = add_map_thing(layout, AN_IMP, point_in(path, start, 0), path.ahead + ANGLE_180);
    layout->things.items[imp].options &= (uint16_t)~OPTION_AMBUSH;
    buffer_add_text(&layout->changes,
                    "The solid visitor is a live imp, which paces between lines that block monsters.\n");
    return true;
}

static void add_waking_shot(Layout *layout) {
    add_task(layout, TASK_PRESS, BUTTON_ATTACK);
    add_task(layout, TASK_WAIT, AFTER_A_KILL / 2);
    add_task(layout, TASK_WAIT_CHOSEN, 0);
    layout->routine.longest_wait = LONGEST_WAIT;
    layout->routine.wait_step = WAIT_STEP;
    buffer_add_text(&layout->actions, "The player fires once, to set a monster walking.\n");
}

bool arm_player(Layout *layout, Point start, int32_t health) {
    enum { MOST_FOR_A_PISTOL = 150 };
    const int32_t supplies[] = {A_CHAINGUN, A_BOX_OF_BULLETS, A_BOX_OF_BULLETS};
    for (int i = 0; health > MOST_FOR_A_PISTOL && i < COUNT_OF(supplies); i++)
        add_map_thing(layout, supplies[i], start, 0);
    return health > MOST_FOR_A_PISTOL;
}

static void add_killing(Layout *layout, Frame stand) {
    const Rehearsal *rehearsal = layout->rehearsal;
    if (arm_player(layout, stand.origin, type_of(rehearsal->start, &rehearsal->bug.subject)->health))
        add_task_at(layout, TASK_WALK, point_in(stand, 4, 0));
    add_task(layout, TASK_KILL, layout->goal.thing);
    add_task_at(layout, TASK_TURN, point_in(stand, BLOCK_UNITS, 0));
    add_task(layout, TASK_WAIT, AFTER_A_KILL);
    buffer_add_text(&layout->actions, "The player kills the monster, to leave a corpse.\n");
}

bool arrange_cast(Layout *layout, bool is_placed, Frame stand) {
    const Rehearsal *rehearsal = layout->rehearsal;
    const World *before = rehearsal->before;
    int32_t subject = rehearsal->bug.incident.thing, player = first_player(rehearsal->start);
    bool is_flicker = layout->goal.kind == INCIDENT_FLICKER, has_any_moved = false;
    if (subject == player) {
        layout->things.items[subject] = rehearsal->scene->level->things.items[subject];
        buffer_add_text(&layout->changes, "A voodoo doll stands in for the scene's player, so that you can watch.\n");
    }
    for (int32_t id = 0; id < before->things.count; id++) {
        if (!has_moved(rehearsal, id) || (id == player && id != subject) || (is_flicker && id == rehearsal->visitor_id))
            continue;
        const Thing *thing = thing_of(before, id);
        bool can_walk = id < rehearsal->start->things.count && thing->exists && is_sentient(thing) && id != player;
        bool was_dropped = thing->flags & THING_DROPPED && id != subject;
        has_any_moved |= !was_dropped;
        if (is_placed && !was_dropped)
            place(layout, id);
        else if (can_walk)
            layout->things.items[id].options &= (uint16_t)~OPTION_AMBUSH;
        else if (!was_dropped)
            return false;
    }
    if ((is_placed && !has_any_moved) || (is_flicker && !add_visitor(layout)))
        return false;
    if (is_flicker || (has_any_moved && !is_placed))
        add_waking_shot(layout);
    if (subject < before->things.count && thing_of(before, subject)->health <= 0)
        add_killing(layout, stand);
    return true;
}
