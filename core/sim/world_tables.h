/* Lists of the parts of a world, for code that treats them all alike. */
#ifndef SIM_WORLD_TABLES_H
#define SIM_WORLD_TABLES_H

#ifdef LABORATORY_ONLY
#define FOR_EACH_GAME_TABLE(X)
#else
#define FOR_EACH_GAME_TABLE(X)                                                                                         \
    X(lights) X(forces) X(boom_sectors) X(spawn_spots) X(deathmatch_starts) X(changed_effects)
#endif
#define FOR_EACH_TABLE(X)                                                                                              \
    X(sectors) X(line_specials) X(block_things) X(touches) X(teleport_exits) X(thinkers) FOR_EACH_GAME_TABLE(X)
#define FOR_EACH_POOL(X) X(things) X(movers)

#endif
