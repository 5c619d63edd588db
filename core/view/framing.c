/* Frames a bug: names the two spots that show it, then scores places on rings round them. */
#include "map/locate.h"
#include "view/camera.h"

#include <math.h>

enum { BEARINGS = 32, SEARCH_RANGE = 1400, WALL_CLEARANCE = 28, THICKEST_WALL = 160, MAX_NEARBY = 4096 };
#define OFF_AXIS 0.6    /* radians: head on, a thing hides its own path */
#define MOST_SLOPE 0.35 /* past this, sliding the horizon looks wrong */
#define HALF_VIEW 0.68  /* radians, less a margin */

typedef struct {
    double x, y, z;
} Spot;

typedef struct {
    const Level *level;
    const Snapshot *snapshot;
    int32_t thing;
    Spot main, other;
    double bearing, aside, distance; /* the ideal camera is on that bearing from the spots, turned to either side */
    IndexList lines, obstacles;
} Subject;

/* Positive in front of the line. */
static double side_of(const Line *line, double x, double y) {
    return (x - in_units(line->ray.x)) * in_units(line->ray.dy) - (y - in_units(line->ray.y)) * in_units(line->ray.dx);
}

bool is_inside_map(const Level *level, double x, double y) {
    if (fabs(x) > INT16_MAX || fabs(y) > INT16_MAX)
        return false;
    const Subsector *cell = &level->subsectors.items[level_subsector_at(level, (Fixed)(x * UNIT), (Fixed)(y * UNIT))];
    for (int32_t i = 0; i < cell->seg_count; i++) {
        const Seg *seg = &level->segs.items[cell->first_seg + i];
        if (seg->line != NONE && side_of(&level->lines.items[seg->line], x, y) * (seg->side == SIDE_BACK ? -1 : 1) < 0)
            return false;
    }
    return true;
}

static Spot nearest_on(Spot from, double dx, double dy, Spot point) {
    double part = fmin(fmax(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy), 0), 1);
    return (Spot){from.x + part * dx, from.y + part * dy, point.z};
}

static Spot nearest_on_line(const Line *line, Spot point) {
    Spot start = {in_units(line->ray.x), in_units(line->ray.y), 0};
    return nearest_on(start, in_units(line->ray.dx), in_units(line->ray.dy), point);
}

static double distance_between(Spot a, Spot b) {
    return hypot(b.x - a.x, b.y - a.y);
}

static double bearing_to(Spot from, Spot to) {
    return atan2(to.y - from.y, to.x - from.x);
}

static Spot moved(Spot spot, double bearing, double distance) {
    return (Spot){spot.x + cos(bearing) * distance, spot.y + sin(bearing) * distance, spot.z};
}

static bool is_open_at(const Subject *subject, const Line *line, double z) {
    if (line->back == NONE)
        return false;
    const SeenSector *front = &subject->snapshot->sectors.items[line->front];
    const SeenSector *back = &subject->snapshot->sectors.items[line->back];
    return z > in_units(greater(front->floor, back->floor)) && z < in_units(lesser(front->ceiling, back->ceiling));
}

static bool wall_is_between(const Subject *subject, Spot eye, Spot spot) {
    for (int32_t i = 0; i < subject->lines.count; i++) {
        const Line *line = &subject->level->lines.items[subject->lines.items[i]];
        double near = side_of(line, eye.x, eye.y), far = side_of(line, spot.x, spot.y);
        if (near * far >= 0)
            continue;
        double part = near / (near - far);
        Spot cut = {eye.x + part * (spot.x - eye.x), eye.y + part * (spot.y - eye.y), eye.z + part * (spot.z - eye.z)};
        if (!is_open_at(subject, line, cut.z) && distance_between(cut, nearest_on_line(line, cut)) < 0.5)
            return true;
    }
    return false;
}

