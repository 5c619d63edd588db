#include "game/compatibility.h"

/* G_Compatibility. An option that a level lacks has this value, up to the level that made it a choice. */
static const struct {
    PortOption option;
    uint8_t value, chosen_from;
} fixed_options[] = {
    {PORT_monster_avoid_hazards, 0, COMPLEVEL_MBF}, {PORT_monster_friction, 0, COMPLEVEL_MBF},
    {PORT_dog_jumping, 0, COMPLEVEL_MBF},           {PORT_comp_dropoff, 1, COMPLEVEL_MBF},
    {PORT_comp_staylift, 1, COMPLEVEL_MBF},         {PORT_comp_respawn, 1, COMPLEVEL_MBF21},
    {PORT_comp_soul, 1, COMPLEVEL_MBF21},           {PORT_comp_friendlyspawn, 1, COMPLEVEL_MBF21},
};

/* Each rule holds when its option is on, or when it is off. */
static const struct {
    PortOption option;
    bool when;
    GameRules rules;
} optional_rules[] = {
    {PORT_monsters_remember, true, GAME_MONSTERS_REMEMBER},
    {PORT_variable_friction, false, GAME_NO_FRICTION},
    {PORT_weapon_recoil, true, GAME_RECOIL},
    {PORT_allow_pushers, false, GAME_NO_PUSHERS},
    {PORT_player_bobbing, false, GAME_NO_BOBBING},
    {PORT_demo_insurance, true, GAME_SEED_FOR_EACH_USE},
    {PORT_monster_infighting, false, GAME_NO_INFIGHTING},
    {PORT_monster_backing, true, GAME_MONSTERS_BACK_AWAY},
    {PORT_monster_avoid_hazards, true, GAME_MONSTERS_AVOID_CRUSHERS},
    {PORT_monster_friction, true, GAME_MONSTERS_FEEL_FRICTION},
    {PORT_help_friends, true, GAME_MONSTERS_HELP},
    {PORT_dog_jumping, true, GAME_DOGS_JUMP},
    {PORT_monkeys, true, GAME_MONSTERS_CLIMB},
    {PORT_comp_dropoff, false, GAME_MONSTERS_MIND_LEDGES},
    {PORT_comp_vile, false, GAME_NO_GHOSTS},
    {PORT_comp_pain, false, GAME_UNLIMITED_SOULS},
    {PORT_comp_skull, false, GAME_NO_SOULS_THROUGH_WALLS},
    {PORT_comp_doorlight, false, GAME_DOOR_LIGHTS},
    {PORT_comp_pursuit, false, GAME_MONSTERS_GIVE_UP},
    {PORT_comp_doorstuck, false, GAME_MONSTERS_LEAVE_DOORS},
    {PORT_comp_staylift, false, GAME_MONSTERS_STAY_ON_LIFTS},
    {PORT_comp_zombie, false, GAME_NO_ZOMBIE_EXITS},
    {PORT_comp_respawn, false, GAME_RESPAWN_IN_PLACE},
    {PORT_comp_soul, false, GAME_SOULS_BOUNCE_OFF_CEILINGS},
    {PORT_comp_friendlyspawn, false, GAME_SPAWNS_KEEP_OWN_SIDE},
};

void fill_in_options(GameSetup *setup, const PortOptions *lump) {
    PortOptions *options = &setup->port_options;
    for (int i = 0; i < COUNT_OF(fixed_options); i++)
        if (setup->complevel < fixed_options[i].chosen_from)
            give_option(options, fixed_options[i].option, fixed_options[i].value);
    for (PortOption option = 0; setup->complevel == COMPLEVEL_MBF21 && option < PORT_OPTION_COUNT; option++)
        if (!is_given(options, option))
            give_option(options, option, port_option(lump, option));
    setup->options.dogs = setup->options.is_netgame ? 0 : port_option(options, PORT_player_helpers);
    setup->options.friend_distance = port_option(options, PORT_friend_distance);
}

Rules rules_of_complevel(int32_t complevel) {
    return complevel == COMPLEVEL_MBF21  ? RULES_MBF21
           : complevel == COMPLEVEL_MBF  ? RULES_MBF
           : complevel == COMPLEVEL_BOOM ? RULES_BOOM
                                         : RULES_VANILLA;
}

Settings settings_of(const GameSetup *setup, const GameFiles *files) {
    Rules rules = rules_of_complevel(setup->complevel);
    if (setup->complevel >= COMPLEVEL_MBF)
        rules = rules_with_options(rules, &setup->port_options);
    return (Settings){rules ^ setup->changed_rules, setup->skill, setup->fast,
                      setup->has_multiplayer_things || setup->options.is_netgame, &files->edited.defs};
}

GameRules game_rules_of(const GameSetup *setup) {
    int32_t level = setup->complevel;
    GameRules rules = level >= COMPLEVEL_ULTIMATE ? GAME_SOULS_BOUNCE | GAME_EPISODE_BOSSES : 0;
    if (level < COMPLEVEL_BOOM)
        return rules | setup->overruns | (level == COMPLEVEL_FINAL ? GAME_TELEPORTS_KEEP_HEIGHT : 0);
    rules |= GAME_RULES_OF_BOOM;
    rules |= level == COMPLEVEL_BOOM ? GAME_CLOCK_RESTARTS | GAME_PLAYERS_ALWAYS_RUN : GAME_RULES_OF_MBF;
    for (int i = 0; i < COUNT_OF(optional_rules); i++)
        if ((port_option(&setup->port_options, optional_rules[i].option) != 0) == optional_rules[i].when)
            rules |= optional_rules[i].rules;
    if (level < COMPLEVEL_MBF21)
        return rules;
    if (port_option(&setup->port_options, PORT_comp_soul))
        rules = (rules & ~GAME_SOULS_BOUNCE) | GAME_SOULS_LAND;
    return rules | GAME_RULES_OF_MBF21;
}
