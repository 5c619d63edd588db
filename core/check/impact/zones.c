#include "check/impact/zones.h"

#include "map/locate.h"

#include <math.h>

enum { CROSSING_COST = 120, CELL_SHIFT = 3 };
static const double BOX_RADIUS = 12.5;

/* The columns of one row at which the box touches a line. */
typedef struct {
    int32_t west, east, line;
} Crossing;
typedef LIST(Crossing) CrossingList;

/* A zone as it is first met. Those that turn out to be connected are merged. */
typedef struct {
    uint64_t key; /* of its sectors and fence; 0 where the box touches no line */
    int32_t merged_into, last_neighbour;
    Zone zone;
} Draft;

typedef struct {
    MapSearch *search;
    Zones *zones;
    uint16_t fences;
    LIST(Draft) drafts;
    IndexList pairs; /* of drafts that are neighbours */
    IndexList touched;
    int32_t row;
    Span below; /* the runs of the row before that are not yet passed */
} Builder;

static int32_t cell_from(double units) {
    return (int32_t)ceil((units - BOX_RADIUS) / CELL);
}

static int32_t cell_to(double units) {
    return (int32_t)floor((units + BOX_RADIUS) / CELL);
}

static Span rows_of(const Line *line) {
    return (Span){cell_from(to_units(line->bounds.south)), cell_to(to_units(line->bounds.north)) + 1};
}

static Crossing crossing_of(const Level *level, int32_t index, int32_t row) {
    const Line *line = &level->lines.items[index];
    double x = to_units(line->ray.x), y = to_units(line->ray.y);
    double dx = to_units(line->end.x) - x, dy = to_units(line->end.y) - y, a = 0, b = 1;
    if (dy != 0) {
        a = fmin(fmax((row * CELL - BOX_RADIUS - y) / dy, 0), 1);
        b = fmin(fmax((row * CELL + BOX_RADIUS - y) / dy, 0), 1);
    }
    return (Crossing){cell_from(x + fmin(a * dx, b * dx)), cell_to(x + fmax(a * dx, b * dx)), index};
}

static int32_t root_of(Builder *builder, int32_t draft) {
    Draft *drafts = builder->drafts.items;
    while (drafts[draft].merged_into != draft)
        draft = drafts[draft].merged_into = drafts[drafts[draft].merged_into].merged_into;
    return draft;
}

static void join(Builder *builder, int32_t a, int32_t b) {
    Draft *drafts = builder->drafts.items;
    if (drafts[a].key == drafts[b].key) {
        a = root_of(builder, a);
        b = root_of(builder, b);
        drafts[greater(a, b)].merged_into = lesser(a, b);
    } else if (drafts[a].last_neighbour != b) {
        drafts[a].last_neighbour = b;
        LIST_PUSH(builder->pairs, a);
        LIST_PUSH(builder->pairs, b);
    }
}

static int32_t new_draft(Builder *builder, uint64_t key, int32_t column, bool is_fenced) {
    IndexList *sectors = &builder->zones->sectors;
    int32_t first = sectors->count, index = builder->drafts.count;
    for (int32_t i = 0; i < builder->touched.count; i++)
        LIST_PUSH(*sectors, builder->touched.items[i]);
    if (!key)
        LIST_PUSH(*sectors,
                  level_sector_at(builder->search->level, from_units(column * CELL), from_units(builder->row * CELL)));
    LIST_PUSH(builder->drafts, (Draft){key, index, NONE, {{first, sectors->count}, .is_fenced = is_fenced}});
    return index;
}

