#include "plain_path.h"

#include "sim/thinkers.h"

void hear_nothing(void *context, const World *world, const Event *event) {
    (void)context, (void)world, (void)event;
}

bool step_plainly(Playback *playback, Listener listener, Error *error) {
    World *world = playback->game.played->world;
    world->listener = (Listener){listener.hear, listener.context, ALL_EVENTS};
    for (int32_t thinker = 0; thinker < world->thinkers.count; thinker++)
        wake(world, thinker);
    return playback_step(playback, error);
}
