/* Finding maps in a WAD, and loading their records strictly and leniently. */
#include "map/finish.h"
#include "map/locate.h"
#include "support/loading.h"
#include "wad/little_endian.h"
#include "wad/map_limits.h"

static const LoadOptions strict = {0}, lenient = {.lenient = true};

static void a_written_level_loads_as_it_was(void **state) {
    (void)state;
    Level built;
    sample_level(&built);
    LooseLumps lumps = sample_lumps();
    assert_int_equal(lumps.count, 1 + MAP_LUMP_COUNT);
    LoadReport report;
    Level level = loaded(&lumps, strict, &report);
    assert_int_equal(report.note_count, 0);
    assert_true(report.oracle_runs[LOAD_AS_VANILLA] && report.oracle_runs[LOAD_AS_BOOM] &&
                report.oracle_runs[LOAD_AS_MBF]);
    assert_int_equal(level.map_number, 1);
    assert_same_tree(&level, &built);
    assert_memory_equal(level.things.items, built.things.items, 4 * sizeof(MapThing));
    const char *lists = "0 0 3 4 6|0 3 5 6|0 3 7 10|0 2 3|0 0 4|0 4 5|0 7 8 9 10|0 2|0 0 1|0 1|0 1|0 1 2";
    assert_lists(&built.blockmap, lists);
    assert_lists(&level.blockmap, lists);
    assert_int_equal(level.lines.items[SAMPLE_SWITCH].special, 62);
    assert_int_equal(level.lines.items[4].front, 1);
    assert_true(level.lines.items[4].rising && !level.lines.items[5].rising);

    Level copy;
    level_copy(&copy, &level);
    level_free(&level);
    const Sector *lift = &copy.sectors.items[1];
    assert_memory_equal(copy.sector_lines.items + lift->first_line, ((int32_t[]){4, 5, 6}), 3 * sizeof(int32_t));
    assert_memory_equal(&copy.blockmap.blockboxes[1], (&(BlockRange){0, 1, 0, 1}), sizeof(BlockRange));
    assert_int_equal(lift->floor_texture, 0);
    assert_int_equal(level_sector_at(&copy, 150 * UNIT, 120 * UNIT), 1);
    level_free(&copy);
    level_free(&built);
}

static void an_unclosed_sector_gets_the_engines_short_bounds(void **state) {
    (void)state;
    Level level = {0};
    DRAW_SHAPE(&level, 0, NONE, {100, 100}, {0, 0}, {0, 100});
    level.lines.count = 1;
    level_finish(&level);
    assert_int_equal(level.sectors.items[0].bounds.west, 0);
    assert_int_equal(level.sectors.items[0].bounds.east, INT32_MIN);
    level_free(&level);
}

static void what_is_not_a_whole_wad_is_named(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", "empty"}, {"hello", "not a WAD"}, {"PK\3\4", "ZIP"}, {"Rar!", "RAR"}, {"PWAD\1", "cut short"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_load_refused(&(Buffer){(char *)cases[i][0], strlen(cases[i][0]), 0}, lenient, cases[i][1]);
    LooseLumps lumps = sample_lumps();
    Buffer file = lumps_to_wad(&lumps);
    set_word(&file, file.size - (size_t)9 * WAD_ENTRY_SIZE + 2, 100);
    assert_load_refused(&file, lenient, "LINEDEFS lump lies past the end");
    file.size--;
    assert_load_refused(&file, lenient, "directory lies past its end");
    buffer_free(&file);
}

static void maps_are_listed_with_their_formats(void **state) {
    (void)state;
    const char *const names[] = {"MAP01",    "THINGS", "GL_MAP01", "GL_VERT",  "MAP02",  "THINGS",
                                 "BEHAVIOR", "DM1",    "TEXTMAP",  "BEHAVIOR", "ENDMAP", "MAP01",
                                 "LINEDEFS", "\33[2J", "LINEDEFS", "LEAFS"};
    LooseLumps lumps = {0};
    for (int i = 0; i < COUNT_OF(names); i++)
        lumps_add(&lumps, names[i]);
    Buffer file = lumps_to_wad(&lumps);
    Wad wad;
    Error error;
    assert_true(wad_open(&wad, buffer_bytes(&file), &error));
    assert_null(wad_find_map(&wad, "MAP09", &error));
    assert_string_equal(error.message, "it has no map MAP09, only MAP01, MAP02, DM1, MAP01, ?[2J");
    assert_true(wad.maps.items[0].is_replaced);
    assert_ptr_equal(wad_find_map(&wad, "map01", &error), &wad.maps.items[3]);
    const char *const reasons[] = {"LINEDEFS lump is missing", "Hexen", "UDMF", "SIDEDEFS lump is missing", "Doom 64"};
    for (int i = 0; i < COUNT_OF(reasons); i++) {
        Level level;
        assert_false(level_load(&level, &wad, &wad.maps.items[i], &lenient, NULL, &error));
        assert_contains(error.message, reasons[i]);
    }
    wad_free(&wad);
    buffer_free(&file);
}

