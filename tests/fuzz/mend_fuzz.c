/* Damages a map that has a jam, a key that jumps and a long line 0, then checks it, mends it and writes it back. The
 * input is also read as an ignore file. */
#include "check/fix/mend.h"
#include "map/wad_writer.h"
#include "scene/scene.h"
#include "support/exercise.h"

enum { CHECK_WORK = 30000000 };

static const char sample_scene[] = "scene 1\n"
                                   "sector room floor 0 ceiling 256 rect 0 0 768 384\n"
                                   "sector lift floor 0 ceiling 256 rect 256 96 384 240\n"
                                   "sector pit floor -64 ceiling 256 rect 256 64 384 96\n"
                                   "sector ledge floor 96 ceiling 256 type 9 rect 272 256 400 384\n"
                                   "sector block floor 128 ceiling 256 rect 768 128 896 256\n"
                                   "sector lintel floor 0 ceiling 64 rect 752 128 768 256\n"
                                   "sector far floor 0 ceiling 128 rect 896 0 2600 384\n"
                                   "line long 2600 0 896 0\n"
                                   "line call 0 128 0 192 special 62 tag lift\n"
                                   "line lower 0 256 0 320 special 23 tag block\n"
                                   "line lock 2600 320 2600 256 special 135 tag ledge\n"
                                   "line way_out 2600 192 2600 128 special 11\n"
                                   "line teleporter 1000 32 1064 32 special 97 tag ledge\n"
                                   "thing player player 48 160\n"
                                   "thing key red-keycard 300 246\n"
                                   "thing imp imp 784 192\n"
                                   "thing arrival teleport-exit 336 340\n";

static Buffer sample_file(void) {
    static Buffer made;
    Scene scene = {0};
    Error error = {0};
    if (!made.size && !(scene_parse(&scene, text_bytes(sample_scene), "", &error) &&
                        scene_compile(&scene, NULL, &error) && wad_write(&made, scene.level, scene.blockmap, &error)))
        abort();
    scene_free(&scene);
    Buffer copy = {0};
    buffer_append(&copy, made.data, made.size);
    return copy;
}

/* Returns how many causes were fixed. */
static int32_t mend(Bytes file, const Wad *wad, const IgnoreList *ignored) {
    Check *check = check_map(wad, wad->maps.items, &(CheckOptions){.work_limit = CHECK_WORK, .skill = 4});
    int32_t fixed = 0;
    if (!check_report(check)->is_skipped) {
        Mending mending = mend_map(check, &(MendOptions){.takes_all = true, .ignored = ignored});
        LumpChanges changes = {0};
        Buffer rewritten = {0};
        Error error = {0};
        map_edit_list(&mending.edit, &changes);
        bool is_written = file_rewrite(&rewritten, file, wad, changes.items, changes.count, &error);
        for (int32_t i = 0; is_written && i < mending.causes.count; i++)
            fixed += mending.causes.items[i].fate == FATE_FIXED;
        buffer_free(&rewritten);
        free(changes.items);
        mending_free(&mending);
    }
    check_free(check);
    return fixed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer file = sample_file();
    IgnoreList ignored = {0};
    Wad wad = {0};
    Error error = {0};
    ignore_list_read(&ignored, (Bytes){data, size}, NULL, &error);
    poke(&file, (Bytes){data, size});
    bool has_map = wad_open(&wad, buffer_bytes(&file), &error) && wad.maps.count;
    int32_t fixed = has_map ? mend(buffer_bytes(&file), &wad, &ignored) : 0;
    /* Undamaged, the sample must get as far as its fixes, or the rest would test little. */
    if (size < 4 && fixed < 2)
        abort();
    free(ignored.items);
    wad_free(&wad);
    buffer_free(&file);
    return 0;
}
