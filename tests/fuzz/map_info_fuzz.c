/* Reads the input as an OPTIONS lump, and as a UMAPINFO lump for a game that soon leaves its first map. */
#include "../c/support/sample_game.h"
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    port_options_read((Bytes){data, size});
    Buffer demo = sample_demo_at(size % 2 ? COMPLEVEL_MBF21 : COMPLEVEL_DOOM_2, 2, 600, 1);
    Buffer wad = wad_with_lump("UMAPINFO", (Bytes){data, size});
    exercise_game(buffer_bytes(&demo), buffer_bytes(&wad));
    buffer_free(&demo);
    buffer_free(&wad);
    return 0;
}
