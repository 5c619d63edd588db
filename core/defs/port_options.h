/* The settings of Boom, MBF and MBF21 that bear on play. A demo's header gives them, and so can an OPTIONS lump. */
#ifndef DEFS_PORT_OPTIONS_H
#define DEFS_PORT_OPTIONS_H

#include "base/buffer.h"

// clang-format off
/* X(name, MBF21's default, the most that a lump may give). Those from comp_telefrag on are in an MBF21 header's order. */
#define PORT_OPTIONS(X) \
    X(monsters_remember, 1, 1) X(variable_friction, 1, 0) X(weapon_recoil, 0, 1) X(allow_pushers, 1, 0) \
    X(player_bobbing, 1, 0) X(demo_insurance, 0, 0) X(monster_infighting, 1, 1) X(player_helpers, 0, 3) \
    X(friend_distance, 128, 999) X(monster_backing, 0, 1) X(monster_avoid_hazards, 1, 1) X(monster_friction, 1, 1) \
    X(help_friends, 0, 1) X(dog_jumping, 1, 1) X(monkeys, 0, 1) \
    X(comp_telefrag, 0, 1) X(comp_dropoff, 0, 1) X(comp_vile, 0, 1) X(comp_pain, 0, 1) X(comp_skull, 0, 1) \
    X(comp_blazing, 0, 1) X(comp_doorlight, 0, 1) X(comp_model, 0, 1) X(comp_god, 0, 1) X(comp_falloff, 0, 1) \
    X(comp_floors, 0, 1) X(comp_skymap, 0, 1) X(comp_pursuit, 1, 1) X(comp_doorstuck, 0, 1) X(comp_staylift, 0, 1) \
    X(comp_zombie, 1, 1) X(comp_stairs, 0, 1) X(comp_infcheat, 0, 1) X(comp_zerotags, 0, 1) \
    X(comp_respawn, 0, 1) X(comp_soul, 0, 1) X(comp_ledgeblock, 1, 1) X(comp_friendlyspawn, 1, 1) \
    X(comp_voodooscroller, 0, 1) X(comp_reservedlineflag, 1, 1)

#define X(name, usual, most) PORT_##name,
typedef enum { PORT_OPTIONS(X) PORT_OPTION_COUNT, FIRST_MBF21_OPTION = PORT_comp_respawn } PortOption;
#undef X
// clang-format on

/* Zeroed, it gives none. */
typedef struct {
    uint64_t given; /* a bit for each PortOption */
    uint16_t values[PORT_OPTION_COUNT];
} PortOptions;

/* An OPTIONS lump: a name and a number on each line. As in the engine, any other line is passed over. */
PortOptions port_options_read(Bytes lump);
/* The value given, or else MBF21's default. */
int32_t port_option(const PortOptions *options, PortOption option);

static inline bool is_given(const PortOptions *options, PortOption option) {
    return options->given >> option & 1;
}

static inline void give_option(PortOptions *options, PortOption option, int32_t value) {
    options->given |= (uint64_t)1 << option;
    options->values[option] = (uint16_t)value;
}

#endif
