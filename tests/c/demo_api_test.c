/* Demos through the public API: what is accepted, and what is refused and why. */
#include "buglab.h"
#include "support/loading.h"
#include "support/sample_game.h"

static BuglabError error;

static BuglabDemo *try_open(const Buffer *demo, const char *patch, int32_t complevel) {
    const BuglabNamedFile files[] = {{"game.wad", sample_iwad().data, sample_iwad().size},
                                     {"patch.deh", patch, patch ? strlen(patch) : 0}};
    return buglab_demo_open(&(BuglabNamedFile){"run.lmp", demo->data, demo->size}, files, patch ? 2 : 1, complevel,
                            &error);
}

/* Uses up the text. */
static void assert_holds(char *text, const char *part) {
    assert_non_null(text);
    assert_contains(text, part);
    free(text);
}

static void assert_plays(const Buffer *file, int32_t complevel, const char *part_of_summary) {
    BuglabDemo *demo = try_open(file, NULL, complevel);
    assert_non_null(demo);
    assert_true(buglab_demo_play(demo, INT32_MAX, &error));
    assert_holds(buglab_demo_describe(demo), part_of_summary);
    buglab_demo_close(demo);
}

static void assert_refused(const Buffer *file, const char *patch, const char *reason) {
    BuglabDemo *demo = try_open(file, patch, 0);
    if (demo && buglab_demo_play(demo, INT32_MAX, &error))
        fail_msg("it played, and did not say: %s", reason);
    assert_contains(error.message, reason);
    if (demo) {
        error = (BuglabError){0};
        assert_null(buglab_demo_trace(demo, 1, &error));
        assert_contains(error.message, reason);
    }
    buglab_demo_close(demo);
}

static void a_trace_is_the_same_in_pieces(void **state) {
    (void)state;
    Buffer file = sample_demo(1, 100, 1), joined = {0};
    BuglabDemo *whole = try_open(&file, NULL, 0), *pieces = try_open(&file, NULL, 0);
    char *trace = buglab_demo_trace(whole, INT32_MAX, &error);
    for (int i = 0; i < 4; i++) {
        assert_holds(buglab_demo_describe(pieces), "\"ended\":false");
        char *piece = buglab_demo_trace(pieces, 25, &error);
        buffer_add_text(&joined, piece);
        free(piece);
    }
    assert_string_equal(joined.data, trace);
    assert_true(!strncmp(trace, "level MAP01\n0 ", 14));
    assert_holds(buglab_demo_describe(pieces), "\"played\":100,\"ended\":true");
    assert_holds(buglab_demo_dump(pieces), strstr(trace, "\n99 ") + 1);
    free(trace);
    buglab_demo_close(whole);
    buglab_demo_close(pieces);
    buffer_free(&file);
    buffer_free(&joined);
}

static void a_cut_demo_plays_its_whole_tics_and_says_so(void **state) {
    (void)state;
    Buffer file = sample_demo(1, 50, 1);
    assert_plays(&file, 0, "\"warnings\":[]");
    for (size_t extra = 0; extra < 4; extra++) {
        file.size = DEMO_HEADER_SIZE + 4 * 20 + extra;
        assert_plays(&file, 0, "\"tics\":20,\"cutOff\":true,\"played\":20");
        assert_plays(&file, 0, "run.lmp is cut off");
    }
    for (file.size = 1; file.size < DEMO_HEADER_SIZE; file.size++)
        assert_refused(&file, NULL, "run.lmp: it is cut short in its header");
    buffer_free(&file);
}

static Buffer with_footer(const char *command_line) {
    Buffer file = sample_demo(1, 10, 1);
    LooseLumps lumps = {0};
    buffer_add_text(lumps_add(&lumps, "CMDLINE"), command_line);
    Buffer footer = lumps_to_wad(&lumps);
    buffer_add_text(&file, "\n\nrecorded by a port\n");
    buffer_append(&file, footer.data, footer.size);
    buffer_free(&footer);
    return file;
}

static void footers_are_read_or_passed_over(void **state) {
    (void)state;
    Buffer file = with_footer("-iwad \"my game.wad\" -complevel 4 -emulate 2.4.7"), later = with_footer("-complevel 9");
    assert_plays(&file, 0, "\"complevel\":4");
    assert_plays(&file, 3, "\"complevel\":3");
    assert_plays(&file, 0, "-emulate, which is not reproduced");
    assert_refused(&later, NULL, "other than 2, 3 or 4");
    file.size -= 5;
    assert_plays(&file, 0, "\"complevel\":2");
    buffer_free(&file);
    buffer_free(&later);
}

static void a_header_names_the_files_of_its_footer(void **state) {
    (void)state;
    Buffer file =
        with_footer("-iwad \"DOOM2.WAD\" -file \"C:\\my wads\\big map.wad\" maps/b.wad -deh \"a.deh\" -complevel 4");
    assert_holds(buglab_demo_header(file.data, file.size, &error),
                 "\"iwads\":[\"DOOM2.WAD\"],\"files\":[\"big map.wad\",\"b.wad\"],\"patches\":[\"a.deh\"]");
    assert_holds(buglab_demo_header(file.data, file.size, &error), "\"complevel\":4");
    assert_null(buglab_demo_header(file.data, 3, &error));
    buffer_free(&file);
}

