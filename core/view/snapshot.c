#include "view/snapshot.h"

#include <string.h>

void snapshot_take(Snapshot *snapshot, const World *world) {
    snapshot->tic = world->state.tic;
    snapshot->sectors.count = snapshot->things.count = 0;
    for (int32_t i = 0; i < world->sectors.count; i++) {
        const SectorState *sector = sector_of(world, i);
        LIST_PUSH(snapshot->sectors, (SeenSector){sector->floor, sector->ceiling, sector->floor_texture});
    }
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists)
            LIST_PUSH(snapshot->things, (SeenThing){id, thing->type, thing_status(thing), thing->x, thing->y, thing->z,
                                                    thing->radius, thing->height, thing->angle});
    }
}

void snapshot_free(Snapshot *snapshot) {
    free(snapshot->sectors.items);
    free(snapshot->things.items);
    free(snapshot->effects.items);
    *snapshot = (Snapshot){0};
}

static void add_effect(Snapshot *snapshot, Effect effect) {
    /* Dropping the faded ones only when the list is full keeps a long run linear. */
    if (snapshot->effects.count == snapshot->effects.capacity) {
        int32_t kept = 0;
        for (int32_t i = 0; i < snapshot->effects.count; i++)
            if (effect.tic - snapshot->effects.items[i].tic < LONGEST_EFFECT_TICS)
                snapshot->effects.items[kept++] = snapshot->effects.items[i];
        snapshot->effects.count = kept;
        LIST_RESERVE(snapshot->effects, 2 * kept);
    }
    LIST_PUSH(snapshot->effects, effect);
}

/* The values of each event, as sim/events.h lists them. */
typedef union {
    int32_t values[EVENT_VALUES];
    struct {
        int32_t thing, purpose, result, line, other, x, y, z;
    } trace;
    struct {
        int32_t thing, x, y, z, why;
    } missile;
    struct {
        int32_t thing, line, from_x, from_y, x, y, z, arrived;
    } teleport;
} Values;

void snapshot_hear(Snapshot *snapshot, const Event *event, int32_t type, int32_t tic) {
    Values of;
    memcpy(of.values, event->values, sizeof of.values);
    if (event->kind == EVENT_TRACE_ENDED && of.trace.purpose == TRACE_TO_SHOOT &&
        (of.trace.result == TRACE_HIT_LINE || of.trace.result == TRACE_HIT_THING)) {
        EffectKind kind = of.trace.result == TRACE_HIT_LINE ? EFFECT_PUFF : EFFECT_BLOOD;
        add_effect(snapshot, (Effect){kind, type, tic, of.trace.x, of.trace.y, of.trace.z});
    } else if (event->kind == EVENT_MISSILE_ENDED && of.missile.why != MISSILE_ENTERED_SKY) {
        add_effect(snapshot, (Effect){EFFECT_EXPLOSION, type, tic, of.missile.x, of.missile.y, of.missile.z});
    } else if (event->kind == EVENT_TELEPORTED && of.teleport.arrived) {
        add_effect(snapshot, (Effect){EFFECT_FOG, type, tic, of.teleport.x, of.teleport.y, of.teleport.z});
    }
}
