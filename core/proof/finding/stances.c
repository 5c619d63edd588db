#include "proof/finding/stances.h"

#include "analysis/on_screen.h"
#include "proof/finding/ground.h"
#include "proof/frame.h"
#include "sim/specials/specials.h"
#include "sim/things.h"

enum { KEPT_FOR_A_LINE = 8, KEPT_VIEWPOINTS = 24 };
/* In whole units. */
enum { NEAREST = 48, FURTHEST = 420, BEST_DISTANCE = 160, PAST_THE_LINE = 10 };
enum { FOR_SIGHT = 20000, FOR_BEING_IN_PLAY = 10000, FOR_EACH_EARLIER = 1500, MOST_FOR_DISTANCE = 1000 };
#define DEGREE (ANGLE_45 / 45)

Outlook outlook_on_fault(const Spotter *spotter, const World *world) {
    Outlook outlook = {.is_walked = spotter->brief->is_walked};
    outlook.count = list_sights(spotter, world, outlook.sights);
    return outlook;
}

Outlook outlook_on_thing(const Spotter *spotter, const Thing *thing) {
    return (Outlook){{{thing->x, thing->y, add(thing->z, thing->height / 2)}}, 1, spotter->brief->is_walked};
}

int32_t sight_from(const World *world, Point place, Fixed floor, const Outlook *outlook) {
    Fixed eye = add(floor, EYE_HEIGHT);
    for (int32_t i = 0; i < outlook->count; i++) {
        Place sight = outlook->sights[i];
        int32_t distance = distance_apart(place, beneath(sight)), rise = abs(to_units(sight.z) - to_units(eye));
        if (distance >= NEAREST && distance <= FURTHEST && 5 * rise < 2 * distance &&
            has_clear_view(world, place, eye, beneath(sight), sight.z))
            return i;
    }
    return NONE;
}

static int by_merit(const void *first, const void *second) {
    const Stance *a = first, *b = second;
    int64_t differences[] = {b->merit - a->merit,
                             a->recipe - b->recipe,
                             a->line - b->line,
                             (int64_t)a->place.x - b->place.x,
                             (int64_t)a->place.y - b->place.y,
                             (int64_t)a->aim.x - b->aim.x,
                             (int64_t)a->aim.y - b->aim.y};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i] > 0 ? 1 : -1;
    return 0;
}

void sort_stances(Stances *stances) {
    if (stances->count)
        qsort(stances->items, (size_t)stances->count, sizeof *stances->items, by_merit);
}

/* Takes them in order of merit, but none that is close to an earlier one. Frees the candidates. */
static void keep_best(Stances *stances, Stances *candidates, int32_t most) {
    enum { APART = 12 };
    int32_t first = stances->count;
    sort_stances(candidates);
    for (int32_t i = 0; i < candidates->count && stances->count < first + most; i++) {
        Stance stance = candidates->items[i];
        bool is_new = true;
        for (int32_t kept = first; kept < stances->count; kept++)
            is_new &= distance_apart(stance.place, stances->items[kept].place) >= APART;
        stance.merit -= FOR_EACH_EARLIER * (stances->count - first);
        if (is_new)
            LIST_PUSH(*stances, stance);
    }
    free(candidates->items);
}

static Point step_from(Point from, Angle angle, int32_t distance) {
    return point_in((Frame){from, angle, 1}, distance, 0);
}

Point aim_beside(Point place, Point sight) {
    enum { FAR_OFF = 256 };
    return step_from(place, bearing_of(place, sight) + 15 * DEGREE, FAR_OFF);
}

/* If it is free to, the player faces the sight. */
static void offer(Stances *candidates, const World *world, Stance stance, bool faces_any_way, const Outlook *outlook) {
    if (!can_start_at(world, stance.place))
        return;
    Ground ground = ground_at(world, stance.place, NULL);
    int32_t seen = sight_from(world, stance.place, ground.floor, outlook);
    stance.merit += outlook->is_walked[ground.sector] * FOR_BEING_IN_PLAY;
    if (outlook->count) {
        Point sight = beneath(outlook->sights[greater(seen, 0)]);
        stance.aim = faces_any_way ? aim_beside(stance.place, sight) : stance.aim;
        Angle off_centre = bearing_of(stance.place, sight) - bearing_of(stance.place, stance.aim);
        stance.merit += (seen != NONE && off_centre + 36 * DEGREE < 72 * DEGREE) * FOR_SIGHT -
                        lesser(abs(distance_apart(stance.place, sight) - BEST_DISTANCE) / 4, MOST_FOR_DISTANCE);
    }
    LIST_PUSH(*candidates, stance);
}

