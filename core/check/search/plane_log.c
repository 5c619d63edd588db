#include "check/search/plane_log.h"

#include "script/script.h"
#include "sim/specials/movers.h"

enum { MOST_STARTS = 4096 };

void plane_log_watch(PlaneLog *log, const World *world, int32_t first, int32_t pull) {
    for (int32_t mover = first; mover < world->movers.count; mover++)
        LIST_PUSH(log->watched, (WatchedMover){mover, pull, world->state.tic, WAITING});
}

static void note_start(PlaneLog *log, const World *world, const WatchedMover *watched) {
    const Mover *mover = mover_of(world, watched->mover);
    bool is_up = mover->direction == UP, is_elevator = mover->kind == MOVER_ELEVATOR;
    Fixed bottom = is_door(mover) ? sector_of(world, mover->sector)->floor : mover->bottom;
    PlaneStart start = {watched->pull,
                        world->state.tic - watched->pull_tic,
                        mover->sector,
                        mover->plane,
                        mover->direction,
                        mover->speed,
                        is_up || is_elevator ? mover->top : bottom,
                        crush_of_next_step(world, mover) == CRUSH_HURTS};
    PlaneStart ceiling = start;
    ceiling.plane = PLANE_CEILING;
    ceiling.target = add(start.target, mover->gap);
    LIST_PUSH(log->starts, is_elevator && !is_up ? ceiling : start);
    if (is_elevator)
        LIST_PUSH(log->starts, is_up ? ceiling : start);
}

void plane_log_update(PlaneLog *log, const World *world) {
    for (int32_t i = 0; i < log->watched.count && log->starts.count < MOST_STARTS; i++) {
        WatchedMover *watched = &log->watched.items[i];
        const Mover *mover = mover_of(world, watched->mover);
        Direction direction = mover->finished || mover->frozen ? WAITING : mover->direction;
        if (direction != WAITING && direction != watched->direction)
            note_start(log, world, watched);
        watched->direction = direction;
    }
}

void plane_log_free(PlaneLog *log) {
    free(log->starts.items);
    free(log->watched.items);
    *log = (PlaneLog){0};
}

bool is_plane_taken(const World *world, const PlaneStart *start) {
    for (int32_t i = world->movers.count - 1; i >= 0; i--) {
        const Mover *mover = mover_of(world, i);
        if (mover->kind == MOVER_RAW && mover->sector == start->sector && mover->plane == start->plane)
            return !mover->finished;
    }
    return false;
}

void print_plane_start(Buffer *out, const PlaneStart *start) {
    buffer_print(out, "plane %d %s %s ", start->sector, start->plane == PLANE_FLOOR ? "floor" : "ceiling",
                 start->direction == UP ? "up" : "down");
    print_units(out, start->speed);
    buffer_add_char(out, ' ');
    print_units(out, start->target);
    buffer_add_text(out, start->crushes ? " crush" : "");
}
