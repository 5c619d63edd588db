#include "game/setup.h"

#include "game/compatibility.h"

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
                           : files->campaign                  ? COMPLEVEL_FINAL
                                                              : COMPLEVEL_DOOM_2;
    fill_in_options(setup, &files->port_options);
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
