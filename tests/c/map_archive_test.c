/* ZIP and PK3 files. */
#include "support/loading.h"
#include "wad/archive.h"

enum { END_SIZE = 22, ENTRY_SIZE = 46, FLAGS_AT = 8, METHOD_AT = 10, CHECKSUM_AT = 16, SIZE_AT = 24 };

static Buffer sample_file(void) {
    LooseLumps lumps = sample_lumps();
    return lumps_to_wad(&lumps);
}

/* Frees the content. */
static Buffer zipped(const char *path, Buffer content) {
    Buffer zip = make_zip(&(ZipInput){path, buffer_bytes(&content), false}, 1);
    buffer_free(&content);
    return zip;
}

static void assert_refused(Buffer file, const char *reason) {
    Wad wad;
    Error error;
    assert_false(archive_open(&wad, buffer_bytes(&file), &error));
    assert_contains(error.message, reason);
    wad_free(&wad);
    buffer_free(&file);
}

static void an_archive_reads_as_one_wad(void **state) {
    (void)state;
    Buffer map = sample_file(), inner = zipped("maps/e2m3.wad", sample_file());
    const ZipInput inputs[] = {
        {"readme.txt", text_bytes("hello"), false}, {"__MACOSX/._one.wad", text_bytes("junk"), false},
        {"one.WAD", buffer_bytes(&map), false},     {"old\\two\33.wad", buffer_bytes(&map), true},
        {"game.pk3", buffer_bytes(&inner), true},   {"extras/sizes.bex", text_bytes("Thing 1"), false},
        {"complvl.lmp", text_bytes("boom"), false}, {"UMAPINFO.txt", text_bytes("map"), false},
    };
    Buffer zip = make_zip(inputs, COUNT_OF(inputs));
    Wad wad;
    Error error;
    assert_true(archive_open(&wad, buffer_bytes(&zip), &error));
    const char *const expected[][2] = {
        {"MAP01", "one.WAD"}, {"MAP01", "old\\two?.wad"}, {"E2M3", "game.pk3/maps/e2m3.wad"}};
    assert_int_equal(wad.maps.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const WadMap *found = &wad.maps.items[i];
        assert_string_equal(found->name.text, expected[i][0]);
        assert_string_equal(found->source, expected[i][1]);
        assert_false(found->is_replaced);
        Level level;
        assert_true(level_load(&level, &wad, found, &(LoadOptions){0}, NULL, &error));
        level_free(&level);
    }
    assert_memory_equal(wad_find(&wad, "DEHACKED")->bytes.data, "Thing 1", 7);
    assert_memory_equal(wad_find(&wad, "COMPLVL")->bytes.data, "boom", 4);
    assert_memory_equal(wad_find(&wad, "UMAPINFO")->bytes.data, "map", 3);
    assert_null(wad_find(&wad, "README"));
    wad_free(&wad);
    buffer_free(&zip);
    buffer_free(&inner);
    buffer_free(&map);
}

static Buffer with_entry_word(size_t at, uint32_t value) {
    Buffer zip = zipped("a.wad", sample_file());
    set_word(&zip, zip.size - END_SIZE - strlen("a.wad") - ENTRY_SIZE + at, value);
    return zip;
}

static void faults_name_the_member(void **state) {
    (void)state;
    assert_refused(with_entry_word(FLAGS_AT, 1), "a.wad: it is encrypted");
    assert_refused(with_entry_word(METHOD_AT, 14), "a.wad: it is packed by method 14");
    assert_refused(with_entry_word(CHECKSUM_AT, 0), "a.wad: it is damaged");
    assert_refused(with_entry_word(0, 0), "directory is damaged");
    assert_refused(zipped("b.wad", (Buffer){0}), "b.wad: it is empty");
    Buffer zip = zipped("a.wad", sample_file());
    zip.size--;
    assert_refused(zip, "cut short");
}

static void bombs_are_refused(void **state) {
    (void)state;
    assert_refused(with_entry_word(SIZE_AT + 2, 0x401), "unpacks to more than 64 MB");
    assert_refused(with_entry_word(SIZE_AT, 10), "its size or checksum");
    assert_refused(zipped("a.zip", with_entry_word(SIZE_AT + 2, 0x401)), "a.zip: the archive unpacks to more than");
}

static void an_archive_that_cannot_be_opened_is_named_and_the_rest_is_read(void **state) {
    (void)state;
    Buffer map = sample_file(), deep = zipped("b.zip", zipped("c.wad", sample_file()));
    Buffer half =
        make_zip((ZipInput[]){{"good.wad", buffer_bytes(&map), false}, {"bad.wad", text_bytes("?"), false}}, 2);
    const ZipInput inputs[] = {
        {"old/maps.7z", text_bytes("7z"), false}, {"deep.zip", buffer_bytes(&deep), false},
        {"half.pk3", buffer_bytes(&half), false}, {"cut.zip", {buffer_bytes(&half).data, half.size - 1}, false},
        {"one.wad", buffer_bytes(&map), false},
    };
    const char *const reasons[] = {"old/maps.7z: it is a 7-Zip archive", "deep.zip/b.zip: archives are nested",
                                   "half.pk3: bad.wad: it is not a WAD", "cut.zip: the archive has no directory"};
    Buffer zip = make_zip(inputs, COUNT_OF(inputs));
    Wad wad;
    Error error;
    assert_true(archive_open(&wad, buffer_bytes(&zip), &error));
    assert_int_equal(wad.maps.count, 1);
    assert_string_equal(wad.maps.items[0].source, "one.wad");
    assert_int_equal(wad.left_out.count, COUNT_OF(reasons));
    for (int i = 0; i < COUNT_OF(reasons); i++)
        assert_contains(wad.left_out.items[i], reasons[i]);
    wad_free(&wad);
    buffer_free(&zip);
    buffer_free(&half);
    buffer_free(&deep);
    buffer_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archive_reads_as_one_wad),
        cmocka_unit_test(faults_name_the_member),
        cmocka_unit_test(bombs_are_refused),
        cmocka_unit_test(an_archive_that_cannot_be_opened_is_named_and_the_rest_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
