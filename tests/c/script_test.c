#include "script/trace.h"
#include "support/loading.h"
#include "support/scenes.h"

#include <string.h>

/* The trace, or the error as "LINE: message". */
static Buffer outcome_of(const char *text) {
    Scene scene = compiled_scene(ROOM);
    Script script;
    Error error = {0};
    Buffer out = {0};
    if (script_parse(&script, text_bytes(text), scene.level, &laboratory, &error)) {
        World *world = world_create(scene.level, NULL, scene.settings);
        trace_script(&out, &script, world);
        world_free(world);
    } else {
        buffer_print(&out, "%d: %s", error.line, error.message);
    }
    script_free(&script);
    scene_free(&scene);
    return out;
}

static void assert_outcome(const char *text, const char *part) {
    Buffer out = outcome_of(text);
    assert_contains(out.data, part);
    buffer_free(&out);
}

static void faults_name_their_line_and_cause(void **state) {
    (void)state;
    assert_outcome("tic\njump", "2: unknown command 'jump'");
    assert_outcome("place player 1", "1: expected: place THING UNITS UNITS");
    assert_outcome("tic 1 2", "expected: tic [TICS]");
    assert_outcome("spawn 34 0 0 as a\nreset\nkill a", "3: nothing has been spawned as 'a'");
    assert_outcome("spawn 34 0 0 as player", "'player' cannot be a name");
    assert_outcome("spawn 1 0 0", "'1' is not the editor number");
    assert_outcome("trigger 4", "no line '4': they run from 0 to 3");
    assert_outcome("hitscan player 360", "360 must be at least 0 and below 360");
    assert_outcome("hitscan player 1.", "'1.' is not a number");
    assert_outcome("hitscan player 0.1234567", "is not a number");
    assert_outcome("launch bfg player 0", "'bfg' is not one of: mancubus");
    assert_outcome("# note\rtic\r", "bare carriage returns");
}

static void too_many_tics_are_refused(void **state) {
    (void)state;
    Buffer text = {0};
    for (int i = 0; i <= MAX_SCRIPT_TICS / MAX_TICS_PER_COMMAND; i++)
        buffer_print(&text, "tic %d\n", MAX_TICS_PER_COMMAND);
    assert_outcome(text.data, "21: the script runs more than 20000000 tics");
    buffer_free(&text);
}

static void the_way_a_script_is_saved_makes_no_difference(void **state) {
    (void)state;
    Buffer plain = outcome_of("spawn 3004 99 99 as z\nkill z\n");
    Buffer odd = outcome_of("\xef\xbb\xbfSPAWN\t3004  99 99 As Z \r\n\r\nKill z # dead\r\n");
    assert_contains(plain.data, "new 2 2007");
    assert_string_equal(plain.data, odd.data);
    buffer_free(&plain);
    buffer_free(&odd);
}

static void impossible_commands_are_skipped(void **state) {
    (void)state;
    assert_outcome("remove player", "> remove player\nskip\n");
    assert_outcome("kill 7", "> kill 7\nskip\n");
    assert_outcome("spawn 34 0 0\nstep 1 1 1", "> step 1 1 1\nskip\n");
    assert_outcome("respawn player", "> respawn player\nskip\n");
}

static void printed_numbers_read_back(void **state) {
    (void)state;
    Buffer text = {0};
    Error error = {0};
    for (int64_t value = INT32_MIN; value <= INT32_MAX; value += 104729) {
        Fixed units = 0;
        Angle angle = 0;
        buffer_clear(&text);
        print_units(&text, (Fixed)value);
        assert_true(word_to_units(word_from(text.data), -32768, 32768, &units, &error));
        assert_int_equal(units, value);
        buffer_clear(&text);
        print_angle(&text, (Angle)value);
        assert_true(word_to_angle(word_from(text.data), &angle, &error));
        assert_int_equal(angle >> FINE_SHIFT, (Angle)value >> FINE_SHIFT);
    }
    buffer_free(&text);
}

static void every_rule_set_reads_back(void **state) {
    (void)state;
    Buffer text = {0};
    Error error = {0};
    for (uint32_t switches = 0; switches < 1 << SWITCH_COUNT; switches++) {
        Rules rules = 0, read = 0;
        for (int i = 0; i < SWITCH_COUNT; i++)
            rules |= switches >> i & 1 ? rules_of_switch(i) : 0;
        buffer_clear(&text);
        rules_print(&text, rules);
        bool is_valid = __builtin_popcount(rules & (RULE_ZDOOM_STEPS | RULE_CONSOLE_STEPS | RULE_DOOM64_STEPS)) < 2;
        assert_int_equal(rules_parse(word_from(text.data), &read, &error), is_valid);
        assert_int_equal(read, is_valid ? rules : 0);
    }
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(too_many_tics_are_refused),
        cmocka_unit_test(the_way_a_script_is_saved_makes_no_difference),
        cmocka_unit_test(impossible_commands_are_skipped),
        cmocka_unit_test(printed_numbers_read_back),
        cmocka_unit_test(every_rule_set_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
