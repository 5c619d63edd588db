/* DEHACKED patches. */
#include "support/loading.h"
#include "wad/patches.h"

static PatchedLaboratory made;
static const ThingType *types;

static DehackedReport patch(const char *text) {
    EditedDefs edited;
    DehackedReport report = {0};
    edited_open(&edited);
    assert_true(dehacked_apply(&edited, text_bytes(text), false, &report, &(Error){0}));
    edited_finish(&edited);
    patched_laboratory_free(&made);
    laboratory_of(&made, &edited.defs);
    edited_free(&edited);
    types = made.defs.types;
    return report;
}

static const ThingType *numbered(int32_t editor_number) {
    int32_t type = thing_type_numbered(&made.defs, editor_number);
    assert_int_not_equal(type, NONE);
    return &made.defs.types[type];
}

static void the_laboratory_is_doom_without_behaviour(void **state) {
    (void)state;
    patch("");
    assert_int_equal(made.defs.type_count, LABORATORY_TYPES);
    assert_int_equal(made.changed, 0);
}

static void things_are_numbered_as_in_the_engine(void **state) {
    (void)state;
    const int32_t cases[][2] = {{1, 1},     {2, 3004}, {6, 66},    {9, 67},  {12, 3001}, {18, 69}, {28, 87},
                                {31, 2035}, {42, 14},  {44, 2018}, {63, 83}, {100, 34},  {137, 81}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_print(&text, "Thing %d\nWidth = 12345\n", cases[i][0]);
        patch(text.data);
        assert_int_equal(made.changed, 1);
        assert_int_equal(numbered(cases[i][1])->radius, 12345);
        buffer_free(&text);
    }
}

static void sizes_flags_and_numbers_change(void **state) {
    (void)state;
    DehackedReport report = patch("THING\t12 (Imp = small)\r\n# a comment\r\nheight =0x100000 # 16\r\n"
                                  "Hit points = 60\r\nID # = 4000\r\nBits = -1073741818\r\nFirst moving frame = 0\r\n"
                                  "Mass = 0\r\nDropped item = 64\r\nPain sound = 3\r\n\r\n"
                                  "Thing 100\nBits = SOLID+nogravity | SPAWNCEILING, TRANSLUCENT\n\n"
                                  "Thing 10\nSpeed = 983040\n\nThing 32\nSpeed = 327680\nMissile damage = 9");
    assert_int_equal(made.changed, 4);
    assert_int_equal(report.unread_line, 0);
    const ThingType *imp = numbered(4000);
    assert_int_equal(imp->height, 16 * UNIT);
    assert_int_equal(imp->flags, THING_SOLID | THING_SHOOTABLE | THING_FRIEND);
    assert_int_equal(imp->mass, 1);
    assert_int_equal(types[imp->drops].editor_number, 2007);
    assert_int_equal(numbered(34)->flags, THING_SOLID | THING_NO_GRAVITY | THING_HANGS);
    assert_true(types[TYPE_MANCUBUS_SHOT].speed == 15 * UNIT && types[TYPE_MANCUBUS_SHOT].fast_speed == 15 * UNIT);
    assert_true(types[TYPE_IMP_SHOT].speed == 5 * UNIT && types[TYPE_IMP_SHOT].fast_speed == 20 * UNIT);
    assert_int_equal(types[TYPE_IMP_SHOT].damage, 9);
}

static void other_blocks_and_nonsense_are_passed_over(void **state) {
    (void)state;
    DehackedReport report = patch("Text 9 10\nThing 1\r\nWidth = 1\n\nThing 2\nWidth = wide\n\nFrame 3\nWidth = 1\n\n"
                                  "Thing 3\n\nWidth = 1\n[STRINGS]\nHeight = 2\n");
    assert_int_equal(made.changed, 1);
    assert_int_equal(numbered(3004)->radius, 0); /* which is what the engine makes of a word */
    assert_int_equal(report.unread_line, 6);
    Error error;
    EditedDefs edited;
    edited_open(&edited);
    assert_false(dehacked_apply(&edited, (Bytes){(const uint8_t *)"T\0h\0i\0n\0g\0", 10}, false, &report, &error));
    edited_free(&edited);
    assert_contains(error.message, "not plain text");
}

static void things_that_gain_a_number_join_the_laboratory(void **state) {
    (void)state;
    LooseLumps lumps = {0};
    buffer_add_text(lumps_add(&lumps, "DEHACKED"), "Thing 200\nID # = 5000\nWidth = 65536\n\nThing 34\nID # = 5002\n");
    buffer_add_text(lumps_add(&lumps, "DEHACKED"), "Thing 200\nBits = 2\n");
    Buffer file = lumps_to_wad(&lumps);
    Wad wad;
    Error error;
    patched_laboratory_free(&made);
    assert_true(wad_open(&wad, buffer_bytes(&file), &error) &&
                laboratory_of_wad(&made, &wad, NULL, 0, &(DehackedReport){0}, &error));
    assert_true(numbered(5000)->radius == UNIT && numbered(5000)->flags == THING_SOLID);
    assert_int_equal(numbered(5002)->radius, 11 * UNIT);
    assert_string_equal(numbered(81)->name, "brain-stem");
    wad_free(&wad);
    buffer_free(&file);
}

static void a_heading_that_the_engine_misses_is_missed_and_named(void **state) {
    (void)state;
    DehackedReport report = patch("\xef\xbb\xbfThing 12\nWidth = 1\n");
    assert_int_equal(made.changed, 0);
    assert_contains(cause_of_unread(&report), "byte-order mark");
    report = patch("Thing 12\nWidth=1\n");
    assert_int_equal(made.changed, 0);
    assert_contains(cause_of_unread(&report), "a space before each =");
    /* Without an empty line before it, the second heading leaves its settings to the first. */
    assert_int_equal(patch("Thing 12\nWidth = 1\nThing 2\nHeight = 2\n").unread_line, 3);
    assert_int_equal(numbered(3001)->height, 2);
}

static void a_stray_line_takes_up_a_block_again_in_a_lump_as_in_a_file(void **state) {
    (void)state;
    for (int is_lump = 0; is_lump <= 1; is_lump++) {
        EditedDefs edited;
        edited_open(&edited);
        assert_true(dehacked_apply(&edited, text_bytes("[PARS]\npar 1 5\n\npar 2 6\n"), is_lump, &(DehackedReport){0},
                                   &(Error){0}));
        assert_int_equal(edited.defs.pars.maps[1], 6);
        edited_free(&edited);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_laboratory_is_doom_without_behaviour),
        cmocka_unit_test(things_are_numbered_as_in_the_engine),
        cmocka_unit_test(sizes_flags_and_numbers_change),
        cmocka_unit_test(other_blocks_and_nonsense_are_passed_over),
        cmocka_unit_test(a_heading_that_the_engine_misses_is_missed_and_named),
        cmocka_unit_test(a_stray_line_takes_up_a_block_again_in_a_lump_as_in_a_file),
        cmocka_unit_test(things_that_gain_a_number_join_the_laboratory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
