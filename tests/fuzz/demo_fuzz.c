/* Reads the input as a demo, and plays it in the sample game. */
#include "support/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_game((Bytes){data, size}, (Bytes){0});
    return 0;
}
