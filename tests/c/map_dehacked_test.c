/* DEHACKED patches. */
#include "defs/dehacked.h"
#include "support/loading.h"

static ThingType types[THING_TYPE_COUNT];

static DehackedReport patch(const char *text) {
    memcpy(types, game_thing_types, sizeof types);
    DehackedReport report = {0};
    Error error;
    assert_true(dehacked_apply(types, text_bytes(text), &report, &error));
    return report;
}

static const ThingType *numbered(int32_t editor_number) {
    int32_t type = thing_type_numbered(types, editor_number);
    assert_int_not_equal(type, NONE);
    return &types[type];
}

static void things_are_numbered_as_in_the_engine(void **state) {
    (void)state;
    const int32_t cases[][2] = {{1, 1},     {2, 3004}, {6, 66},    {9, 67},  {12, 3001}, {18, 69}, {28, 87},
                                {31, 2035}, {42, 14},  {44, 2018}, {63, 83}, {100, 34},  {137, 81}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_print(&text, "Thing %d\nWidth = 12345\n", cases[i][0]);
        assert_int_equal(patch(text.data).changed, 1);
        assert_int_equal(numbered(cases[i][1])->radius, 12345);
        buffer_free(&text);
    }
}

static void sizes_flags_and_numbers_change(void **state) {
    (void)state;
    DehackedReport report = patch("\xef\xbb\xbfTHING\t12 (Imp = small)\r\n# a comment\r\nheight=0x100000 # 16\r\n"
                                  "Hit points = 60\r\nID # = 4000\r\nBits = -1073741818\r\nFirst moving frame = 0\r\n"
                                  "Mass = 0\r\nDropped item = 64\r\nPain sound = 3\r\n\r\n"
                                  "Thing 100\nBits = SOLID+nogravity | SPAWNCEILING, TRANSLUCENT\n"
                                  "Thing 10\nSpeed = 983040\nThing 32\nSpeed = 327680\nMissile damage = 9");
    assert_int_equal(report.changed, 9);
    assert_int_equal(report.unread_line, 0);
    const ThingType *imp = numbered(4000);
    assert_int_equal(imp->height, 16 * UNIT);
    assert_int_equal(imp->flags, THING_SOLID | THING_SHOOTABLE);
    assert_int_equal(imp->mass, 1);
    assert_int_equal(imp->drops, 2007);
    assert_int_equal(numbered(34)->flags, THING_SOLID | THING_NO_GRAVITY | THING_HANGS);
    assert_true(types[TYPE_MANCUBUS_SHOT].speed == 15 && types[TYPE_MANCUBUS_SHOT].fast_speed == 15);
    assert_true(types[TYPE_IMP_SHOT].speed == 5 && types[TYPE_IMP_SHOT].fast_speed == 20);
    assert_int_equal(types[TYPE_IMP_SHOT].damage, 9);
}

static void other_blocks_and_nonsense_are_passed_over(void **state) {
    (void)state;
    DehackedReport report = patch("Text 9 10\nThing 1\r\nWidth = 1\n\nThing 2\nWidth = wide\nFrame 3\nWidth = 1\n"
                                  "Thing 3\n\nWidth = 1\n[STRINGS]\nHeight = 2\n");
    assert_int_equal(report.changed, 0);
    assert_int_equal(report.unread_line, 6);
    Error error;
    assert_false(dehacked_apply(types, (Bytes){(const uint8_t *)"T\0h\0i\0n\0g\0", 10}, &report, &error));
    assert_contains(error.message, "not plain text");
}

static void a_new_thing_takes_the_place_of_an_unused_decoration(void **state) {
    (void)state;
    const char *text = "Thing 200\nID # = 5000\nWidth = 65536\nThing 5\nID # = 5001\nThing 34\nID # = 5002\n";
    assert_int_equal(patch(text).left_out, 3);
    assert_int_equal(types[TYPE_ROCKET].editor_number, 0);

    LooseLumps lumps = {0};
    buffer_add_text(lumps_add(&lumps, "DEHACKED"), text);
    buffer_add_text(lumps_add(&lumps, "DEHACKED"), "Thing 200\nBits = 2\n");
    Buffer file = lumps_to_wad(&lumps);
    Wad wad;
    Level level;
    Error error;
    DehackedReport report = {0};
    sample_level(&level);
    level.things.items[1].type = 5000;
    level.things.items[2].type = 81;
    level.things.items[3].type = 5002;
    assert_true(wad_open(&wad, buffer_bytes(&file), &error) && dehacked_apply_to_level(&level, &wad, &report, &error));
    memcpy(types, level.thing_types, sizeof types);
    assert_int_equal(report.left_out, 0);
    assert_true(numbered(5000)->radius == UNIT && numbered(5000)->flags == THING_SOLID);
    assert_int_equal(numbered(5002)->radius, 11 * UNIT);
    assert_string_equal(numbered(81)->name, "brain-stem");
    assert_int_equal(thing_type_numbered(types, 5001), NONE);
    level_free(&level);
    wad_free(&wad);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_are_numbered_as_in_the_engine),
        cmocka_unit_test(sizes_flags_and_numbers_change),
        cmocka_unit_test(other_blocks_and_nonsense_are_passed_over),
        cmocka_unit_test(a_new_thing_takes_the_place_of_an_unused_decoration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
