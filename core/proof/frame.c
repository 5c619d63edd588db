#include "proof/frame.h"

#include "map/finish.h"

/* The engine's tables are a little off even along the axes, where walls must come out straight. */
static Point unit_along(Angle angle) {
    Point unit = {cosine(angle), sine(angle)};
    return angle % ANGLE_90 ? unit : (Point){to_whole(unit.x), to_whole(unit.y)};
}

Point point_in(Frame frame, int32_t ahead, int32_t aside) {
    Point unit = unit_along(frame.ahead);
    int64_t right = (int64_t)aside * frame.side;
    return (Point){to_whole(wrap(frame.origin.x + (int64_t)ahead * unit.x + right * unit.y)),
                   to_whole(wrap(frame.origin.y + (int64_t)ahead * unit.y - right * unit.x))};
}

Box box_in(Frame frame, int32_t back, int32_t front, int32_t near_side, int32_t far_side) {
    Box box = EMPTY_BOX;
    for (int corner = 0; corner < 4; corner++)
        box = box_with_point(box, point_in(frame, corner % 2 ? front : back, corner / 2 ? far_side : near_side));
    return box;
}

Point seen_from(Frame frame, Point point) {
    Point unit = unit_along(frame.ahead), way = {sub(point.x, frame.origin.x), sub(point.y, frame.origin.y)};
    return (Point){add(mul(way.x, unit.x), mul(way.y, unit.y)),
                   wrap((int64_t)frame.side * sub(mul(way.x, unit.y), mul(way.y, unit.x)))};
}

bool meets_a_line(const Level *level, Box box) {
    for (int32_t line = 0; line < level->lines.count; line++)
        if (box_crosses_line(&box, &level->lines.items[line]))
            return true;
    return false;
}
