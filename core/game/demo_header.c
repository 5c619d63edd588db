#include "game/demo_header.h"

#include "sim/overruns.h"
#include "wad/archive.h"
#include "wad/little_endian.h"

#include <string.h>

enum { UMAPINFO_PREFIX_SIZE = 27 };

/* Reading goes on past the end, with zeros, so that the size is checked once. */
typedef struct {
    Bytes file;
    size_t at;
    GameSetup *setup;
} Reader;

static uint32_t take(Reader *reader, int size) {
    uint32_t value = 0;
    for (; size; size--, reader->at++)
        value = value << 8 | (reader->at < reader->file.size ? reader->file.data[reader->at] : 0);
    return value;
}

static void take_option(Reader *reader, PortOption option) {
    give_option(&reader->setup->port_options, option, (int32_t)take(reader, option == PORT_friend_distance ? 2 : 1));
}

static void take_options(Reader *reader, PortOption first, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        take_option(reader, first + i);
}

static void take_game(Reader *reader) {
    GameSetup *setup = reader->setup;
    setup->skill = lesser((int32_t)take(reader, 1) + 1, SKILL_NIGHTMARE);
    setup->map.episode = (int32_t)take(reader, 1);
    setup->map.number = (int32_t)take(reader, 1);
    setup->options.deathmatch = (uint8_t)take(reader, 1);
}

static void take_monster_switches(Reader *reader) {
    reader->setup->options.respawns = take(reader, 1);
    reader->setup->fast = take(reader, 1);
    reader->setup->options.no_monsters = take(reader, 1);
}

/* G_ReadOptions */
static void take_boom_options(Reader *reader) {
    size_t end = reader->at + OPTIONS_SIZE;
    take_options(reader, PORT_monsters_remember, PORT_player_bobbing - PORT_monsters_remember);
    reader->at++;
    take_option(reader, PORT_player_bobbing);
    take_monster_switches(reader);
    take_option(reader, PORT_demo_insurance);
    reader->setup->seed = take(reader, 4);
    if (reader->setup->complevel == COMPLEVEL_MBF) {
        take_option(reader, PORT_monster_infighting);
        take_option(reader, PORT_player_helpers);
        reader->at += 2;
        take_options(reader, PORT_friend_distance, FIRST_MBF21_OPTION - PORT_friend_distance);
    }
    reader->at = end;
}

static bool take_mbf21_options(Reader *reader, Error *error) {
    take_option(reader, PORT_monsters_remember);
    take_option(reader, PORT_weapon_recoil);
    take_option(reader, PORT_player_bobbing);
    take_monster_switches(reader);
    reader->setup->seed = take(reader, 4);
    take_options(reader, PORT_monster_infighting, PORT_comp_telefrag - PORT_monster_infighting);
    int32_t count = (int32_t)take(reader, 1), known = PORT_OPTION_COUNT - PORT_comp_telefrag;
    if (count > known)
        return fail(error, "it has %d compatibility options, and MBF21 has only %d", count, known);
    /* A demo from before these two were added plays as the engine then did. */
    give_option(&reader->setup->port_options, PORT_comp_voodooscroller, 1);
    give_option(&reader->setup->port_options, PORT_comp_reservedlineflag, 0);
    take_options(reader, PORT_comp_telefrag, count);
    return true;
}

static void take_players(Reader *reader, size_t places) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        reader->setup->is_present[i] = take(reader, 1);
    reader->at += places - MAX_PLAYERS;
    reader->setup->options.is_netgame = reader->setup->is_present[1];
}

static bool take_doom_header(Reader *reader) {
    take_game(reader);
    take_monster_switches(reader);
    reader->setup->viewer = (int32_t)take(reader, 1);
    take_players(reader, MAX_PLAYERS);
    return true;
}

static bool take_port_header(Reader *reader, int32_t version, Error *error) {
    reader->setup->complevel = version == VERSION_MBF21 ? COMPLEVEL_MBF21
                               : version == VERSION_MBF ? COMPLEVEL_MBF
                                                        : COMPLEVEL_BOOM;
    reader->at += SIGNATURE_SIZE + (version != VERSION_MBF21);
    take_game(reader);
    reader->setup->viewer = (int32_t)take(reader, 1);
    if (version != VERSION_MBF21)
        take_boom_options(reader);
    else if (!take_mbf21_options(reader, error))
        return false;
    take_players(reader, PORT_PLAYERS);
    return true;
}

/* NULL for one that can be played, and for a version that no port writes. */
static const char *other_format(Bytes file) {
    uint8_t start[SIGNATURE_SIZE + 2] = {0};
    memcpy(start, file.data, file.size < sizeof start ? file.size : sizeof start);
    int32_t version = start[0];
    return version < SKILL_NIGHTMARE                              ? "Doom 1.2, Heretic or Hexen"
           : version == VERSION_TAS                               ? "TASDoom"
           : version == 200 || version == 201                     ? "a Boom before 2.02"
           : version == VERSION_BOOM && start[SIGNATURE_SIZE + 1] ? "Boom in its compatibility mode"
           : version == VERSION_MBF && start[2] == 'B'            ? "LxDoom"
           : version >= 210 && version <= 214                     ? "PrBoom in its own format"
           : bytes_begin_with(file, "\xff\035DSDA")               ? "dsda-doom in its own format"
           : version == VERSION_EXTENDED                          ? "a port with its own format, such as Eternity"
                                                                  : NULL;
}

static bool check_kind(Bytes file, Error *error) {
    if (!file.size)
        return fail(error, "it is empty");
    if (file_holds_lumps(file))
        return fail(error, file_is_archive(file) ? "it is an archive, not a demo: unpack the .lmp file first"
                                                 : "it is a WAD, not a demo");
    int32_t version = file.data[0];
    if (other_format(file))
        return fail(error, "it is from %s (version %d); only Doom 1.9, Boom 2.02, MBF and MBF21 demos can be played",
                    other_format(file), version);
    return (version >= VERSION_1_4 && version <= VERSION_LONG_TICS) || version == VERSION_BOOM ||
           version == VERSION_MBF || version == VERSION_MBF21 ||
           fail(error, "it is not a demo, or its version (%d) is unknown", version);
}

bool demo_header_read(DemoHeader *header, Bytes file, Error *error) {
    /* PrBoom+ puts this before an ordinary header when a WAD has UMAPINFO. */
    size_t prefix = bytes_begin_with(file, "\xffPR+UM") ? UMAPINFO_PREFIX_SIZE : 0;
    if (prefix && file.size <= prefix)
        return fail(error, "it is cut short in its header");
    if (!check_kind((Bytes){file.data + prefix, file.size - prefix}, error))
        return false;
    int32_t version = file.data[prefix];
    *header = (DemoHeader){.version = version,
                           .setup = {.overruns = GAME_OVERRUNS, .options.spechit_address = USUAL_SPECHIT_ADDRESS},
                           .has_long_tics = version == VERSION_LONG_TICS || version == VERSION_MBF21};
    GameSetup *setup = &header->setup;
    Reader reader = {file, prefix + 1, setup};
    if (!(version < VERSION_BOOM ? take_doom_header(&reader) : take_port_header(&reader, version, error)))
        return false;
    header->size = reader.at;
    if (header->size > file.size)
        return fail(error, "it is cut short in its header");
    if (setup->viewer >= MAX_PLAYERS || !setup->is_present[setup->viewer])
        return fail(error,
                    "it is not a demo, or its header is damaged: it was recorded by player %d, who is not in the game",
                    setup->viewer + 1);
    return true;
}
