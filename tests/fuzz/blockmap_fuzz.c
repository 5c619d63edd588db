/* Reads the input as the sample's BLOCKMAP, as damage to it, and as damage to the vertices of a map with an empty one.
 */
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    LooseLumps lumps = sample_lumps();
    Buffer *blockmap = lumps_content(&lumps, "BLOCKMAP");
    buffer_clear(blockmap);
    buffer_append(blockmap, data, size);
    exercise_lumps(&lumps);

    lumps = sample_lumps();
    poke(lumps_content(&lumps, "BLOCKMAP"), (Bytes){data, size});
    exercise_lumps(&lumps);

    lumps = sample_lumps();
    buffer_clear(lumps_content(&lumps, "BLOCKMAP"));
    poke(lumps_content(&lumps, "VERTEXES"), (Bytes){data, size});
    exercise_lumps(&lumps);
    return 0;
}
