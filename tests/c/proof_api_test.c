/* Proofs through the public API. tests/proofs plays them in the real engine. */
#include "buglab.h"
#include "proof/proof.h"
#include "support/loading.h"
#include "support/sample_game.h"

#define LIFT_SCENE                                                                                                     \
    "scene 1\nblockmap shift 48 112\n"                                                                                 \
    "sector room floor 0 ceiling 160 rect 48 32 496 192\nsector lift floor 64 ceiling 160 rect 160 88 256 136\n"       \
    "sector ledge floor 64 ceiling 160 rect 362 68 464 156\nthing player player 208 48\n"                              \
    "thing candle candle 352 112\nat 3 plane lift floor down 4 0\n"

static BuglabRun *run_of(const char *scene) {
    return buglab_run(scene, strlen(scene), NULL, NULL);
}

static BuglabNamedFile sample_game(void) {
    return (BuglabNamedFile){"game.wad", sample_iwad().data, sample_iwad().size};
}

static void the_search_goes_in_steps_and_gives_files_that_play(void **state) {
    (void)state;
    BuglabRun *run = run_of(LIFT_SCENE);
    BuglabNamedFile iwad = sample_game();
    BuglabProof *proof = buglab_proof_open(run, &iwad, NULL);
    assert_in_range(buglab_proof_search(proof, 1), 0, 99);
    BuglabFile *wad = buglab_proof_wad(proof, NULL), *demo = buglab_proof_demo(proof, NULL);
    assert_int_equal(buglab_proof_search(proof, 0), 100);
    char *described = buglab_proof_describe(proof, "lift", NULL);
    assert_non_null(strstr(described, "\"kind\":\"snap\",\"tic\":70,"));

    const BuglabNamedFile files[] = {iwad, {"lift.wad", wad->bytes, wad->size}};
    BuglabReview *review =
        buglab_review_open(&(BuglabNamedFile){"lift.lmp", demo->bytes, demo->size}, files, 2, 0, NULL);
    char *bugs = buglab_review_describe(review);
    assert_non_null(strstr(bugs, "\"kind\":\"snap\""));
    buglab_review_close(review);
    buglab_proof_close(proof);
    buglab_run_close(run);
    free(bugs), free(described), free(wad), free(demo);
}

static void a_scene_without_a_bug_is_refused(void **state) {
    (void)state;
    BuglabRun *run = run_of(LIFT_SCENE "rules boom\n");
    BuglabNamedFile iwad = sample_game();
    BuglabError error;
    assert_null(buglab_proof_open(run, &iwad, &error));
    assert_non_null(strstr(error.message, "no bug happens"));
    buglab_run_close(run);
}

/* The bug still happens on the same tic, since the switch is pressed before the turn. */
static void a_bug_behind_the_players_back_does_not_count(void **state) {
    (void)state;
    enum { HEADER = DEMO_HEADER_SIZE, INPUT_SIZE = 4, TURN_BYTE = 2 };
    Scene scene;
    Proof proof;
    Error error = {0};
    assert_true(scene_parse(&scene, text_bytes(LIFT_SCENE), NULL, &error) && scene_compile(&scene, NULL, &error));
    assert_true(proof_open(&proof, &scene, (NamedFile){"game.wad", sample_iwad()}, &error));
    while (proof_step(&proof)) {
    }
    assert_true(proof_confirm(&proof, &error));
    proof.demo.data[HEADER + (proof.sighting.tic + 1) * INPUT_SIZE + TURN_BYTE] = (char)0x80;
    assert_false(proof_confirm(&proof, &error));
    assert_non_null(strstr(error.message, "does not show the bug"));
    proof_close(&proof);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_goes_in_steps_and_gives_files_that_play),
        cmocka_unit_test(a_scene_without_a_bug_is_refused),
        cmocka_unit_test(a_bug_behind_the_players_back_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