/* How much the walls beside the eye, and the things before it, are in the way. */
static double clutter(const Subject *subject, Spot eye) {
    double walls = 0, things = 0;
    for (int32_t i = 0; i < subject->lines.count; i++) {
        const Line *line = &subject->level->lines.items[subject->lines.items[i]];
        if (!is_open_at(subject, line, eye.z))
            walls = fmax(walls, 1 - distance_between(eye, nearest_on_line(line, eye)) / WALL_CLEARANCE);
    }
    for (int32_t i = 0; i < subject->obstacles.count; i++) {
        const SeenThing *thing = &subject->snapshot->things.items[subject->obstacles.items[i]];
        Spot at = {in_units(thing->x), in_units(thing->y), 0};
        Spot passing = nearest_on(eye, subject->main.x - eye.x, subject->main.y - eye.y, at);
        double size = in_units(thing->radius);
        things = fmax(things, fmax(1.5 - distance_between(at, passing) / (size + 8), //
                                   1 - distance_between(at, eye) / (size + 48)));
    }
    return walls + things;
}

static Spot middle_of(const Subject *subject) {
    Spot a = subject->main, b = subject->other;
    return (Spot){(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2};
}

static bool sees(const Subject *subject, const Camera *camera, Spot spot) {
    Spot eye = {camera->x, camera->y, camera->z};
    double aside = bearing_to(eye, spot) - camera->angle;
    double slope = (spot.z - eye.z) / (distance_between(eye, spot) * cos(aside));
    return cos(aside) > cos(HALF_VIEW) && fabs(slope - camera->slope) < 0.5 && !wall_is_between(subject, eye, spot);
}

/* How many of a fan of short rays meet a wall, which would fill that part of the picture. */
static int blinkers(const Subject *subject, const Camera *camera, double reach) {
    Spot eye = {camera->x, camera->y, camera->z};
    int count = 0;
    for (int ray = -2; ray <= 2; ray++)
        count += wall_is_between(subject, eye, moved(eye, camera->angle + ray * HALF_VIEW / 2, reach));
    return count;
}

static double score(const Subject *subject, const Camera *camera) {
    Spot eye = {camera->x, camera->y, camera->z}, middle = middle_of(subject);
    double off_axis = acos(cos(bearing_to(middle, eye) - subject->bearing));
    return 12 * sees(subject, camera, subject->main) + 6 * sees(subject, camera, subject->other) -
           3 * clutter(subject, eye) - blinkers(subject, camera, distance_between(eye, middle) / 2) -
           fabs(off_axis - subject->aside) - 2 * fabs(camera->slope) -
           2 * fabs(log(distance_between(eye, middle) / subject->distance));
}

/* From beyond the wall if the fireball comes out again, and otherwise from where it goes in. */
static void study_crossing(Subject *subject, Spot from, Spot to) {
    double heading = bearing_to(from, to);
    subject->distance = 100;
    for (int step = 0; step <= THICKEST_WALL; step += 4) {
        Spot out = moved(to, heading, step);
        if (is_inside_map(subject->level, out.x, out.y)) {
            subject->main = moved(out, heading, 8);
            subject->other = moved(out, heading, 40);
            subject->bearing = heading;
            return;
        }
    }
    subject->main = from;
    subject->other = moved(from, heading, -40);
    subject->bearing = heading + FULL_TURN / 2;
}

/* The plane and the thing that holds it are seen side by side. */
static void study_block(Subject *subject, const Incident *incident) {
    const Level *level = subject->level;
    const Sector *sector = &level->sectors.items[incident->sector];
    const SeenSector *now = &subject->snapshot->sectors.items[incident->sector];
    Spot thing = subject->main;
    double least = SEARCH_RANGE / 2.0;
    for (int32_t i = 0; i < sector->line_count; i++) {
        const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + i]];
        Spot edge = {(in_units(line->ray.x) + in_units(line->end.x)) / 2,
                     (in_units(line->ray.y) + in_units(line->end.y)) / 2,
                     incident->flags & INCIDENT_CEILING ? in_units(now->ceiling) + 1 : in_units(now->floor) + 1};
        if (line->back != NONE && distance_between(thing, edge) < least) {
            least = distance_between(thing, edge);
            subject->other = moved(edge, bearing_to(edge, thing), 1);
        }
    }
    subject->bearing = bearing_to(subject->other, thing);
    subject->aside = FULL_TURN / 4;
    subject->distance = 100 + distance_between(thing, subject->other) / 2;
}

