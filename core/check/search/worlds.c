#include "check/search/worlds.h"

const Script no_script;

static const Level *level_for(const MapSearch *search, Engine engine) {
    return engine >= ENGINE_MBF ? search->mbf_level : search->level;
}

static void make_worlds(TrialWorlds *worlds, World *start) {
    worlds->start = start;
    runner_open(&worlds->runner, &no_script, start);
}

/* Filling a world costs only what is put into it. Making one costs as much as the map is large. */
static TrialWorlds *borrow_worlds(MapSearch *search, Engine engine, Settings settings) {
    SpareWorlds *spare = &search->lender->spares[engine][settings.skill];
    if (!spare->empty) {
        spare->empty = world_create_empty(level_for(search->lender, engine), settings);
        make_worlds(&spare->worlds, world_copy(spare->empty));
    }
    if (!spare->is_lent) {
        world_fill(spare->worlds.start, level_for(search, engine));
        world_fill(spare->worlds.runner.world, level_for(search, engine));
    }
    spare->is_lent = true;
    return &spare->worlds;
}

TrialWorlds *worlds_for(MapSearch *search, Mode mode) {
    const Defs *defs = search->is_unpatched ? &laboratory : search->defs;
    Settings settings = {.rules = engine_rules[mode.engine], .skill = first_skill(mode.skills), .defs = defs};
    if (search->lender)
        return borrow_worlds(search, mode.engine, settings);
    TrialWorlds *worlds = &search->worlds[search->is_unpatched][mode.engine][settings.skill];
    if (!worlds->start)
        make_worlds(worlds, world_create(level_for(search, mode.engine), NULL, settings));
    return worlds;
}

static void free_worlds(TrialWorlds *worlds) {
    if (!worlds->start)
        return;
    runner_close(&worlds->runner);
    world_free(worlds->start);
}

static void give_back(SpareWorlds *spare) {
    if (spare->is_lent)
        world_rewind_both(spare->worlds.runner.world, spare->worlds.start, spare->empty);
    spare->is_lent = false;
}

void release_worlds(MapSearch *search) {
    for (int engine = 0; engine < ENGINE_COUNT; engine++) {
        for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
            if (search->lender)
                give_back(&search->lender->spares[engine][skill]);
            free_worlds(&search->worlds[false][engine][skill]);
            free_worlds(&search->worlds[true][engine][skill]);
            free_worlds(&search->spares[engine][skill].worlds);
            world_free(search->spares[engine][skill].empty);
        }
    }
}
