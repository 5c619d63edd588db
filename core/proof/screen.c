#include "proof/screen.h"

#include "analysis/on_screen.h"
#include "sim/internal.h"
#include "sim/specials/targets.h"

#include <math.h>

/* As shares of the depth. The screen reaches 1 to each side and 0.52 up and down; these leave a margin. */
static const double widest = 0.8, steepest = 0.45, weapon_width = 0.2, weapon_top = -0.16;
enum { NEAREST = 16, FURTHEST = 448, HALF_WIDTH_SEEN = 8 * UNIT, OFF_THE_RIM = 2 * UNIT };

/* Lamps and trees are drawn far taller than the height that the engine gives them. */
static bool thing_hides(const Thing *thing, Place eye, Place place) {
    enum { DRAWN_HEIGHT = 56 * UNIT };
    double dx = (double)place.x - eye.x, dy = (double)place.y - eye.y, length = sqrt(dx * dx + dy * dy);
    double x = (double)thing->x - eye.x, y = (double)thing->y - eye.y, along = (x * dx + y * dy) / length;
    double z = eye.z + along / length * ((double)place.z - eye.z);
    return along > 0 && along < length && fabs(x * dy - y * dx) / length < thing->radius && z > thing->z &&
           z < (double)thing->z + greater(thing->height, DRAWN_HEIGHT);
}

static bool is_hidden(const World *world, Place eye, Place place, int32_t ignored) {
    if (!is_on_screen(world, &world->state.players[0], (Point){place.x, place.y}, place.z))
        return true;
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->flags & THING_SOLID && id != ignored && id != first_player(world) &&
            thing_hides(thing, eye, place))
            return true;
    }
    return false;
}

Glimpse glimpse_of_place(const World *world, Place place, int32_t ignored) {
    const Thing *body = thing_of(world, first_player(world));
    Place eye = {body->x, body->y, world->state.players[0].eye_z};
    double east = (double)cosine(body->angle) / UNIT, north = (double)sine(body->angle) / UNIT;
    double dx = ((double)place.x - eye.x) / UNIT, dy = ((double)place.y - eye.y) / UNIT, depth = dx * east + dy * north;
    if (depth < NEAREST || depth > FURTHEST)
        return (Glimpse){0};
    double across = (dx * north - dy * east) / depth, up = ((double)place.z - eye.z) / UNIT / depth;
    Fixed half_x = mul(HALF_WIDTH_SEEN, sine(body->angle)), half_y = -mul(HALF_WIDTH_SEEN, cosine(body->angle));
    bool is_seen = fabs(across) < widest && fabs(up) < steepest && (fabs(across) > weapon_width || up > weapon_top) &&
                   !is_hidden(world, eye, (Place){add(place.x, half_x), add(place.y, half_y), place.z}, ignored) &&
                   !is_hidden(world, eye, (Place){sub(place.x, half_x), sub(place.y, half_y), place.z}, ignored);
    return (Glimpse){is_seen, false, (int32_t)depth, (int32_t)(100 * across), (int32_t)(100 * up)};
}

/* Its middle, or that of as much as is under the ceiling. What lies on a floor is drawn flatter than its height. */
Place middle_of_thing(const World *world, int32_t id, Fixed z) {
    enum { LOW_THING = 16 * UNIT };
    const Thing *thing = thing_of(world, id);
    Fixed shown = lesser(thing->height, sub(sector_of(world, thing->sector)->ceiling, z));
    return (Place){thing->x, thing->y, add(z, shown <= LOW_THING ? shown / 4 + UNIT : shown / 2)};
}

Glimpse glimpse_of_thing(const World *world, int32_t id, Fixed z) {
    return glimpse_of_place(world, middle_of_thing(world, id, z), id);
}

int32_t count_seen_edges(const World *world, int32_t sector, Plane plane) {
    int32_t count = 0;
    Fixed z = add(plane_height(world, sector, plane), plane == PLANE_FLOOR ? OFF_THE_RIM : -OFF_THE_RIM);
    for (int32_t n = 0; n < count_lines_of(world, sector); n++) {
        const Line *line = nth_line_of(world, sector, n);
        Place middle = {add(line->ray.x, line->ray.dx / 2), add(line->ray.y, line->ray.dy / 2), z};
        count += line->back != NONE && glimpse_of_place(world, middle, NONE).is_seen;
    }
    return count;
}
