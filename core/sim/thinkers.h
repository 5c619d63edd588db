/* The thinker list: things, movers, lights and one for all forces, which act in order of creation.
 *
 * Most would do nothing in most tics, so each is put to sleep before it acts. Whatever changes it, its own act
 * included, wakes it again, and one that waits for a tic sets an alarm. Waking one needlessly does no harm. */
#ifndef SIM_THINKERS_H
#define SIM_THINKERS_H

#include "sim/world.h"

typedef enum { THINKER_THING, THINKER_MOVER, THINKER_LIGHT, THINKER_FORCES, THINKER_GONE } ThinkerKind;
enum { THINKER_KIND_BITS = 3, ALARM_TICS = 16 };

/* Appends it, awake, and returns its place. */
int32_t add_thinker(World *world, ThinkerKind kind, int32_t index);
void drop_thinker(World *world, int32_t thinker);
/* Wakes those whose alarms are for this tic. */
void ring_alarms(World *world);
/* Between tics, closes the gaps in the list if they are many. */
void compact_thinkers(World *world);

static inline ThinkerKind kind_of_thinker(const World *world, int32_t thinker) {
    return world->thinkers.items[thinker] & ((1 << THINKER_KIND_BITS) - 1);
}

static inline int32_t index_of_thinker(const World *world, int32_t thinker) {
    return world->thinkers.items[thinker] >> THINKER_KIND_BITS;
}

static inline void wake(World *world, int32_t thinker) {
    bits_add(&world->awake, thinker);
}

/* For the running thinker. A long wait rings early. Each word of `awake` has a word of alarms for each coming tic. */
static inline void set_alarm(World *world, int32_t thinker, int32_t wait) {
    int32_t slot = (world->state.tic + lesser(wait, ALARM_TICS)) & (ALARM_TICS - 1);
    world->alarms.items[(thinker >> 6) * ALARM_TICS + slot] |= 1ULL << (thinker & 63);
}

/* The next tic that the thinker will count. */
static inline int32_t next_tic_counted(const World *world, int32_t thinker) {
    return world->state.tic + (thinker < world->state.running);
}

/* Of its state, as the engine would have counted them down while it slept. */
static inline int32_t tics_left(const World *world, const Thing *thing) {
    return thing->tics == FOR_EVER ? FOR_EVER
                                   : sub(thing->tics, next_tic_counted(world, thing->thinker) - thing->tics_from);
}

#endif
