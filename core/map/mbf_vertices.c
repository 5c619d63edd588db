/* P_RemoveSlimeTrails: MBF moves the node builder's vertices onto their linedefs. That is meant for the renderer, but
 * it changes play where such a vertex is also the end of another linedef. */
#include "map/loader.h"

static Point project(Point point, Point start, const Ray *ray) {
    int64_t dx = to_units(ray->dx), dy = to_units(ray->dy), square = dx * dx + dy * dy;
    return (Point){wrap((dx * dx * point.x + dy * dy * start.x + dx * dy * sub(point.y, start.y)) / square),
                   wrap((dy * dy * point.y + dx * dx * start.y + dx * dy * sub(point.x, start.x)) / square)};
}

static void move_vertices(const Level *level, Point *vertices) {
    bool *met = allocate((size_t)level->vertices.count, sizeof *met);
    for (int32_t i = 0; i < level->segs.count; i++) {
        const Line *line = &level->lines.items[level->segs.items[i].line];
        for (int end = 0; end < 2 && line->ray.dx && line->ray.dy; end++) {
            int32_t vertex = level->segs.items[i].vertices[end];
            if (!met[vertex] && vertex != line->vertices[0] && vertex != line->vertices[1])
                vertices[vertex] = project(vertices[vertex], vertices[line->vertices[0]], &line->ray);
            met[vertex] = true;
        }
    }
    free(met);
}

void load_mbf_vertices(Loader *loader) {
    Level *level = loader->level;
    bool applies = loader->options.as >= LOAD_AS_MBF;
    size_t count = (size_t)level->vertices.count;
    Point *moved = duplicate(level->vertices.items, count, sizeof *moved);
    move_vertices(level, moved);

    int32_t first_moved = NONE;
    for (int32_t i = level->lines.count - 1; i >= 0; i--) {
        Line *line = &level->lines.items[i];
        Point start = moved[line->vertices[0]], end = moved[line->vertices[1]];
        if (start.x == line->ray.x && start.y == line->ray.y && end.x == line->end.x && end.y == line->end.y)
            continue;
        first_moved = i;
        if (applies) { /* its vector and bounds stay as they were */
            line->ray.x = start.x;
            line->ray.y = start.y;
            line->end = end;
        }
    }
    if (applies)
        memcpy(level->vertices.items, moved, count * sizeof *moved);
    free(moved);
    if (first_moved == NONE)
        return;
    loader_note(loader, NOTE_MBF_MOVES_LINES, "MBF moves an end of linedef %d, which the nodes use for another line",
                first_moved);
    for (LoadAs as = LOAD_AS_VANILLA; as < LOAD_AS_COUNT; as++)
        loader->report->oracle_runs[as] &= (as >= LOAD_AS_MBF) == applies;
}
