#include "support/test_art.h"
#include "view/art.h"
#include "view/looks.h"

#include <setjmp.h>

#include <cmocka.h>

#define BYTES(text) ((Bytes){(const uint8_t *)(text), sizeof(text) - 1})
/* One column of the given height, whose posts follow at once. */
#define COLUMN(height) "\1\0" height "\0\0\0\0\14\0\0\0"

static Image *decode(Bytes lump) {
    return image_from_patch(&(Budget){MAX_ART_TEXELS}, lump);
}

static void posts_leave_gaps_and_count_on_in_tall_patches(void **state) {
    (void)state;
    Image *image = decode(BYTES(COLUMN("\x2c\1") "\2\1\0A\0"
                                                 "\xfe\0\0\0"
                                                 "\x10\2\0BC\0\xff"));
    assert_int_equal(image->height, 300);
    assert_int_equal(image->texels[1], CLEAR);
    assert_int_equal(image->texels[2], 'A');
    assert_int_equal(image->texels[254 + 16 + 1], 'C');
    free(image);
}

static void damaged_patches_are_refused(void **state) {
    (void)state;
    Bytes whole = BYTES(COLUMN("\2\0") "\0\2\0AB\0\xff");
    for (size_t size = 0; size <= whole.size; size++) {
        uint8_t *cut = duplicate(whole.data, size, 1);
        Image *image = decode((Bytes){cut, size});
        assert_int_equal(image != NULL, size == whole.size);
        free(image);
        free(cut);
    }
    assert_null(decode(BYTES(COLUMN("\0\0") "\xff")));
    assert_null(decode(BYTES(COLUMN("\1\x10") "\xff")));
    assert_null(decode(BYTES("\x89PNG\r\n\x1a\n\0\0\0\15IHDR")));
}

static void decoding_stops_when_the_budget_is_spent(void **state) {
    (void)state;
    Budget budget = {5000};
    Bytes tall = BYTES(COLUMN("\0\x10") "\xff");
    Image *first = image_from_patch(&budget, tall);
    assert_non_null(first);
    assert_null(image_from_patch(&budget, tall));
    assert_false(image_paint(&budget, first, first, 0, 0));
    free(first);
}

static void later_wads_replace_patches_and_rotations(void **state) {
    (void)state;
    Wad game = test_art(), patch = {0};
    add_test_lump(&patch, "ROWS", BYTES(COLUMN("\1\0") "\0\1\0A\0\xff"));
    add_test_lump(&patch, "SS_START", BYTES(""));
    add_test_lump(&patch, "TROOA0", BYTES(COLUMN("\1\0") "\0\1\0B\0\xff"));
    Art *art = art_create((const Wad *[]){&game, &patch}, 2);
    bool mirrored;
    assert_int_equal(art_texture(art, lump_name("ROWS"))->texels[0], 'A');
    assert_int_equal(art_texture(art, lump_name("ROWS"))->height, ROWS_HEIGHT);
    assert_int_equal(art_sprite(art, "TROO", 'A', 7, &mirrored)->texels[0], 'B');
    assert_false(mirrored);
    art_free(art);
    wad_free(&game);
    wad_free(&patch);
}

static void what_is_missing_or_damaged_comes_back_plain(void **state) {
    (void)state;
    Wad wad = test_art();
    add_test_lump(&wad, "ROWS", BYTES("rubbish"));
    add_test_lump(&wad, TINTS_LUMP, BYTES("ROWS\0\0\0\0\x50\x50\x50"));
    for (int count = 0; count < 2; count++) {
        Art *art = art_create(&(const Wad *){&wad}, count);
        bool mirrored;
        assert_null(art_find_texture(art, lump_name("ROWS")));
        assert_null(art_sprite(art, "FATT", 'A', 3, &mirrored));
        const Image *wall = art_texture(art, lump_name("ROWS")), *flat = art_flat(art, lump_name("NOSUCH"));
        assert_int_equal(flat->width * flat->height, FLAT_SIDE * FLAT_SIDE);
        assert_in_range(art_palette(art)->colours[flat->texels[FLAT_SIDE + 1]].green, 64, 160);
        if (count)
            assert_int_equal(wall->texels[FLAT_SIDE + 1], 0x50);
        art_free(art);
    }
    wad_free(&wad);
}

static void every_visible_thing_has_a_sprite_and_a_figure(void **state) {
    (void)state;
    int unseen = 0;
    for (int32_t type = 0; type < LABORATORY_TYPES; type++) {
        const ThingType *info = &laboratory.types[type];
        SeenThing thing = {.type = type, .status = STATUS_LOOSE, .radius = info->radius, .height = info->height};
        Look look;
        if (look_of_thing(&look, &(Snapshot){0}, &thing))
            assert_true(look.sprite && look.width > 0 && look.height > 0);
        else
            unseen++;
    }
    assert_int_equal(unseen, 4); /* three markers and the dead lost soul */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(posts_leave_gaps_and_count_on_in_tall_patches),
        cmocka_unit_test(damaged_patches_are_refused),
        cmocka_unit_test(decoding_stops_when_the_budget_is_spent),
        cmocka_unit_test(later_wads_replace_patches_and_rotations),
        cmocka_unit_test(what_is_missing_or_damaged_comes_back_plain),
        cmocka_unit_test(every_visible_thing_has_a_sprite_and_a_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
