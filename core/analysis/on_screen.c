#include "analysis/on_screen.h"

#include "analysis/survey.h"

enum { FURTHEST = 768 };

static bool hides(const World *world, const Line *line, Point eye, Fixed eye_z, Point place, Fixed z) {
    Point start = line_start(line);
    double before = turn_towards(start, line->end, eye), after = turn_towards(start, line->end, place);
    if (before * after >= 0 || (turn_towards(eye, place, start) < 0) == (turn_towards(eye, place, line->end) < 0))
        return false;
    if (line->back == NONE)
        return true;
    Gap gap = gap_at_line(world, line);
    double height = eye_z + ((double)z - eye_z) * before / (before - after);
    return height <= gap.bottom || height >= gap.top;
}

bool has_clear_view(const World *world, Point eye, Fixed eye_z, Point place, Fixed z) {
    Box between = {lesser(eye.x, place.x), greater(eye.x, place.x), lesser(eye.y, place.y), greater(eye.y, place.y)};
    NearLines near = lines_near(&world->level->blockmap, &between);
    for (int32_t line; (line = next_near_line(&near)) != NONE;)
        if (hides(world, line_of(world, line), eye, eye_z, place, z))
            return false;
    return true;
}

bool is_on_screen(const World *world, const Player *player, Point place, Fixed z) {
    const Thing *body = thing_of(world, player->body);
    double dx = ((double)place.x - body->x) / UNIT, dy = ((double)place.y - body->y) / UNIT;
    Angle off_centre = direction_of(sub(place.x, body->x), sub(place.y, body->y)) - body->angle;
    if (dx * dx + dy * dy > FURTHEST * FURTHEST || off_centre + ANGLE_45 > ANGLE_90)
        return false;
    return has_clear_view(world, (Point){body->x, body->y}, player->eye_z, place, z);
}
