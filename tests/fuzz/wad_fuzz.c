/* Reads the input as a file, and as damage to the sample WAD. If its size is odd, nodes and blockmap must be built. */
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_file((Bytes){data, size});

    LooseLumps lumps = sample_lumps();
    if (size % 2) {
        const char *const built[] = {"SEGS", "SSECTORS", "NODES", "BLOCKMAP"};
        for (int i = 0; i < COUNT_OF(built); i++)
            lumps_remove(&lumps, built[i]);
    }
    /* One texture, so that its reader is reached. */
    buffer_append(lumps_add(&lumps, "TEXTURE1"), (uint8_t[40]){1, [4] = 8, [8] = 'A', [20] = 8, [22] = 8, [28] = 1},
                  40);
    Buffer file = lumps_to_wad(&lumps);
    poke(&file, (Bytes){data, size});
    exercise_file(buffer_bytes(&file));
    buffer_free(&file);
    return 0;
}
