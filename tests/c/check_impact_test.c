/* What a finding costs the player. */
#include "support/checking.h"

#include <stdio.h>
#include <string.h>

static const Finding *worst(const char *file, const char *values) {
    const MapReport *report = CHECKED(.file = file, .values = values);
    assert_true(report->findings.count > 0);
    return report->findings.items;
}

static void assert_cost(const Finding *finding, Impact impact, Severity severity, const char *title) {
    assert_string_equal(finding->title.data, title);
    assert_int_equal(finding->impact, impact);
    assert_int_equal(finding->severity, severity);
    assert_int_equal(finding->is_impact_estimated, strstr(title, "probably") != NULL);
    assert_int_equal(finding->is_impact_estimated, strstr(finding->message.data, "is an estimate, because") != NULL);
}

static void a_jam_costs_what_lies_beyond_it(void **state) {
    (void)state;
    assert_cost(worst("way-out", ""), IMPACT_EXIT, SEVERITY_ERROR,
                "The exit cannot be reached until this imp moves or is killed: it jams sector 2");
    assert_cost(worst("way-out", "beyond=key"), IMPACT_KEY, SEVERITY_ERROR,
                "The red keycard cannot be picked up until this imp moves or is killed: it jams sector 2");
    assert_cost(worst("way-out", "beyond=secret"), IMPACT_SECRET, SEVERITY_ERROR,
                "A secret cannot be reached until this imp moves or is killed: it jams sector 2");
    assert_cost(worst("way-out", "beyond=secret_exit"), IMPACT_SECRET, SEVERITY_ERROR,
                "The secret exit cannot be reached until this imp moves or is killed: it jams sector 2");
    assert_cost(worst("way-out", "beyond=items"), IMPACT_ITEMS, SEVERITY_ERROR,
                "2 items cannot be picked up until this imp moves or is killed: it jams sector 2");
    assert_cost(worst("way-out", "beyond=nothing"), IMPACT_NONE, SEVERITY_ERROR, "Imp jams sector 2");
}

static void a_way_round_counts_only_if_the_player_can_take_it(void **state) {
    (void)state;
    assert_int_equal(worst("way-out", "gap=24")->impact, IMPACT_EXIT);
    for (int gap = 33; gap <= 40; gap++) {
        char values[16];
        snprintf(values, sizeof values, "gap=%d", gap);
        assert_int_equal(worst("way-out", values)->impact, IMPACT_NONE);
    }
    assert_int_equal(worst("way-out", "detour=1")->impact, IMPACT_NONE);
    assert_int_equal(worst("way-out", "detour=2")->impact, IMPACT_EXIT);
    assert_int_equal(worst("way-out", "detour=3")->impact, IMPACT_NONE);
}

static void a_key_that_jumps_costs_what_it_opens(void **state) {
    (void)state;
    assert_cost(worst("key-on-ledge", ""), IMPACT_EXIT, SEVERITY_ERROR,
                "The exit cannot be reached without this red keycard: it jumps 96 up");
    assert_cost(worst("key-on-ledge", "lock=1"), IMPACT_KEY, SEVERITY_ERROR,
                "This red keycard cannot be picked up: it jumps 96 up");
    assert_cost(worst("key-on-ledge", "lock=1 item=shells"), IMPACT_ITEMS, SEVERITY_ERROR,
                "This set of shells cannot be picked up: it jumps 96 up");
}

static void a_switch_behind_the_keys_own_door_does_not_bring_it_down(void **state) {
    (void)state;
    assert_cost(worst("key-on-ledge", "ledge_lowers=1"), IMPACT_NONE, SEVERITY_WARNING, "Red keycard jumps 96 up");
    assert_contains(worst("key-on-ledge", "ledge_lowers=1")->message.data, "The player can still pick it up.");
    assert_cost(worst("key-on-ledge", "ledge_lowers=2"), IMPACT_EXIT, SEVERITY_ERROR,
                "The exit cannot be reached without this red keycard: it jumps 96 up");
}

