#include "sim/overruns.h"

enum { ORIGINAL_LINE_SIZE = 62 };
/* By the count of intercepts before the one that lands on each. */
enum { ON_BULLET_SLOPE = 142, ON_PLAYER_STARTS = 143, ON_GRID_COLUMNS = 147, ON_GRID_ORIGIN = 148, ON_GRID_ROWS = 149 };

/* The line's address lands on the box being checked, and then on the state of a sector's scan. */
void overrun_special_lines(World *world, int32_t line) {
    Probe *probe = &world->state.probe;
    Fixed *sides[] = {&probe->box.north, &probe->box.south, &probe->box.west, &probe->box.east};
    int32_t past = world->scratch->special_lines.count - SPECIAL_LINES_LIMIT - 1;
    if (past < COUNT_OF(sides))
        *sides[past] = (Fixed)(world->game->options.spechit_address + (uint32_t)line * ORIGINAL_LINE_SIZE);
    else if (past == COUNT_OF(sides))
        world->state.scan.blocker = probe->id;
    else if (past == COUNT_OF(sides) + 1)
        world->state.scan.crushes = true;
}

static Blockmap *own_grid(World *world) {
    world->game->overrun_grid = *world->blockmap;
    world->blockmap = &world->game->overrun_grid;
    return &world->game->overrun_grid;
}

/* Once the grid is one column wide or none, things pass through walls and each other: all are "ghosts". */
void overrun_intercepts(World *world, int32_t count, Fixed fraction, bool is_line) {
    if (count == ON_BULLET_SLOPE) {
        world->game->bullet_slope = is_line;
    } else if (count == ON_PLAYER_STARTS && world->game->options.is_netgame) {
        /* The engine puts an address of its own there, which differs from run to run. */
        world->game->warnings |= WARNING_LOST_STARTS;
    } else if (count == ON_GRID_COLUMNS) {
        own_grid(world)->columns = is_line;
    } else if (count == ON_GRID_ORIGIN) {
        own_grid(world)->x = fraction;
        own_grid(world)->y = is_line;
    } else if (count == ON_GRID_ROWS) {
        own_grid(world)->rows = lesser(fraction, world->block_things.count);
    }
}
