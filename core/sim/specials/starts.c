#include "sim/specials/starts.h"

#include "sim/specials/movers.h"

static bool is_busy(const World *world, int32_t sector, Plane plane) {
    return mover_in_the_way(world, sector, plane) != NONE;
}

static Plane plane_moved_by(const Special *special) {
    return special->mover >= MOVER_DOOR_CYCLE ? PLANE_CEILING : PLANE_FLOOR;
}

/* A mover between where the plane is now and a target. */
static Mover mover_towards(const World *world, int32_t sector, const Special *special, Fixed target) {
    Plane plane = plane_moved_by(special);
    Fixed now = plane_height(world, sector, plane);
    bool lowers = special->flags & SPECIAL_LOWERS;
    return (Mover){.kind = special->mover,
                   .sector = sector,
                   .plane = plane,
                   .direction = lowers ? DOWN : UP,
                   .speed = special->speed * (UNIT / 4),
                   .bottom = lowers ? target : now,
                   .top = lowers ? now : target,
                   .crush = special->flags & SPECIAL_CRUSHES ? CRUSH_HURTS : CRUSH_NOT,
                   .tag = world->level->sectors.items[sector].tag,
                   .new_texture = NONE};
}

/* A floor that goes down takes a neighbour's looks on arrival. One that goes up takes those by the line at once. */
static void retexture(World *world, Mover *mover, const Line *line, const Special *special) {
    if (mover->direction == DOWN) {
        const SectorState *model = sector_of(world, find_model(world, mover->sector, mover->bottom));
        mover->new_texture = model->floor_texture;
        mover->new_type = model->type;
        return;
    }
    SectorState *sector = TABLE_EDIT(world->sectors, mover->sector);
    sector->floor_texture = sector_of(world, line->front)->floor_texture;
    if (special->action == ACTION_FLOOR)
        sector->type = sector_of(world, line->front)->type;
    else if (special->target == TARGET_NEXT_FLOOR)
        sector->type = (SectorType){0};
}

static void start_mover(World *world, int32_t sector, const Line *line, const Special *special) {
    Fixed target = find_target(world, sector, special->target);
    Mover mover = mover_towards(world, sector, special, target);
    if (is_door(&mover))
        mover.wait = DOOR_WAIT;
    if (mover.kind == MOVER_DOOR_CLOSE)
        mover.top = target;
    if (mover.kind == MOVER_LIFT || mover.kind == MOVER_LIFT_PERPETUAL)
        mover.wait = LIFT_WAIT;
    if (mover.kind == MOVER_LIFT_PERPETUAL) {
        mover.top = greater(target, sector_of(world, sector)->floor);
        mover.bottom = find_target(world, sector, TARGET_LOWEST_FLOOR);
        mover.direction = draw_random(world) & 1 ? DOWN : UP;
    }
    if (special->flags & SPECIAL_RETEXTURES)
        retexture(world, &mover, line, special);
    add_mover(world, mover);
}

bool set_frozen(World *world, int32_t tag, Plane plane, bool frozen) {
    bool changed = false;
    for (int32_t index = 0; index < world->movers.count; index++) {
        const Mover *mover = mover_of(world, index);
        bool is_of_kind = plane == PLANE_FLOOR ? is_lift(mover) : is_ceiling_mover(mover);
        if (is_of_kind && !mover->finished && mover->tag == tag && mover->frozen != frozen) {
            edit_mover(world, index)->frozen = frozen;
            changed = true;
        }
    }
    return changed;
}

bool start_tagged_movers(World *world, const Line *line, const Special *special) {
    bool started = false;
    if (special->mover == MOVER_LIFT_PERPETUAL)
        set_frozen(world, line->tag, PLANE_FLOOR, false);
    if (special->mover == MOVER_CRUSHER || special->mover == MOVER_CRUSHER_FAST)
        started = set_frozen(world, line->tag, PLANE_CEILING, false);
    for (int32_t sector = NONE; (sector = next_tagged(world, line->tag, sector)) != NONE;) {
        if (!is_busy(world, sector, plane_moved_by(special))) {
            start_mover(world, sector, line, special);
            started = true;
        }
    }
    return started;
}