static void a_bad_header_is_refused_by_name(void **state) {
    (void)state;
    const struct {
        int at, value;
        const char *reason;
    } cases[] = {{0, 201, "a Boom before 2.02"},
                 {0, 214, "PrBoom in its own format"},
                 {0, 110, "TASDoom"},
                 {0, 255, "a port with its own format"},
                 {0, 3, "Doom 1.2, Heretic or Hexen"},
                 {0, 106, "before Doom 1.7"},
                 {0, 77, "version (77) is unknown"},
                 {3, 9, "needs MAP09"},
                 {8, 2, "player 3, who is not in the game"},
                 {9, 0, "header is damaged"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer file = sample_demo(1, 10, 1);
        file.data[cases[i].at] = (char)cases[i].value;
        assert_refused(&file, NULL, cases[i].reason);
        buffer_free(&file);
    }
    assert_refused(&(Buffer){0}, NULL, "run.lmp: it is empty");
    assert_refused(&(Buffer){.data = (char *)sample_iwad().data, .size = sample_iwad().size}, NULL,
                   "a WAD, not a demo");
}

static void a_later_demo_sets_its_own_level(void **state) {
    (void)state;
    const int32_t levels[] = {9, 11, 21};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Buffer file = sample_demo_at(levels[i], 1, 30, 1), summary = {0}, prefixed = {0};
        buffer_print(&summary, "\"complevel\":%d,", levels[i]);
        assert_plays(&file, 0, summary.data);
        assert_plays(&file, levels[i], "\"tics\":30,\"cutOff\":false");
        assert_null(try_open(&file, NULL, 2));
        assert_contains(error.message, "cannot be played at level 2");
        buffer_append(&prefixed, (char[27]){"\xffPR+UM"}, 27);
        buffer_append(&prefixed, file.data, file.size);
        assert_plays(&prefixed, 0, summary.data);
        for (file.size = 1; file.size < 90; file.size++)
            assert_refused(&file, NULL, "run.lmp: it is cut short in its header");
        buffer_free(&file);
        buffer_free(&summary);
        buffer_free(&prefixed);
    }
}

static void relatives_of_later_demos_are_refused_by_name(void **state) {
    (void)state;
    const struct {
        int complevel, at, value;
        const char *reason;
    } cases[] = {
        {9, 7, 1, "Boom in its compatibility mode"}, {11, 2, 'B', "LxDoom"}, {21, 32, 26, "26 compatibility options"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer file = sample_demo_at(cases[i].complevel, 1, 10, 1);
        file.data[cases[i].at] = (char)cases[i].value;
        assert_refused(&file, NULL, cases[i].reason);
        buffer_free(&file);
    }
}

static void a_missing_later_map_ends_the_game_after_its_exit(void **state) {
    (void)state;
    Buffer file = sample_demo(2, 2000, 1);
    BuglabDemo *demo = try_open(&file, NULL, 0);
    assert_false(buglab_demo_play(demo, INT32_MAX, &error));
    assert_contains(error.message, "needs MAP03");
    assert_holds(buglab_demo_describe(demo), "\"exits\":[{\"map\":\"MAP02\"");
    buglab_demo_close(demo);
    buffer_free(&file);
}

static void a_patch_that_cannot_be_played_is_refused_by_name(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"Frame 13\nDuration = 0\nNext frame = 13\n\nWeapon 1\nDeselect frame = 13\n",
         "loops for ever: weapon frame 13"},
        {"Thing 12\nInitial frame = 444\nPain chance = 256\nInjury frame = 445\nHit points = "
         "2000000000\n\n[CODEPTR]\nFrame 445 = Explode\n",
         "loops for ever: the action of frame 445"},
        {"Frame 442\nNext frame = 99999\n", "a frame that does not exist"},
        {"Thing 78\nInitial frame = 895\n", "whose picture is no item's"},
        {"[CODEPTR]\nFrame 445 = RadiusDamage\n\nFrame 445\nArgs3 = 1\n", "its action (RadiusDamage) takes 2"},
        {"<html>Not found</html>\n", "patch.deh: it is neither a WAD nor a DEHACKED patch"},
        {"", "patch.deh: it is empty"},
    };
    Buffer file = sample_demo(1, 200, 1);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(&file, cases[i][0], cases[i][1]);
    buffer_free(&file);
}

static void a_patch_that_breeds_things_is_stopped(void **state) {
    (void)state;
    Buffer file = sample_demo_at(COMPLEVEL_MBF21, 1, 250, 405);
    assert_refused(&file, "[CODEPTR]\nFrame 598 = PainDie\n", "things are heaped up around thing 19");
    assert_refused(&file,
                   "Thing 12\nBits = 528\n\nFrame 442\nDuration = 2\nNext frame = 442\nUnknown 1 = 12\n\n"
                   "[CODEPTR]\nFrame 442 = Spawn\n",
                   "things, the latest from frame 442");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trace_is_the_same_in_pieces),
        cmocka_unit_test(a_cut_demo_plays_its_whole_tics_and_says_so),
        cmocka_unit_test(footers_are_read_or_passed_over),
        cmocka_unit_test(a_header_names_the_files_of_its_footer),
        cmocka_unit_test(a_bad_header_is_refused_by_name),
        cmocka_unit_test(a_later_demo_sets_its_own_level),
        cmocka_unit_test(relatives_of_later_demos_are_refused_by_name),
        cmocka_unit_test(a_missing_later_map_ends_the_game_after_its_exit),
        cmocka_unit_test(a_patch_that_cannot_be_played_is_refused_by_name),
        cmocka_unit_test(a_patch_that_breeds_things_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
