/* buglab prove: a map and a demo in which a scene's bug, or a finding, happens in the real game. */
#include "cli/file_set.h"

#include "base/printable.h"
#include "cli/checking.h"
#include "cli/paths.h"
#include "cli/prove_finding.h"
#include "proof/notes.h"

#include <stdio.h>

static const char help[] =
    "usage: buglab prove [OPTIONS] FILE --key KEY\n"
    "       buglab prove [OPTIONS] SCENE\n"
    "\n"
    "Shows a bug in a real port. Writes NAME.wad; NAME.lmp, a demo in which the bug happens; and NAME.txt,\n"
    "which gives the commands to play it and says where and when to look.\n"
    "\n"
    "For a finding in a WAD, ZIP or PK3, NAME.wad is loaded after that file. It holds the one map, changed only\n"
    "in where the player starts and what they carry. Give the options that the file was checked with.\n"
    "\n"
    "  --key KEY          the finding, as `buglab check` prints it\n"
    "  -o, --output NAME  where to write, or FOLDER/ (default: named after the finding, in the current folder)\n"
    "  --force            replace files that this command did not write, or that were changed since\n"
    "  --nightmare        for fireballs that cross walls only on Nightmare\n" CHECKING_OPTIONS_HELP "\n"
    "For a scene file or link, NAME.wad is a map for Doom II or Freedoom 2 with real switches and monsters.\n"
    "\n" SET_OPTIONS_HELP "  --rules RULES      vanilla, boom, mbf or mbf21 (default: the scene's)\n"
    "  --skill 1-5        (default: the scene's, or 4)\n"
    "  --fast             fast monsters and projectiles\n"
    "  --iwad FILE        Doom II or Freedoom 2, to try the demo on (default: the installed Freedoom)\n"
    "  --set NAME=VALUE   replaces one of a scene's `let` values; may be repeated\n"
    "\n"
    "The exit status is 0 if the files were written, 1 if there is no proof, and 2 for bad input.\n"
    "\n"
    "examples:\n"
    "  buglab prove mymap.wad --key MAP01/snap/2012@-752,3024 -o medikit\n"
    "  buglab prove lift.scene\n"
    "  buglab prove lift.scene --set ledge_x=350 -o near-ledge\n"
    "  dsda-doom -iwad freedoom2.wad -file lift.wad -playdemo lift.lmp\n";

static void report(const Proof *proof, const char *name) {
    Buffer wrote = {0}, rest = {0};
    buffer_print(&wrote, "Wrote %s.wad, %s.lmp and %s.txt.", name, name, name);
    make_printable(wrote.data, wrote.size);
    print_what_to_see(&rest, proof);
    buffer_add_text(&rest, "\nTo watch it:\n  ");
    print_port_command(&rest, "dsda-doom", name);
    printf("%s\n%s\n", buffer_text(&wrote), buffer_text(&rest));
    buffer_free(&wrote);
    buffer_free(&rest);
}

static int save_proof(const Proof *proof, const SetOptions *options, const InputPaths *inputs) {
    Buffer name = path_in_set(options, "");
    SetFile files[] = {{".wad", "wad", {0}}, {".lmp", "demo", {0}}, {".txt", "text", {0}}};
    buffer_append(&files[0].content, proof->wad.data, proof->wad.size);
    buffer_append(&files[1].content, proof->demo.data, proof->demo.size);
    print_proof_notes(&files[2].content, proof, base_name(buffer_text(&name)));
    bool is_saved = save_set(files, COUNT_OF(files), "Checksums of this proof:", options, inputs);
    if (is_saved)
        report(proof, buffer_text(&name));
    buffer_free(&name);
    return is_saved ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

static int prove_on(const Input *input, NamedFile iwad, const SetOptions *options) {
    Proof proof;
    Error error = {0};
    bool is_open = proof_open(&proof, input->scene, iwad, &error);
    while (is_open && proof_step(&proof)) {
    }
    int status = EXIT_FINDINGS;
    if (is_open && proof_confirm(&proof, &error))
        status = save_proof(&proof, options, &input->paths);
    else
        complain_that("this scene has no proof: %s", error.message);
    proof_close(&proof);
    return status;
}

static int prove(const Input *input, const InputOptions *common, const SetOptions *options) {
    const char *iwad_path = common->iwad ? common->iwad : find_freedoom(false);
    if (!iwad_path)
        return complain_that("Freedoom is not installed: name Doom II or Freedoom 2 with --iwad");
    Buffer file = {0};
    Error error = {0};
    bool is_read = read_file(iwad_path, &file, &error);
    NamedFile iwad = {iwad_path, buffer_bytes(&file)};
    int status = !is_read                   ? complain(iwad_path, &error)
                 : check_iwad(iwad, &error) ? prove_on(input, iwad, options)
                                            : complain(NULL, &error);
    buffer_free(&file);
    return status;
}

static int run_prove(int count, char **words) {
    return asks_for_a_finding(count, words) ? prove_finding(count, words)
                                            : run_set_command(count, words, "prove", prove);
}

const CliCommand prove_command = {"prove", "write a demo that shows a finding or a scene's bug in a real port", help,
                                  run_prove};
