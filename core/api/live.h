/* Live play, for the page alone: web/src/engine/live.ts wraps it. What can fail returns NULL and says why. The caller
 * frees every result but the play itself. */
#ifndef API_LIVE_H
#define API_LIVE_H

#include "buglab.h"
#include "live/play.h"
#include "live/staging.h"

/* The map of a run that holds its own, as write_staged_map makes it. */
BuglabFile *live_stage(const BuglabRun *run, Staging *staging, BuglabError *error);
/* The exported scene, with weapons at the player's place. */
BuglabFile *live_arm(const uint8_t *wad, size_t size, int32_t x, int32_t y, int32_t degrees, BuglabError *error);
/* The files must outlive it. */
LivePlay *live_open(const BuglabNamedFile *files, int32_t count, const char *rules, int32_t skill, bool fast,
                    BuglabError *error);
void live_close(LivePlay *play);
/* Takes the fields of a Wish, and gives live_status. */
char *live_tic(LivePlay *play, int32_t forward, int32_t sideways, int32_t turn, bool shoots, bool uses, int32_t weapon,
               BuglabError *error);
/* JSON: what changes in play, and what does not. */
char *live_status(const LivePlay *play);
char *live_describe(const LivePlay *play);
/* As game_view_words. */
int32_t *live_view(const LivePlay *play);
BuglabFile *live_demo(const LivePlay *play, BuglabError *error);

#endif