static void assert_repaired_to_sample(LooseLumps *lumps, LoadNoteKind kind, const char *reason) {
    Level level = repaired(lumps, kind, reason);
    assert_int_equal(level.lines.count, SAMPLE_LINES);
    assert_int_equal(level_sector_at(&level, 150 * UNIT, 120 * UNIT), 1);
    assert_int_equal(level.blockmap.columns, 4);
    level_free(&level);
}

static void missing_foreign_and_reordered_lumps_are_tolerated(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    const char *const built[] = {"SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP"};
    for (int i = 0; i < COUNT_OF(built); i++)
        lumps_remove(&lumps, built[i]);
    assert_repaired_to_sample(&lumps, NOTE_LUMPS, "lacks SEGS, SSECTORS, NODES, REJECT, BLOCKMAP");

    for (int32_t at = 1; at <= 5; at += 4) {
        lumps = sample_lumps();
        buffer_add_text(lumps_insert(&lumps, at, "EDITOR"), "grid 8");
        assert_repaired_to_sample(&lumps, NOTE_LUMPS, at == 1 ? "THINGS is not in its usual place" : "SEGS is not");
    }

    lumps = sample_lumps();
    LooseLump first = lumps.items[1];
    lumps.items[1] = lumps.items[8];
    lumps.items[8] = first;
    assert_repaired_to_sample(&lumps, NOTE_LUMPS, "THINGS is not in its usual place");
}

static void odd_names_and_missing_starts_are_tolerated(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    lumps.items[0].name = lump_name("ARENA");
    assert_repaired_to_sample(&lumps, NOTE_ODD_NAME, "its name");
    lumps = sample_lumps();
    lumps_remove(&lumps, "MAP01");
    assert_repaired_to_sample(&lumps, NOTE_ODD_NAME, "its name");
    lumps = sample_lumps();
    set_word(lumps_content(&lumps, "THINGS"), 6, 11);
    assert_repaired_to_sample(&lumps, NOTE_NO_PLAYER_START, "no player 1 start");
}

static void broken_lines_are_repaired(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    set_word(lumps_content(&lumps, "LINEDEFS"), 2 * LINEDEF_SIZE + 10, NO_INDEX);
    Level level = repaired(&lumps, NOTE_SIDES_REPAIRED, "linedef 2 lacks a front side");
    assert_int_equal(level.lines.items[2].sides[SIDE_FRONT], 0);
    level_free(&level);

    lumps = sample_lumps();
    set_word(lumps_content(&lumps, "LINEDEFS"), (size_t)3 * LINEDEF_SIZE, 999);
    level = repaired(&lumps, NOTE_SIDES_REPAIRED, "linedef 3 lacks a vertex");
    assert_int_equal(level.lines.items[3].ray.dx, 0);
    level_free(&level);
}

static void the_engines_own_repairs_are_made_strictly_too(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    set_word(lumps_content(&lumps, "LINEDEFS"), 4, LINE_TWO_SIDED | LINE_SECRET);
    set_word(lumps_content(&lumps, "LINEDEFS"), 12, SAMPLE_SIDES);
    set_word(lumps_content(&lumps, "SIDEDEFS"), 4 * SIDEDEF_SIZE + 28, 2);
    LoadReport report;
    Level level = loaded(&lumps, strict, &report);
    assert_int_equal(level.lines.items[0].back, NONE);
    assert_int_equal(level.lines.items[0].flags, LINE_SECRET);
    assert_int_equal(level.lines.items[4].front, 0);
    assert_int_equal(report.note_count, 2);
    assert_true(report.oracle_runs[LOAD_AS_VANILLA]);
    level_free(&level);
}

static void counts_are_limited(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    buffer_clear(lumps_content(&lumps, "SECTORS"));
    assert_unusable(&lumps, "no sectors");
    lumps = sample_lumps();
    for (int32_t i = SAMPLE_LINES; i <= MAX_MAP_RECORDS; i++)
        buffer_append(lumps_content(&lumps, "LINEDEFS"), (uint8_t[LINEDEF_SIZE]){0}, LINEDEF_SIZE);
    assert_unusable(&lumps, "65536 linedefs; the limit is 65535");
}

