#include "cli/input.h"

#include "map/load.h"
#include "map/texture_heights.h"
#include "share/link.h"
#include "wad/archive.h"
#include "wad/patches.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { DEFAULT_SKILL = 4, HARDEST_SKILL = 5 };

typedef struct InputStorage {
    Buffer overrides, text, wad_file;
    Wad wad;
    Level level;
    PatchedLaboratory patched;
    Script script;
    Scene scene;
} InputStorage;

static bool refuse_that(const char *reason) {
    complain_that("%s", reason);
    return false;
}

int input_read_options(int count, char **words, InputOptions *options, const Option *own, int own_count) {
    TextList overrides = {0}, patches = {0};
    const Option shared[] = {
        {.name = "--wad", .value = &options->wad},     {.name = "--map", .value = &options->map},
        {.name = "--rules", .value = &options->rules}, {.name = "--skill", .value = &options->skill},
        {.name = "--iwad", .value = &options->iwad},   {.name = "--dehacked", .values = &patches},
        {.name = "--fast", .flag = &options->fast},    {.name = "--repair", .flag = &options->repair},
        {.name = "--set", .values = &overrides},
    };
    int left = read_own_and_shared_options(count, words, own, own_count, shared, COUNT_OF(shared));
    for (int32_t i = 0; i < overrides.count; i++)
        buffer_print(&options->overrides, "%s ", overrides.items[i]);
    for (int32_t i = 0; i < lesser(patches.count, MOST_PATCHES); i++)
        options->dehacked[i] = patches.items[i];
    if (left >= 0 && patches.count > MOST_PATCHES) {
        complain_that("--dehacked may be given at most %d times", MOST_PATCHES);
        left = -1;
    }
    free(patches.items);
    free(overrides.items);
    return left;
}

static bool apply_settings(Settings *settings, const InputOptions *options) {
    Error error = {0};
    if (options->rules && !rules_parse(word_from(options->rules), &settings->rules, &error))
        return refuse("--rules", &error);
    if (options->skill && !word_to_integer(word_from(options->skill), 1, HARDEST_SKILL, &settings->skill, &error))
        return refuse("--skill", &error);
    settings->fast |= options->fast;
    return true;
}

static bool read_texture_heights(Level *level, const Wad *wad, const char *iwad_path) {
    Buffer file = {0};
    Wad iwad = {0};
    Textures textures = {0};
    Error error = {0};
    bool is_read = read_file(iwad_path, &file, &error) && wad_open(&iwad, buffer_bytes(&file), &error) &&
                   textures_read(&textures, wad, &iwad, &error);
    if (is_read)
        level_set_texture_heights(level, &textures);
    textures_free(&textures);
    wad_free(&iwad);
    buffer_free(&file);
    return is_read || refuse(iwad_path, &error);
}

/* Of Doom's line types only 30 and 96 read the game's textures, so most runs never open its 28 MB. */
static bool borrow_texture_heights(Level *level, const Wad *wad, const char *iwad_path, bool has_more_types) {
    bool is_needed = has_more_types;
    for (int32_t i = 0; i < level->lines.count; i++)
        is_needed |= level->lines.items[i].special == 30 || level->lines.items[i].special == 96;
    if (iwad_path && access(iwad_path, R_OK))
        return read_texture_heights(level, wad, iwad_path); /* says why it cannot be read */
    if (!is_needed || wad->is_whole_game)
        return true;
    const char *path = iwad_path ? iwad_path : find_freedoom(level->is_episodic);
    if (path && !read_texture_heights(level, wad, path))
        return false;
    if (level->first_texture_height == TEXTURE_HEIGHT_UNKNOWN && !has_more_types)
        complain_that("warning: line types 30 and 96 need texture heights: name the game with --iwad");
    return true;
}

