#include "sim/specials/starts.h"

static Plane plane_moved_by(const Special *special) {
    return special->mover >= MOVER_DOOR_CYCLE ? PLANE_CEILING : PLANE_FLOOR;
}

Mover mover_towards(const World *world, int32_t sector, const Special *special, Fixed target) {
    Plane plane = plane_moved_by(special);
    Fixed now = plane_height(world, sector, plane);
    bool lowers = special->flags & SPECIAL_LOWERS;
    return (Mover){.kind = special->mover,
                   .sector = sector,
                   .plane = plane,
                   .direction = lowers ? DOWN : UP,
                   .speed = special->speed * (UNIT / 4),
                   .full_speed = special->speed * (UNIT / 4),
                   .bottom = lowers ? target : now,
                   .top = lowers ? now : target,
                   .crush = special->flags & SPECIAL_CRUSHES ? CRUSH_HURTS : CRUSH_NOT,
                   .tag = world->level->sectors.items[sector].tag,
                   .new_texture = NONE};
}

static void take_floor_of(World *world, int32_t sector, int32_t model) {
    TABLE_EDIT(world->sectors, sector)->floor_texture = sector_of(world, model)->floor_texture;
    set_sector_type(world, sector, sector_of(world, model)->type);
}

/* A floor that goes down takes a neighbour's looks on arrival. One that goes up takes those by the line at once. */
static void retexture(World *world, Mover *mover, const Line *line, const Special *special) {
    if (mover->direction == DOWN) {
        int32_t model = find_model(world, mover->sector, PLANE_FLOOR, mover->bottom, mover->sector);
        mover->new_texture = sector_of(world, model)->floor_texture;
        mover->new_type = sector_of(world, model)->type;
    } else if (!IS_SMALL_BUILD && special->action == ACTION_FLOOR) {
        take_floor_of(world, mover->sector, line->front);
    } else {
        TABLE_EDIT(world->sectors, mover->sector)->floor_texture = sector_of(world, line->front)->floor_texture;
        if (!IS_SMALL_BUILD && special->target == TARGET_NEXT_FLOOR)
            set_sector_type(world, mover->sector, (SectorType){0});
    }
}

bool retexture_floors(World *world, const Line *line, const Special *special) {
    bool is_any = false;
    for (int32_t sector = NONE; (sector = next_tagged(world, line->tag, sector)) != NONE; is_any = true)
        take_floor_of(world, sector,
                      special->target == TARGET_LINE_FLOOR
                          ? line->front
                          : find_model(world, sector, PLANE_FLOOR, sector_of(world, sector)->floor, sector));
    return is_any;
}

static Plane plane_aimed_at(const Special *special) {
    Target target = special->target;
    if (target >= TARGET_NEXT)
        return plane_moved_by(special);
    return target >= TARGET_HIGHEST_CEILING ? PLANE_CEILING : PLANE_FLOOR;
}

static void plan_change(const World *world, Mover *mover, const Line *line, const Special *special, Fixed target) {
    int32_t model = special->details & DETAIL_NEIGHBOUR_MODEL
                        ? find_model(world, mover->sector, plane_aimed_at(special), target, NONE)
                        : line->front;
    if (model == NONE)
        return;
    const SectorState *looks = sector_of(world, model);
    mover->new_texture = mover->plane == PLANE_FLOOR ? looks->floor_texture : looks->has_sky;
    mover->new_type = special->change == CHANGE_TEXTURE_AND_TYPE ? looks->type : (SectorType){0};
    mover->keeps_type = special->change == CHANGE_TEXTURE;
}

static void add_boom_details(const World *world, Mover *mover, const Line *line, const Special *special, Fixed target) {
    const SectorState *sector = sector_of(world, mover->sector);
    if (special->wait)
        mover->wait = special->wait;
    if (special->change)
        plan_change(world, mover, line, special, target);
    if (is_lift(mover))
        mover->tag = line->tag;
    if (is_door(mover))
        mover->tag = special->activation == BY_HAND ? line->tag : 0;
    if (mover->kind == MOVER_ELEVATOR) {
        mover->top = target;
        mover->gap = sub(sector->ceiling, sector->floor);
    }
    if (special->target == TARGET_LINE_FLOOR && target <= sector->floor)
        mover->direction = DOWN;
}

