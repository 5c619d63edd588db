#include "sim/actors/seeking.h"

#include "sim/actors/targets.h"
#include "sim/physics/missiles.h"
#include "sim/physics/sight.h"

void seek_tracer(World *world, int32_t id, Angle free_turn, Angle widest_turn) {
    Thing *missile = edit_thing(world, id);
    const Thing *prey = thing_if_any(world, missile->tracer);
    if (!prey || !(prey->flags & THING_SHOOTABLE)) {
        refer_to(world, &missile->tracer, NONE);
        return;
    }
    Angle goal = direction_between(missile, prey),
          turn = goal > missile->angle ? goal - missile->angle : missile->angle - goal;
    bool is_leftwards = (goal > missile->angle) != (turn > ANGLE_180);
    turn = turn > ANGLE_180 ? ~turn : turn;
    if (turn > free_turn)
        turn = turn >> 1 > widest_turn ? widest_turn : turn >> 1;
    steer_missile(world, id, is_leftwards ? missile->angle + turn : missile->angle - turn);
    missile->dz = climb_over(sub(add(prey->z, prey->height / 2), missile->z), distance_between(missile, prey),
                             missile_speed(world, missile->type));
}

bool is_in_view(World *world, int32_t id, int32_t other, Angle field) {
    const Thing *looker = thing_of(world, id);
    Angle from_edge = direction_between(looker, thing_of(world, other)) - (looker->angle - field / 2);
    return (!field || from_edge <= field / 2 * 2) && can_see(world, id, other);
}

/* It spares its shooter's side, except whoever that is fighting. */
static bool is_fair_prey(const World *world, const Thing *missile, int32_t id) {
    const Thing *prey = thing_of(world, id), *shooter = target_of(world, missile);
    if (!(prey->flags & THING_SHOOTABLE) || prey == shooter)
        return false;
    return !shooter || !are_on_one_side(prey, shooter) || shooter->target == id ||
           (world->game->options.deathmatch && is_player_body(prey) && is_player_body(shooter));
}

/* A straight run of blocks. */
typedef struct {
    int32_t column, row, east, north, count;
} Run;

static int32_t search_run(World *world, int32_t id, Angle field, Run run) {
    for (; run.count > 0; run.count--, run.column += run.east, run.row += run.north) {
        int32_t block = block_index(world->blockmap, run.column, run.row);
        if (block == NONE)
            continue;
        FOR_EACH_THING_IN (world, block, other)
            if (is_fair_prey(world, thing_of(world, id), other) && is_in_view(world, id, other, field))
                return other;
    }
    return NONE;
}

/* Anticlockwise from the south-west, with the ring squeezed onto the grid. */
static int32_t search_ring(World *world, int32_t id, Angle field, int32_t ring) {
    const Blockmap *grid = world->blockmap;
    int32_t column = block_column(grid, thing_of(world, id)->x), row = block_row(grid, thing_of(world, id)->y);
    if (column + ring < 0 || row + ring < 0 || (!ring && block_index(grid, column, row) == NONE))
        return NONE;
    int32_t west = clamp(column - ring, 0, grid->columns - 1), east = lesser(column + ring, grid->columns - 1);
    int32_t south = clamp(row - ring, 0, grid->rows - 1), north = lesser(row + ring, grid->rows - 1);
    const Run runs[] = {{west, south, 1, 0, east - west + 1},
                        {east, south + 1, 0, 1, north - south},
                        {east - 1, north, -1, 0, east - west},
                        {west, north - 1, 0, -1, north - south - 1}};
    int32_t found = NONE;
    for (int i = 0; i < COUNT_OF(runs) && found == NONE; i++)
        found = search_run(world, id, field, runs[i]);
    return found;
}

void find_tracer(World *world, int32_t id, Angle field, int32_t rings) {
    enum { WIDEST_USEFUL_RING = 1024 }; /* twice the width of any map */
    Thing *missile = edit_thing(world, id);
    for (int32_t ring = 0; ring <= clamp(rings, 0, WIDEST_USEFUL_RING) && missile->tracer == NONE; ring++)
        refer_to(world, &missile->tracer, search_ring(world, id, field, ring));
}
