/* The whole game, on a map of our own. tests/game compares it with the engine. */
#include "game/state_rows.h"
#include "sim/things.h"
#include "support/loading.h"
#include "support/plain_path.h"
#include "support/sample_game.h"

static Playback *opened(const Buffer *demo, const char *patch) {
    Playback *playback = allocate(1, sizeof *playback);
    const NamedFile files[] = {{"game.wad", sample_iwad()}, {"patch.deh", text_bytes(patch ? patch : "")}};
    assert_true(
        playback_open(playback, (NamedFile){"run.lmp", buffer_bytes(demo)}, files, patch ? 2 : 1, 0, &(Error){0}));
    return playback;
}

static void close_playback(Playback *playback) {
    playback_close(playback);
    free(playback);
}

static void assert_same_state(const World *a, const World *b) {
    Buffer first = {0}, second = {0};
    print_digests(&first, a);
    print_digests(&second, b);
    assert_string_equal(first.data, second.data);
    buffer_free(&first);
    buffer_free(&second);
}

static void short_cuts_change_nothing(void **state) {
    (void)state;
    int32_t most_kills = 0;
    const int32_t complevels[] = {2, 2, 2, 2, 9, 11, 21};
    for (uint32_t seed = 0; seed < COUNT_OF(complevels); seed++) {
        Buffer demo = sample_demo_at(complevels[seed], 1, 1500, seed);
        Playback *quick = opened(&demo, NULL), *plain = opened(&demo, NULL);
        while (!quick->has_ended && quick->game.stage == STAGE_LEVEL) {
            Error error = {0};
            if (!playback_step(quick, &error))
                fail_msg("%s", error.message);
            assert_true(step_plainly(plain, (Listener){.hear = hear_nothing}, &(Error){0}));
            assert_same_state(world_of(&quick->game), world_of(&plain->game));
            most_kills = greater(most_kills, world_of(&quick->game)->state.players[0].kills);
        }
        close_playback(quick);
        close_playback(plain);
        buffer_free(&demo);
    }
    assert_true(most_kills > 5);
}

static void run_for(World *world, int32_t tics) {
    while (tics--)
        run_level_tic(world, world->game->tic + 1);
}

static void a_copy_of_a_world_runs_on_its_own_and_rewinds(void **state) {
    (void)state;
    Buffer demo = sample_demo_at(COMPLEVEL_MBF21, 1, 300, 1);
    Playback *playback = opened(&demo, NULL);
    while (!playback->has_ended)
        assert_true(playback_step(playback, &(Error){0}));
    World *original = playback->game.played->world, *copy = world_copy(original);
    run_for(copy, 700);
    world_rewind(copy, original);
    run_for(copy, 400);
    run_for(original, 400);
    assert_same_state(copy, original);
    world_free(copy);
    close_playback(playback);
    buffer_free(&demo);
}

static void a_long_game_uses_the_same_memory_again(void **state) {
    (void)state;
    Buffer demo = sample_demo(1, 0, 0);
    /* The player neither dies nor runs out of bullets, and nothing brings more monsters. */
    Playback *playback = opened(&demo, "Misc 0\nMegasphere Health = 2000000000\n\nWeapon 1\nAmmo type = 5\n\nThing "
                                       "27\nID # = -1\n\nThing 23\nID # = -1\n");
    World *world = playback->game.played->world;
    for (int32_t tic = 0; tic < 60000; tic++) {
        world->state.players[0].input = (TicInput){.forward = 50, .turn = 200, .buttons = BUTTON_ATTACK};
        world->state.players[0].next_weapon = NONE;
        world->state.players[0].weapon = WEAPON_PISTOL;
        run_for(world, 1);
    }
    assert_true(world->state.next_serial > 5000);
    assert_in_range(world->things.count, 40, 300);
    assert_in_range(world->movers.count, 1, 2);
    assert_in_range(world->thinkers.count, 40, 1000);
    close_playback(playback);
    buffer_free(&demo);
}

static void a_voodoo_doll_that_stops_leaves_the_player_running(void **state) {
    (void)state;
    Buffer demo = sample_demo(2, 0, 0);
    Playback *playback = opened(&demo, NULL);
    World *world = playback->game.played->world;
    Thing *doll = edit_thing(world, spawn_thing(world, TYPE_PLAYER, 300 * UNIT, 100 * UNIT));
    doll->player = 0;
    world->state.players[0].input.forward = 25;
    run_for(world, 1);
    world->state.players[0].input.forward = 0;
    edit_thing(world, first_player(world))->dx = 4 * UNIT;
    edit_thing(world, world->things.count - 1)->dx = 1;
    run_for(world, 1);
    assert_int_equal(doll->dx, 0);
    assert_int_equal(thing_of(world, first_player(world))->state, STATE_PLAYER_RUNNING);
    close_playback(playback);
    buffer_free(&demo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_cuts_change_nothing),
        cmocka_unit_test(a_copy_of_a_world_runs_on_its_own_and_rewinds),
        cmocka_unit_test(a_long_game_uses_the_same_memory_again),
        cmocka_unit_test(a_voodoo_doll_that_stops_leaves_the_player_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
