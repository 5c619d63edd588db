#include "game/demo.h"

#include "game/demo_header.h"
#include "game/footer.h"
#include "wad/little_endian.h"

enum { MAX_DEMO_MEGABYTES = 256 };

static size_t size_of_input(const Demo *demo) {
    return demo->has_long_tics ? 5 : 4;
}

/* Only a Doom 1.9 demo leaves it open. */
static bool choose_complevel(Demo *demo, int32_t of_header, int32_t wanted, Error *error) {
    int32_t level = demo->setup.complevel = of_header ? of_header : wanted ? wanted : demo->setup.complevel;
    if (of_header)
        return !wanted || wanted == of_header ||
               fail(error, "its header sets compatibility level %d, so it cannot be played at level %d", level, wanted);
    if (level && (level < COMPLEVEL_DOOM_2 || level > COMPLEVEL_FINAL))
        return fail(error, "it needs a compatibility level other than 2, 3 or 4, which a Doom 1.9 demo must have here");
    if (!level && demo->version < VERSION_1_7)
        return fail(error,
                    "its version is %d, from before Doom 1.7; name compatibility level 2 to try it as a Doom 1.9 demo",
                    demo->version);
    return true;
}

bool demo_read(Demo *demo, Bytes file, int32_t complevel, Warnings *warnings, Error *error) {
    *demo = (Demo){0};
    DemoHeader header;
    if (!demo_header_read(&header, file, error))
        return false;
    if (file.size > (size_t)MAX_DEMO_MEGABYTES << 20)
        return fail(error, "it is larger than %d MB", MAX_DEMO_MEGABYTES);
    *demo = (Demo){.version = header.version,
                   .setup = header.setup,
                   .has_long_tics = header.has_long_tics,
                   .inputs = file.data + header.size};
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        demo->player_count += demo->setup.is_present[i];
    size_t end = header.size, step = size_of_input(demo);
    while (end + step <= file.size && file.data[end] != DEMO_END_MARKER)
        end += step;
    demo->tic_count = (int32_t)((end - header.size) / step) / demo->player_count;
    demo->is_cut = end == file.size || file.data[end] != DEMO_END_MARKER;
    demo->was_made_for_doom_1 = demo->setup.map.episode > 1;
    demo->footer = (Bytes){file.data + end, demo->is_cut ? 0 : file.size - end};
    read_footer(demo->footer, &demo->setup, &demo->was_made_for_doom_1, warnings);
    return choose_complevel(demo, header.setup.complevel, complevel, error);
}

void demo_inputs(const Demo *demo, int32_t tic, TicInput inputs[MAX_PLAYERS]) {
    size_t size = size_of_input(demo);
    const uint8_t *at = demo->inputs + (size_t)tic * (size_t)demo->player_count * size;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        inputs[i] = (TicInput){0};
        if (!demo->setup.is_present[i])
            continue;
        inputs[i] = (TicInput){(int8_t)at[0], (int8_t)at[1],
                               (int16_t)(demo->has_long_tics ? read_u16(at + 2) : at[2] << 8), at[size - 1]};
        at += size;
    }
}
