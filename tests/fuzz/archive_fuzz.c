/* Reads the input as a file, and as damage to a ZIP that holds a patch and a PK3. */
#include "support/exercise.h"

static Buffer sample_archive(void) {
    LooseLumps lumps = sample_lumps();
    Buffer wad = lumps_to_wad(&lumps);
    const ZipInput files[] = {{"maps/e1m2.wad", buffer_bytes(&wad), false}, {"COMPLVL", text_bytes("boom"), true}};
    Buffer pk3 = make_zip(files, COUNT_OF(files));
    const ZipInput outer[] = {{"a/b.deh", text_bytes("Thing 12\nWidth = 65536\n"), false},
                              {"c.pk3", buffer_bytes(&pk3), true}};
    Buffer zip = make_zip(outer, COUNT_OF(outer));
    buffer_free(&pk3);
    buffer_free(&wad);
    return zip;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_file((Bytes){data, size});
    Buffer zip = sample_archive();
    poke(&zip, (Bytes){data, size});
    exercise_file(buffer_bytes(&zip));
    buffer_free(&zip);
    return 0;
}
