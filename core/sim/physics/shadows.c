#include "sim/physics/shadows.h"

/* On each axis. Within these, length times distance stays under 2^23, so nothing wraps; and a line at least 1.7 degrees
 * off the trace is misplaced along it by less than half the margin. */
enum { LONGEST_LINE = 1024 * UNIT, SHORTEST_TRACE = 256 * UNIT, LONGEST_TRACE = 2560 * UNIT, MARGIN = 16 };

static int64_t span_of(int64_t dx, int64_t dy) {
    return llabs(dx) > llabs(dy) ? llabs(dx) : llabs(dy);
}

/* Not an angle, but it grows with one, and each step is at least 1.7 degrees. */
static int heading_of(const Ray *ray) {
    int64_t size = llabs(ray->dx) + llabs(ray->dy), rise = ray->dx < 0 ? -ray->dy : ray->dy;
    return size ? (int)((rise + size) * 32 / size) & 63 : 0;
}

static uint64_t headings_near(const Line *line, Point block_centre) {
    const Ray *ray = &line->ray;
    bool was_moved = line->end.x != add(ray->x, ray->dx) || line->end.y != add(ray->y, ray->dy);
    if (was_moved || (ray->dx | ray->dy) % UNIT || span_of(ray->dx, ray->dy) > LONGEST_LINE ||
        span_of((int64_t)ray->x - block_centre.x, (int64_t)ray->y - block_centre.y) > LONGEST_LINE + BLOCK_UNITS * UNIT)
        return ~0ULL;
    int heading = heading_of(ray);
    return 1ULL << heading | 1ULL << ((heading + 1) & 63) | 1ULL << ((heading - 1) & 63);
}

BlockSummary summarise_block(const World *world, int32_t block) {
    const Blockmap *blockmap = world->blockmap;
    Point centre = {add(blockmap->x, from_units(block % blockmap->columns * BLOCK_UNITS + BLOCK_UNITS / 2)),
                    add(blockmap->y, from_units(block / blockmap->columns * BLOCK_UNITS + BLOCK_UNITS / 2))};
    BlockSummary summary = {{INT32_MAX, INT32_MIN}, {INT32_MAX, INT32_MIN}, 0};
    for (const int32_t *entry = &blockmap->entries[blockmap->starts[block]]; *entry != NONE && *++entry != NONE;) {
        const Line *line = line_of(world, *entry);
        summary.headings |= headings_near(line, centre);
        summary.x[0] = lesser(summary.x[0], lesser(line->ray.x, line->end.x));
        summary.x[1] = greater(summary.x[1], greater(line->ray.x, line->end.x));
        summary.y[0] = lesser(summary.y[0], lesser(line->ray.y, line->end.y));
        summary.y[1] = greater(summary.y[1], greater(line->ray.y, line->end.y));
    }
    if (!summary.headings)
        summary.headings = ~0ULL;
    return summary;
}

Shadow shadow_of(const Ray *trace) {
    int64_t span = span_of(trace->dx, trace->dy);
    if (span < SHORTEST_TRACE || span > LONGEST_TRACE)
        return (Shadow){0};
    return (Shadow){.dx = to_units(trace->dx),
                    .dy = to_units(trace->dy),
                    .margin = (llabs(trace->dx) + llabs(trace->dy)) * MARGIN,
                    .heading = 1ULL << heading_of(trace)};
}
