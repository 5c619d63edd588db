/* Reviews through the public API: seeking, doubts, and wrong turns. tests/web/review.test.ts has the bugs themselves.
 */
#include "buglab.h"
#include "support/loading.h"
#include "support/sample_game.h"

enum { PAUSE = BUTTON_SPECIAL | 1 };

static BuglabError error;

static BuglabNamedFile iwad(void) {
    return (BuglabNamedFile){"game.wad", sample_iwad().data, sample_iwad().size};
}

static BuglabReview *review_of(const Buffer *demo) {
    BuglabNamedFile game = iwad();
    BuglabReview *review =
        buglab_review_open(&(BuglabNamedFile){"run.lmp", demo->data, demo->size}, &game, 1, 0, &error);
    assert_non_null(review);
    return review;
}

static void assert_described(BuglabReview *review, const char *part, bool is_there) {
    char *json = buglab_review_describe(review);
    if ((strstr(json, part) != NULL) != is_there)
        fail_msg("%s %s: %s", is_there ? "lacks" : "holds", part, json);
    free(json);
}

static void set_buttons(Buffer *demo, int32_t tic, uint8_t buttons) {
    demo->data[DEMO_HEADER_SIZE + 4 * tic + 3] = (char)buttons;
}

static Buffer standing_still(int32_t map, int32_t tics) {
    Buffer demo = sample_demo(map, tics, 1);
    memset(demo.data + DEMO_HEADER_SIZE, 0, 4 * (size_t)tics);
    return demo;
}

static void assert_seeks_exactly(const Buffer *file, int32_t tics) {
    BuglabNamedFile game = iwad();
    BuglabReview *review = review_of(file);
    BuglabDemo *demo = buglab_demo_open(&(BuglabNamedFile){"run.lmp", file->data, file->size}, &game, 1, 0, &error);
    for (int32_t tic = 0, played = 0; tic < tics; tic += 87) {
        BuglabRun *clip = buglab_review_clip(review, tic, 20, NULL, &error);
        int32_t frame = buglab_end_tic(clip), last = buglab_clip_first_tic(clip) + frame;
        assert_true(frame > 0 && buglab_demo_play(demo, last - played, &error));
        played = last;
        free(buglab_events(clip, 0, frame, "main", &error));
        free(buglab_snapshot(clip, frame));
        char *sought = buglab_clip_dump(clip, frame), *whole = buglab_demo_dump(demo);
        assert_string_equal(sought, whole);
        free(sought);
        free(whole);
        buglab_run_close(clip);
    }
    buglab_demo_close(demo);
    buglab_review_close(review);
}

static void seeking_gives_the_state_of_playing_through(void **state) {
    (void)state;
    const int32_t levels[] = {COMPLEVEL_DOOM_2, COMPLEVEL_BOOM, COMPLEVEL_MBF, COMPLEVEL_MBF21};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Buffer file = sample_demo_at(levels[i], 1, 2000, 7 + (uint32_t)i);
        assert_seeks_exactly(&file, 2000);
        buffer_free(&file);
    }
}

static void a_pause_stops_the_levels_clock_across_a_checkpoint(void **state) {
    (void)state;
    Buffer file = standing_still(1, 900);
    set_buttons(&file, 300, PAUSE);
    set_buttons(&file, 400, PAUSE);
    assert_seeks_exactly(&file, 900);
    BuglabReview *review = review_of(&file);
    assert_described(review, "\"pauses\":[{\"tic\":300,\"tics\":100}]", true);
    buglab_review_close(review);
    buffer_free(&file);
}

static void a_player_who_stays_dead_is_a_doubt(void **state) {
    (void)state;
    Buffer file = standing_still(1, 6000);
    set_buttons(&file, 50, BUTTON_ATTACK);
    BuglabReview *review = review_of(&file);
    assert_described(review, "and stays dead.", true);
    assert_described(review, "This map has no exit", true);
    char *hits = buglab_review_hits(review, 0, 6000);
    assert_contains(hits, "and the player died.");
    free(hits);
    buglab_review_close(review);

    set_buttons(&file, 5900, BUTTON_USE);
    review = review_of(&file);
    assert_described(review, "and never reaches its exit.", true);
    assert_described(review, "\"end\":\"restart\"", true);
    buglab_review_close(review);
    buffer_free(&file);
}

static void an_exit_clears_the_doubt_and_ends_a_clip(void **state) {
    (void)state;
    Buffer file = standing_still(2, 100);
    set_buttons(&file, 40, BUTTON_USE);
    BuglabReview *review = review_of(&file);
    assert_described(review, "\"tics\":41,\"end\":\"exit\"", true);
    assert_described(review, "\"doubt\"", false);
    const int32_t asked[] = {30, 90, INT32_MAX, INT32_MIN}, first[] = {30, 40, 40, 0};
    for (int i = 0; i < COUNT_OF(asked); i++) {
        BuglabRun *clip = buglab_review_clip(review, asked[i], INT32_MAX, NULL, &error);
        assert_int_equal(buglab_clip_first_tic(clip), first[i]);
        assert_int_equal(buglab_end_tic(clip), 41 - first[i]);
        buglab_run_close(clip);
    }
    buglab_review_close(review);
    buffer_free(&file);
}

static void what_a_clip_cannot_do_is_refused(void **state) {
    (void)state;
    Buffer file = sample_demo(1, 100, 1), empty = sample_demo(1, 0, 1);
    BuglabReview *review = review_of(&file), *of_nothing = review_of(&empty);
    assert_null(buglab_review_clip(review, 0, 10, "quake", &error));
    assert_null(buglab_review_clip(of_nothing, 0, 10, NULL, &error));
    assert_contains(error.message, "no tic");
    assert_null(buglab_review_cut_out(review, -1, &error));
    BuglabRun *clip = buglab_review_clip(review, 50, 30, "mbf", &error);
    assert_null(buglab_sweep_fan(clip, 0, 0, 8, &error));
    assert_contains(error.message, "cannot be swept");
    free(buglab_left_out(clip));
    free(buglab_trace(clip));
    for (BuglabPart part = BUGLAB_SUMMARY; part <= BUGLAB_SCRIPT; part++)
        free(buglab_describe(clip, part));
    buglab_run_close(clip);
    buglab_review_close(review);
    buglab_review_close(of_nothing);
    buffer_free(&file);
    buffer_free(&empty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_gives_the_state_of_playing_through),
        cmocka_unit_test(a_pause_stops_the_levels_clock_across_a_checkpoint),
        cmocka_unit_test(a_player_who_stays_dead_is_a_doubt),
        cmocka_unit_test(an_exit_clears_the_doubt_and_ends_a_clip),
        cmocka_unit_test(what_a_clip_cannot_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
