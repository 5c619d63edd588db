#include "check/report/outlines.h"

#include "check/search/clearance.h"
#include "map/finish.h"

#include <math.h>

enum { MOST_EDGES = 1000 };

/* Its sector is on the right. */
typedef struct {
    Point from, to;
    bool is_used;
} Edge;
typedef LIST(Edge) EdgeList;

typedef struct {
    int32_t sector, first_corner, corner_count;
    double area; /* negative for an outer edge, which runs clockwise; positive for a hole */
} Loop;

typedef struct {
    LIST(Point) corners;
    LIST(Loop) loops;
} Outlines;

static bool same_point(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static void list_edges(const Level *level, int32_t number, EdgeList *edges) {
    const Sector *sector = &level->sectors.items[number];
    edges->count = 0;
    for (int32_t i = 0; i < sector->line_count; i++) {
        const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + i]];
        if (line->front == line->back || same_point(line_start(line), line->end))
            continue;
        LIST_PUSH(*edges, line->front == number ? (Edge){line_start(line), line->end, false}
                                                : (Edge){line->end, line_start(line), false});
    }
}

/* Where a sector touches itself, the sharpest right turn keeps each loop simple. */
static Edge *next_edge(const EdgeList *edges, const Edge *edge) {
    Edge *best = NULL;
    double sharpest = INFINITY;
    double dx = (double)edge->to.x - edge->from.x, dy = (double)edge->to.y - edge->from.y;
    for (Edge *other = edges->items; other < edges->items + edges->count; other++) {
        if (other->is_used || !same_point(other->from, edge->to))
            continue;
        double ahead = dx * ((double)other->to.x - edge->to.x) + dy * ((double)other->to.y - edge->to.y);
        double turn = atan2(turn_towards(edge->from, edge->to, other->to), ahead);
        if (turn < sharpest) {
            sharpest = turn;
            best = other;
        }
    }
    return best;
}

static bool trace_loop(Outlines *outlines, int32_t sector, const EdgeList *edges, Edge *edge) {
    Loop loop = {sector, outlines->corners.count, 0, 0};
    Point start = edge->from;
    for (; edge; edge = next_edge(edges, edge)) {
        edge->is_used = true;
        LIST_PUSH(outlines->corners, edge->from);
        loop.corner_count++;
        loop.area += turn_towards(start, edge->from, edge->to);
        if (same_point(edge->to, start))
            break;
    }
    if (edge && loop.area != 0)
        LIST_PUSH(outlines->loops, loop);
    return edge;
}

/* The larger is painted first, and a hole before what fills it. */
static int in_painting_order(const void *first, const void *second) {
    const Loop *a = first, *b = second;
    if (fabs(a->area) != fabs(b->area))
        return fabs(a->area) > fabs(b->area) ? -1 : 1;
    return a->area != b->area ? (a->area > b->area ? -1 : 1) : a->first_corner - b->first_corner;
}

static void print_loop(Buffer *out, const Level *level, const Outlines *outlines, const Loop *loop, Box *bounds) {
    const Sector *sector = &level->sectors.items[loop->sector];
    bool is_declared = false;
    for (const Loop *earlier = outlines->loops.items; earlier < loop; earlier++)
        is_declared |= earlier->sector == loop->sector && earlier->area < 0;
    if (loop->area > 0)
        buffer_add_text(out, "void");
    else if (is_declared)
        buffer_print(out, "area s%d", loop->sector);
    else
        buffer_print(out, "sector s%d floor %d ceiling %d%s", loop->sector, to_units(sector->floor),
                     to_units(sector->ceiling), sector->has_sky ? " sky" : "");
    buffer_add_text(out, " polygon");
    for (int32_t i = 0; i < loop->corner_count; i++) {
        Point corner = outlines->corners.items[loop->first_corner + i];
        buffer_print(out, " %d %d", to_units(corner.x), to_units(corner.y));
        *bounds = box_union(*bounds, box_around(corner.x, corner.y, 0));
    }
    buffer_add_char(out, '\n');
}

static bool trace_sectors(Outlines *outlines, const Level *level, const IndexList *sectors, Error *error) {
    EdgeList edges = {0};
    bool is_traced = true;
    for (int32_t i = 0; i < sectors->count && is_traced; i++) {
        list_edges(level, sectors->items[i], &edges);
        if (outlines->corners.count + edges.count > MOST_EDGES)
            is_traced = fail(error, "the sectors round it are too intricate for a small scene");
        for (int32_t k = 0; k < edges.count && is_traced; k++)
            if (!edges.items[k].is_used && !trace_loop(outlines, sectors->items[i], &edges, &edges.items[k]))
                is_traced = fail(error, "sector %d is not closed", sectors->items[i]);
    }
    free(edges.items);
    return is_traced;
}

bool print_outlines(Buffer *out, const Level *level, const IndexList *sectors, Box *bounds, Error *error) {
    Outlines outlines = {0};
    bool is_traced = trace_sectors(&outlines, level, sectors, error);
    if (is_traced && outlines.loops.count)
        qsort(outlines.loops.items, outlines.loops.count, sizeof(Loop), in_painting_order);
    *bounds = EMPTY_BOX;
    for (int32_t i = 0; is_traced && i < outlines.loops.count; i++)
        print_loop(out, level, &outlines, &outlines.loops.items[i], bounds);
    free(outlines.corners.items);
    free(outlines.loops.items);
    return is_traced;
}