static void offer_crossings(Stances *candidates, const World *world, int32_t line, Point on_line, Angle front,
                            const Outlook *outlook) {
    static const int32_t distances[] = {2, 18, 40};
    for (int i = 0; i < 2 * COUNT_OF(distances); i++) {
        Angle side = front + (i % 2 ? ANGLE_180 : 0);
        Stance stance = {.place = step_from(on_line, side, distances[i / 2]), .line = line, .merit = -distances[i / 2]};
        stance.aim = stance.across = step_from(on_line, side, -PAST_THE_LINE);
        Ground before = ground_at(world, stance.place, NULL),
               after = ground_at(world, step_from(on_line, side, -1), NULL);
        if (after.fits && sub(after.floor, before.floor) <= MAX_STEP && !is_walled_off(world, stance.place, on_line))
            offer(candidates, world, stance, true, outlook);
    }
}

/* A switch can be pressed at a slant, which may bring the sight on to the screen. */
static void offer_aims(Stances *candidates, const World *world, int32_t line, Point on_line, Angle front,
                       const Outlook *outlook) {
    static const int32_t slants[] = {0, 25, -25, 50, -50, 70, -70};
    static const int32_t for_use[] = {56, 40, 24, 62}, for_gunfire[] = {96, 48, 192, 384};
    bool is_shot = special_numbered(line_of(world, line)->special).activation == BY_GUNFIRE;
    for (int i = 0; i < COUNT_OF(slants) * COUNT_OF(for_use); i++) {
        int32_t slant = slants[i % COUNT_OF(slants)],
                distance = (is_shot ? for_gunfire : for_use)[i / COUNT_OF(slants)];
        Point place = step_from(on_line, front + (Angle)slant * DEGREE, distance);
        if (!is_walled_off(world, place, point_between(on_line, place, 1, distance)))
            offer(candidates, world, (Stance){place, on_line, line, .merit = -2 * abs(slant) - i}, false, outlook);
    }
}

void add_stances_at_line(Stances *stances, const World *world, int32_t index, const Outlook *outlook) {
    enum { SPACING = 24, MOST_SPOTS = 15 };
    const Line *line = line_of(world, index);
    int32_t length = distance_apart(line_start(line), line->end);
    int32_t spots = lesser(length / SPACING / 2 * 2 + 1, MOST_SPOTS);
    Angle front = bearing_of(line_start(line), line->end) - ANGLE_90;
    bool is_walked_over = special_numbered(line->special).activation == BY_WALKING;
    Stances candidates = {0};
    for (int32_t i = 0; length && i < spots; i++) {
        Point on_line = point_between(line_start(line), line->end, 2 * i + 1, 2 * spots);
        (is_walked_over ? offer_crossings : offer_aims)(&candidates, world, index, on_line, front, outlook);
    }
    keep_best(stances, &candidates, KEPT_FOR_A_LINE);
}

/* Round the first sight. Being in no wall's shadow, each is inside the map. */
void add_viewpoints(Stances *stances, const World *world, const Outlook *outlook) {
    enum { BEARINGS = 16 };
    static const int32_t distances[] = {160, 96, 256, 64, 384};
    Stances candidates = {0};
    for (int i = 0; outlook->count && i < BEARINGS * COUNT_OF(distances); i++) {
        Point centre = beneath(outlook->sights[0]);
        Point place = step_from(centre, (Angle)(i % BEARINGS) * (ANGLE_45 / 2), distances[i / BEARINGS]);
        if (!is_walled_off(world, centre, place))
            offer(&candidates, world, (Stance){.place = place, .line = NONE}, true, outlook);
    }
    keep_best(stances, &candidates, KEPT_VIEWPOINTS);
}