static uint64_t scrambled(int32_t sector) {
    uint64_t bits = (uint64_t)(sector + 1) * 0x9e3779b97f4a7c15U;
    return (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9U;
}

/* Columns at which the box touches just those lines. */
static void add_run(Builder *builder, int32_t west, int32_t east, const CrossingList *lines) {
    Zones *zones = builder->zones;
    bool is_fenced = false;
    builder->touched.count = 0;
    for (int32_t i = 0; i < lines->count; i++) {
        const Line *line = &builder->search->level->lines.items[lines->items[i].line];
        if (line->back == NONE)
            return;
        is_fenced |= line->flags & builder->fences;
        list_add_once(&builder->touched, line->front);
        list_add_once(&builder->touched, line->back);
    }
    uint64_t key = is_fenced;
    for (int32_t i = 0; i < builder->touched.count; i++)
        key += scrambled(builder->touched.items[i]);
    while (builder->below.first < builder->below.end && zones->runs.items[builder->below.first].east < west)
        builder->below.first++;
    int32_t draft = NONE, end = builder->below.first;
    for (; end < builder->below.end && zones->runs.items[end].west <= east; end++)
        if (builder->drafts.items[zones->runs.items[end].zone].key == key)
            draft = zones->runs.items[end].zone;
    if (draft == NONE)
        draft = new_draft(builder, key, west, is_fenced);
    for (int32_t i = builder->below.first; i < end; i++)
        join(builder, draft, zones->runs.items[i].zone);
    if (zones->runs.count > builder->below.end && zones->runs.items[zones->runs.count - 1].east == west - 1)
        join(builder, zones->runs.items[zones->runs.count - 1].zone, draft);
    LIST_PUSH(zones->runs, (Run){west, east, draft});
}

/* `row` is in order from the west. */
static void sweep_row(Builder *builder, const CrossingList *row, CrossingList *touching) {
    for (int32_t next = 0, west = row->count ? row->items[0].west : 0; next < row->count || touching->count;) {
        for (; next < row->count && row->items[next].west <= west; next++)
            LIST_PUSH(*touching, row->items[next]);
        int32_t east = next < row->count ? row->items[next].west - 1 : INT32_MAX, kept = 0;
        for (int32_t i = 0; i < touching->count; i++)
            east = lesser(east, touching->items[i].east);
        if (spend(builder->search, (int64_t)touching->count * touching->count))
            add_run(builder, west, east, touching);
        for (int32_t i = 0; i < touching->count; i++)
            if (touching->items[i].east > east)
                touching->items[kept++] = touching->items[i];
        touching->count = is_exhausted(builder->search) ? 0 : kept;
        west = east + 1;
    }
}

/* Drops the lines that have ended. The rest are nearly in order from the row before. */
static void advance_row(Builder *builder, CrossingList *row) {
    const Level *level = builder->search->level;
    int32_t kept = 0;
    for (int32_t i = 0; i < row->count && !is_exhausted(builder->search); i++) {
        int32_t line = row->items[i].line;
        if (builder->row >= rows_of(&level->lines.items[line]).end)
            continue;
        Crossing crossing = crossing_of(level, line, builder->row);
        int32_t at = kept++;
        for (; at && row->items[at - 1].west > crossing.west; at--)
            row->items[at] = row->items[at - 1];
        row->items[at] = crossing;
        spend(builder->search, CROSSING_COST + kept - at);
    }
    row->count = kept;
}

/* Sorts the second of each pair by the first, which is below `count`, and drops repeats. Returns each first's span. */
static Span *group_pairs(const IndexList *pairs, int32_t count, int32_t second_count, IndexList *seconds) {
    Span *spans = allocate(count + 1, sizeof *spans);
    int32_t *last_first = allocate(second_count + 1, sizeof *last_first);
    for (int32_t i = 0; i < pairs->count; i += 2)
        spans[pairs->items[i] + 1].first++;
    for (int32_t i = 1; i <= count; i++)
        spans[i].end = spans[i].first += spans[i - 1].first;
    LIST_RESERVE(*seconds, pairs->count / 2 + 1);
    for (int32_t i = 0; i < pairs->count; i += 2)
        seconds->items[spans[pairs->items[i]].end++] = pairs->items[i + 1];
    for (int32_t i = 0; i < count; i++) {
        int32_t first = seconds->count;
        for (int32_t k = spans[i].first; k < spans[i].end; k++) {
            int32_t second = seconds->items[k];
            if (last_first[second] != i + 1)
                seconds->items[seconds->count++] = second;
            last_first[second] = i + 1;
        }
        spans[i] = (Span){first, seconds->count};
    }
    free(last_first);
    return spans;
}

static void push_pair(IndexList *pairs, int32_t first, int32_t second) {
    LIST_PUSH(*pairs, first);
    LIST_PUSH(*pairs, second);
}

static void sweep_rows(Builder *builder) {
    Zones *zones = builder->zones;
    const Level *level = builder->search->level;
    Span all = rows_of(level->lines.items);
    for (int32_t i = 0; i < level->lines.count; i++) {
        Span rows = rows_of(&level->lines.items[i]);
        all = (Span){lesser(all.first, rows.first), greater(all.end, rows.end)};
    }
    zones->first_row = all.first;
    zones->row_count = all.end - all.first;
    zones->rows = allocate(zones->row_count, sizeof *zones->rows);
    IndexList pairs = {0}, lines = {0};
    for (int32_t i = 0; i < level->lines.count; i++)
        push_pair(&pairs, rows_of(&level->lines.items[i]).first - all.first, i);
    Span *beginning = group_pairs(&pairs, zones->row_count, level->lines.count, &lines);
    CrossingList row = {0}, touching = {0};
    for (int32_t i = 0; i < zones->row_count && !is_exhausted(builder->search); i++) {
        builder->row = all.first + i;
        for (int32_t k = beginning[i].first; k < beginning[i].end; k++)
            LIST_PUSH(row, (Crossing){.line = lines.items[k]});
        advance_row(builder, &row);
        sweep_row(builder, &row, &touching);
        builder->below = zones->rows[i] = (Span){builder->below.end, zones->runs.count};
    }
    void *blocks[] = {pairs.items, lines.items, beginning, row.items, touching.items};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

static void finish_zones(Builder *builder) {
    Zones *zones = builder->zones;
    int32_t *numbers = allocate(builder->drafts.count + 1, sizeof *numbers);
    IndexList pairs = {0};
    for (int32_t i = 0; i < builder->drafts.count; i++) {
        int32_t root = root_of(builder, i);
        numbers[i] = root == i ? zones->list.count : numbers[root];
        if (root != i)
            continue;
        Zone zone = builder->drafts.items[i].zone;
        LIST_PUSH(zones->list, zone);
        for (int32_t k = zone.sectors.first; k < zone.sectors.end; k++)
            push_pair(&pairs, zones->sectors.items[k], numbers[i]);
    }
    zones->of_sector =
        group_pairs(&pairs, builder->search->level->sectors.count, zones->list.count, &zones->sector_zones);
    for (int32_t i = 0; i < zones->runs.count; i++)
        zones->runs.items[i].zone = numbers[zones->runs.items[i].zone];
    pairs.count = 0;
    for (int32_t i = 0; i < builder->pairs.count; i++)
        push_pair(&pairs, numbers[builder->pairs.items[i]], numbers[builder->pairs.items[i ^ 1]]);
    Span *neighbours = group_pairs(&pairs, zones->list.count, zones->list.count, &zones->neighbours);
    for (int32_t i = 0; i < zones->list.count; i++)
        zones->list.items[i].neighbours = neighbours[i];
    free(neighbours);
    free(pairs.items);
    free(numbers);
}

bool zones_make(Zones *zones, MapSearch *search) {
    *zones = (Zones){0};
    Builder builder = {search, zones, .fences = LINE_IMPASSABLE};
    if (search->options.target == ENGINE_MBF21)
        builder.fences |= LINE_BLOCKS_PLAYERS;
    sweep_rows(&builder);
    if (!is_exhausted(search))
        finish_zones(&builder);
    free(builder.drafts.items);
    free(builder.pairs.items);
    free(builder.touched.items);
    return !is_exhausted(search);
}

void zones_free(Zones *zones) {
    void *blocks[] = {zones->list.items, zones->sectors.items,      zones->neighbours.items,
                      zones->of_sector,  zones->sector_zones.items, zones->runs.items,
                      zones->rows};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

/* The runs of a row from the first that reaches the column. */
static Span runs_from(const Zones *zones, int32_t row, int32_t column) {
    if ((uint32_t)(row - zones->first_row) >= (uint32_t)zones->row_count)
        return (Span){0};
    Span runs = zones->rows[row - zones->first_row];
    for (int32_t high = runs.end; runs.first < high;) {
        int32_t middle = (runs.first + high) / 2;
        if (zones->runs.items[middle].east < column)
            runs.first = middle + 1;
        else
            high = middle;
    }
    return runs;
}

int32_t zone_at(const Zones *zones, int32_t x, int32_t y) {
    int32_t column = (x + CELL / 2) >> CELL_SHIFT;
    Span runs = runs_from(zones, (y + CELL / 2) >> CELL_SHIFT, column);
    const Run *run = runs.first < runs.end ? &zones->runs.items[runs.first] : NULL;
    return run && run->west <= column ? run->zone : NONE;
}

void zones_around(const Zones *zones, int32_t x, int32_t y, int32_t reach, IndexList *found) {
    for (int32_t row = (y - reach + CELL - 1) >> CELL_SHIFT; row <= (y + reach) >> CELL_SHIFT; row++) {
        Span runs = runs_from(zones, row, (x - reach + CELL - 1) >> CELL_SHIFT);
        for (int32_t i = runs.first; i < runs.end && zones->runs.items[i].west <= (x + reach) >> CELL_SHIFT; i++)
            list_add_once(found, zones->runs.items[i].zone);
    }
}
