/* P_Random: Doom's table, or Boom's generators. */
#ifndef SIM_RANDOM_H
#define SIM_RANDOM_H

#include "sim/whole_game.h"

/* From 0 to 255. */
static inline int32_t draw_random(World *world, RandomUse use) {
    enum { MULTIPLIER = 1664525, INCREMENT = 221297, SHIFT = 20, PER_TIC = 7 };
    if (IS_SMALL_BUILD)
        return 0;
    uint8_t index = ++world->state.random_index;
    if (!has_game_rule(world, GAME_SEEDED_RANDOM))
        return world->defs->random[index];
    GameState *game = world->game;
    bool is_own = has_game_rule(world, GAME_SEED_FOR_EACH_USE);
    uint32_t chosen = is_own ? use : RANDOM_SHARED, seed = game->seeds[chosen];
    game->seeds[chosen] = seed * MULTIPLIER + INCREMENT + 2 * chosen;
    return (uint8_t)((seed >> SHIFT) + (is_own ? (uint32_t)(game->tic - game->first_tic) * PER_TIC : 0));
}

/* From -255 to 255, and most often near 0. */
static inline int32_t draw_spread(World *world, RandomUse use) {
    int32_t first = draw_random(world, use);
    return first - draw_random(world, use);
}

/* A random error in aim, of up to 255 steps of that size either way. */
static inline Angle draw_deviation(World *world, RandomUse use, int shift) {
    return (Angle)draw_spread(world, use) << shift;
}

/* A die with that many sides, times a factor. */
static inline int32_t draw_damage(World *world, RandomUse use, int32_t sides, int32_t factor) {
    return wrap((int64_t)(draw_random(world, use) % sides + 1) * factor);
}

#endif
