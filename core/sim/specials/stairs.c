#include "sim/specials/stairs.h"

#include "sim/specials/starts.h"

typedef struct {
    const Special *special;
    int32_t texture;
    Fixed rise, height;
} Staircase;

static bool is_still_rising(const World *world, int32_t staircase) {
    for (int32_t index = 0; staircase && index < world->movers.count; index++)
        if (mover_of(world, index)->staircase == staircase && !mover_of(world, index)->finished)
            return true;
    return false;
}

static bool is_free(const World *world, int32_t sector, const Special *special) {
    return !is_busy(world, sector, PLANE_FLOOR) &&
           !(is_generalized(special) && is_still_rising(world, world->boom_sectors.items[sector].staircase));
}

static bool counts_busy_steps(const World *world, const Special *special) {
    return !is_generalized(special) &&
           (!has_rule(world, RULE_BOOM_STAIRS) ||
            (has_rule(world, RULE_STAIRS_COUNT_BUSY_STEPS) && !has_rule(world, RULE_MBF_SLIPS_MENDED)));
}

static bool leads_on(const World *world, const Staircase *stairs, const Line *line) {
    if (is_generalized(stairs->special) ? line->back == NONE : !(line->flags & LINE_TWO_SIDED))
        return false;
    return sector_of(world, line->back)->floor_texture == stairs->texture ||
           (is_generalized(stairs->special) && stairs->special->details & DETAIL_ANY_FLAT);
}

/* The next free step, or NONE. Each one found adds a rise to the height, as may those passed over for being busy. */
static int32_t next_step(const World *world, Staircase *stairs, int32_t step) {
    for (int32_t n = 0; n < count_lines_of(world, step); n++) {
        const Line *line = nth_line_of(world, step, n);
        if (line->front != step || !leads_on(world, stairs, line))
            continue;
        bool is_next = is_free(world, line->back, stairs->special);
        if (is_next || counts_busy_steps(world, stairs->special))
            stairs->height = add(stairs->height, stairs->rise);
        if (is_next)
            return line->back;
    }
    return NONE;
}

/* Returns its last step. */
static int32_t build_from(World *world, int32_t first, const Line *line, const Special *special) {
    Fixed height = target_of_special(world, first, line, special);
    Staircase stairs = {special, sector_of(world, first)->floor_texture, sub(height, sector_of(world, first)->floor),
                        height};
    int32_t serial = is_generalized(special) ? ++world->state.staircase_serial : 0, last = first;
    for (int32_t step = first; step != NONE; step = next_step(world, &stairs, step)) {
        Mover mover = mover_towards(world, step, special, stairs.height);
        if (!has_rule(world, RULE_MOVER_SLIPS_MENDED))
            mover.crush = CRUSH_HURTS_AND_WAITS;
        if (serial)
            mover.staircase = TABLE_EDIT(world->boom_sectors, step)->staircase = serial;
        add_mover(world, mover);
        last = step;
    }
    return last;
}

/* With comp_stairs, MBF goes on along a chain of sectors that holds the line's tag only by chance. */
static bool loses_its_place(const World *world, const Line *line, int32_t last_step) {
    uint32_t chains = (uint32_t)world->sectors.count;
    return is_whole_game(world) && has_rule(world, RULE_STAIRS_COUNT_BUSY_STEPS) &&
           !has_rule(world, RULE_MBF_SLIPS_MENDED) &&
           (uint32_t)world->level->sectors.items[last_step].tag % chains != (uint32_t)line->tag % chains;
}

bool build_stairs(World *world, const Line *line, const Special *special) {
    bool started = false;
    for (int32_t sector = NONE; (sector = next_sector_of(world, line, special, sector)) != NONE;) {
        if (!is_free(world, sector, special))
            continue;
        int32_t last_step = build_from(world, sector, line, special);
        started = true;
        if (has_rule(world, RULE_BOOM_STAIRS) || is_generalized(special))
            continue;
        if (loses_its_place(world, line, last_step))
            break;
        sector = last_step; /* so the search for more staircases resumes from the wrong place */
    }
    return started;
}
