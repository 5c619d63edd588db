/* Turns a draft into the records of a real map, and refuses one that cannot be played. */
#include "map/build/node_builder.h"
#include "map/finish.h"
#include "scene/edges.h"
#include "wad/lump_name.h"

static int32_t vertex_at(Level *level, Spot spot) {
    Point point = {from_units(spot.x), from_units(spot.y)};
    for (int32_t i = 0; i < level->vertices.count; i++)
        if (level->vertices.items[i].x == point.x && level->vertices.items[i].y == point.y)
            return i;
    LIST_PUSH(level->vertices, point);
    return level->vertices.count - 1;
}

static int32_t side_facing(Level *level, int32_t sector) {
    if (sector == NONE)
        return NONE;
    LIST_PUSH(level->sides, (Sidedef){.sector = sector});
    return level->sides.count - 1;
}

/* A sector has one tag, so two lines name either the same sectors or none in common. */
static bool tag_sectors(Scene *scene, Span tagged, int16_t *tag, Error *error) {
    Level *level = &scene->draft->level;
    bool is_named[MAX_SHAPES] = {0}, is_new = false;
    for (int32_t i = 0, sector; i < tagged.count; i++) {
        Argument reference = scene->draft->references.items[tagged.first + i];
        if (!scene_resolve(&scene->sectors, "sector", reference, level->sectors.count, &sector, error))
            return false;
        is_named[sector] = true;
        if (i == 0) {
            is_new = !level->sectors.items[sector].tag;
            *tag = (int16_t)(is_new ? sector + 1 : level->sectors.items[sector].tag);
        }
    }
    for (int32_t i = 0; *tag && i < level->sectors.count; i++) {
        Sector *sector = &level->sectors.items[i];
        if (is_new && is_named[i] && !sector->tag)
            sector->tag = *tag;
        if (is_named[i] != (sector->tag == *tag))
            return fail(error, "a sector has only one tag, so every line that tags '%.*s' must name the same sectors",
                        WORD_ARGS(scene->sectors.items[i].name));
    }
    return true;
}

static bool add_line(Scene *scene, const Edge *edge, Error *error) {
    Draft *draft = scene->draft;
    Level *level = &draft->level;
    Line line = {.flags = edge->back == NONE ? LINE_IMPASSABLE : LINE_TWO_SIDED};
    line.vertices[0] = vertex_at(level, edge->from);
    line.vertices[1] = vertex_at(level, edge->to);
    line.sides[SIDE_FRONT] = side_facing(level, edge->front);
    line.sides[SIDE_BACK] = side_facing(level, edge->back);
    ScenePart part = {{"", 0}, edge->source_line};
    if (edge->named != NONE) {
        const NamedLine *named = &draft->lines.items[edge->named];
        part = draft->line_names.items[edge->named];
        line.flags |= (uint16_t)named->flags;
        line.special = (uint16_t)named->special;
        error->line = part.source_line;
        if (!tag_sectors(scene, named->tagged, &line.tag, error))
            return false;
    }
    LIST_PUSH(level->lines, line);
    LIST_PUSH(scene->lines, part);
    return true;
}

static bool check_things(const Scene *scene, const Edges *edges, Error *error) {
    const Level *level = &scene->draft->level;
    bool has_player = false;
    for (int32_t i = 0; i < level->things.count; i++) {
        const MapThing *thing = &level->things.items[i];
        has_player |= thing->type == FIRST_PLAYER_START;
        error->line = scene->things.items[i].source_line;
        if (!edges_enclose(edges, (Spot){thing->x, thing->y}))
            return fail(error, "thing '%.*s' at (%d, %d) is outside every sector",
                        WORD_ARGS(scene->things.items[i].name), thing->x, thing->y);
    }
    error->line = 0;
    return has_player || fail(error, "a map needs a player: add `thing player player X Y`");
}

static bool check_sectors(const Scene *scene, Error *error) {
    const Level *level = &scene->draft->level;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        error->line = scene->sectors.items[i].source_line;
        if (!level->sectors.items[i].line_count)
            return fail(error, "nothing is left of sector '%.*s': later shapes cover all of it",
                        WORD_ARGS(scene->sectors.items[i].name));
    }
    error->line = 0;
    if (!level->sectors.count)
        return fail(error, "a map needs a sector: add `sector room floor 0 ceiling 128 rect 0 0 512 512`");
    Box bounds = level_bounds(level);
    int32_t span =
        greater(to_units(bounds.east) - to_units(bounds.west), to_units(bounds.north) - to_units(bounds.south));
    return span <= MAX_MAP_SPAN ||
           fail(error, "the map is %d units across; beyond %d the engine's distances overflow", span, MAX_MAP_SPAN);
}

bool scene_build_map(Scene *scene, Error *error) {
    Draft *draft = scene->draft;
    Level *level = &draft->level;
    level->name = lump_name("MAP01");
    level->map_number = 1;
    Edges edges = {0};
    bool is_valid = edges_find(&edges, draft, error);
    for (int32_t i = 0; is_valid && i < edges.count; i++)
        is_valid = add_line(scene, &edges.items[i], error);
    if (is_valid) {
        for (int32_t i = 0; i < draft->vertices.count; i++)
            vertex_at(level, draft->vertices.items[i]);
        scene_choose_textures(level, scene_has_boom_types(scene));
        level_finish(level);
        is_valid = check_sectors(scene, error) && check_things(scene, &edges, error) && level_build_nodes(level, error);
    }
    free(edges.items);
    return is_valid;
}
