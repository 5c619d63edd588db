#include "sim/actors/souls.h"

#include "sim/actors/effects.h"
#include "sim/actors/sides.h"
#include "sim/physics/impacts.h"
#include "sim/physics/missiles.h"

enum { CHARGE_SPEED = 20 * UNIT, MOST_SOULS = 20, MOUTH_HEIGHT = 8 * UNIT, MOUTH_GAP = 4 * UNIT };

void charge(World *world, int32_t id) {
    if (!face_target(world, id))
        return;
    Thing *soul = edit_thing(world, id);
    const Thing *target = target_of(world, soul);
    soul->flags |= THING_CHARGING;
    set_course(soul, soul->angle, CHARGE_SPEED);
    soul->dz =
        climb_over(sub(add(target->z, target->height >> 1), soul->z), distance_between(soul, target), CHARGE_SPEED);
}

/* If the blow wakes its victim and that takes a step, the probe is the victim's, and it is the victim that is stopped.
 */
void ram(World *world, int32_t victim) {
    int32_t id = world->state.probe.id;
    damage_thing(world, victim, id, id, draw_impact_damage(world, RANDOM_RAM, thing_of(world, id)));
    id = world->state.probe.id;
    Thing *stopped = edit_thing(world, id);
    stopped->flags &= ~THING_CHARGING;
    stopped->dx = stopped->dy = stopped->dz = 0;
    set_state(world, id, type_of(world, stopped)->spawn_state);
}

static bool has_too_many_souls(const World *world) {
    int32_t count = 0;
    for (int32_t id = 0; id < world->things.count && count <= MOST_SOULS; id++)
        count += thing_of(world, id)->type == DOOM_LOST_SOUL && thing_of(world, id)->exists;
    return count > MOST_SOULS;
}

static bool stops_souls(const Line *line) {
    return !(line->flags & LINE_TWO_SIDED) || line->flags & (LINE_IMPASSABLE | LINE_BLOCKS_MONSTERS);
}

/* Check_Sides. It takes each line as endless, once its bounds touch those of the way. */
static bool is_walled_off(const World *world, const Thing *parent, Fixed x, Fixed y) {
    Box way = {lesser(parent->x, x), greater(parent->x, x), lesser(parent->y, y), greater(parent->y, y)};
    BlockRange blocks = blocks_under(world->blockmap, &way, 0);
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_LINE_IN (world, block, index) {
            const Line *line = line_of(world, index);
            const Box *bounds = &line->bounds;
            if (stops_souls(line) && way.west <= bounds->east && way.east >= bounds->west &&
                way.south <= bounds->north && way.north >= bounds->south &&
                side_of_line(&line->ray, parent->x, parent->y) != side_of_line(&line->ray, x, y))
                return true;
        }
    }
    return false;
}

static bool is_outside_sector(const World *world, const Thing *soul) {
    const SectorState *sector = sector_of(world, soul->sector);
    return soul->z > sub(sector->ceiling, soul->height) || soul->z < sector->floor;
}

/* Doom never asks whether a wall lies between the two. */
void spit_soul(World *world, int32_t id, Angle turn) {
    if (!has_game_rule(world, GAME_UNLIMITED_SOULS) && has_too_many_souls(world))
        return;
    const Thing *parent = thing_of(world, id);
    Angle angle = parent->angle + turn;
    Fixed radii = add(type_of(world, parent)->radius, world->defs->types[DOOM_LOST_SOUL].radius);
    Fixed reach = add(MOUTH_GAP, wrap((int64_t)radii * 3) / 2);
    Fixed x = add(parent->x, mul(reach, cosine(angle))), y = add(parent->y, mul(reach, sine(angle)));
    bool minds_walls = has_game_rule(world, GAME_NO_SOULS_THROUGH_WALLS);
    if (minds_walls && is_walled_off(world, parent, x, y))
        return;
    int32_t soul = spawn_thing_at(world, DOOM_LOST_SOUL, x, y, add(parent->z, MOUTH_HEIGHT));
    bool has_room = !minds_walls || !is_outside_sector(world, thing_of(world, soul));
    if (has_room) {
        copy_side(edit_thing(world, soul), parent);
        take_side(world, soul);
    }
    if (!has_room || !try_move(world, soul, x, y, ON_FOOT)) {
        damage_thing(world, soul, id, id, FATAL_DAMAGE);
        return;
    }
    set_target(world, soul, parent->target);
    charge(world, soul);
}
