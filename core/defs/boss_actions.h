/* What the death of the last thing of a kind does, where no UMAPINFO lump says otherwise. */
#ifndef DEFS_BOSS_ACTIONS_H
#define DEFS_BOSS_ACTIONS_H

#include "defs/map_info.h"

/* Line types that do the same. */
enum { BOSS_OPENS_DOOR = 2, BOSS_ENDS_LEVEL = 52 };
enum { BOSS_TAG = 666 };

/* For A_BossDeath, with a line type of 0 if nothing happens. Each episode has had its own boss since The Ultimate Doom.
 */
BossAction usual_boss_action(MapNumber map, int32_t type, uint32_t traits, bool has_episode_bosses);

/* For A_KeenDie, on any map. */
static inline BossAction keen_action(int32_t type) {
    return (BossAction){type, BOSS_OPENS_DOOR, BOSS_TAG};
}

#endif
