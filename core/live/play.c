#include "live/play.h"

#include "game/demo_writer.h"
#include "sim/player/ammunition.h"
#include "sim/player/inventory.h"

enum { FASTEST_WALK = 50, TENTHS_PER_TURN = 3600, STEPS_PER_TURN = 65536 / TURN_STEP, WEAPON_KEYS = 7 };

/* The engine whose monsters and weapons go with these rules. */
static Rules port_nearest(Rules rules) {
    return rules & RULE_LEADING_ZEROS_CHECKED ? RULES_MBF21
           : rules & RULE_PLAYERS_WORK_FREE   ? RULES_MBF
           : rules & RULE_TAGS_REQUIRED       ? RULES_BOOM
                                              : RULES_VANILLA;
}

static MapNumber number_of_map(LumpName name) {
    return map_is_episodic(name) ? (MapNumber){name.text[1] - '0', name.text[3] - '0'}
                                 : (MapNumber){0, map_number_of(name)};
}

static void enter(LivePlay *play) {
    begin_lasting_ids(play->game.played->world);
    tally_listen(&play->tally, play->game.played->world);
}

bool live_play_open(LivePlay *play, const NamedFile *files, int32_t count, Settings settings, Error *error) {
    *play = (LivePlay){0};
    tally_open(&play->tally);
    if (!game_files_open(&play->files, files, count, &play->warnings, error))
        return false;
    const Wad *wad = &play->files.wad;
    MapNumber map = wad->maps.count ? number_of_map(wad->maps.items[wad->maps.count - 1].name) : (MapNumber){0};
    if (!map.number)
        return fail(error, "the game plays only maps with names such as MAP01 or E1M1");
    GameSetup setup = usual_setup(port_nearest(settings.rules), settings.skill, map);
    if (setup.complevel == COMPLEVEL_DOOM_2 && play->files.edition == EDITION_ULTIMATE)
        setup.complevel = COMPLEVEL_ULTIMATE;
    setup.fast = settings.fast;
    setup.changed_rules = settings.rules ^ port_nearest(settings.rules);
    if (!game_open(&play->game, &play->files, &setup, &play->warnings, error))
        return false;
    enter(play);
    return true;
}

void live_play_close(LivePlay *play) {
    game_close(&play->game);
    game_files_free(&play->files);
    tally_close(&play->tally);
    free(play->inputs.items);
}

static WeaponKind key_of(int32_t weapon) {
    return weapon == WEAPON_CHAINSAW ? WEAPON_FIST : weapon == WEAPON_SUPER_SHOTGUN ? WEAPON_SHOTGUN : weapon;
}

static int32_t next_key(const Player *player) {
    int32_t key = key_of(player->next_weapon == NONE ? player->weapon : player->next_weapon);
    do
        key = (key + 1) % WEAPON_KEYS;
    while (key && !owns(player, key) && !(key == WEAPON_SHOTGUN && owns(player, WEAPON_SUPER_SHOTGUN)));
    return key;
}

/* Doom records the key. From Boom on a demo holds the weapon itself, even one that replaces an empty gun. */
static int32_t weapon_to_record(const World *world, const Player *player, Wish wish) {
    int32_t key = wish.weapon == NEXT_WEAPON ? next_key(player) : clamp(wish.weapon, 0, WEAPON_KEYS) - 1;
    if (!has_game_rule(world, GAME_RECORDED_WEAPON_CHANGES))
        return key;
    if (key != NONE)
        return weapon_for_key(world, player, key);
    bool is_spent = wish.shoots && player->next_weapon == NONE && !has_enough_ammo(world, player);
    return is_spent ? (int32_t)best_other_weapon(world, player) : NONE;
}

static TicInput input_for(LivePlay *play, Wish wish) {
    const World *world = world_of(&play->game);
    int32_t weapon = weapon_to_record(world, &world->state.players[0], wish);
    play->turn_owed += clamp(wish.turn, -TENTHS_PER_TURN / 4, TENTHS_PER_TURN / 4) * STEPS_PER_TURN;
    int32_t steps = play->turn_owed / TENTHS_PER_TURN;
    play->turn_owed -= steps * TENTHS_PER_TURN;
    /* Only a player who moves picks up what lies at their feet. */
    int32_t forward = wish.forward || world->state.tic ? wish.forward : 1;
    return (TicInput){(int8_t)clamp(forward, -FASTEST_WALK, FASTEST_WALK),
                      (int8_t)clamp(wish.sideways, -FASTEST_WALK, FASTEST_WALK), (int16_t)(steps * TURN_STEP),
                      (uint8_t)(wish.shoots * BUTTON_ATTACK | wish.uses * BUTTON_USE |
                                (weapon == NONE ? 0 : BUTTON_CHANGE_WEAPON | weapon << WEAPON_BUTTON_SHIFT))};
}

bool live_play_tic(LivePlay *play, Wish wish, Error *error) {
    if (live_play_is_over(play))
        return true;
    if (!game_prepare_tic(&play->game, error))
        return false;
    if (play->game.has_entered && play->game.tic)
        enter(play);
    TicInput inputs[MAX_PLAYERS] = {input_for(play, wish)};
    if (!game_run_tic(&play->game, inputs, error))
        return false;
    LIST_PUSH(play->inputs, inputs[0]);
    tally_count(&play->tally);
    return true;
}

bool live_play_write(const LivePlay *play, Buffer *out, Error *error) {
    if (play->game.setup.changed_rules)
        return fail(error, "no port has just this scene's rules, so none could play the recording");
    demo_write(out, &play->game.setup, play->inputs.items, play->inputs.count);
    return true;
}
