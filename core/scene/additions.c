#include "scene/additions.h"

#include "scene/draft.h"
#include "sim/specials/specials.h"

#include <string.h>

static const ScenePart unnamed = {{"", 0}, 0};

static Spot spot_at(Point point) {
    return (Spot){to_units(point.x), to_units(point.y)};
}

void scene_copy_map(Scene *copy, const Scene *scene) {
    scene_parse(copy, buffer_bytes(&scene->flat_text), NULL, &(Error){0});
    copy->settings = scene->settings;
    copy->draft->actions.count = 0;
}

bool scene_has_room(const Scene *scene, int32_t shapes) {
    return scene->draft->shapes.count + shapes <= MAX_SHAPES;
}

int32_t scene_add_sector(Scene *scene, Sector sector) {
    LIST_PUSH(scene->sectors, unnamed);
    LIST_PUSH(scene->draft->level.sectors, sector);
    return scene->sectors.count - 1;
}

void scene_add_shape(Scene *scene, int32_t sector, const Point *corners, int32_t count, Paint paint) {
    Draft *draft = scene->draft;
    Shape shape = {.sector = sector, .corners = {draft->corners.count, count}};
    for (int32_t i = 0; i < count; i++)
        LIST_PUSH(draft->corners, spot_at(corners[i]));
    LIST_PUSH(draft->shapes, shape);
    if (paint == PAINT_BENEATH) {
        memmove(draft->shapes.items + 1, draft->shapes.items, (size_t)(draft->shapes.count - 1) * sizeof shape);
        draft->shapes.items[0] = shape;
    }
}

void scene_add_line(Scene *scene, Point from, Point to, int32_t flags, int32_t special, const IndexList *tagged) {
    Draft *draft = scene->draft;
    Span sectors = {draft->references.count, tagged ? tagged->count : 0};
    for (int32_t i = 0; i < sectors.count; i++)
        LIST_PUSH(draft->references, (Argument){.millionths = (int64_t)tagged->items[i] * SCENE_NUMBER_ONE});
    LIST_PUSH(draft->lines, (NamedLine){spot_at(from), spot_at(to), flags, special, sectors});
    LIST_PUSH(draft->line_names, unnamed);
    /* Or the line would not be dressed as a switch. */
    if (!is_doom_line_type(special))
        scene->version = SCENE_VERSION_WITH_BOOM_TYPES;
}
