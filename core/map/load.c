#include "map/load.h"

#include "map/loader.h"
#include "map/locate.h"
#include "map/texture_heights.h"

enum { RAISE_BY_TEXTURE_ONCE = 30, RAISE_BY_TEXTURE = 96 };

static bool check_format(Loader *loader, const WadMap *map) {
    static const char *const names[] = {[FORMAT_HEXEN] = "Hexen", [FORMAT_UDMF] = "UDMF", [FORMAT_DOOM_64] = "Doom 64"};
    if (map->format != FORMAT_DOOM)
        return fail(loader->error, "it is in %s format, not Doom format", names[map->format]);
    return map_number_of(map->name) || map_is_episodic(map->name) ||
           loader_tolerates(loader, NOTE_ODD_NAME, "it is taken as a Doom II map",
                            "its name is not one of E1M1 to E9M9 or MAP01 to MAP99");
}

static bool is_essential(MapLump lump) {
    return lump == LUMP_LINEDEFS || lump == LUMP_SIDEDEFS || lump == LUMP_VERTEXES || lump == LUMP_SECTORS;
}

static bool check_names(Loader *loader, const Wad *wad, const WadMap *map) {
    int32_t first = NONE, count = 0;
    for (int32_t i = map->read_by_position - 1; i >= 0; i--) {
        if (!lump_name_is(wad_map_lump(wad, map, i)->name, map_lump_names[i])) {
            first = i;
            count++;
        }
    }
    return !count || loader_tolerates(loader, NOTE_LUMPS, "its lumps were read by position, as Doom reads them",
                                      "%s is named %s (%d misnamed in all)", map_lump_names[first],
                                      lump_name_printable(wad_map_lump(wad, map, first)->name).text, count);
}

static bool find_lumps(Loader *loader, const Wad *wad, const WadMap *map) {
    if (!map->lump_count)
        return fail(loader->error, "the lumps after its marker are not a map's, by name or by content");
    Buffer missing = {0};
    int32_t place = map->first_lump, misplaced = NONE;
    for (MapLump i = 0; i < MAP_LUMP_COUNT; i++) {
        const Lump *lump = wad_map_lump(wad, map, i);
        if (lump && lump != &wad->lumps.items[place++] && misplaced == NONE)
            misplaced = (int32_t)i;
        if (lump && !lump->is_cut) {
            loader->lumps[i] = lump;
        } else if (is_essential(i)) {
            buffer_free(&missing);
            return fail(loader->error, "its %s lump %s", map_lump_names[i],
                        lump ? "lies past the end of the file" : "is missing");
        } else {
            buffer_print(&missing, "%s%s", missing.size ? ", " : "", map_lump_names[i]);
        }
    }
    bool goes_on = !missing.size || loader_tolerates(loader, NOTE_LUMPS, "the other lumps were read", "it lacks %s",
                                                     buffer_text(&missing));
    buffer_free(&missing);
    return goes_on &&
           (misplaced == NONE || loader_tolerates(loader, NOTE_LUMPS, "its lumps were found by name",
                                                  "%s is not in its usual place", map_lump_names[misplaced]));
}

/* The oracle runs a Heretic map as if it were Doom's, so a strict load does too. */
static bool check_things(Loader *loader) {
    const Level *level = loader->level;
    if (loader->options.lenient && level_is_for_heretic(level))
        return fail(loader->error, "it is a Heretic map, whose things and line types are not Doom's");
    for (int32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].type == FIRST_PLAYER_START)
            return true;
    return loader_tolerates(loader, NOTE_NO_PLAYER_START, "it cannot be played alone", "it has no player 1 start");
}

static bool check_options_lump(Loader *loader, const Wad *wad) {
    const Lump *lump = wad_find(wad, "OPTIONS");
    if (!lump)
        return true;
    loader->level->options = port_options_read(lump->bytes);
    if (!loader->options.lenient && loader->options.as >= LOAD_AS_MBF)
        return fail(loader->error, "the file's OPTIONS lump would change the mbf rules");
    loader->report->oracle_runs[LOAD_AS_MBF] = loader->report->oracle_runs[LOAD_AS_MBF21] = false;
    loader_note(loader, NOTE_OPTIONS_LUMP, "under MBF and MBF21, the settings in the file's OPTIONS lump are used");
    return true;
}

static bool load_texture_heights(Loader *loader, const Wad *wad) {
    Level *level = loader->level;
    Textures textures;
    Error fault;
    if (!textures_read(&textures, wad, loader->options.iwad, &fault) &&
        !loader_tolerates(loader, NOTE_LUMPS, "texture heights are unknown", "%s", fault.message))
        return false;
    level_set_texture_heights(level, &textures);
    textures_free(&textures);

    for (int32_t i = 0; level->first_texture_height == TEXTURE_HEIGHT_UNKNOWN && i < level->lines.count; i++) {
        int32_t special = level->lines.items[i].special;
        if (special == RAISE_BY_TEXTURE_ONCE || special == RAISE_BY_TEXTURE) {
            loader_note(loader, NOTE_TEXTURE_HEIGHTS,
                        "linedef %d (type %d) raises a floor by a texture's height, which is unknown without an IWAD",
                        i, special);
            break;
        }
    }
    return true;
}

bool level_load(Level *level, const Wad *wad, const WadMap *map, const LoadOptions *options, LoadReport *report,
                Error *error) {
    LoadReport unwanted;
    Loader loader = {.level = level, .options = *options, .report = report ? report : &unwanted, .error = error};
    *loader.report = (LoadReport){.oracle_runs = {true, true, true, true}};
    *level =
        (Level){.name = map->name, .map_number = map_number_of(map->name), .is_episodic = map_is_episodic(map->name)};

    if (!check_format(&loader, map) || !find_lumps(&loader, wad, map) || !check_names(&loader, wad, map) ||
        !load_records(&loader) || !check_things(&loader) || !check_options_lump(&loader, wad) ||
        !load_blockmap(&loader) || !load_nodes(&loader) || !load_texture_heights(&loader, wad)) {
        *loader.report = (LoadReport){0};
        level_free(level);
        return false;
    }
    load_mbf_vertices(&loader);
    level_index_nodes(level);
    return true;
}
