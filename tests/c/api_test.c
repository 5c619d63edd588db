/* The public API as a C program uses it. The TypeScript tests check the answers in depth; here memory is watched. */
#include "buglab.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const char scene[] =
    "scene 1\ntitle \"Quoted\"\nlet x 290\n"
    "sector room floor 0 ceiling 192 rect 0 0 640 320\n"
    "sector mover floor 0 ceiling 128 rect 128 96 240 224\n"
    "sector ledge floor 64 ceiling 192 rect 300 64 448 256\n"
    "thing player player 48 160\nthing it candle x 160\n"
    "at 0 plane mover floor down 0.25 -1000\nat 3 every 50 launch mancubus player 270\nend 700\n";

static void assert_holds(char *answer, const char *part) {
    assert_non_null(answer);
    if (!strstr(answer, part))
        fail_msg("no %s in %.300s", part, answer);
    free(answer);
}

static void a_run_answers_every_question(void **state) {
    (void)state;
    BuglabRun *run = buglab_run(scene, strlen(scene), NULL, NULL);
    assert_int_equal(buglab_end_tic(run), 700);
    assert_int_equal(buglab_outcome(run), BUGLAB_SNAP | BUGLAB_WALL_CROSSED);
    const char *parts[] = {"\\u0022Quoted", "\"blockbox\"", "\"name\":\"it\"", "\"launch\"", "\"from\":0,\"to\":64",
                           "candle 290",    "tic"};
    for (int part = BUGLAB_SUMMARY; part <= BUGLAB_SCRIPT; part++)
        assert_holds(buglab_describe(run, part), parts[part]);
    assert_null(buglab_describe(run, 99));
    assert_holds(buglab_trace(run), "level MAP01");
    assert_holds(buglab_block(run, 0, 0), "[0,");
    assert_holds(buglab_events(run, 400, 401, "plane-moved detail", NULL), "\"from\":-100,\"to\":-100.25");
    assert_holds(buglab_events(run, INT32_MAX, INT32_MIN, "main", NULL), "[]");

    const int32_t frames[] = {700, 3, 400, 399, INT32_MAX, 128, 127, 0};
    BuglabSector *floors = buglab_track_sector(run, 1);
    BuglabThing *candle = buglab_track_thing(run, 1);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        BuglabSnapshot *snapshot = buglab_snapshot(run, frames[i]);
        assert_int_equal(buglab_sectors_of(snapshot)[1].floor, -snapshot->tic * 16384);
        assert_memory_equal(&buglab_sectors_of(snapshot)[1], &floors[snapshot->tic], sizeof *floors);
        assert_memory_equal(&buglab_things_of(snapshot)[1], &candle[snapshot->tic], sizeof *candle);
        free(snapshot);
    }
    free(floors);
    free(candle);
    assert_holds(buglab_sweep_fan(run, 0, 0, 4, NULL), "\"heading\":90");
    assert_holds(buglab_sweep_places(run, 0, 0, -10, 10, 100, 2, NULL), "\"outcome\":32768");
    buglab_run_close(run);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    BuglabError error;
    assert_null(buglab_run("scene 1\nwhat", 12, NULL, &error));
    assert_int_equal(error.line, 2);
    assert_null(buglab_run(scene, strlen(scene), &(BuglabOptions){.has_shift = true, .shift_y = 128}, NULL));
    assert_null(buglab_rules("heretic", &error));
    assert_null(buglab_sweep_headings("boom", "arrow", 0, 4, 4, &error));
    assert_null(buglab_sweep_headings("boom", "imp", 0, 0, 4, &error));
    assert_null(buglab_wad_open("PWAD", 4, &error));

    BuglabRun *run = buglab_run(scene, strlen(scene), &(BuglabOptions){.max_tics = 5}, &error);
    assert_holds(buglab_describe(run, BUGLAB_SUMMARY), "\"endTic\":5,\"cutShort\":true");
    assert_null(buglab_events(run, 0, 5, "main gossip", &error));
    assert_non_null(strstr(error.message, "gossip"));
    assert_null(buglab_sweep_fan(run, 0, 77, 4, &error));
    BuglabThing *nothing = buglab_track_thing(run, -5);
    assert_int_equal(nothing[5].status, BUGLAB_REMOVED);
    free(nothing);
    free(buglab_track_sector(run, 3));
    buglab_run_close(run);
}

static void an_export_opens_as_a_wad(void **state) {
    (void)state;
    BuglabRun *run = buglab_run(scene, strlen(scene), NULL, NULL);
    BuglabFile *file = buglab_export(run, NULL);
    assert_holds(buglab_left_out(run), "at 0 plane");
    buglab_run_close(run);

    BuglabWad *wad = buglab_wad_open(file->bytes, file->size, NULL);
    char *description = buglab_wad_describe(wad), text[100];
    snprintf(text, sizeof text, "scene 1\nmap MAP01 %.8s\nat 0 plane 1 floor down 1 -9\n",
             description + strlen("{\"hash\":\""));
    free(description);
    BuglabError error;
    assert_null(buglab_run(text, strlen(text), NULL, &error));
    assert_string_equal(error.map_name, "MAP01");
    run = buglab_run(text, strlen(text), &(BuglabOptions){.wad = wad}, &error);
    assert_int_equal(buglab_outcome(run), BUGLAB_SNAP);
    buglab_run_close(run);
    buglab_wad_close(wad);
    free(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_answers_every_question),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(an_export_opens_as_a_wad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