Fixed target_of_special(World *world, int32_t sector, const Line *line, const Special *special) {
    if (IS_SMALL_BUILD)
        return find_target(world, sector, special->target);
    if (special->target == TARGET_LINE_FLOOR)
        return sector_of(world, line->front)->floor;
    Direction direction = special->flags & SPECIAL_LOWERS ? DOWN : UP;
    return find_target_from(world, sector, special->target, plane_moved_by(special), direction);
}

static void start_mover(World *world, int32_t sector, const Line *line, const Special *special) {
    Fixed target = target_of_special(world, sector, line, special);
    Mover mover = mover_towards(world, sector, special, target);
    if (is_door(&mover))
        mover.wait = mover.kind == MOVER_DOOR_CLOSE_THEN_OPEN ? HALF_MINUTE : DOOR_WAIT;
    if (mover.kind == MOVER_DOOR_CLOSE)
        mover.top = target;
    if (mover.kind == MOVER_LIFT || mover.kind == MOVER_LIFT_PERPETUAL)
        mover.wait = LIFT_WAIT;
    if (mover.kind == MOVER_LIFT_PERPETUAL) {
        mover.top = greater(target, sector_of(world, sector)->floor);
        mover.bottom = find_target(world, sector, TARGET_LOWEST_FLOOR);
        mover.direction =
            draw_random(world, is_generalized(special) ? RANDOM_GENERALIZED_LIFT : RANDOM_LIFT) & 1 ? DOWN : UP;
    }
    if (special->flags & SPECIAL_RETEXTURES)
        retexture(world, &mover, line, special);
    if (has_boom_types(world))
        add_boom_details(world, &mover, line, special, target);
    add_mover(world, mover);
}

static void freeze_or_thaw(const World *world, Mover *mover, bool frozen) {
    mover->frozen = frozen;
    if (has_boom_types(world) && mover->kind == MOVER_LIFT_TOGGLE && !frozen) {
        mover->direction = mover->direction == UP ? DOWN : UP;
        mover->has_toggled = false;
    }
}

bool set_frozen(World *world, int32_t tag, Plane plane, bool frozen) {
    bool changed = false;
    for (int32_t index = 0; index < world->movers.count; index++) {
        const Mover *mover = mover_of(world, index);
        bool is_of_kind = plane == PLANE_FLOOR ? is_lift(mover) : is_ceiling_mover(mover);
        if (is_of_kind && !mover->finished && mover->tag == tag && mover->frozen != frozen) {
            freeze_or_thaw(world, edit_mover(world, index), frozen);
            changed = true;
        }
    }
    return changed;
}

bool start_tagged_movers(World *world, const Line *line, const Special *special) {
    bool started = has_boom_types(world) && special->mover == MOVER_LIFT_TOGGLE;
    if (special->mover == MOVER_LIFT_PERPETUAL || started)
        set_frozen(world, line->tag, PLANE_FLOOR, false);
    if (special->mover == MOVER_CRUSHER || special->mover == MOVER_CRUSHER_FAST)
        started = set_frozen(world, line->tag, PLANE_CEILING, false);
    for (int32_t sector = NONE; (sector = next_sector_of(world, line, special, sector)) != NONE;) {
        bool needs_both = has_boom_types(world) && special->mover == MOVER_ELEVATOR;
        if (!is_busy(world, sector, plane_moved_by(special)) &&
            !(needs_both && is_busy(world, sector, PLANE_CEILING))) {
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

static bool start_donut(World *world, int32_t pillar, const Special *special) {
    int32_t ring =
        count_lines_of(world, pillar) ? neighbour_across(world, pillar, nth_line_of(world, pillar, 0)) : NONE;
    if (ring == NONE || (has_rule(world, RULE_BOOM_FLOORS) && is_busy(world, ring, PLANE_FLOOR)))
        return false;
    for (int32_t n = 0; n < count_lines_of(world, ring); n++) {
        int32_t model = nth_line_of(world, ring, n)->back;
        if (model == pillar || (model == NONE && has_rule(world, RULE_BOOM_NEIGHBOURS)))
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
