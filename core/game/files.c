#include "game/files.h"

#include "base/words.h"
#include "defs/arguments.h"
#include "wad/archive.h"
#include "wad/patches.h"

enum { DOOM_2_MAPS = 30 };

/* The engine goes by how many maps the IWAD has. */
static void identify_edition(GameFiles *files) {
    int32_t in_episode[EPISODE_COUNT + 1] = {0}, numbered = 0, secret = 0;
    for (int32_t i = 0; i < files->wad.lumps.count; i++) {
        LumpName name = files->wad.lumps.items[i].name;
        numbered += map_number_of(name) > 0;
        secret += map_number_of(name) == 31 || map_number_of(name) == 32;
        if (map_is_episodic(name) && name.text[1] - '0' <= EPISODE_COUNT)
            in_episode[name.text[1] - '0']++;
    }
    files->has_secret_maps = secret >= 2;
    files->edition = numbered >= DOOM_2_MAPS || numbered > in_episode[1]     ? EDITION_DOOM_2
                     : in_episode[4] >= MAPS_PER_EPISODE                     ? EDITION_ULTIMATE
                     : in_episode[2] + in_episode[3] >= 2 * MAPS_PER_EPISODE ? EDITION_REGISTERED
                                                                             : EDITION_SHAREWARE;
}

static bool name_ends_in(const char *name, const char *ending) {
    size_t size = strlen(name), wanted = strlen(ending);
    return size >= wanted && word_is(word_from(name + size - wanted), ending);
}

static void list_flats(GameFiles *files) {
    files->flats = name_table_for(files->wad.lumps.count);
    bool is_inside = false;
    for (int32_t i = 0; i < files->wad.lumps.count; i++) {
        LumpName name = files->wad.lumps.items[i].name;
        if (lump_name_is(name, "F_START") || lump_name_is(name, "FF_START"))
            is_inside = true;
        else if (lump_name_is(name, "F_END") || lump_name_is(name, "FF_END"))
            is_inside = false;
        else if (is_inside)
            name_table_add(&files->flats, name, i);
    }
}

static void warn_of_unread(const DehackedReport *report, const char *name, Warnings *warnings) {
    if (report->unread_count)
        add_warning(
            warnings,
            "%s has patch lines that the engine does not understand (%d, from line %d), and they were skipped%s", name,
            report->unread_count, report->unread_line, cause_of_unread(report));
}

static bool add_lumps(GameFiles *files, const NamedFile *file, Warnings *warnings, Error *error) {
    Wad wad;
    DehackedReport report = {0};
    bool is_read = archive_open(&wad, file->bytes, error) &&
                   apply_patch_lumps(&files->edited, &wad, 0, wad.lumps.count, &report, error);
    warn_of_unread(&report, file->name, warnings);
    for (int32_t i = 0; i < wad.left_out.count; i++)
        add_warning(warnings, "in %s, this was left out: %s", file->name, wad.left_out.items[i]);
    wad_merge(&files->wad, &wad);
    return is_read;
}

/* Of the lumps from `first` on. */
static bool read_map_info(GameFiles *files, int32_t first, Error *error) {
    Error cause = {0};
    for (const Lump *lump = files->wad.lumps.items + first; lump < files->wad.lumps.items + files->wad.lumps.count;
         lump++)
        if (lump_name_is(lump->name, "UMAPINFO") &&
            !map_info_read(&files->map_info, lump->bytes, files->edition != EDITION_DOOM_2, &files->edited, &cause))
            return fail(error, "its UMAPINFO lump cannot be read, %s", cause.message);
    return true;
}

static bool add_wad(GameFiles *files, const NamedFile *file, Warnings *warnings, Error *error) {
    int32_t first = files->wad.lumps.count;
    return add_lumps(files, file, warnings, error) && read_map_info(files, first, error);
}

static bool add_iwad(GameFiles *files, const NamedFile *file, Warnings *warnings, Error *error) {
    if (!add_lumps(files, file, warnings, error))
        return false;
    if (!wad_find(&files->wad, "PLAYPAL"))
        return fail(error, "it is not a whole game, so it cannot be the IWAD: load it over one");
    identify_edition(files);
    files->campaign = name_ends_in(file->name, "tnt.wad")        ? CAMPAIGN_TNT
                      : name_ends_in(file->name, "plutonia.wad") ? CAMPAIGN_PLUTONIA
                                                                 : CAMPAIGN_USUAL;
    return read_map_info(files, 0, error);
}

static bool add_patch(GameFiles *files, const NamedFile *file, Warnings *warnings, Error *error) {
    DehackedReport report = {0};
    if (!file->bytes.size)
        return fail(error, "it is empty");
    if (!dehacked_apply(&files->edited, file->bytes, false, &report, error))
        return false;
    warn_of_unread(&report, file->name, warnings);
    return !report.foreign_count || fail(error, "it is neither a WAD nor a DEHACKED patch");
}

static bool is_loose_patch(const NamedFile *file) {
    return !file_holds_lumps(file->bytes) && !name_ends_in(file->name, ".wad");
}

bool game_files_open(GameFiles *files, const NamedFile *given, int32_t count, Warnings *warnings, Error *error) {
    *files = (GameFiles){0};
    edited_open(&files->edited);
    Error cause = {0};
    if (!add_iwad(files, given, warnings, &cause))
        return fail(error, "%s: %s", given->name, cause.message);
    /* Loose patches come after every lump, wherever they stand among the files. */
    for (int is_loose = 0; is_loose <= 1; is_loose++)
        for (const NamedFile *file = given + 1; file < given + count; file++)
            if (is_loose_patch(file) == is_loose && !(is_loose ? add_patch : add_wad)(files, file, warnings, &cause))
                return fail(error, "%s: %s", file->name, cause.message);
    if (!settle_arguments(&files->edited, error))
        return false;
    edited_finish(&files->edited);
    const Lump *options = wad_find(&files->wad, "OPTIONS");
    files->port_options = port_options_read(options ? options->bytes : (Bytes){0});
    list_flats(files);
    return true;
}

void game_files_free(GameFiles *files) {
    wad_free(&files->wad);
    free(files->flats.slots);
    edited_free(&files->edited);
    map_info_free(&files->map_info);
    *files = (GameFiles){0};
}
