/* What is written is read back as it was. */
#include "game/compatibility.h"
#include "game/demo_writer.h"
#include "support/loading.h"
#include "support/sample_game.h"

static const Rules presets[] = {RULES_VANILLA, RULES_BOOM, RULES_MBF, RULES_MBF21};
static const TicInput inputs[] = {{50, -40, -3 * TURN_STEP, BUTTON_USE}, {0}, {-127, 127, INT16_MIN, BUTTON_ATTACK}};

static Playback *written_and_opened(Buffer *file, const GameSetup *setup) {
    demo_write(file, setup, inputs, COUNT_OF(inputs));
    Playback *playback = allocate(1, sizeof *playback);
    assert_true(playback_open(playback, (NamedFile){"run.lmp", buffer_bytes(file)},
                              &(NamedFile){"game.wad", sample_iwad()}, 1, 0, &(Error){0}));
    return playback;
}

static void close_both(Playback *playback, Buffer *file) {
    playback_close(playback);
    free(playback);
    buffer_free(file);
}

static void each_level_keeps_its_rules_and_inputs(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(presets); i++) {
        GameSetup setup = usual_setup(presets[i], 2, (MapNumber){.number = 2});
        setup.fast = true;
        setup.seed = presets[i] == RULES_VANILLA ? 0 : 0x01020304;
        Buffer file = {0};
        Playback *playback = written_and_opened(&file, &setup);
        const GameSetup *read = &playback->game.setup;
        assert_int_equal(read->complevel, complevel_of_rules(presets[i]));
        assert_int_equal(settings_of(read, &playback->files).rules, presets[i]);
        fit_setup(&setup, &playback->files);
        assert_int_equal(game_rules_of(read), game_rules_of(&setup));
        assert_true(read->fast && read->skill == 2 && read->map.number == 2 && read->seed == setup.seed);
        assert_false(playback->demo.is_cut);
        assert_int_equal(playback->demo.tic_count, COUNT_OF(inputs));
        for (int32_t tic = 0; tic < COUNT_OF(inputs); tic++) {
            TicInput got[MAX_PLAYERS];
            demo_inputs(&playback->demo, tic, got);
            assert_true(got->forward == inputs[tic].forward && got->sideways == inputs[tic].sideways &&
                        got->turn == inputs[tic].turn && got->buttons == inputs[tic].buttons);
        }
        close_both(playback, &file);
    }
    assert_int_equal(complevel_of_rules(RULES_BOOM | RULE_TORQUE), 0);
}

static void each_option_has_its_own_place(void **state) {
    (void)state;
    for (PortOption changed = 0; changed < PORT_OPTION_COUNT; changed++) {
        GameSetup setup = usual_setup(changed < FIRST_MBF21_OPTION ? RULES_MBF : RULES_MBF21, 4, (MapNumber){0, 1});
        give_option(&setup.port_options, changed, !port_option(&setup.port_options, changed));
        Buffer file = {0};
        Playback *playback = written_and_opened(&file, &setup);
        for (PortOption option = 0; option < PORT_OPTION_COUNT; option++)
            assert_int_equal(port_option(&playback->demo.setup.port_options, option),
                             port_option(&setup.port_options, option));
        close_both(playback, &file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_keeps_its_rules_and_inputs),
        cmocka_unit_test(each_option_has_its_own_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
