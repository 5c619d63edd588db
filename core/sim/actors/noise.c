#include "sim/actors/noise.h"

#include <string.h>

static bool are_open_to_each_other(const SectorState *a, const SectorState *b) {
    return sub(lesser(a->ceiling, b->ceiling), greater(a->floor, b->floor)) > 0;
}

static void reach(World *world, int32_t sector, int32_t maker) {
    world->scratch->has_heard[sector] = true;
    LIST_PUSH(world->scratch->heard_in, sector);
    if (sector_of(world, sector)->noisemaker != maker)
        refer_to(world, &TABLE_EDIT(world->sectors, sector)->noisemaker, maker);
}

/* From every sector reached so far, and those that it adds. Only the first `may_muffle` may cross a blocking line. */
static void spread(World *world, int32_t maker, int32_t may_muffle) {
    const Senses *senses = world->game->senses;
    const Scratch *scratch = world->scratch;
    for (int32_t i = 0; i < scratch->heard_in.count; i++) {
        int32_t sector = scratch->heard_in.items[i];
        for (int32_t at = senses->first_sound_path[sector]; at < senses->first_sound_path[sector + 1]; at++) {
            SoundPath path = senses->sound_paths.items[at];
            if (!scratch->has_heard[path.sector] && (!path.blocks_sound || i < may_muffle) &&
                are_open_to_each_other(sector_of(world, sector), sector_of(world, path.sector)))
                reach(world, path.sector, maker);
        }
    }
}

void make_noise(World *world, int32_t maker, int32_t sector) {
    Scratch *scratch = world->scratch;
    if (!scratch->has_heard)
        scratch->has_heard = allocate((size_t)world->sectors.count, sizeof *scratch->has_heard);
    memset(scratch->has_heard, 0, (size_t)world->sectors.count * sizeof *scratch->has_heard);
    scratch->heard_in.count = 0;
    reach(world, sector, maker);
    spread(world, maker, 0);
    spread(world, maker, scratch->heard_in.count);
}
