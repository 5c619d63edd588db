/* Where bullets go wrong: in every direction from one place, and from every place. */
#include "analysis/survey.h"
#include "analysis/sweeps.h"
#include "sim/laboratory.h"

enum {
    BULLET_RANGE = 2048 * UNIT,
    LONGEST_SAFE_LINE = 4096,
    SPOKES = 24, /* a very long line fails only at some slants */
};

typedef struct {
    const World *start;
    World *world;
    int32_t shooter;
    Detector detector;
} Gallery;

static void gallery_open(Gallery *gallery, const World *start, int32_t shooter) {
    *gallery = (Gallery){.start = start, .world = world_copy(start), .shooter = shooter};
    detector_open(&gallery->detector, INCIDENT_BIT(INCIDENT_BARRIER) | INCIDENT_BIT(INCIDENT_LOST_WALL));
    gallery->world->listener = detector_listener(&gallery->detector);
}

static void gallery_close(Gallery *gallery) {
    detector_close(&gallery->detector);
    world_free(gallery->world);
}

/* From the shooter's own place if `from` is NULL. */
static Shot fire(Gallery *gallery, const Point *from, Angle angle) {
    World *world = gallery->world;
    world_rewind(world, gallery->start);
    detector_reset(&gallery->detector);
    if (from)
        place_thing(world, gallery->shooter, from->x, from->y);
    Point start = {thing_of(world, gallery->shooter)->x, thing_of(world, gallery->shooter)->y};
    Hit hit = shoot(world, gallery->shooter, angle, 0, BULLET_RANGE, 0);
    Shot shot = {.angle = angle, .end = {hit.x, hit.y}, .barrier_line = NONE, .lost_line = NONE};
    if (hit.end == TRACE_HIT_NOTHING)
        shot.end =
            (Point){add(start.x, mul(BULLET_RANGE, cosine(angle))), add(start.y, mul(BULLET_RANGE, sine(angle)))};
    for (int32_t i = 0; i < gallery->detector.found.count; i++) {
        const Incident *incident = &gallery->detector.found.items[i];
        bool is_barrier = incident->kind == INCIDENT_BARRIER;
        shot.outcome |= outcome_of(incident);
        *(is_barrier ? &shot.barrier_line : &shot.lost_line) = incident->line;
        *(is_barrier ? &shot.end : &shot.lost_at) = (Point){incident->x, incident->y};
    }
    return shot;
}

static Angle spoke(int32_t index, int32_t count) {
    return (Angle)(((uint64_t)index << 32) / (uint32_t)count);
}

void sweep_fan(const World *world, int32_t shooter, Shot *shots, int32_t count) {
    Gallery gallery;
    gallery_open(&gallery, world, shooter);
    for (int32_t i = 0; i < count; i++)
        shots[i] = fire(&gallery, NULL, spoke(i, count));
    gallery_close(&gallery);
}

static double squared_length(const Line *line) {
    double dx = (double)line->end.x - line->ray.x, dy = (double)line->end.y - line->ray.y;
    return dx * dx + dy * dy;
}

static bool is_long(const Line *line) {
    return squared_length(line) > (double)LONGEST_SAFE_LINE * LONGEST_SAFE_LINE * UNIT * UNIT;
}

/* A shot reaches furthest across a line when aimed at its nearest point. This stays just inside the ends. */
static Angle towards_nearest(const Line *line, Point from) {
    double dx = (double)line->end.x - line->ray.x, dy = (double)line->end.y - line->ray.y;
    double x = (double)line->ray.x - from.x, y = (double)line->ray.y - from.y;
    double along = dx != 0 || dy != 0 ? -(x * dx + y * dy) / squared_length(line) : 0;
    along = along < 0.02 ? 0.02 : along > 0.98 ? 0.98 : along;
    /* Scaled down, because the engine's arctangent overflows on long vectors. */
    return direction_of((Fixed)((x + along * dx) / 256), (Fixed)((y + along * dy) / 256));
}

static Shot search_from(Gallery *gallery, Point from, const IndexList *suspects) {
    bool has_long_line = false;
    for (int32_t i = 0; i < suspects->count; i++) {
        const Line *line = line_of(gallery->start, suspects->items[i]);
        has_long_line |= is_long(line);
        for (int away = 0; away < 2; away++) {
            Shot shot = fire(gallery, &from, towards_nearest(line, from) + (away ? ANGLE_180 : 0));
            if (shot.outcome)
                return shot;
        }
    }
    for (int i = 0; has_long_line && i < SPOKES; i++) {
        Shot shot = fire(gallery, &from, spoke(i, SPOKES));
        if (shot.outcome)
            return shot;
    }
    return (Shot){.barrier_line = NONE, .lost_line = NONE};
}

/* Inside the map, a ray to the west meets an odd number of walls. */
static bool is_indoors(const World *world, const IndexList *walls, Point place) {
    bool is_inside = false;
    for (int32_t i = 0; i < walls->count; i++) {
        const Line *wall = line_of(world, walls->items[i]);
        is_inside ^= (turn_towards(line_start(wall), wall->end, place) < 0) == (wall->end.y > wall->ray.y);
    }
    return is_inside;
}

void sweep_places(const World *world, int32_t shooter, RowOfPlaces row, Shot *shots) {
    IndexList suspects = {0}, walls = {0};
    for (int32_t i = 0; i < world->level->lines.count; i++) {
        const Line *line = line_of(world, i);
        if (i == 0 || is_long(line))
            LIST_PUSH(suspects, i);
        if (line->back == NONE && (line->ray.y > row.y) != (line->end.y > row.y))
            LIST_PUSH(walls, i);
    }
    Gallery gallery;
    gallery_open(&gallery, world, shooter);
    for (int32_t i = 0; i < row.count; i++) {
        Point place = {wrap(row.west + (int64_t)i * row.spacing), row.y};
        shots[i] = is_indoors(world, &walls, place)
                       ? search_from(&gallery, place, &suspects)
                       : (Shot){.outcome = OUTCOME_UNKNOWN, .barrier_line = NONE, .lost_line = NONE};
    }
    gallery_close(&gallery);
    free(suspects.items);
    free(walls.items);
}
