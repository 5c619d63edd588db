/* buglab export: a scene as a WAD that Doom can play, and the script that replays it. */
#include "cli/input.h"

#include "base/printable.h"
#include "level/wad_writer.h"
#include "scene/playable.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char help[] =
    "usage: buglab export [OPTIONS] SCENE\n"
    "\n"
    "Writes a scene file or link as NAME.wad, a map that starts in Doom II or Freedoom 2, and NAME.lab, the\n"
    "script of its timeline. Lists the scripted actions that the WAD alone leaves out.\n"
    "\n"
    "  -o, --output NAME  where to write (default: the scene's file name, in the current folder)\n" INPUT_OPTIONS_HELP
    "\n"
    "examples:\n"
    "  buglab export lift.scene\n"
    "  buglab export lift.scene --set ledge_x=400 -o far-ledge\n"
    "  buglab run --wad lift.wad --map MAP01 lift.lab\n"
    "  chocolate-doom -iwad freedoom2.wad -file lift.wad -warp 1\n";

static bool ends_with(const char *text, const char *ending) {
    size_t size = strlen(text), tail = strlen(ending);
    return size > tail && !strcasecmp(text + size - tail, ending);
}

/* The path of both files, without its ending. */
static void print_stem(Buffer *stem, const char *output, const char *source) {
    if (output) {
        buffer_append(stem, output, strlen(output) - (ends_with(output, ".wad") ? strlen(".wad") : 0));
    } else if (ends_with(source, ".scene")) {
        const char *slash = strrchr(source, '/'), *name = slash ? slash + 1 : source;
        buffer_append(stem, name, strlen(name) - strlen(".scene"));
    } else {
        buffer_add_text(stem, "scene");
    }
}

static void print_run_options(Buffer *out, const Input *input) {
    buffer_print(out, "--map %s --rules ", input->level->name.text);
    rules_print(out, input->settings.rules);
    buffer_print(out, " --skill %d%s", input->settings.skill, input->settings.fast ? " --fast" : "");
}

static bool is_same_file(const char *path, const char *other_path) {
    struct stat a, b;
    return !stat(path, &a) && !stat(other_path, &b) && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool save(const char *stem, const char *ending, const Buffer *content, const char *protected_path) {
    Buffer path = {0};
    buffer_print(&path, "%s%s", stem, ending);
    Error error = {0};
    bool is_saved = is_same_file(path.data, protected_path)
                        ? fail(&error, "it is an input of this export: choose another name with -o")
                        : write_file(path.data, buffer_bytes(content), &error);
    if (!is_saved)
        complain(path.data, &error);
    buffer_free(&path);
    return is_saved;
}

static void report(const Input *input, const char *path) {
    char *stem = duplicate(path, strlen(path) + 1, 1);
    make_printable(stem, strlen(stem));
    Buffer text = {0}, left_out = {0};
    buffer_print(&text, "Wrote %s.wad and %s.lab. To replay them:\n  buglab run --wad %s.wad ", stem, stem, stem);
    print_run_options(&text, input);
    buffer_print(&text, " %s.lab\n", stem);
    if (!script_is_replayable(input->script) || !rules_are_replayable(input->settings.rules))
        buffer_add_text(&text, "The reference engine lacks some of these rules or commands.\n");
    scene_list_left_out(&left_out, input->scene);
    buffer_print(&text, "%s\n%s",
                 left_out.size ? "The WAD alone leaves out these scripted actions:"
                               : "A player can do everything that the script does.",
                 buffer_text(&left_out));
    fputs(buffer_text(&text), stdout);
    buffer_free(&left_out);
    buffer_free(&text);
    free(stem);
}

static int export_scene(const Input *input, const char *stem, const char *source, const char *source_wad) {
    Buffer wad = {0}, script = {0};
    buffer_add_text(&script, "# Run with ");
    print_run_options(&script, input);
    buffer_print(&script, "\n%s", buffer_text(&input->scene->script_text));
    Error error = {0};
    int status = EXIT_BAD_INPUT;
    if (!wad_write(&wad, input->level, input->blockmap, &error))
        complain(NULL, &error);
    else if (save(stem, ".wad", &wad, source_wad ? source_wad : source) && save(stem, ".lab", &script, source))
        status = EXIT_CLEAN;
    if (status == EXIT_CLEAN)
        report(input, stem);
    buffer_free(&script);
    buffer_free(&wad);
    return status;
}

static int run_export(int count, char **words) {
    const char *output = NULL;
    const Option own[] = {{"--output", "-o", &output, NULL}};
    InputOptions options = {0};
    count = input_read_options(count, words, &options, own, COUNT_OF(own));
    if (count != 1) {
        buffer_free(&options.overrides);
        return count < 0 ? EXIT_BAD_INPUT : complain_that("export takes one scene file or link; see --help");
    }
    Input input;
    Buffer stem = {0};
    print_stem(&stem, output, words[0]);
    int status = EXIT_BAD_INPUT;
    if (input_open(&input, &options, words[0]))
        status = input.scene ? export_scene(&input, buffer_text(&stem), words[0], options.wad)
                             : complain_that("export takes a scene, and this is a script");
    input_close(&input);
    buffer_free(&stem);
    return status;
}

const CliCommand export_command = {"export", "write a scene as a WAD and a script", help, run_export};
