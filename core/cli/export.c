/* buglab export: a scene as a WAD that Doom can play, and the script that replays it. */
#include "cli/input.h"

#include "base/printable.h"
#include "base/shell.h"
#include "cli/paths.h"
#include "map/wad_writer.h"
#include "scene/playable.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

static const char help[] =
    "usage: buglab export [OPTIONS] SCENE\n"
    "\n"
    "Writes a scene file or link as NAME.wad, a map that starts in Doom II or Freedoom 2, and NAME.lab, the\n"
    "script of its timeline. Lists the scripted actions that the WAD alone leaves out.\n"
    "\n"
    "  -o, --output NAME  where to write, or FOLDER/ (default: the scene's file name, in the current folder)\n"
    "  --force            replace files that this command did not write, or that were changed "
    "since\n" INPUT_OPTIONS_HELP "\n"
    "examples:\n"
    "  buglab export lift.scene\n"
    "  buglab export lift.scene --set ledge_x=400 -o far-ledge\n"
    "  buglab run --wad lift.wad --map MAP01 lift.lab\n"
    "  chocolate-doom -iwad freedoom2.wad -file lift.wad -warp 1\n";

typedef struct {
    const char *output, *source;
    bool force;
    InputOptions common;
} ExportOptions;

static Buffer choose_path(const ExportOptions *options, const char *ending) {
    const char *output = options->output ? options->output : "";
    Buffer path = {0};
    /* In a printed command it would be taken for an option. */
    if (*(*output ? output : base_name(options->source)) == '-')
        buffer_add_text(&path, "./");
    if (names_folder(output))
        print_folder(&path, output);
    if (!*output || names_folder(output))
        print_scene_name(&path, options->source, "scene");
    else
        buffer_append(&path, output, strlen(output) - (has_ending(output, ".wad") ? strlen(".wad") : 0));
    buffer_add_text(&path, ending);
    return path;
}

static void print_run_options(Buffer *out, const Input *input) {
    buffer_add_text(out, "--map ");
    buffer_add_shell_word(out, input->level->name.text);
    buffer_add_text(out, " --rules ");
    rules_print(out, input->settings.rules);
    buffer_print(out, " --skill %d%s", input->settings.skill, input->settings.fast ? " --fast" : "");
}

static void print_file_option(Buffer *out, const char *option, const char *path) {
    if (!path)
        return;
    buffer_print(out, "%s ", option);
    buffer_add_shell_word(out, path);
    buffer_add_char(out, ' ');
}

static void report(const Input *input, const InputOptions *options, const char *wad, const char *script) {
    Buffer wrote = {0}, command = {0}, left_out = {0};
    buffer_print(&wrote, "Wrote %s and %s.", wad, script);
    print_file_option(&command, "--wad", wad);
    print_file_option(&command, "--iwad", options->iwad);
    print_file_option(&command, "--dehacked", options->dehacked);
    print_run_options(&command, input);
    buffer_add_char(&command, ' ');
    buffer_add_shell_word(&command, script);
    make_printable(wrote.data, wrote.size);
    make_printable(command.data, command.size);
    printf("%s To replay them:\n  buglab run %s\n", buffer_text(&wrote), buffer_text(&command));
    if (!script_is_replayable(input->script) || !rules_are_replayable(input->settings.rules))
        puts("The reference engine lacks some of these rules or commands.");
    scene_list_left_out(&left_out, input->scene);
    printf("%s\n%s",
           left_out.size ? "The WAD alone leaves out these scripted actions:"
                         : "A player can do everything that the script does.",
           buffer_text(&left_out));
    buffer_free(&left_out);
    buffer_free(&command);
    buffer_free(&wrote);
}

/* A script ends in a comment with the checksums of the WAD and of its own text. By it, the next export knows its own
 * files from a map that only shares their name, or that has been edited since. */
static const char checksums_start[] = "# Exported with checksums:";

static bool records(const char *checksums, const char *what, Bytes content) {
    char entry[32];
    snprintf(entry, sizeof entry, " %s %08lx", what, crc32_z(0, content.data, content.size));
    return checksums && strstr(checksums, entry);
}

static void add_checksums(Buffer *script, Bytes wad) {
    char line[96];
    snprintf(line, sizeof line, "%s wad %08lx script %08lx\n", checksums_start, crc32_z(0, wad.data, wad.size),
             crc32_z(0, buffer_bytes(script).data, script->size));
    buffer_add_text(script, line);
}

/* Nothing is lost by replacing a file with what begins with all of it. */
static bool begins_with(Bytes whole, const Buffer *start) {
    return start->size <= whole.size && !memcmp(whole.data, buffer_text(start), start->size);
}

static void allow_own_files(Output *wad, Output *script) {
    Buffer old_wad = read_existing(wad->path), old_script = read_existing(script->path);
    const char *text = buffer_text(&old_script), *checksums = strstr(text, checksums_start);
    const char *line_end = checksums ? strchr(checksums, '\n') : NULL;
    bool ends_there = line_end && line_end + 1 == text + old_script.size;
    wad->may_replace |=
        (old_wad.size && begins_with(wad->content, &old_wad)) || records(checksums, "wad", buffer_bytes(&old_wad));
    script->may_replace |=
        (old_script.size && begins_with(script->content, &old_script)) ||
        (ends_there && records(checksums, "script", (Bytes){(const uint8_t *)text, (size_t)(checksums - text)}));
    buffer_free(&old_script);
    buffer_free(&old_wad);
}

static int export_scene(const Input *input, const ExportOptions *options) {
    Buffer wad = {0}, script = {0};
    Error error = {0};
    if (!wad_write(&wad, input->level, input->blockmap, &error))
        return complain(NULL, &error);
    buffer_add_text(&script, "# Run with ");
    print_run_options(&script, input);
    buffer_print(&script, "\n%s", buffer_text(&input->scene->script_text));
    add_checksums(&script, buffer_bytes(&wad));

    Buffer wad_path = choose_path(options, ".wad"), script_path = choose_path(options, ".lab");
    Output outputs[] = {
        {buffer_text(&wad_path), buffer_bytes(&wad), options->force},
        {buffer_text(&script_path), buffer_bytes(&script), options->force},
    };
    allow_own_files(&outputs[0], &outputs[1]);
    bool is_saved = save_outputs(outputs, COUNT_OF(outputs), &input->paths);
    if (is_saved)
        report(input, &options->common, outputs[0].path, outputs[1].path);
    buffer_free(&script_path);
    buffer_free(&wad_path);
    buffer_free(&script);
    buffer_free(&wad);
    return is_saved ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

static int run_export(int count, char **words) {
    ExportOptions options = {0};
    const Option own[] = {{.name = "--output", .letter = "-o", .value = &options.output},
                          {.name = "--force", .flag = &options.force}};
    count = input_read_options(count, words, &options.common, own, COUNT_OF(own));
    if (count != 1) {
        buffer_free(&options.common.overrides);
        return count < 0 ? EXIT_BAD_INPUT : complain_that("export takes one scene file or link; see --help");
    }
    options.source = words[0];
    Input input;
    int status = EXIT_BAD_INPUT;
    if (input_open(&input, &options.common, options.source))
        status =
            input.scene ? export_scene(&input, &options) : complain_that("export takes a scene, and this is a script");
    input_close(&input);
    return status;
}

const CliCommand export_command = {"export", "write a scene as a WAD and a script", help, run_export};
