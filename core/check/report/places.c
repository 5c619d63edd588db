#include "check/report/places.h"

#include <string.h>

enum { VIEW_MARGIN = 112 * UNIT, WIDEST_VIEW = 1024 };

/* Tells apart what coordinates cannot. `earlier` is how many twins have a lower number. */
static void print_twin(Buffer *key, int32_t earlier) {
    if (earlier)
        buffer_print(key, "~%d", earlier + 1);
}

static void key_thing(const Level *level, int32_t number, Buffer *key) {
    const MapThing *thing = &level->things.items[number];
    int32_t twins = 0;
    for (const MapThing *other = level->things.items; other < thing; other++)
        twins += other->x == thing->x && other->y == thing->y && other->type == thing->type;
    buffer_print(key, "/%d@%d,%d", thing->type, thing->x, thing->y);
    print_twin(key, twins);
}

static void key_line(const Level *level, int32_t number, Buffer *key) {
    const Line *line = &level->lines.items[number];
    int32_t twins = 0;
    for (const Line *other = level->lines.items; other < line; other++)
        twins += !memcmp(&other->ray, &line->ray, sizeof line->ray);
    buffer_print(key, "/line@%d,%d,%d,%d", rounded(line->ray.x), rounded(line->ray.y), rounded(line->end.x),
                 rounded(line->end.y));
    print_twin(key, twins);
}

static void key_sector(const Level *level, int32_t number, Buffer *key) {
    const Box *bounds = &level->sectors.items[number].bounds;
    int32_t twins = 0;
    for (int32_t other = 0; other < number; other++)
        twins += !memcmp(&level->sectors.items[other].bounds, bounds, sizeof *bounds);
    buffer_print(key, "/%d,%d,%d,%d", rounded(bounds->west), rounded(bounds->south), rounded(bounds->east),
                 rounded(bounds->north));
    print_twin(key, twins);
}

void print_key(Check *check, const Sighting *sighting, Buffer *key) {
    FindingKind kind = sighting->outcome.kind;
    for (const char *letter = check->report.name.text; *letter; letter++)
        buffer_add_char(key, strchr(" #*/@", *letter) ? '_' : *letter);
    buffer_print(key, "/%s", finding_names[kind]);
    spend(&check->search, sighting->subject + sighting->outcome.incident.sector);
    if (is_about_a_thing(kind))
        key_thing(&check->level, sighting->subject, key);
    else if (kind != FINDING_FIREBALL)
        key_line(&check->level, sighting->subject, key);
    if (kind == FINDING_BLOCKED && sighting->plan.latency == NOT_LATENT)
        key_sector(&check->level, sighting->outcome.incident.sector, key);
}

static void box_take_in(Box *box, Fixed x, Fixed y) {
    *box = box_union(*box, box_around(x, y, 0));
}

Box view_of_finding(const Level *level, const Sighting *sighting) {
    const Incident *incident = &sighting->outcome.incident;
    Box view = box_around(incident->x, incident->y, 0);
    if (is_about_a_thing(sighting->outcome.kind)) {
        const Box *bounds = &level->sectors.items[incident->sector].bounds;
        int32_t x = to_units(incident->x), y = to_units(incident->y), reach = WIDEST_VIEW / 3;
        box_take_in(&view, from_units(clamp(to_units(bounds->west), x - reach, x + reach)),
                    from_units(clamp(to_units(bounds->south), y - reach, y + reach)));
        box_take_in(&view, from_units(clamp(to_units(bounds->east), x - reach, x + reach)),
                    from_units(clamp(to_units(bounds->north), y - reach, y + reach)));
    } else {
        box_take_in(&view, sighting->plan.stand.x, sighting->plan.stand.y);
    }
    Fixed limit = INT32_MAX - VIEW_MARGIN;
    return (Box){greater(view.west, -limit) - VIEW_MARGIN, lesser(view.east, limit) + VIEW_MARGIN,
                 greater(view.south, -limit) - VIEW_MARGIN, lesser(view.north, limit) + VIEW_MARGIN};
}
