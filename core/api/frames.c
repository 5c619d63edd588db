/* The exact state of things and sectors in any frame. */
#include "api/run.h"
#include "defs/type_names.h"
#include "map/locate.h"
#include "sim/whole_game.h"

_Static_assert(BUGLAB_REMOVED == (int)STATUS_REMOVED && BUGLAB_LOOSE == (int)STATUS_LOOSE &&
                   BUGLAB_FLAG_SOLID == (int)THING_SOLID,
               "the public numbers are the simulation's own");

static BuglabThing thing_state(const World *world, int32_t id) {
    const Thing *thing = id >= 0 && id < world->things.count ? thing_of(world, id) : NULL;
    ThingStatus status = thing && thing->type != NONE ? thing_status(thing) : STATUS_REMOVED;
    if (status == STATUS_REMOVED || (is_whole_game(world) && (!thing->exists || is_effect_type(thing->type))))
        return (BuglabThing){.status = BUGLAB_REMOVED};
    return (BuglabThing){(int32_t)status, thing->type,   thing->x,      thing->y,       thing->z,  thing->angle,
                         thing->radius,   thing->height, thing->floor,  thing->ceiling, thing->dx, thing->dy,
                         thing->dz,       thing->health, thing->sector, thing->flags};
}

static BuglabSector sector_state(const World *world, int32_t number) {
    const SectorState *sector = sector_of(world, number);
    bool is_busy = sector->movers[PLANE_FLOOR] != NONE || sector->movers[PLANE_CEILING] != NONE;
    return (BuglabSector){sector->floor, sector->ceiling, sector->floor_texture, is_busy};
}

static const World *world_at(BuglabRun *run, int32_t frame) {
    return frame <= BUGLAB_START ? run->recording.start
                                 : recording_seek(&run->recording, FOR_FRAMES, frame)->runner.world;
}

BuglabSnapshot *buglab_snapshot(BuglabRun *run, int32_t frame) {
    const World *world = world_at(run, frame);
    int32_t sector_count = world->sectors.count,
            thing_count = is_whole_game(world) ? count_lasting_ids(world) : world->things.count;
    BuglabSnapshot *snapshot =
        reallocate(NULL, sizeof *snapshot + sector_count * sizeof(BuglabSector) + thing_count * sizeof(BuglabThing), 1);
    int32_t tic = is_whole_game(world) ? clamp(frame, 0, run->recording.end_tic) : world->state.tic;
    *snapshot = (BuglabSnapshot){tic, watched_player(run, world), sector_count, thing_count};
    BuglabSector *sectors = (BuglabSector *)(snapshot + 1);
    BuglabThing *things = (BuglabThing *)(sectors + sector_count);
    for (int32_t number = 0; number < sector_count; number++)
        sectors[number] = sector_state(world, number);
    for (int32_t id = 0; id < thing_count; id++)
        things[id] = thing_state(world, is_whole_game(world) ? NONE : id);
    for (int32_t slot = 0; is_whole_game(world) && slot < world->things.count; slot++)
        things[lasting_id(world, slot)] = thing_state(world, slot);
    return snapshot;
}

BuglabThing *buglab_track_thing(BuglabRun *run, int32_t thing) {
    BuglabThing *track = allocate((size_t)run->recording.end_tic + 1, sizeof *track);
    for (int32_t frame = 0; frame <= run->recording.end_tic; frame++) {
        const World *world = world_at(run, frame);
        track[frame] = thing_state(world, is_whole_game(world) ? slot_with_lasting_id(world, thing) : thing);
    }
    return track;
}

BuglabSector *buglab_track_sector(BuglabRun *run, int32_t sector) {
    BuglabSector *track = allocate((size_t)run->recording.end_tic + 1, sizeof *track);
    for (int32_t frame = 0;
         sector >= 0 && sector < run->recording.start->sectors.count && frame <= run->recording.end_tic; frame++)
        track[frame] = sector_state(world_at(run, frame), sector);
    return track;
}

int32_t buglab_sector_at(const BuglabRun *run, int32_t x, int32_t y) {
    return level_sector_at(run->scene.level, x, y);
}
