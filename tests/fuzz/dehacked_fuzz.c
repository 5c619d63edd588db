/* Reads the input as a patch file, and as the DEHACKED lump of the sample WAD. */
#include "defs/dehacked.h"
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ThingType types[LABORATORY_TYPES];
    Error error;
    memcpy(types, game_thing_types, sizeof types);
    dehacked_apply(types, (Bytes){data, size}, &(DehackedReport){0}, &error);

    LooseLumps lumps = sample_lumps();
    buffer_append(lumps_add(&lumps, "DEHACKED"), data, size);
    exercise_lumps(&lumps);
    return 0;
}
