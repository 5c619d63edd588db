/* A monster sees the player through a window and attacks. The player runs behind the wall, on to the line of the
 * scene's shot, and watches the projectile come out. */
#include "proof/layout.h"

#include "defs/doom.h"

/* In whole units. Whether a projectile comes out of a wall depends on its thickness, so several are tried. */
static const int32_t thicknesses[] = {16, 20, 24, 12, 8, 28}, distances[] = {224, 160, 112},
                     clearances[] = {52, 36, 24, 16};
enum { WINDOW_WIDTH = 72, WINDOW_DEPTH = 64, GALLERY_MARGIN = 96, MOST_SHOTS = 2, BETWEEN_SHOTS = 20 };
enum { LONGEST_WAIT = 10 * TICS_PER_SECOND };

static const int16_t shooters[TYPE_LAST_SHOT + 1] = {
    [TYPE_MANCUBUS_SHOT] = DOOM_MANCUBUS,   [TYPE_IMP_SHOT] = DOOM_IMP,      [TYPE_BARON_SHOT] = DOOM_BARON,
    [TYPE_CACODEMON_SHOT] = DOOM_CACODEMON, [TYPE_ROCKET] = DOOM_CYBERDEMON, [TYPE_ARACHNOTRON_SHOT] = DOOM_ARACHNOTRON,
    [TYPE_REVENANT_SHOT] = DOOM_REVENANT,
};

/* A monster that cannot move never fires, so its pen allows one stride along the wall. */
static void pen_shooter(Layout *layout, const ThingType *type, Frame wall) {
    const Thing *shooter = &layout->rehearsal->bug.other;
    MapThing *entry = &layout->things.items[layout->goal.thing];
    move_map_thing(entry, (Point){shooter->x, shooter->y}, layout->goal.heading + ANGLE_180);
    entry->type = (uint16_t)type->editor_number;
    entry->options = OPTION_EASY | OPTION_MEDIUM | OPTION_HARD;
    Frame pen = {{from_units(entry->x), from_units(entry->y)}, nearest_axis(wall.ahead), wall.side};
    int32_t reach = to_units(type->radius) + 1;
    add_pen(layout, box_in(pen, -reach, reach, -reach, reach + type->speed));
    layout->sighted_sector = shooter->sector;
}

/* Where the line from one point through another is this far ahead. */
static int32_t aside_at(Point from, Point through, int32_t ahead) {
    double slope = (double)sub(through.y, from.y) / greater(sub(through.x, from.x), UNIT);
    return (int32_t)((from.y + slope * sub(from_units(ahead), from.x)) / UNIT);
}

static void describe(Layout *layout, Paint paint, int32_t thickness) {
    const Rehearsal *rehearsal = layout->rehearsal;
    buffer_add_text(&layout->actions,
                    "The player fires at the wall. That shows that it is solid, and wakes the monster behind it.\n"
                    "The monster sees the player through the window, and the player runs for cover.\n");
    buffer_add_text(&layout->changes,
                    "There is a room behind the wall, with a window and a megasphere.\n"
                    "A live monster fires the shot. Lines that block monsters keep it within one step of its place.\n");
    if (paint == PAINT_OVER)
        buffer_print(&layout->changes, "The room replaces what the scene has there, and leaves the wall %d thick.\n",
                     thickness);
    if (layout->things.items[layout->goal.thing].type != rehearsal->scene->level->things.items[layout->goal.thing].type)
        buffer_add_text(&layout->changes, "The shooter is of the kind that really fires this projectile.\n");
}

static bool arrange(Layout *layout, int32_t number) {
    const Goal *goal = &layout->goal;
    const Moment *bug = &layout->rehearsal->bug;
    int32_t side = take_choice(&number, 2) ? 1 : -1, thickness = TAKE_FROM(&number, thicknesses);
    int32_t clearance = TAKE_FROM(&number, clearances), shots = 1 + take_choice(&number, MOST_SHOTS);
    /* The room is cut out of the scene only if it must be, as where the wall is too thick for any shot to leave. */
    Paint paint = take_choice(&number, 2) ? PAINT_OVER : PAINT_BENEATH;
    int32_t distance = TAKE_FROM(&number, distances);
    if (!shooters[bug->subject.type] || goal->thing >= layout->things.count)
        return false;

    /* Ahead is through the wall. */
    Frame wall = {goal->spot, direction_of(goal->wall.dx / 16, goal->wall.dy / 16) + ANGLE_90, side};
    wall.ahead = goal->wall.dx && goal->wall.dy ? wall.ahead : nearest_axis(wall.ahead);
    wall.ahead += goal->heading - wall.ahead + ANGLE_90 > ANGLE_180 ? ANGLE_180 : 0;
    pen_shooter(layout, &doom_types[shooters[bug->subject.type]], wall);

    Point cover = point_in((Frame){goal->spot, goal->heading, 1}, distance, 0);
    Point shooter = seen_from(wall, (Point){bug->other.x, bug->other.y}), end = seen_from(wall, cover);
    int32_t depth = to_units(end.x), window = greater(aside_at(shooter, end, thickness), 0) + clearance;
    Point past_edge = {from_units(thickness), from_units(window + 6)}, past_corner = {0, past_edge.y};
    int32_t lookout = greater(aside_at(shooter, past_edge, depth), aside_at(shooter, past_corner, depth));

    const SectorState *room = sector_of(layout->rehearsal->start, bug->other.sector);
    int32_t gallery = add_gallery(layout, room->floor, room->ceiling);
    paint_area(layout, gallery, wall, thickness, depth + GALLERY_MARGIN, lesser(to_units(end.y), 0) - GALLERY_MARGIN,
               greater(lookout, window) + GALLERY_MARGIN, paint);
    paint_area(layout, gallery, wall, goal->wall.dx && goal->wall.dy ? -2 : 0, WINDOW_DEPTH, window,
               window + WINDOW_WIDTH, PAINT_OVER);

    Point start = point_in(wall, depth + 8, lookout);
    add_map_thing(layout, FIRST_PLAYER_START, start,
                  direction_of(sub(goal->spot.x, start.x), sub(goal->spot.y, start.y)));
    add_map_thing(layout, A_MEGASPHERE, start, 0);
    add_task_at(layout, TASK_LOOK, point_in(wall, thickness, 0));
    add_task_at(layout, TASK_WALK, point_in(wall, depth, lookout));
    add_task(layout, TASK_WAIT, OPENING_PAUSE / 2);
    for (int32_t shot = 0; shot < shots; shot++) {
        add_task(layout, TASK_PRESS, BUTTON_ATTACK);
        add_task(layout, TASK_WAIT, BETWEEN_SHOTS);
    }
    add_task(layout, TASK_WAIT_CHOSEN, 0);
    add_task_at(layout, TASK_RUN, cover);
    add_task(layout, TASK_WAIT, CLOSING_PAUSE);
    layout->routine.longest_wait = LONGEST_WAIT;
    layout->routine.wait_step = 2;
    describe(layout, paint, thickness);
    return true;
}

enum { PER_RANK = 2 * COUNT_OF(thicknesses) };
const Arranger fireball_arranger = {PER_RANK * COUNT_OF(clearances) * MOST_SHOTS * 2 * COUNT_OF(distances), PER_RANK,
                                    arrange};