static void a_loss_that_a_long_jump_avoids_is_an_estimate(void **state) {
    (void)state;
    assert_int_equal(worst("key-on-ledge", "perch_x=176")->impact, IMPACT_NONE);
    assert_cost(worst("key-on-ledge", "perch_x=104"), IMPACT_EXIT, SEVERITY_ERROR,
                "The exit probably cannot be reached without this red keycard: it jumps 96 up");
    assert_false(worst("key-on-ledge", "perch_x=8")->is_impact_estimated);
}

static void monsters_that_stay_shut_in_cost_kills(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.text = "sector room floor 0 ceiling 128 rect 0 0 256 256\n"
                                              "sector wall floor 128 ceiling 128 rect 256 0 288 256\n"
                                              "sector closet floor 0 ceiling 128 rect 288 0 768 256\n"
                                              "line switch 0 128 0 192 special 23 tag wall\n"
                                              "thing player player 48 160\n"
                                              "thing stuck imp 300 64\n"
                                              "thing free demon 600 128\n");
    assert_cost(report->findings.items, IMPACT_KILLS, SEVERITY_ERROR,
                "2 monsters probably cannot be killed because of this imp: it jams sector 1");
    assert_contains(report->findings.items->message.data, "The player cannot get a shot at the imp.");
}

static void a_boss_that_stays_shut_in_costs_the_exit_that_its_death_gives(void **state) {
    (void)state;
    const char *closet = "sector room floor 0 ceiling 128 rect 0 0 256 256\n"
                         "sector wall floor 128 ceiling 128 rect 256 0 288 256\n"
                         "sector closet floor 0 ceiling 128 rect 288 0 768 256\n"
                         "line switch 0 128 0 192 special 23 tag wall\n"
                         "thing player player 48 160\n"
                         "thing stuck imp 300 64\n"
                         "thing boss mancubus 600 128\n";
    assert_int_equal(CHECKED(.text = closet)->findings.items->impact, IMPACT_KILLS);
    const MapReport *report =
        CHECKED(.text = closet, .lump = "UMAPINFO", .content = "map MAP01 { bossaction = Fatso, 11, 0 }");
    assert_int_equal(report->findings.items->impact, IMPACT_EXIT);
}

static void only_what_happens_in_the_target_costs_anything(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "bonuses", .options = {.has_target = true, .target = ENGINE_BOOM});
    assert_true(report->findings.count > 0);
    for (int32_t i = 0; i < report->findings.count; i++)
        assert_int_equal(report->findings.items[i].impact, IMPACT_NONE);
}

static void add_earlier_bonus(Level *level) {
    LIST_PUSH(level->things, level->things.items[1]);
    level->things.items[1].type = 2015;
    level->things.items[1].x += 64;
}

static void findings_are_ranked_by_what_they_cost(void **state) {
    (void)state;
    const MapReport *report = CHECKED(.file = "key-on-ledge", .edit = add_earlier_bonus);
    assert_findings(report, "error snap 2 vanilla+boom+mbf; error snap 1 vanilla+boom+mbf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jam_costs_what_lies_beyond_it),
        cmocka_unit_test(a_way_round_counts_only_if_the_player_can_take_it),
        cmocka_unit_test(a_key_that_jumps_costs_what_it_opens),
        cmocka_unit_test(a_switch_behind_the_keys_own_door_does_not_bring_it_down),
        cmocka_unit_test(a_loss_that_a_long_jump_avoids_is_an_estimate),
        cmocka_unit_test(monsters_that_stay_shut_in_cost_kills),
        cmocka_unit_test(a_boss_that_stays_shut_in_costs_the_exit_that_its_death_gives),
        cmocka_unit_test(only_what_happens_in_the_target_costs_anything),
        cmocka_unit_test(findings_are_ranked_by_what_they_cost),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
