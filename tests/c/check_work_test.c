/* The limit on work follows what a map needs. */
#include "check/report/findings.h"
#include "support/checking.h"

static void a_crowded_arena_is_checked_in_full(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add_text(&text, "sector arena floor 0 ceiling 256 rect -7000 -7000 7000 7000\n"
                           "thing player player -6950 -6950\n");
    for (int32_t i = 0; i < 400; i++)
        buffer_print(&text, "thing b%d baron %d %d\n", i, i % 20 * 600 - 6000, i / 20 * 600 - 6000);
    const MapReport *report = CHECKED(.text = text.data);
    assert_true(report->is_complete);
    assert_string_equal(buffer_text(&report->notes), "");
    buffer_free(&text);
}

static void scatter_vertices(Level *level) {
    for (int32_t i = 8; i < level->vertices.count; i += 5)
        level->vertices.items[i].x += (i % 2 ? 20000 : -20000) * UNIT;
}

static void a_damaged_map_is_cut_short_soon_and_says_so(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_add_text(&text, "sector hall floor 0 ceiling 256 rect 0 0 1400 1400\nthing player player 32 32\n");
    for (int32_t i = 0; i < 100; i++) {
        int32_t x = 100 + i % 10 * 128, y = 100 + i / 10 * 128;
        buffer_print(&text, "sector p%d floor 16 ceiling 256 rect %d %d %d %d\n", i, x, y, x + 64, y + 64);
    }
    assert_true(CHECKED(.text = text.data)->is_complete);
    const Check *check = run_check((CheckInput){.text = text.data, .edit = scatter_vertices});
    assert_false(check->report.is_complete);
    assert_contains(buffer_text(&check->report.notes), "the limit on work was reached");
    assert_in_range(check->search.options.work_limit, 1, 100000000); /* a tenth of a second */
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowded_arena_is_checked_in_full),
        cmocka_unit_test(a_damaged_map_is_cut_short_soon_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
