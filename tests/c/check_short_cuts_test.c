/* The checker's short cuts, beside the long way. */
#include "check/report/findings.h"
#include "check/search/aiming.h"
#include "map/finish.h"
#include "script/trace.h"
#include "support/checking.h"

static void no_shot_that_is_passed_over_comes_through(void **state) {
    (void)state;
    Check *check = run_check(
        (CheckInput){.text = "sector yard floor 0 ceiling 256 rect -900 -900 900 900\nvoid rect -302 -400 -300 400\n"
                             "void rect -280 -263 280 -260\nvoid polygon 100 300 300 100 302 102 102 302\n"
                             "sector door floor 0 ceiling 0 rect 350 -200 352 80\nsector step floor 48 ceiling 256 "
                             "rect -200 200 80 202\n"
                             "thing player player 800 800\nthing it mancubus 0 0"});
    MapSearch *search = &check->search;
    search->work_left = INT64_MAX;
    int32_t passed_over = 0, through = 0;
    for (int32_t i = 0; i < 20 * search->modes.count; i++) {
        Plan plan = plan_for(search->modes.items[i % search->modes.count], 1, NONE);
        plan.kind = PLAN_FIREBALL;
        plan.shot = i % 2 ? TYPE_MANCUBUS_SHOT : TYPE_BARON_SHOT;
        plan.stand = (Point){from_units(i), from_units(-i / 2)};
        bool is_hopeful[HEADINGS];
        find_hopeful_headings(search, &plan, is_hopeful);
        for (int32_t heading = 0; heading < HEADINGS; heading++) {
            plan.heading = heading * HEADING_STEP;
            play(search, &plan, NULL);
            assert_true(is_hopeful[heading] || !search->trial->observer.outcomes.count);
            passed_over += !is_hopeful[heading];
            through += search->trial->observer.outcomes.count;
        }
    }
    assert_true(through > 100 && passed_over > 10 * search->modes.count * HEADINGS);
}

static void print_a_run(MapSearch *search, Mode mode, Buffer *out) {
    Plan plan = plan_for(mode, NONE, 0);
    play(search, &plan, NULL);
    trace_dump(out, search->trial->world);
}

static void borrowed_worlds_play_as_new_ones_do(void **state) {
    (void)state;
    Check *check = run_check((CheckInput){.file = "storeroom"});
    for (int32_t change = 0; change < 2 * check->level.things.count; change++) {
        Level level;
        level_copy(&level, &check->level);
        level.things.items[change / 2].x += 9;
        level.sectors.items[change % level.sectors.count].ceiling += 8 * UNIT;
        Buffer dumps[2] = {0};
        for (int borrows = 0; borrows < 2; borrows++) {
            MapSearch search;
            search_open(&search, &level, &level, &check->definitions, &check->load, &check->search.options);
            search.lender = borrows ? &check->search : NULL;
            for (int32_t i = 0; i < search.modes.count; i++)
                print_a_run(&search, search.modes.items[i], &dumps[borrows]);
            search_close(&search);
        }
        assert_string_equal(dumps[0].data, dumps[1].data);
        buffer_free(&dumps[0]);
        buffer_free(&dumps[1]);
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shot_that_is_passed_over_comes_through),
        cmocka_unit_test(borrowed_worlds_play_as_new_ones_do),
    };
    return cmocka_run_group_tests(tests, NULL, release_check);
}
