#include "sim/wedge.h"

#include "sim/physics/move.h"

#include <stddef.h>
#include <string.h>

static bool is_same(const Thing *a, const Thing *b) {
    return memcmp(a, b, offsetof(Thing, exists) + sizeof a->exists) == 0;
}

void run_player(World *world) {
    int32_t id = world->state.player;
    Wedge *wedge = &world->scratch->wedge;
    if (wedge->holds && !world->listener.kinds && is_same(thing_of(world, id), &wedge->before)) {
        Thing *player = edit_thing(world, id);
        player->dx = wedge->momentum_after.x;
        player->dy = wedge->momentum_after.y;
        return;
    }
    wedge->before = *thing_of(world, id);
    wedge->holds = true; /* unless this very turn disturbs something */
    run_thing(world, id);
    Thing after = *thing_of(world, id);
    wedge->momentum_after = (Point){after.dx, after.dy};
    after.dx = wedge->before.dx;
    after.dy = wedge->before.dy;
    wedge->holds &= is_same(&after, &wedge->before);
}
