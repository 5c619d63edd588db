/* ZIP and PK3 files. */
#include "level/archive.h"
#include "support/loading.h"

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
        {"complvl.lmp", text_bytes("boom"), false},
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
    assert_refused(zipped("a.zip", zipped("b.zip", zipped("c.wad", sample_file()))),
                   "a.zip/b.zip: archives are nested");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_archive_reads_as_one_wad),
        cmocka_unit_test(faults_name_the_member),
        cmocka_unit_test(bombs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
