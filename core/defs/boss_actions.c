#include "defs/boss_actions.h"

enum { DEAD_SIMPLE = 7, LAST_MAP = 8, E4M6 = 6 };
enum { LOWER_FLOOR = 38, RAISE_BY_TEXTURE = 30, OPEN_DOOR_FAST = 109 };

static bool is_boss_of_map(MapNumber map, uint32_t traits, bool has_episode_bosses) {
    static const uint32_t bosses[] = {TRAIT_E1M8_BOSS, TRAIT_E2M8_BOSS, TRAIT_E3M8_BOSS, TRAIT_E4M8_BOSS};
    if (!map.episode)
        return map.number == DEAD_SIMPLE && traits & (TRAIT_MAP07_FIRST_BOSS | TRAIT_MAP07_SECOND_BOSS);
    if (map.episode == EPISODE_COUNT && map.number == E4M6)
        return traits & TRAIT_E4M6_BOSS;
    if (map.number != LAST_MAP || map.episode > EPISODE_COUNT)
        return map.number == LAST_MAP;
    /* Before The Ultimate Doom any boss would do, except a baron after the first episode. */
    if (!has_episode_bosses && map.episode < EPISODE_COUNT)
        return map.episode == 1 || !(traits & TRAIT_E1M8_BOSS);
    return traits & bosses[map.episode - 1];
}

BossAction usual_boss_action(MapNumber map, int32_t type, uint32_t traits, bool has_episode_bosses) {
    if (!is_boss_of_map(map, traits, has_episode_bosses))
        return (BossAction){type, 0, 0};
    if (!map.episode && !(traits & TRAIT_MAP07_FIRST_BOSS))
        return (BossAction){type, RAISE_BY_TEXTURE, BOSS_TAG + 1};
    if (map.episode <= 1 || map.episode == EPISODE_COUNT)
        return (BossAction){type, map.episode && map.number == E4M6 ? OPEN_DOOR_FAST : LOWER_FLOOR, BOSS_TAG};
    return (BossAction){type, BOSS_ENDS_LEVEL, 0};
}
