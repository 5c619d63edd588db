#include "sim/thinkers.h"

#include "sim/whole_game.h"

#include <string.h>

enum { FEW_GAPS = 256 };

int32_t add_thinker(World *world, ThinkerKind kind, int32_t index) {
    int32_t thinker = world->thinkers.count;
    TABLE_PUSH(world->thinkers, index << THINKER_KIND_BITS | kind);
    bits_reserve(&world->awake, thinker + 1);
    if (is_whole_game(world))
        bits_reserve(&world->alarms, world->awake.count * 64 * ALARM_TICS);
    wake(world, thinker);
    return thinker;
}

void drop_thinker(World *world, int32_t thinker) {
    *TABLE_EDIT(world->thinkers, thinker) = THINKER_GONE;
    bits_remove(&world->awake, thinker);
    world->state.gone_thinkers++;
}

void ring_alarms(World *world) {
    uint64_t *alarms = world->alarms.items, *awake = world->awake.items;
    for (int32_t at = world->state.tic & (ALARM_TICS - 1); at < world->alarms.count; at += ALARM_TICS) {
        awake[at / ALARM_TICS] |= alarms[at];
        alarms[at] = 0;
    }
}

static int32_t *place_kept_by(World *world, int32_t thinker) {
    int32_t index = index_of_thinker(world, thinker);
    switch (kind_of_thinker(world, thinker)) {
    case THINKER_THING:
        return &POOL_EDIT(world->things, index)->thinker;
    case THINKER_MOVER:
        return &POOL_EDIT(world->movers, index)->thinker;
    case THINKER_LIGHT:
        return &TABLE_EDIT(world->lights, index)->thinker;
    case THINKER_FORCES:
        return &world->state.forces_thinker;
    default:
        return NULL;
    }
}

void compact_thinkers(World *world) {
    if (world->state.gone_thinkers < FEW_GAPS + world->thinkers.count / 2)
        return;
    memset(world->awake.items, 0, (size_t)world->awake.count * sizeof *world->awake.items);
    int32_t kept = 0;
    for (int32_t thinker = 0; thinker < world->thinkers.count; thinker++) {
        int32_t *place = place_kept_by(world, thinker);
        if (place) {
            *TABLE_EDIT(world->thinkers, kept) = world->thinkers.items[thinker];
            wake(world, kept);
            *place = kept++;
        }
    }
    while (world->thinkers.count > kept) /* edited, so that a rewind puts them back */
        set_add(&world->thinkers.written, --world->thinkers.count);
    world->awake.count = (kept + 63) >> 6;
    world->alarms.count = world->awake.count * ALARM_TICS;
    memset(world->alarms.items, 0, (size_t)world->alarms.count * sizeof *world->alarms.items);
    world->state.gone_thinkers = 0;
}
