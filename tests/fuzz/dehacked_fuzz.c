/* Reads the input as a patch file for the sample game, and as the DEHACKED lump of the sample WAD. */
#include "../c/support/sample_game.h"
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t complevels[] = {COMPLEVEL_DOOM_2, COMPLEVEL_MBF21, COMPLEVEL_MBF, COMPLEVEL_MBF21};
    Buffer demo = sample_demo_at(complevels[size % COUNT_OF(complevels)], 1, 250, (uint32_t)size);
    exercise_game(buffer_bytes(&demo), (Bytes){data, size});
    buffer_free(&demo);

    LooseLumps lumps = sample_lumps();
    buffer_append(lumps_add(&lumps, "DEHACKED"), data, size);
    exercise_lumps(&lumps);
    return 0;
}
