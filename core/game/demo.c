#include "game/demo.h"

#include "game/footer.h"
#include "sim/overruns.h"
#include "wad/archive.h"
#include "wad/little_endian.h"

enum {
    AT_SKILL = 1,
    AT_EPISODE,
    AT_MAP,
    AT_DEATHMATCH,
    AT_RESPAWN,
    AT_FAST,
    AT_NO_MONSTERS,
    AT_VIEWER,
    AT_PLAYERS,
    HEADER_SIZE = AT_PLAYERS + MAX_PLAYERS
};
enum { VERSION_1_4 = 104, VERSION_1_7 = 107, VERSION_1_9 = 109, VERSION_TAS = 110, VERSION_LONG_TICS = 111 };
enum { END_MARKER = 0x80, MAX_DEMO_MEGABYTES = 256 };

/* NULL for a version that no port writes. */
static const char *other_format(int32_t version) {
    return version < SKILL_NIGHTMARE          ? "Doom 1.2 or earlier"
           : version == VERSION_TAS           ? "TASDoom"
           : version >= 200 && version <= 202 ? "Boom"
           : version == 203                   ? "MBF"
           : version >= 210 && version <= 214 ? "PrBoom"
           : version == 221                   ? "MBF21"
           : version == 255                   ? "a port's own extended"
                                              : NULL;
}

static bool check_version(Bytes file, Error *error) {
    if (!file.size)
        return fail(error, "it is empty");
    if (file_holds_lumps(file))
        return fail(error, file_is_archive(file) ? "it is an archive, not a demo: unpack the .lmp file first"
                                                 : "it is a WAD, not a demo");
    int32_t version = file.data[0];
    if ((version >= VERSION_1_4 && version <= VERSION_1_9) || version == VERSION_LONG_TICS)
        return file.size >= HEADER_SIZE || fail(error, "it is cut short in its header");
    if (other_format(version))
        return fail(error,
                    "its version is %d, of %s format; only Doom 1.9 demos (109, or 111 with long tics) can be played",
                    version, other_format(version));
    return fail(error, "it is not a demo, or its version (%d) is unknown", version);
}

static bool read_header(Demo *demo, const uint8_t *header, Error *error) {
    GameSetup *setup = &demo->setup;
    *setup = (GameSetup){.skill = lesser(header[AT_SKILL] + 1, SKILL_NIGHTMARE),
                         .map = {header[AT_EPISODE], header[AT_MAP]},
                         .viewer = header[AT_VIEWER],
                         .fast = header[AT_FAST],
                         .overruns = RULES_OVERRUNS,
                         .options = {.is_netgame = header[AT_PLAYERS + 1],
                                     .respawns = header[AT_RESPAWN],
                                     .no_monsters = header[AT_NO_MONSTERS],
                                     .deathmatch = header[AT_DEATHMATCH],
                                     .spechit_address = USUAL_SPECHIT_ADDRESS}};
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        setup->is_present[i] = header[AT_PLAYERS + i];
        demo->player_count += setup->is_present[i];
    }
    if (setup->viewer >= MAX_PLAYERS || !setup->is_present[setup->viewer])
        return fail(error,
                    "it is not a demo, or its header is damaged: it was recorded by player %d, who is not in the game",
                    setup->viewer + 1);
    return true;
}

static size_t size_of_input(const Demo *demo) {
    return demo->has_long_tics ? 5 : 4;
}

bool demo_read(Demo *demo, Bytes file, int32_t complevel, Warnings *warnings, Error *error) {
    *demo = (Demo){0};
    if (!check_version(file, error) || !read_header(demo, file.data, error))
        return false;
    if (file.size > (size_t)MAX_DEMO_MEGABYTES << 20)
        return fail(error, "it is larger than %d MB", MAX_DEMO_MEGABYTES);
    demo->version = file.data[0];
    demo->has_long_tics = demo->version == VERSION_LONG_TICS;
    demo->inputs = file.data + HEADER_SIZE;
    size_t end = HEADER_SIZE, step = size_of_input(demo);
    while (end + step <= file.size && file.data[end] != END_MARKER)
        end += step;
    demo->tic_count = (int32_t)((end - HEADER_SIZE) / step) / demo->player_count;
    demo->is_cut = end == file.size || file.data[end] != END_MARKER;
    demo->was_made_for_doom_1 = demo->setup.map.episode > 1;
    if (!demo->is_cut)
        read_footer((Bytes){file.data + end, file.size - end}, &demo->setup, &demo->was_made_for_doom_1, warnings);
    if (complevel)
        demo->setup.complevel = complevel;
    complevel = demo->setup.complevel;
    if (complevel && (complevel < COMPLEVEL_DOOM_2 || complevel > COMPLEVEL_FINAL))
        return fail(error, "it needs a compatibility level other than 2, 3 or 4, and only those can be played");
    if (!complevel && demo->version < VERSION_1_7)
        return fail(error,
                    "its version is %d, from before Doom 1.7; name compatibility level 2 to try it as a Doom 1.9 demo",
                    demo->version);
    return true;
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