static void heretic_is_told_by_its_things(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    lumps.items[0].name = lump_name("E1M1");
    set_word(lumps_content(&lumps, "THINGS"), 2 * THING_SIZE + 6, 1204);
    Buffer file = lumps_to_wad(&lumps);
    Level level;
    Error error;
    assert_true(try_load(&level, &file, lenient, NULL, &error)); /* the imp is Doom's */
    assert_true(level.is_episodic);
    level_free(&level);
    set_word(&file, WAD_HEADER_SIZE + THING_SIZE + 6, 66);
    assert_load_refused(&file, lenient, "Heretic");
    buffer_free(&file);
}

static void an_options_lump_stops_only_mbf_and_mbf21(void **state) {
    (void)state;
    LooseLumps lumps = sample_lumps();
    lumps_add(&lumps, "OPTIONS");
    Buffer file = lumps_to_wad(&lumps);
    assert_load_refused(&file, (LoadOptions){.as = LOAD_AS_MBF}, "OPTIONS");
    assert_load_refused(&file, (LoadOptions){.as = LOAD_AS_MBF21}, "OPTIONS");
    Level level;
    LoadReport report;
    Error error;
    assert_true(try_load(&level, &file, strict, &report, &error));
    assert_true(report.oracle_runs[LOAD_AS_BOOM] && !report.oracle_runs[LOAD_AS_MBF]);
    assert_false(report.oracle_runs[LOAD_AS_MBF21]);
    level_free(&level);
    buffer_free(&file);
}

static void add_two_textures(LooseLumps *lumps, const char *lump, const char *first, const char *second, int height) {
    Buffer *out = lumps_add(lumps, lump);
    write_32(out, 2);
    write_32(out, 12);
    write_32(out, 34);
    for (int i = 0; i < 2; i++) {
        buffer_append(out, lump_name(i ? second : first).text, LUMP_NAME_SIZE);
        write_32(out, 0);
        write_32(out, (uint32_t)(height + i) << 16 | 64);
        buffer_append(out, (uint8_t[6]){0}, 6);
    }
}

static void assert_heights(LooseLumps *lumps, const Wad *iwad, int32_t first, int32_t lift) {
    set_word(lumps_content(lumps, "LINEDEFS"), 6, 30);
    LoadReport report;
    Level level = loaded(lumps, (LoadOptions){.iwad = iwad}, &report);
    assert_int_equal(level.first_texture_height, first);
    assert_int_equal(level.sides.items[0].lower_height, TEXTURE_IS_FIRST);
    assert_int_equal(level.sides.items[4].lower_height, lift);
    assert_int_equal(load_noted(&report, NOTE_TEXTURE_HEIGHTS), first == TEXTURE_HEIGHT_UNKNOWN);
    level_free(&level);
}

static void texture_heights_come_from_the_wad_then_the_iwad(void **state) {
    (void)state;
    LooseLumps lumps = {0};
    add_two_textures(&lumps, "TEXTURE1", "FIRST", "OTHER", 72);
    add_two_textures(&lumps, "TEXTURE2", "STARTAN2", "STARTAN2", 128);
    Buffer file = lumps_to_wad(&lumps);
    Wad iwad;
    Error error;
    assert_true(wad_open(&iwad, buffer_bytes(&file), &error));

    lumps = sample_lumps();
    assert_heights(&lumps, NULL, TEXTURE_HEIGHT_UNKNOWN, TEXTURE_HEIGHT_UNKNOWN);
    lumps = sample_lumps();
    assert_heights(&lumps, &iwad, 72, 128);
    lumps = sample_lumps();
    add_two_textures(&lumps, "TEXTURE1", "FIRST", "STARTAN2", 16);
    assert_heights(&lumps, &iwad, 16, 17);
    lumps = sample_lumps();
    add_two_textures(&lumps, "TEXTURE2", "A", "B", 16);
    assert_heights(&lumps, &iwad, 72, TEXTURE_IS_FIRST);
    lumps = sample_lumps();
    write_32(lumps_add(&lumps, "TEXTURE1"), 5);
    assert_repaired_to_sample(&lumps, NOTE_LUMPS, "TEXTURE1 lump is damaged");
    wad_free(&iwad);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_level_loads_as_it_was),
        cmocka_unit_test(an_unclosed_sector_gets_the_engines_short_bounds),
        cmocka_unit_test(what_is_not_a_whole_wad_is_named),
        cmocka_unit_test(maps_are_listed_with_their_formats),
        cmocka_unit_test(missing_foreign_and_reordered_lumps_are_tolerated),
        cmocka_unit_test(odd_names_and_missing_starts_are_tolerated),
        cmocka_unit_test(broken_lines_are_repaired),
        cmocka_unit_test(the_engines_own_repairs_are_made_strictly_too),
        cmocka_unit_test(counts_are_limited),
        cmocka_unit_test(heretic_is_told_by_its_things),
        cmocka_unit_test(an_options_lump_stops_only_mbf_and_mbf21),
        cmocka_unit_test(texture_heights_come_from_the_wad_then_the_iwad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
