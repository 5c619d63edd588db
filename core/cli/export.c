/* buglab export: a scene as a WAD that Doom can play, and the script that replays it. */
#include "cli/file_set.h"

#include "base/printable.h"
#include "base/shell.h"
#include "map/wad_writer.h"
#include "scene/playable.h"

#include <stdio.h>

static const char help[] =
    "usage: buglab export [OPTIONS] SCENE\n"
    "\n"
    "Writes a scene file or link as NAME.wad, a map that starts in Doom II or Freedoom 2, and NAME.lab, the\n"
    "script of its timeline. Lists the scripted actions that the WAD alone leaves out.\n"
    "\n" SET_OPTIONS_HELP INPUT_OPTIONS_HELP "\n"
    "examples:\n"
    "  buglab export lift.scene\n"
    "  buglab export lift.scene --set ledge_x=400 -o far-ledge\n"
    "  buglab run --wad lift.wad --map MAP01 lift.lab\n"
    "  chocolate-doom -iwad freedoom2.wad -file lift.wad -warp 1\n";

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
    for (int i = 0; i < MOST_PATCHES; i++)
        print_file_option(&command, "--dehacked", options->dehacked[i]);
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

static int export_scene(const Input *input, const InputOptions *common, const SetOptions *options) {
    SetFile files[] = {{".wad", "wad", {0}}, {".lab", "script", {0}}};
    Buffer *script = &files[1].content;
    Error error = {0};
    if (!wad_write(&files[0].content, input->level, input->blockmap, &error))
        return complain(NULL, &error);
    buffer_add_text(script, "# Run with ");
    print_run_options(script, input);
    buffer_print(script, "\n%s", buffer_text(&input->scene->script_text));
    if (!save_set(files, COUNT_OF(files), "# Exported with checksums:", options, &input->paths))
        return EXIT_BAD_INPUT;
    Buffer wad_path = path_in_set(options, ".wad"), script_path = path_in_set(options, ".lab");
    report(input, common, buffer_text(&wad_path), buffer_text(&script_path));
    buffer_free(&script_path);
    buffer_free(&wad_path);
    return EXIT_CLEAN;
}

static int run_export(int count, char **words) {
    return run_set_command(count, words, "export", export_scene);
}

const CliCommand export_command = {"export", "write a scene as a WAD and a script", help, run_export};
