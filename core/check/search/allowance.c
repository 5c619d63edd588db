#include "check/search/allowance.h"

#include "check/search/shots.h"

/* In steps of about a nanosecond. */
enum {
    FOR_ANY_MAP = 60000000,
    FOR_A_LINE = 40000,
    FOR_A_TRIGGER = 2000000,
    FOR_A_THING = 200000,
    FOR_A_THING_AND_TRIGGER = 25000, /* a mover spends its time on clipping things */
    FOR_A_SHOOTER = 12000000,        /* six rounds of shots that all fly their full time */
    FOR_A_LONG_LINE = 600000000,
    LEAST_PAID_LONG_LINES = 4, /* one is split with its neighbours, and each try fires at them all */
    MARGIN = 5,                /* over the usual need, which is all that a damaged map gets */
};
#define MOST_WORK 20000000000LL

/* Builders round, so a sound line may end a block outside. */
static bool is_on_blockmap(const Blockmap *blockmap, Fixed x, Fixed y) {
    int32_t east = to_units(x) - to_units(blockmap->x), north = to_units(y) - to_units(blockmap->y);
    return lesser(east, north) >= -BLOCK_UNITS && east <= (blockmap->columns + 1) * BLOCK_UNITS &&
           north <= (blockmap->rows + 1) * BLOCK_UNITS;
}

/* It names records that it lacks, beyond what engines put up with, or its lines have left its own blockmap. */
static bool is_damaged(const Level *level, const LoadReport *load) {
    for (int32_t i = 0; i < level->lines.count; i++) {
        const Line *line = &level->lines.items[i];
        if (!is_on_blockmap(&level->blockmap, line->ray.x, line->ray.y) ||
            !is_on_blockmap(&level->blockmap, line->end.x, line->end.y))
            return true;
    }
    return load_noted(load, NOTE_SIDES_REPAIRED) && !load->oracle_runs[LOAD_AS_VANILLA];
}

static int64_t work_for_bullets(const Level *level) {
    int32_t count = length_of(level->lines.items) > safe_length(level, 0);
    for (int32_t i = 1; i < level->lines.count; i++)
        count += length_of(&level->lines.items[i]) > LONGEST_SAFE_LINE;
    return count ? (int64_t)FOR_A_LONG_LINE * greater(count, LEAST_PAID_LONG_LINES) : 0;
}

int64_t work_allowed(const MapSearch *search, const LoadReport *load) {
    const Level *level = search->level;
    int64_t triggers = search->triggers.count;
    int64_t work = FOR_ANY_MAP + (int64_t)FOR_A_LINE * level->lines.count + FOR_A_TRIGGER * triggers +
                   (FOR_A_THING + FOR_A_THING_AND_TRIGGER * triggers) * level->things.count;
    /* Damage makes lines long and sectors vast by accident, so it earns nothing for them. */
    if (!is_damaged(level, load))
        work = work * MARGIN + work_for_bullets(level);
    work += (int64_t)FOR_A_SHOOTER * count_shooters(search);
    return work < MOST_WORK ? work : MOST_WORK;
}
