/* Emscripten's C library knows nothing of Node's terminal, so the command asks Node. */
#include <emscripten.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <unistd.h>

// clang-format off
EM_JS(int, node_is_terminal, (int descriptor), { return require("node:tty").isatty(descriptor); });
EM_JS(int, node_columns, (void), { return process.stdout.columns || 0; });
// clang-format on

int isatty(int descriptor) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    return node_is_terminal(descriptor);
}

int ioctl(int descriptor, int request, ...) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    if (request != TIOCGWINSZ || !node_is_terminal(descriptor))
        return -1;
    va_list values;
    va_start(values, request);
    *va_arg(values, struct winsize *) = (struct winsize){.ws_col = (unsigned short)node_columns()};
    va_end(values);
    return 0;
}
