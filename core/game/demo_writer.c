#include "game/demo_writer.h"

#include "game/demo_header.h"
#include "sim/overruns.h"

int32_t complevel_of_rules(Rules rules) {
    return rules == RULES_VANILLA ? COMPLEVEL_DOOM_2
           : rules == RULES_BOOM  ? COMPLEVEL_BOOM
           : rules == RULES_MBF   ? COMPLEVEL_MBF
           : rules == RULES_MBF21 ? COMPLEVEL_MBF21
                                  : 0;
}

GameSetup usual_setup(Rules rules, int32_t skill, MapNumber map) {
    GameSetup setup = {.complevel = complevel_of_rules(rules),
                       .skill = skill,
                       .map = map,
                       .is_present = {true},
                       .overruns = GAME_OVERRUNS,
                       .options.spechit_address = USUAL_SPECHIT_ADDRESS};
    /* Given, so that an OPTIONS lump can no more change the game than it can change the demo. */
    for (PortOption option = 0; setup.complevel >= COMPLEVEL_BOOM && option < PORT_OPTION_COUNT; option++)
        give_option(&setup.port_options, option, port_option(&setup.port_options, option));
    return setup;
}

static void put(Buffer *out, uint32_t value, int size) {
    while (size--)
        buffer_add_char(out, (char)(value >> 8 * size));
}

static void pad_to(Buffer *out, size_t size) {
    while (out->size < size)
        put(out, 0, 1);
}

static void put_options(Buffer *out, const GameSetup *setup, PortOption first, PortOption last) {
    for (PortOption option = first; option <= last; option++)
        put(out, (uint32_t)port_option(&setup->port_options, option), option == PORT_friend_distance ? 2 : 1);
}

static void put_option(Buffer *out, const GameSetup *setup, PortOption option) {
    put_options(out, setup, option, option);
}

static void put_game(Buffer *out, const GameSetup *setup) {
    put(out, (uint32_t)setup->skill - 1, 1);
    put(out, (uint32_t)greater(setup->map.episode, 1), 1);
    put(out, (uint32_t)setup->map.number, 1);
    put(out, setup->options.deathmatch, 1);
}

static void put_monster_switches(Buffer *out, const GameSetup *setup) {
    put(out, setup->options.respawns, 1);
    put(out, setup->fast, 1);
    put(out, setup->options.no_monsters, 1);
}

/* G_WriteOptions */
static void put_boom_options(Buffer *out, const GameSetup *setup) {
    size_t end = out->size + OPTIONS_SIZE;
    put_options(out, setup, PORT_monsters_remember, PORT_allow_pushers);
    put(out, 0, 1);
    put_option(out, setup, PORT_player_bobbing);
    put_monster_switches(out, setup);
    put_option(out, setup, PORT_demo_insurance);
    put(out, setup->seed, 4);
    if (setup->complevel == COMPLEVEL_MBF) {
        put_options(out, setup, PORT_monster_infighting, PORT_player_helpers);
        put(out, 0, 2);
        put_options(out, setup, PORT_friend_distance, FIRST_MBF21_OPTION - 1);
    }
    pad_to(out, end);
}

static void put_mbf21_options(Buffer *out, const GameSetup *setup) {
    put_option(out, setup, PORT_monsters_remember);
    put_option(out, setup, PORT_weapon_recoil);
    put_option(out, setup, PORT_player_bobbing);
    put_monster_switches(out, setup);
    put(out, setup->seed, 4);
    put_options(out, setup, PORT_monster_infighting, PORT_monkeys);
    put(out, PORT_OPTION_COUNT - PORT_comp_telefrag, 1);
    put_options(out, setup, PORT_comp_telefrag, PORT_OPTION_COUNT - 1);
}

static void put_only_player(Buffer *out, size_t places) {
    put(out, 1, 1);
    pad_to(out, out->size + places - 1);
}

static void put_doom_header(Buffer *out, const GameSetup *setup) {
    put(out, VERSION_1_9, 1);
    put_game(out, setup);
    put_monster_switches(out, setup);
    put(out, 0, 1); /* the player who recorded it */
    put_only_player(out, MAX_PLAYERS);
}

static void put_port_header(Buffer *out, const GameSetup *setup) {
    bool is_boom = setup->complevel == COMPLEVEL_BOOM, is_mbf21 = setup->complevel == COMPLEVEL_MBF21;
    put(out, is_boom ? VERSION_BOOM : is_mbf21 ? VERSION_MBF21 : VERSION_MBF, 1);
    buffer_append(out, is_boom ? "\035Boom\xe6" : "\035MBF\xe6", SIGNATURE_SIZE);
    if (!is_mbf21)
        put(out, 0, 1); /* not Boom's compatibility mode */
    put_game(out, setup);
    put(out, 0, 1);
    (is_mbf21 ? put_mbf21_options : put_boom_options)(out, setup);
    put_only_player(out, PORT_PLAYERS);
}

void demo_write(Buffer *out, const GameSetup *setup, const TicInput *inputs, int32_t tic_count) {
    (setup->complevel < COMPLEVEL_BOOM ? put_doom_header : put_port_header)(out, setup);
    for (const TicInput *input = inputs; input < inputs + tic_count; input++) {
        put(out, (uint8_t)input->forward, 1);
        put(out, (uint8_t)input->sideways, 1);
        if (setup->complevel == COMPLEVEL_MBF21) /* whose demos always have a low byte */
            put(out, 0, 1);
        put(out, (uint16_t)input->turn / TURN_STEP, 1);
        put(out, input->buttons, 1);
    }
    put(out, DEMO_END_MARKER, 1);
}
