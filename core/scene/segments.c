#include "scene/segments.h"

/* A crossing moves to the nearest whole point, which bends both segments a little and may make new crossings. */
enum { MAX_PASSES = 12 };

static void add_segment(Segments *segments, Spot a, Spot b, int32_t owner) {
    if (!spots_equal(a, b))
        LIST_PUSH(*segments, segment_between(a, b, owner));
}

static bool are_apart(const Segment *p, const Segment *q) {
    return p->b.x < q->a.x || q->b.x < p->a.x || greater(p->a.y, p->b.y) < lesser(q->a.y, q->b.y) ||
           greater(q->a.y, q->b.y) < lesser(p->a.y, p->b.y);
}

static bool are_opposed(int64_t a, int64_t b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

static bool find_crossing(const Segment *p, const Segment *q, Spot *crossing) {
    int64_t before = turn_of(q->a, q->b, p->a), after = turn_of(q->a, q->b, p->b);
    if (!are_opposed(before, after) || !are_opposed(turn_of(p->a, p->b, q->a), turn_of(p->a, p->b, q->b)))
        return false;
    int64_t part = llabs(before), whole = part + llabs(after);
    crossing->x = p->a.x + (int32_t)divide_down(2 * part * (p->b.x - p->a.x) + whole, 2 * whole);
    crossing->y = p->a.y + (int32_t)divide_down(2 * part * (p->b.y - p->a.y) + whole, 2 * whole);
    return true;
}

/* Keeps the cuts in order along the segment, each once. */
static void add_cut(Spots *cuts, const Segment *segment, Spot cut) {
    for (int32_t i = 0; i < cuts->count; i++)
        if (spots_equal(cuts->items[i], cut))
            return;
    LIST_PUSH(*cuts, cut);
    int64_t progress = progress_of(segment->a, segment->b, cut);
    for (int32_t i = cuts->count - 1; i && progress_of(segment->a, segment->b, cuts->items[i - 1]) > progress; i--) {
        cuts->items[i] = cuts->items[i - 1];
        cuts->items[i - 1] = cut;
    }
}

static void cut_if_on(Spots *cuts, const Segment *segment, Spot spot) {
    if (lies_between(segment->a, segment->b, spot))
        add_cut(cuts, segment, spot);
}

static bool find_cuts(Spots *cuts, const Segment *segment, const Segments *all, const Draft *draft, bool is_as_drawn,
                      Error *error) {
    cuts->count = 0;
    for (int32_t i = 0; is_as_drawn && i < draft->pins.count; i++)
        cut_if_on(cuts, segment, draft->pins.items[i]);
    for (const Segment *other = all->items; other < all->items + all->count; other++) {
        Spot crossing;
        if (are_apart(segment, other))
            continue;
        cut_if_on(cuts, segment, other->a);
        cut_if_on(cuts, segment, other->b);
        if (!find_crossing(segment, other, &crossing))
            continue;
        if (is_as_drawn && other->owner == segment->owner) {
            error->line = draft->shapes.items[segment->owner].source_line;
            return fail(error, "this outline crosses itself at (%d, %d)", crossing.x, crossing.y);
        }
        add_cut(cuts, segment, crossing);
    }
    return true;
}

bool segments_cut(Segments *segments, const Draft *draft, Error *error) {
    for (int32_t i = 0; i < draft->lines.count; i++)
        add_segment(segments, draft->lines.items[i].from, draft->lines.items[i].to, ~i);
    for (int32_t shape = 0; shape < draft->shapes.count; shape++) {
        Span span = draft->shapes.items[shape].corners;
        const Spot *corners = draft->corners.items + span.first;
        for (int32_t i = 0; i < span.count; i++)
            add_segment(segments, corners[i], corners[(i + 1) % span.count], shape);
    }
    Spots cuts = {0};
    bool is_valid = true;
    for (int32_t pass = 0, count_before = 0; is_valid && segments->count > count_before; pass++) {
        Segments pieces = {0};
        for (int32_t i = 0; is_valid && i < segments->count; i++) {
            Segment segment = segments->items[i];
            is_valid = find_cuts(&cuts, &segment, segments, draft, pass == 0, error);
            for (int32_t k = 0; k < cuts.count; segment.a = cuts.items[k++])
                add_segment(&pieces, segment.a, cuts.items[k], segment.owner);
            add_segment(&pieces, segment.a, segment.b, segment.owner);
            if (is_valid && pieces.count > MAX_SEGMENTS)
                is_valid = fail(error, "the shapes and lines cut each other into more than %d pieces", MAX_SEGMENTS);
            if (is_valid && cuts.count && pass == MAX_PASSES)
                is_valid = fail(error, "too many edges cross near (%d, %d) to be joined at whole units", segment.a.x,
                                segment.a.y);
        }
        count_before = segments->count;
        free(segments->items);
        *segments = pieces;
    }
    free(cuts.items);
    return is_valid;
}