static bool apply_patch(EditedDefs *edited, const char *path) {
    Buffer file = {0};
    DehackedReport report = {0};
    Error error = {0};
    bool is_applied = read_file(path, &file, &error) && apply_patch_file(edited, buffer_bytes(&file), &report, &error);
    if (is_applied && report.unread_count)
        complain_that("warning: %s has lines that were not understood (%d, from line %d), and they were skipped%s",
                      path, report.unread_count, report.unread_line, cause_of_unread(&report));
    buffer_free(&file);
    return is_applied || refuse(path, &error);
}

static bool make_definitions(InputStorage *storage, const InputOptions *options, bool with_mbf_things) {
    EditedDefs edited;
    edited_open(&edited);
    int count = 0;
    bool is_applied = true;
    while (is_applied && count < MOST_PATCHES && options->dehacked[count])
        is_applied = apply_patch(&edited, options->dehacked[count++]);
    edited_finish(&edited);
    laboratory_of(&storage->patched, &edited.defs);
    if (with_mbf_things)
        laboratory_add_mbf_things(&storage->patched, &edited.defs);
    if (is_applied && count && !storage->patched.changed)
        complain_that("warning: %s changes nothing about things", options->dehacked[count - 1]);
    edited_free(&edited);
    return is_applied;
}

static const Defs *patched_defs(const InputStorage *storage) {
    return storage->patched.defs.types ? &storage->patched.defs : NULL;
}

static bool load_named_map(InputStorage *storage, const char *name, const LoadOptions *how, Error *error) {
    const WadMap *map = wad_find_map(&storage->wad, name, error);
    Error reason = {0};
    if (!map || level_load(&storage->level, &storage->wad, map, how, NULL, &reason))
        return map != NULL;
    LoadOptions repairing = {.lenient = true, .as = how->as};
    Error ignored = {0};
    bool can_repair = !how->lenient && level_load(&storage->level, &storage->wad, map, &repairing, NULL, &ignored);
    return fail(error, "%s: %s%s", map->name.text, reason.message, can_repair ? " (--repair runs it anyway)" : "");
}

static bool load_map(InputStorage *storage, const InputOptions *options, const char *name, Rules rules, bool repair) {
    LoadOptions how = {.lenient = repair || options->repair};
    how.as = loading_for(rules);
    Error error = {0};
    if (!read_file(options->wad, &storage->wad_file, &error))
        return refuse(options->wad, &error);
    Bytes file = buffer_bytes(&storage->wad_file);
    bool is_open = !how.lenient && file_is_archive(file)
                       ? fail(&error, "it is an archive, which the engine does not read (--repair opens it)")
                       : archive_open(&storage->wad, file, &error);
    if (!is_open || !load_named_map(storage, name, &how, &error))
        return refuse(options->wad, &error);
    Bytes text = buffer_bytes(&storage->text);
    bool with_mbf_things = repair || script_mentions(text, "enable", "things");
    bool has_more_types = script_mentions(text, "boss", NULL) || script_mentions(text, "enable", NULL);
    return borrow_texture_heights(&storage->level, &storage->wad, options->iwad, has_more_types) &&
           make_definitions(storage, options, with_mbf_things);
}

static bool load_map_of_scene(InputStorage *storage, const InputOptions *options) {
    const Scene *scene = &storage->scene;
    if (!options->wad) {
        complain_that("this scene takes place in %s of a WAD: name that file with --wad", scene->map.text);
        return false;
    }
    if (!load_map(storage, options, options->map ? options->map : scene->map.text, scene->settings.rules, true))
        return false;
    Bytes file = buffer_bytes(&storage->wad_file);
    char hash[16];
    snprintf(hash, sizeof hash, "%08lx", crc32_z(0, file.data, file.size));
    if (!word_is(scene->map_hash, hash))
        complain_that("warning: %s (%s) is not the file that the scene was made with (%.*s)", options->wad, hash,
                      WORD_ARGS(scene->map_hash));
    return true;
}

