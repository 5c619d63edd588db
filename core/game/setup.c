#include "game/setup.h"

enum { LAST_OF_EPISODE = 8, SECRET_OF_EPISODE = 9 };
enum { BEFORE_SECRET_MAPS = 15, LAST_MAP = 30, FIRST_SECRET_MAP = 31, SECOND_SECRET_MAP = 32 };

LumpName name_of_map(MapNumber map) {
    Buffer text = {0};
    if (map.episode)
        buffer_print(&text, "E%dM%d", map.episode, map.number);
    else
        buffer_print(&text, "MAP%s%d", map.number < 10 ? "0" : "", map.number);
    LumpName name = lump_name(buffer_text(&text));
    buffer_free(&text);
    return name;
}

static int32_t count_episodes(const GameSetup *setup, Edition edition) {
    return edition == EDITION_SHAREWARE                                            ? 1
           : edition == EDITION_ULTIMATE && setup->complevel >= COMPLEVEL_ULTIMATE ? 4
                                                                                   : 3;
}

void fit_setup(GameSetup *setup, const GameFiles *files) {
    if (!setup->complevel)
        setup->complevel = files->edition == EDITION_ULTIMATE ? COMPLEVEL_ULTIMATE
                           : files->is_final_doom             ? COMPLEVEL_FINAL
                                                              : COMPLEVEL_DOOM_2;
    setup->options.respawns |= setup->skill == SKILL_NIGHTMARE;
    setup->options.is_shareware = files->edition == EDITION_SHAREWARE;
    setup->options.has_secret_maps = files->has_secret_maps;
    MapNumber *map = &setup->map;
    map->episode = files->edition == EDITION_DOOM_2 ? 0 : greater(map->episode, 1);
    if (wad_find(&files->wad, name_of_map(*map).text))
        return;
    map->episode = lesser(map->episode, count_episodes(setup, files->edition));
    map->number = greater(map->episode ? lesser(map->number, MAPS_PER_EPISODE) : map->number, 1);
}

Settings settings_of(const GameSetup *setup, const GameFiles *files) {
    Rules rules = setup->overruns;
    if (setup->complevel >= COMPLEVEL_ULTIMATE)
        rules |= RULE_SOULS_BOUNCE | RULE_EPISODE_BOSSES;
    if (setup->complevel == COMPLEVEL_FINAL)
        rules |= RULE_TELEPORTS_KEEP_HEIGHT;
    return (Settings){rules, setup->skill, setup->fast, setup->has_multiplayer_things || setup->options.is_netgame,
                      &files->edited.defs};
}

static int32_t number_after(MapNumber map, LevelExit exit, int32_t last_chosen) {
    static const int32_t after_secret_map[EPISODE_COUNT] = {4, 6, 7, 3};
    if (map.episode && exit == EXIT_SECRET)
        return SECRET_OF_EPISODE;
    if (map.episode && map.number == SECRET_OF_EPISODE)
        return map.episode <= EPISODE_COUNT ? after_secret_map[map.episode - 1] : last_chosen;
    if (exit == EXIT_SECRET)
        return map.number == BEFORE_SECRET_MAPS ? FIRST_SECRET_MAP
               : map.number == FIRST_SECRET_MAP ? SECOND_SECRET_MAP
                                                : last_chosen;
    return map.number == FIRST_SECRET_MAP || map.number == SECOND_SECRET_MAP ? BEFORE_SECRET_MAPS + 1 : map.number + 1;
}

MapNumber map_after(MapNumber map, LevelExit exit, int32_t last_chosen) {
    return (MapNumber){map.episode, number_after(map, exit, last_chosen)};
}

bool map_ends_game(MapNumber map) {
    return map.number == (map.episode ? LAST_OF_EPISODE : LAST_MAP);
}

bool map_has_finale(MapNumber map, LevelExit exit) {
    bool leads_to_secret = exit == EXIT_SECRET && (map.number == BEFORE_SECRET_MAPS || map.number == FIRST_SECRET_MAP);
    return !map.episode && (leads_to_secret || map.number == 6 || map.number == 11 || map.number == 20);
}

int32_t par_seconds(const ParTimes *pars, MapNumber map) {
    if (map.number < 1 || map.episode > EPISODE_COUNT || map.number > (map.episode ? MAPS_PER_EPISODE : PAR_MAP_COUNT))
        return 0;
    return map.episode ? pars->episodes[map.episode - 1][map.number - 1] : pars->maps[map.number - 1];
}
