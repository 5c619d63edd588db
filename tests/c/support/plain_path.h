/* Plays a demo with every short cut turned off. It does not use cmocka. */
#ifndef SUPPORT_PLAIN_PATH_H
#define SUPPORT_PLAIN_PATH_H

#include "game/playback.h"

/* As playback_step, but nothing sleeps, and every check is made in full. The listener hears every event. */
bool step_plainly(Playback *playback, Listener listener, Error *error);
void hear_nothing(void *context, const World *world, const Event *event);

#endif
