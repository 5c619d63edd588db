#include "scene/edges.h"

#include "scene/segments.h"

#include <string.h>

enum { LEFT, RIGHT };

/* What lies along one segment. */
typedef struct {
    int32_t top[2]; /* the last shape painted on each side, or NONE */
    bool is_repeat; /* an earlier segment lies in the same place */
    int32_t rival;  /* another named line that does, or NONE */
} Survey;

/* A point is inside a shape if the shape's outline passes north of it an odd number of times. */
static Survey survey(const Segments *segments, int32_t index, int32_t shape_count) {
    const Segment *segment = &segments->items[index];
    Spot middle = {segment->a.x + segment->b.x, segment->a.y + segment->b.y};
    int far_side = segment->a.x == segment->b.x ? LEFT : RIGHT;
    uint8_t covers[MAX_SHAPES]; /* by shape, a bit for each side */
    memset(covers, 0, (size_t)shape_count);
    Survey found = {{NONE, NONE}, false, NONE};
    for (int32_t i = 0; i < segments->count && !found.is_repeat; i++) {
        const Segment *other = &segments->items[i];
        bool coincides = spots_equal(other->a, segment->a) && spots_equal(other->b, segment->b);
        found.is_repeat = coincides && i < index;
        if (other->owner >= 0)
            covers[other->owner] ^= coincides ? 1 << far_side : segment_is_above(other, middle) ? 3 : 0;
        else if (coincides && other->owner != segment->owner)
            found.rival = ~other->owner;
    }
    for (int32_t shape = 0; shape < shape_count; shape++)
        for (int side = LEFT; side <= RIGHT; side++)
            if (covers[shape] >> side & 1)
                found.top[side] = shape;
    return found;
}

static int32_t painted_sector(const Draft *draft, int32_t shape) {
    return shape == NONE ? NONE : draft->shapes.items[shape].sector;
}

static Edge flipped(Edge edge) {
    return (Edge){edge.to, edge.from, edge.back, edge.front, edge.named, edge.source_line};
}

static bool add_named_edge(Edges *edges, Edge edge, int32_t rival, const Draft *draft, Error *error) {
    const NamedLine *line = &draft->lines.items[edge.named];
    ScenePart part = draft->line_names.items[edge.named];
    if (progress_of(line->from, line->to, edge.to) < progress_of(line->from, line->to, edge.from))
        edge = flipped(edge);
    error->line = edge.source_line = part.source_line;
    const char *fault = rival != NONE        ? "lies on top of another named line"
                        : edge.front != NONE ? NULL
                        : edge.back != NONE  ? "faces the void (its front is on the right, so swap its ends)"
                                             : "is outside every sector";
    if (fault)
        return fail(error, "line '%.*s' %s from (%d, %d) to (%d, %d)", WORD_ARGS(part.name), fault, edge.from.x,
                    edge.from.y, edge.to.x, edge.to.y);

    /* The pieces of a line are numbered from its start. */
    LIST_PUSH(*edges, edge);
    for (Edge *at = &edges->items[edges->count - 1];
         at > edges->items && at[-1].named == edge.named &&
         progress_of(line->from, line->to, at[-1].from) > progress_of(line->from, line->to, edge.from);
         at--) {
        at[0] = at[-1];
        at[-1] = edge;
    }
    return true;
}

static bool add_edge(Edges *edges, const Segments *segments, int32_t index, const Draft *draft, Error *error) {
    const Segment *segment = &segments->items[index];
    Survey found = survey(segments, index, draft->shapes.count);
    Edge edge = {
        segment->a, segment->b, painted_sector(draft, found.top[RIGHT]), painted_sector(draft, found.top[LEFT]),
        NONE,       0};
    if (found.is_repeat)
        return true;
    if (segment->owner < 0) {
        edge.named = ~segment->owner;
        return add_named_edge(edges, edge, found.rival, draft, error);
    }
    if (edge.front != edge.back) {
        edge.source_line = draft->shapes.items[greater(found.top[LEFT], found.top[RIGHT])].source_line;
        /* Between two sectors it faces away from the later shape, as the side of a lift or a door should. */
        bool is_backwards = edge.front == NONE || (edge.back != NONE && found.top[RIGHT] > found.top[LEFT]);
        LIST_PUSH(*edges, is_backwards ? flipped(edge) : edge);
    }
    return true;
}

/* The edge that carries straight on from this one's end, if nothing calls for a vertex there; else NONE. */
static int32_t continuation(const Edges *edges, const Edge *edge, const Draft *draft) {
    int32_t next = NONE, meeting = 0;
    for (int32_t i = 0; i < edges->count; i++) {
        const Edge *other = &edges->items[i];
        bool starts_here = spots_equal(other->from, edge->to);
        meeting += starts_here || spots_equal(other->to, edge->to);
        if (starts_here && other->front == edge->front && other->back == edge->back && other->named == edge->named &&
            lies_between(edge->from, other->to, edge->to))
            next = i;
    }
    for (int32_t i = 0; next != NONE && i < draft->pins.count; i++)
        meeting += spots_equal(draft->pins.items[i], edge->to);
    return meeting == 2 ? next : NONE;
}

/* Cuts made by outlines that were later painted over must leave no trace: a wall's length decides its bugs. */
static void join_straight_edges(Edges *edges, const Draft *draft) {
    for (int32_t i = 0; i < edges->count;) {
        int32_t next = continuation(edges, &edges->items[i], draft);
        if (next == NONE) {
            i++;
            continue;
        }
        Edge *kept = &edges->items[lesser(i, next)];
        Spot from = edges->items[i].from, to = edges->items[next].to;
        kept->from = from;
        kept->to = to;
        int32_t gone = greater(i, next);
        memmove(edges->items + gone, edges->items + gone + 1, (size_t)(--edges->count - gone) * sizeof(Edge));
    }
}

bool edges_find(Edges *edges, const Draft *draft, Error *error) {
    Segments segments = {0};
    bool is_valid = segments_cut(&segments, draft, error);
    for (int32_t i = 0; is_valid && i < segments.count; i++)
        is_valid = add_edge(edges, &segments, i, draft, error);
    free(segments.items);
    join_straight_edges(edges, draft);
    return is_valid;
}

bool edges_enclose(const Edges *edges, Spot spot) {
    bool is_inside = false;
    for (int32_t i = 0; i < edges->count; i++) {
        const Edge *edge = &edges->items[i];
        if (!turn_of(edge->from, edge->to, spot) && progress_of(spot, edge->from, edge->to) <= 0)
            return true;
        Segment wall = segment_between(edge->from, edge->to, NONE);
        is_inside ^= edge->back == NONE && segment_is_above(&wall, (Spot){2 * spot.x, 2 * spot.y});
    }
    return is_inside;
}