bool use_manual_door(World *world, const Line *line, const Special *special, bool by_player) {
    if (line->back == NONE)
        return false;
    int32_t running = mover_in_the_way(world, line->back, PLANE_CEILING);
    if (running == NONE || special->mover == MOVER_DOOR_OPEN) {
        start_mover(world, line->back, line, special);
        return true;
    }
    Mover *mover = edit_mover(world, running);
    if (is_door(mover) && mover->direction == DOWN)
        mover->direction = UP;
    else if (is_door(mover) && by_player)
        mover->direction = DOWN;
    else if (is_lift(mover) && !mover->frozen && by_player)
        mover->wait = -1; /* the engine takes it for a door, and writes the direction over its wait */
    else
        return false;
    return true;
}

/* The next free step, or NONE. Each one found adds a rise to the height, as may those passed over for being busy. */
static int32_t next_stair(const World *world, int32_t step, int32_t texture, Fixed rise, Fixed *height) {
    bool counts_busy_steps = !has_rule(world, RULE_BOOM_STAIRS) || has_rule(world, RULE_STAIRS_COUNT_BUSY_STEPS);
    for (int32_t n = 0; n < count_lines_of(world, step); n++) {
        const Line *line = nth_line_of(world, step, n);
        if (!(line->flags & LINE_TWO_SIDED) || line->front != step ||
            sector_of(world, line->back)->floor_texture != texture)
            continue;
        bool is_free = !is_busy(world, line->back, PLANE_FLOOR);
        if (is_free || counts_busy_steps)
            *height = add(*height, rise);
        if (is_free)
            return line->back;
    }
    return NONE;
}

bool build_stairs(World *world, const Line *line, const Special *special) {
    bool started = false, is_vanilla = !has_rule(world, RULE_BOOM_STAIRS);
    for (int32_t sector = NONE; (sector = next_tagged(world, line->tag, sector)) != NONE;) {
        if (is_busy(world, sector, PLANE_FLOOR))
            continue;
        Fixed height = find_target(world, sector, special->target), rise = sub(height, sector_of(world, sector)->floor);
        int32_t texture = sector_of(world, sector)->floor_texture;
        for (int32_t step = sector; step != NONE; step = next_stair(world, step, texture, rise, &height)) {
            Mover mover = mover_towards(world, step, special, height);
            if (is_vanilla) {
                mover.crush = CRUSH_HURTS_AND_WAITS;
                sector = step; /* so the search for more staircases resumes from the wrong place */
            }
            add_mover(world, mover);
        }
        started = true;
    }
    return started;
}

static bool start_donut(World *world, int32_t pillar, const Special *special) {
    bool is_boom = has_rule(world, RULE_BOOM_FLOORS);
    int32_t ring =
        count_lines_of(world, pillar) ? neighbour_across(world, pillar, nth_line_of(world, pillar, 0)) : NONE;
    if (ring == NONE || (is_boom && is_busy(world, ring, PLANE_FLOOR)))
        return false;
    for (int32_t n = 0; n < count_lines_of(world, ring); n++) {
        int32_t model = nth_line_of(world, ring, n)->back;
        if (model == pillar || (model == NONE && is_boom))
            continue;
        if (model != NONE) {
            Mover mover = mover_towards(world, ring, special, sector_of(world, model)->floor);
            mover.new_texture = sector_of(world, model)->floor_texture;
            add_mover(world, mover);
            mover.sector = pillar;
            mover.direction = DOWN;
            mover.bottom = mover.top;
            mover.new_texture = NONE;
            add_mover(world, mover);
        }
        return true;
    }
    return false;
}

bool start_donuts(World *world, const Line *line, const Special *special) {
    bool started = false;
    for (int32_t pillar = NONE; (pillar = next_tagged(world, line->tag, pillar)) != NONE;)
        if (!is_busy(world, pillar, PLANE_FLOOR))
            started |= start_donut(world, pillar, special);
    return started;
}