static void study(Subject *subject, const Incident *incident) {
    Spot at = {in_units(incident->x), in_units(incident->y), in_units(incident->z)};
    Spot from = {in_units(incident->from_x), in_units(incident->from_y), at.z};
    subject->main = subject->other = (Spot){at.x, at.y, at.z + 8};
    subject->distance = 150;
    subject->aside = OFF_AXIS;
    switch (incident->kind) {
    case INCIDENT_FIREBALL:
        study_crossing(subject, from, at);
        break;
    case INCIDENT_BARRIER:
    case INCIDENT_LOST_WALL:
        subject->bearing = bearing_to(at, from);
        subject->main = subject->other = moved(at, subject->bearing, 2);
        subject->distance = 80;
        break;
    case INCIDENT_BLOCKED:
    case INCIDENT_REMOTE_CRUSH:
        study_block(subject, incident);
        break;
    case INCIDENT_LEFT_HANGING:
        break;
    default:
        subject->main.z = in_units(greater(incident->from, incident->to)) + 8;
        subject->other.z = in_units(lesser(incident->from, incident->to)) + 8;
        subject->distance = fmin(100 + (subject->main.z - subject->other.z) * 0.7, SEARCH_RANGE / 3.0);
        if (incident->line != NONE)
            subject->bearing = bearing_to(nearest_on_line(&subject->level->lines.items[incident->line], at), at);
    }
}

static void gather_surroundings(Subject *subject) {
    Spot middle = middle_of(subject);
    double range = fmin(subject->distance * 3, SEARCH_RANGE);
    for (int32_t i = 0; i < subject->level->lines.count && subject->lines.count < MAX_NEARBY; i++)
        if (distance_between(middle, nearest_on_line(&subject->level->lines.items[i], middle)) < range)
            LIST_PUSH(subject->lines, i);
    for (int32_t i = 0; i < subject->snapshot->things.count && subject->obstacles.count < MAX_NEARBY; i++) {
        const SeenThing *thing = &subject->snapshot->things.items[i];
        if (thing->id != subject->thing && (thing->status == STATUS_ALIVE || thing->status == STATUS_SOLID) &&
            distance_between(middle, (Spot){in_units(thing->x), in_units(thing->y), 0}) < range)
            LIST_PUSH(subject->obstacles, i);
    }
}

/* A camera stands on the floor if that will do, and otherwise floats above the spots. */
static Camera candidate(const Subject *subject, Spot place, bool floats) {
    Spot middle = middle_of(subject);
    Camera camera = camera_standing(subject->level, subject->snapshot, place.x, place.y, bearing_to(place, middle));
    if (floats) {
        camera.z = fmax(subject->main.z, subject->other.z) + 24;
        camera_keep_inside(&camera, subject->level, subject->snapshot);
    }
    camera.slope = fmin(fmax((middle.z - camera.z) / distance_between(place, middle), -MOST_SLOPE), MOST_SLOPE);
    return camera;
}

Camera camera_on_incident(const Level *level, const Snapshot *snapshot, const Incident *incident) {
    static const double rings[] = {1, 0.75, 1.35, 0.5, 1.8, 0.3};
    bool is_trace = incident->kind == INCIDENT_BARRIER || incident->kind == INCIDENT_LOST_WALL;
    Subject subject = {.level = level, .snapshot = snapshot, .thing = is_trace ? NONE : incident->thing};
    study(&subject, incident);
    gather_surroundings(&subject);

    Spot middle = middle_of(&subject);
    Camera best = candidate(&subject, moved(subject.main, subject.bearing, 8), true);
    double best_score = -INFINITY;
    for (int i = 0; i < COUNT_OF(rings) * BEARINGS; i++) {
        int ring = i / BEARINGS;
        Spot place = moved(middle, subject.bearing + i * FULL_TURN / BEARINGS, subject.distance * rings[ring]);
        for (int floats = 0; floats < 2 && is_inside_map(level, place.x, place.y); floats++) {
            Camera camera = candidate(&subject, place, floats);
            /* The margin keeps rounding from deciding between mirror images. */
            double points = score(&subject, &camera) - 0.5 * floats;
            if (points > best_score + 1e-6) {
                best_score = points;
                best = camera;
            }
        }
    }
    free(subject.lines.items);
    free(subject.obstacles.items);
    return best;
}
