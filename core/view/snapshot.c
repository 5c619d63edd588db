#include "view/snapshot.h"

#include "view/game_view.h"

void snapshot_take(Snapshot *snapshot, const World *world) {
    snapshot->tic = world->state.tic;
    snapshot->defs = world->defs;
    snapshot->is_whole_game = false;
    snapshot->sectors.count = snapshot->things.count = 0;
    for (int32_t i = 0; i < world->sectors.count; i++) {
        const SectorState *sector = sector_of(world, i);
        LIST_PUSH(snapshot->sectors,
                  (SeenSector){sector->floor, sector->ceiling, .floor_texture = sector->floor_texture});
    }
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists)
            LIST_PUSH(snapshot->things, (SeenThing){id, thing->type, thing_status(thing), thing->x, thing->y, thing->z,
                                                    thing->radius, thing->height, .angle = thing->angle});
    }
}

void snapshot_read_game(Snapshot *snapshot, const int32_t *words) {
    const GameViewHeader *header = (const GameViewHeader *)words;
    const SeenSector *sectors = (const SeenSector *)(header + 1);
    const SeenThing *things = (const SeenThing *)(sectors + header->sector_count);
    snapshot->tic = header->tic;
    snapshot->is_whole_game = true;
    snapshot->viewer = header->viewer;
    snapshot->sectors.count = snapshot->things.count = snapshot->effects.count = 0;
    for (int32_t i = 0; i < header->sector_count; i++)
        LIST_PUSH(snapshot->sectors, sectors[i]);
    for (int32_t i = 0; i < header->thing_count; i++)
        LIST_PUSH(snapshot->things, things[i]);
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

void snapshot_hear(Snapshot *snapshot, const World *world, const Event *event) {
    const TraceEnded *shot = &event->trace_ended;
    const MissileEnded *missile = &event->missile_ended;
    const TeleportedEvent *trip = &event->teleported;
    int32_t tic = snapshot->tic;
    if (event->kind == EVENT_TRACE_ENDED && shot->purpose == TRACE_TO_SHOOT &&
        (shot->result == TRACE_HIT_LINE || shot->result == TRACE_HIT_THING)) {
        EffectKind kind = shot->result == TRACE_HIT_LINE ? EFFECT_PUFF : EFFECT_BLOOD;
        add_effect(snapshot, (Effect){kind, NONE, tic, shot->x, shot->y, shot->z});
    } else if (event->kind == EVENT_MISSILE_ENDED && missile->why != MISSILE_ENTERED_SKY) {
        int32_t type = thing_of(world, missile->thing)->type;
        add_effect(snapshot, (Effect){EFFECT_EXPLOSION, type, tic, missile->x, missile->y, missile->z});
    } else if (event->kind == EVENT_TELEPORTED && trip->arrived) {
        add_effect(snapshot, (Effect){EFFECT_FOG, NONE, tic, trip->x, trip->y, trip->z});
    }
}
