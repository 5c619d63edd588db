/* Outlines the square boxes that the engine really collides. */
#include "view/frame.h"

enum { HITBOX_RANGE = 1536, MAX_HITBOXES = 512, DASH = 3, NEAREST_EDGE = 2, THICK_FROM_HEIGHT = 300 };

typedef struct {
    Seen at;
    double z;
} Corner;

typedef struct {
    uint8_t colour;
    bool shows_through; /* dashed where a wall hides it */
} Pen;

static void plot(const Renderer *renderer, double across, double down, Seen place, Pen pen) {
    const Picture *picture = &renderer->picture;
    if (!(across >= 0 && across < picture->width - 1 && down >= 0 && down < picture->height - 1))
        return;
    int32_t x = (int32_t)across, y = (int32_t)down;
    Span rows = rows_showing(renderer, x, place);
    if ((y < rows.top || y >= rows.bottom) && (!pen.shows_through || (x / DASH + y / DASH) % 2))
        return;
    uint8_t *pixel = picture->pixels + y * picture->width + x;
    *pixel = pen.colour;
    if (picture->height >= THICK_FROM_HEIGHT)
        pixel[1] = pixel[picture->width] = pen.colour;
}

static Corner cut_at_camera(Corner corner, Corner other) {
    if (corner.at.depth >= NEAREST_EDGE)
        return corner;
    double part = (NEAREST_EDGE - corner.at.depth) / (other.at.depth - corner.at.depth);
    return (Corner){{corner.at.right + part * (other.at.right - corner.at.right), NEAREST_EDGE}, corner.z};
}

/* Narrows a range of parts of a line to those for which start + part * change lies between 0 and size. */
static void keep_within(double start, double change, int32_t size, double *first, double *last) {
    if (change == 0)
        return;
    double entry = -start / change, exit = (size - start) / change;
    *first = fmax(*first, fmin(entry, exit));
    *last = fmin(*last, fmax(entry, exit));
}

static void draw_edge(const Renderer *renderer, Corner from, Corner to, Pen pen) {
    if (from.at.depth < NEAREST_EDGE && to.at.depth < NEAREST_EDGE)
        return;
    from = cut_at_camera(from, to);
    to = cut_at_camera(to, from);
    double x = screen_x(renderer, from.at), y = screen_y(renderer, from.z, renderer->upward / from.at.depth);
    double dx = screen_x(renderer, to.at) - x, dy = screen_y(renderer, to.z, renderer->upward / to.at.depth) - y;
    double first = 0, last = 1, step = 1 / fmax(fmax(fabs(dx), fabs(dy)), 1);
    keep_within(x, dx, renderer->picture.width, &first, &last);
    keep_within(y, dy, renderer->picture.height, &first, &last);
    for (int32_t i = 0; first + i * step <= last; i++) {
        double part = first + i * step, across = x + part * dx;
        double depth = 1 / ((1 - part) / from.at.depth + part / to.at.depth);
        Seen place = {(across - renderer->picture.width / 2.0) * depth / renderer->across, depth};
        plot(renderer, across, y + part * dy, place, pen);
    }
}

static void draw_box(const Renderer *renderer, const SeenThing *thing, Pen pen) {
    double radius = in_units(thing->radius), bottom = in_units(thing->z), top = bottom + in_units(thing->height);
    Seen corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = seen_at(renderer, in_units(thing->x) + (i < 2 ? radius : -radius),
                             in_units(thing->y) + (i % 3 ? radius : -radius));
    for (int i = 0; i < 4; i++) {
        Seen here = corners[i], next = corners[(i + 1) % 4];
        draw_edge(renderer, (Corner){here, bottom}, (Corner){next, bottom}, pen);
        draw_edge(renderer, (Corner){here, top}, (Corner){next, top}, pen);
        draw_edge(renderer, (Corner){here, bottom}, (Corner){here, top}, pen);
    }
}

void draw_hitboxes(const Renderer *renderer) {
    Pen shot = {palette_nearest(renderer->palette, (Colour){255, 255, 70}), true};
    Pen solid = {palette_nearest(renderer->palette, (Colour){110, 255, 110}), false};
    Pen loose = {palette_nearest(renderer->palette, (Colour){200, 200, 255}), false};
    for (int32_t i = 0, drawn = 0; i < renderer->snapshot->things.count && drawn < MAX_HITBOXES; i++) {
        const SeenThing *thing = &renderer->snapshot->things.items[i];
        Seen at = seen_at(renderer, in_units(thing->x), in_units(thing->y));
        Look look;
        if (thing->id == renderer->camera.body || at.depth < -in_units(thing->radius) ||
            hypot(at.right, at.depth) > HITBOX_RANGE || !look_of_thing(&look, renderer->snapshot, thing) ||
            look.figure == FIGURE_SMOKE)
            continue;
        bool is_solid = thing->status == STATUS_ALIVE || thing->status == STATUS_SOLID;
        draw_box(renderer, thing, thing->status == STATUS_FLYING ? shot : is_solid ? solid : loose);
        drawn++;
    }
}
