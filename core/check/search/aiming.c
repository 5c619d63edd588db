#include "check/search/aiming.h"

#include "check/search/clearance.h"
#include "sim/physics/links.h"

#include <math.h>

enum { BEARING_COST = 40, LOOKING_COST = 300, ROUNDING = UNIT / 8, FASTEST_UNCLAMPED = 30 * UNIT };

/* One heading. Times are in tics of flight from the muzzle. */
typedef struct {
    Point momentum;
    int32_t faces; /* the lines in range that would stop the shot; doubtful ones count */
    double first_face;
} Course;

typedef struct {
    World *world;
    const ThingType *type;
    Point muzzle;
    Fixed z;
    Course courses[HEADINGS];
} Fan;

static Box range_of(const Fan *fan) {
    int32_t reach = to_units(greater(fan->type->speed, fan->type->fast_speed)) * (LONGEST_FLIGHT + 1);
    int32_t x = to_units(fan->muzzle.x), y = to_units(fan->muzzle.y);
    return (Box){from_units(greater(x - reach, INT16_MIN)), from_units(lesser(x + reach, INT16_MAX)),
                 from_units(greater(y - reach, INT16_MIN)), from_units(lesser(y + reach, INT16_MAX))};
}

/* The engine's arctangent overflows beyond 8192 units. */
static Angle bearing_of(Point from, Fixed x, Fixed y) {
    return direction_of((Fixed)(((int64_t)x - from.x) / 8), (Fixed)(((int64_t)y - from.y) / 8));
}

static void add_face(Fan *fan, const Line *line) {
    const double slack = 0.1, per_angle = HEADINGS / 4294967296.0;
    Angle start = bearing_of(fan->muzzle, line->ray.x, line->ray.y);
    double from = start * per_angle;
    double to = from + (int32_t)(bearing_of(fan->muzzle, line->end.x, line->end.y) - start) * per_angle;
    double east = (double)line->end.x - line->ray.x, north = (double)line->end.y - line->ray.y;
    double offset = ((double)line->ray.x - fan->muzzle.x) * north - ((double)line->ray.y - fan->muzzle.y) * east;
    int32_t first = (int32_t)((from < to ? from : to) - slack + HEADINGS) + 1;
    int32_t last = (int32_t)((from < to ? to : from) + slack + HEADINGS);
    for (int32_t heading = first; heading <= last; heading++) {
        Course *course = &fan->courses[heading % HEADINGS];
        double closing = course->momentum.x * north - course->momentum.y * east;
        double time = offset * closing > 0 ? offset / closing : 0;
        if (!course->faces++ || time < course->first_face)
            course->first_face = time;
    }
}

static bool refuses(const Fan *fan, const Line *line, Fixed highest_step) {
    if (line->back == NONE)
        return true;
    Gap gap = gap_at_line(fan->world, line);
    return sub(gap.bottom, fan->z) > highest_step || sub(gap.top, fan->z) < fan->type->height;
}

static bool bursts_at(const Fan *fan, const Course *course, double time) {
    Box box = box_around(wrap(fan->muzzle.x + (int64_t)(course->momentum.x * time)),
                         wrap(fan->muzzle.y + (int64_t)(course->momentum.y * time)), fan->type->radius - ROUNDING);
    const IndexList *crossed = find_crossed_lines(fan->world, box);
    for (int32_t i = 0; i < crossed->count; i++)
        if (refuses(fan, line_of(fan->world, crossed->items[i]), MAX_STEP))
            return true;
    return false;
}

/* Looks at where the tics before and after the first face end. The launch takes it half a tic out. */
static bool bursts_on_first_face(const Fan *fan, const Course *course) {
    if (fan->type->radius <= ROUNDING ||
        greater(magnitude(course->momentum.x), magnitude(course->momentum.y)) > FASTEST_UNCLAMPED)
        return false;
    double before = 0.5 + floor(fmin(course->first_face, LONGEST_FLIGHT + 1) - 0.5);
    return (before > 0 && bursts_at(fan, course, before)) || bursts_at(fan, course, before + 1);
}

/* To come out of a wall, a shot must meet both of its faces. */
void find_hopeful_headings(MapSearch *search, const Plan *plan, bool *is_hopeful) {
    World *world = trial_start(search, plan->mode, 0)->world;
    Fan fan = {world, &world->defs->types[plan->shot], plan->stand,
               .z = add(thing_of(world, plan->thing)->z, MUZZLE_HEIGHT)};
    Fixed speed = missile_speed(world, plan->shot);
    for (int32_t i = 0; i < HEADINGS; i++) {
        Angle angle = (Angle)(((uint64_t)i << 32) / HEADINGS);
        fan.courses[i].momentum = (Point){mul(speed, cosine(angle)), mul(speed, sine(angle))};
    }
    const IndexList *near = lines_under(search, world->level, range_of(&fan));
    for (int32_t i = 0; i < near->count; i++)
        if (refuses(&fan, line_of(world, near->items[i]), 0) && spend(search, BEARING_COST))
            add_face(&fan, line_of(world, near->items[i]));
    for (int32_t i = 0; i < HEADINGS; i++)
        is_hopeful[i] = fan.courses[i].faces >= 2 && spend(search, LOOKING_COST + 4 * search->longest_list) &&
                        !bursts_on_first_face(&fan, &fan.courses[i]);
}