static bool open_scene(Input *input, const InputOptions *options, const char *origin) {
    InputStorage *storage = input->storage;
    Scene *scene = &storage->scene;
    Error error = {0};
    if (!scene_parse(scene, buffer_bytes(&storage->text), buffer_text(&storage->overrides), &error))
        return refuse(origin, &error);
    if (!apply_settings(&scene->settings, options))
        return false;
    bool has_map = scene->map.text[0];
    if (!has_map && (options->wad || options->map || options->dehacked[0]))
        return refuse_that("this scene holds its own map, so --wad, --map and --dehacked do not apply");
    if (has_map && !load_map_of_scene(storage, options))
        return false;
    scene->settings.defs = patched_defs(storage);
    if (!scene_compile(scene, &storage->level, &error))
        return refuse(origin, &error);
    *input = (Input){
        scene->level, scene->blockmap, scene->settings, &scene->script, scene, storage, has_map ? &storage->wad : NULL,
        input->paths};
    return true;
}

/* With no origin, the map alone. Nothing is compared with the engine then, so the map is repaired as needed. */
static bool open_script(Input *input, const InputOptions *options, const char *origin) {
    InputStorage *storage = input->storage;
    if (storage->overrides.size)
        return refuse_that("--set applies only to a scene");
    if (!options->wad || (origin && !options->map))
        return refuse_that(origin ? "a script needs --wad and --map; a scene begins with `scene 1`"
                                  : "name a scene, or a map with --wad and --map");
    Settings settings = {.skill = DEFAULT_SKILL};
    if (!apply_settings(&settings, options) || !load_map(storage, options, options->map, settings.rules, !origin))
        return false;
    Error error = {0};
    settings.defs = patched_defs(storage);
    if (!script_parse(&storage->script, buffer_bytes(&storage->text), &storage->level, defs_of(settings), &error))
        return refuse(origin, &error);
    *input =
        (Input){&storage->level, &storage->level.blockmap, settings, &storage->script, NULL, storage, &storage->wad,
                input->paths};
    return true;
}

static bool is_typed_text(Bytes file, Error *error) {
    LineReader lines;
    return file_holds_lumps(file) ? fail(error, "it is a WAD or an archive, not a scene or a script")
                                  : lines_open(&lines, file, error);
}

bool input_open(Input *input, InputOptions *options, const char *source) {
    InputStorage *storage = allocate(1, sizeof *storage);
    *input = (Input){
        .storage = storage,
        .paths = {{source, options->wad, options->iwad, find_freedoom(false), find_freedoom(true)}},
    };
    memcpy(input->paths.paths + COUNT_OF(input->paths.paths) - MOST_PATCHES, options->dehacked,
           sizeof options->dehacked);
    storage->overrides = options->overrides;
    options->overrides = (Buffer){0};
    if (!source)
        return open_script(input, options, NULL);

    Error error = {0};
    bool is_standard_input = !strcmp(source, "-");
    if (!is_standard_input && access(source, F_OK) && looks_like_link(source))
        return link_read_scene(source, &storage->text, &error) ? open_scene(input, options, "the link's scene")
                                                               : refuse(NULL, &error);
    const char *origin = is_standard_input ? "standard input" : source;
    if (!read_file(source, &storage->text, &error) || !is_typed_text(buffer_bytes(&storage->text), &error))
        return refuse(origin, &error);
    return text_is_scene(buffer_bytes(&storage->text)) ? open_scene(input, options, origin)
                                                       : open_script(input, options, origin);
}

void input_close(Input *input) {
    InputStorage *storage = input->storage;
    if (storage) {
        scene_free(&storage->scene);
        script_free(&storage->script);
        level_free(&storage->level);
        patched_laboratory_free(&storage->patched);
        wad_free(&storage->wad);
        buffer_free(&storage->wad_file);
        buffer_free(&storage->text);
        buffer_free(&storage->overrides);
        free(storage);
    }
    *input = (Input){0};
}
