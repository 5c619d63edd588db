/* Emscripten's C library knows nothing of Node's terminal, so the command asks Node. */
#include <emscripten.h>
#include <unistd.h>

// clang-format off
EM_JS(int, node_is_terminal, (int descriptor), { return require("node:tty").isatty(descriptor); });
// clang-format on

int isatty(int descriptor) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    return node_is_terminal(descriptor);
}
