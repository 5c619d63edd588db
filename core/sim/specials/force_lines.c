/* Reads the forces off a level's lines. A line's length and direction give the amounts. */
#include "defs/doom.h"
#include "sim/physics/friction.h"
#include "sim/physics/links.h"
#include "sim/specials/forces.h"

enum { CONVEYOR_SHIFT = 5, CONVEYOR_SHARE = 6144, LEAST_GRIP = 32 };

void switch_on_boom_types(World *world) {
    if (!has_rule(world, RULE_BOOM_TYPES) || world->state.has_boom_types)
        return;
    world->state.has_boom_types = true;
    for (int32_t sector = 0; sector < world->sectors.count; sector++)
        TABLE_PUSH(world->boom_sectors, ((BoomSector){NONE, USUAL_FRICTION, USUAL_GRIP, 0}));
    for (int32_t line = 0; line < world->level->lines.count; line++)
        if (!is_doom_line_type(line_of(world, line)->special))
            *TABLE_EDIT(world->line_specials, line) = line_of(world, line)->special;
}

static void add_force(World *world, Force force) {
    if (world->forces.count < MAX_FORCES)
        TABLE_PUSH(world->forces, force);
    else if (is_whole_game(world))
        raise_fault(world, FAULT_TOO_MANY_FORCES, MAX_FORCES);
    world->state.has_floor_effects = true;
}

static void add_conveyor(World *world, const Line *line, LineAction action, int32_t sector) {
    const SectorState *driver = sector_of(world, line->front);
    add_force(world, (Force){.kind = FORCE_CONVEYOR,
                             .sector = sector,
                             .dx = mul(line->ray.dx >> CONVEYOR_SHIFT, CONVEYOR_SHARE),
                             .dy = mul(line->ray.dy >> CONVEYOR_SHIFT, CONVEYOR_SHARE),
                             .driver = action == ACTION_CONVEYOR ? NONE : line->front,
                             .driver_height = add(driver->floor, driver->ceiling),
                             .accelerates = action == ACTION_ACCELERATING_CONVEYOR});
}

/* A line 100 long is about neutral. The figures are Boom's. */
static void add_friction(World *world, const Line *line, int32_t sector) {
    Fixed friction = 0x1eb8 * to_units(rough_distance(line->ray.dx, line->ray.dy)) / 0x80 + 0xd000;
    Fixed grip = friction > USUAL_FRICTION ? (0x10092 - friction) * 0x70 / 0x158 : (friction - 0xdb34) * 0xa / 0x80;
    if (!has_rule(world, RULE_FRICTION_FOR_ALL)) {
        add_force(world, (Force){.kind = FORCE_FRICTION, .sector = sector, .friction = friction, .grip = grip});
        return;
    }
    BoomSector *floor = TABLE_EDIT(world->boom_sectors, sector);
    floor->friction = clamp(friction, 0, UNIT);
    floor->grip = greater(grip, LEAST_GRIP);
    world->state.has_floor_effects = true;
}

/* The latest of them, or NONE. */
static int32_t find_source(const World *world, int32_t sector) {
    for (int32_t id = world->things.count - 1; id >= 0; id--) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->sector == sector && (thing->type == BOOM_PUSHER || thing->type == BOOM_PULLER) &&
            !(thing->flags & THING_NO_SECTOR))
            return id;
    }
    return NONE;
}

static void add_pusher(World *world, const Line *line, LineAction action, int32_t sector) {
    Force force = {.kind = action == ACTION_WIND ? FORCE_WIND : FORCE_CURRENT,
                   .sector = sector,
                   .dx = line->ray.dx,
                   .dy = line->ray.dy,
                   .source = NONE};
    if (action == ACTION_POINT_PUSHER) {
        int32_t source = is_whole_game(world) ? find_source(world, sector) : NONE;
        if (source == NONE)
            return;
        refer_to(world, &force.source, source);
        force.kind = FORCE_FROM_POINT;
        force.centre = (Point){thing_of(world, source)->x, thing_of(world, source)->y};
    }
    add_force(world, force);
}

static void start_in_sector(World *world, const Line *line, LineAction action, int32_t sector) {
    if (action == ACTION_DEEP_WATER) {
        TABLE_EDIT(world->boom_sectors, sector)->water = line->front;
        world->state.has_water = true;
    } else if (action == ACTION_FRICTION) {
        add_friction(world, line, sector);
    } else if (action < ACTION_FRICTION) {
        add_conveyor(world, line, action, sector);
    } else {
        add_pusher(world, line, action, sector);
    }
}

static void start_lines(World *world, LineAction first, LineAction last) {
    for (int32_t index = 0; index < world->level->lines.count; index++) {
        const Line *line = line_of(world, index);
        LineAction action = special_numbered(line->special).action;
        if (action < first || action > last)
            continue;
        for (int32_t sector = NONE; (sector = next_tagged(world, line->tag, sector)) != NONE;)
            start_in_sector(world, line, action, sector);
    }
}

void start_forces(World *world) {
    if (!world->state.has_boom_types || world->state.has_floor_effects)
        return;
    start_lines(world, ACTION_CONVEYOR, ACTION_ACCELERATING_CONVEYOR);
    if (!has_game_rule(world, GAME_NO_FRICTION))
        start_lines(world, ACTION_FRICTION, ACTION_FRICTION);
    if (!has_game_rule(world, GAME_NO_PUSHERS))
        start_lines(world, ACTION_WIND, ACTION_POINT_PUSHER);
    start_lines(world, ACTION_DEEP_WATER, ACTION_DEEP_WATER);
    if (world->forces.count)
        world->state.forces_thinker = add_thinker(world, THINKER_FORCES, 0);
    for (int32_t id = 0; world->state.has_floor_effects && id < world->things.count; id++)
        if (thing_of(world, id)->exists && thing_of(world, id)->flags & THING_NO_BLOCKMAP)
            link_thing(world, id); /* which now gives it a touch list */
}
