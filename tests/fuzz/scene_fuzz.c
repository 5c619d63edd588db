/* Reads the input as a scene. */
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_scene((Bytes){data, size});
    return 0;
}
