#include "defs/port_options.h"

#include "base/memory.h"
#include "math/fixed.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = 80 };

#define X(name, usual, most) {#name, usual, most},
static const struct {
    const char *name;
    int16_t usual, most;
} known[PORT_OPTION_COUNT] = {PORT_OPTIONS(X)};
#undef X

int32_t port_option(const PortOptions *options, PortOption option) {
    return is_given(options, option) ? options->values[option] : known[option].usual;
}

static void read_line(PortOptions *options, const char *line) {
    char name[LINE_SIZE];
    int value;
    if (sscanf(line, "%79s %d", name, &value) != 2)
        return;
    for (PortOption option = 0; option < PORT_OPTION_COUNT; option++)
        if (known[option].most && !strcmp(strcmp(name, "comp_respawnfix") ? name : "comp_respawn", known[option].name))
            give_option(options, option, clamp(value, 0, known[option].most));
}

PortOptions port_options_read(Bytes lump) {
    PortOptions options = {0};
    for (size_t at = 0; at < lump.size && lump.data[at];) {
        char line[LINE_SIZE] = {0};
        for (int size = 0; size < LINE_SIZE - 1 && at < lump.size && lump.data[at] && !strchr(line, '\n'); size++)
            line[size] = (char)lump.data[at++];
        read_line(&options, line);
    }
    return options;
}
