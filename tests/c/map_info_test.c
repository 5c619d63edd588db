/* UMAPINFO and OPTIONS lumps: what is read, and what is refused and why. tests/game compares their effects. */
#include "defs/map_info.h"
#include "support/loading.h"
#include "support/sample_game.h"

static MapInfo info;
static EditedDefs edited;
static Error error;

static int release(void **state) {
    (void)state;
    map_info_free(&info);
    edited_free(&edited);
    return 0;
}

static bool try_read(const char *text, bool has_episodes) {
    release(NULL);
    edited_open(&edited);
    return map_info_read(&info, text_bytes(text), has_episodes, &edited, &error);
}

static void an_entry_gives_its_exits_texts_and_boss_actions(void **state) {
    (void)state;
    assert_true(try_read("\xef\xbb\xbfMAP map07 // one\r\n{ levelname = \"a } \\\" b\" /* two\n*/ NEXT = \"MAP12\"\r\n"
                         "intertext = \"ab\\n\", \"c\\x41\" intertextsecret = clear partime = 0x10 other = 1.5, -2, x\n"
                         "bossaction = Fatso, 23, 666 bossaction = deh_actor_200, 11, 0 bossaction = Demon, 23, 0 }",
                         false));
    const MapEntry *entry = map_info_find(&info, (MapNumber){0, 7});
    assert_int_equal(entry->exits[0].map.number, 12);
    assert_false(entry->exits[1].is_given);
    assert_int_equal(entry->exits[0].text_length, 6);
    assert_int_equal(entry->exits[1].text_length, TEXT_CLEARED);
    assert_int_equal(entry->par_tics, 16 * TICS_PER_SECOND);
    assert_int_equal(entry->boss_actions.count, 2);
    assert_memory_equal(entry->boss_actions.items, (&(BossAction){8, 23, 666}), sizeof(BossAction));
    assert_int_equal(entry->boss_actions.items[1].type, edited_type(&edited, 200));
    assert_null(map_info_find(&info, (MapNumber){0, 8}));
}

static void a_later_entry_replaces_an_earlier_and_defaults_fill_it(void **state) {
    (void)state;
    assert_true(try_read("map E1M2 { next = \"E2M1\" } map E1M2 {} map E1M8 {} map E2M8 { next = \"E3M1\" }", true));
    assert_int_equal(map_info_find(&info, (MapNumber){1, 2})->exits[0].map.number, 3);
    assert_int_equal(map_info_find(&info, (MapNumber){1, 8})->ending, ENDING_USUAL);
    assert_int_equal(map_info_find(&info, (MapNumber){2, 8})->ending, ENDING_UNSAID);
}

static void a_mistake_is_named_with_its_line(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"\nmap MAP1 {}", "line 2: 'MAP1' stands where a map of this game, such as MAP01, should be"},
        {"map E1M1 {}", "'E1M1' stands where a map of this game"},
        {"map MAP01 {\r\n\r\nnext = MAP02 }", "line 3: 'MAP02' stands where a map's name in quotes"},
        {"map MAP01 {\nlevelname = \"a\n}", "line 2: a text has no closing quote"},
        {"map MAP01 { partime = 1.5 }", "'1.5' stands where a whole number"},
        {"map MAP01 { endcast = yes }", "true or false"},
        {"map MAP01 { bossaction = Mancubus, 23, 1 }", "'Mancubus' stands where a kind of thing"},
        {"map MAP01 { music \"a\" }", "where '=' should be"},
        {"map MAP01 { music = \"a\"", "it ends where a setting's name or '}' should be"},
        {"episode E1M1", "where 'map' should be"},
        {"\xff\xfem", "it is UTF-16"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(try_read(cases[i][0], false));
        assert_contains(error.message, cases[i][1]);
    }
}

static void a_game_follows_the_order_and_names_the_file_at_fault(void **state) {
    (void)state;
    static Playback playback;
    Buffer demo = sample_demo_at(COMPLEVEL_MBF21, 2, 2000, 1);
    Buffer good = wad_with_lump("UMAPINFO", text_bytes("map MAP02 { next = \"MAP01\" }"));
    Buffer bad = wad_with_lump("UMAPINFO", text_bytes("map MAP02 {"));
    NamedFile run = {"run.lmp", buffer_bytes(&demo)},
              files[] = {{"game.wad", sample_iwad()}, {"info.wad", buffer_bytes(&good)}};
    assert_true(playback_open(&playback, run, files, 2, 0, &error));
    while (!playback.has_ended)
        assert_true(playback_step(&playback, &error));
    assert_string_equal(world_of(&playback.game)->level->name.text, "MAP01");
    playback_close(&playback);
    files[1].bytes = buffer_bytes(&bad);
    assert_false(playback_open(&playback, run, files, 2, 0, &error));
    assert_contains(error.message, "info.wad: its UMAPINFO lump cannot be read, line 1");
    playback_close(&playback);
    buffer_free(&demo);
    buffer_free(&good);
    buffer_free(&bad);
}

static void an_options_lump_changes_only_what_it_names(void **state) {
    (void)state;
    PortOptions options =
        port_options_read(text_bytes("# a note\r\ncomp_falloff 1\r\ncomp_ledgeblock   0\nplayer_helpers 9\nsound 1"));
    assert_int_equal(port_option(&options, PORT_player_helpers), 3);
    assert_int_equal(port_option(&options, PORT_friend_distance), 128);
    assert_true(rules_with_options(RULES_MBF21, &options) == (RULES_MBF21 & ~(RULE_TORQUE | RULE_LEDGE_BLOCK)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_gives_its_exits_texts_and_boss_actions),
        cmocka_unit_test(a_later_entry_replaces_an_earlier_and_defaults_fill_it),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(a_game_follows_the_order_and_names_the_file_at_fault),
        cmocka_unit_test(an_options_lump_changes_only_what_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
