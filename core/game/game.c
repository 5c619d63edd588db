#include "game/game.h"

#include "game/faults.h"
#include "sim/player/birth.h"

enum { SPECIAL_BUTTON_KINDS = 3, SPECIAL_BUTTON_PAUSE = 1 };

static bool enter_level(Game *game, MapNumber map, Error *error) {
    PlayedLevel *played = played_level_open(game->files, &game->setup, map, game->tic,
                                            game->played ? world_of(game) : NULL, game->warnings, error);
    if (!played)
        return false;
    game_close(game);
    game->played = played;
    game->stage = STAGE_LEVEL;
    game->has_entered = true;
    return check_world(played->world, error);
}

bool game_open(Game *game, const GameFiles *files, const GameSetup *setup, Warnings *warnings, Error *error) {
    *game = (Game){.files = files, .warnings = warnings, .setup = *setup, .next_map = {.number = 1}};
    fit_setup(&game->setup, files);
    return enter_level(game, game->setup.map, error);
}

void game_close(Game *game) {
    played_level_close(game->played);
    game->played = NULL;
}

static void exit_level(Game *game) {
    Aftermath aftermath = aftermath_of(game->files, world_of(game), game->next_map.number);
    game->has_exited = true;
    game->next_map = aftermath.next;
    game->stage = aftermath.ends_game ? STAGE_OVER : STAGE_INTERMISSION;
    intermission_begin(&game->intermission, world_of(game), aftermath, game->setup.viewer);
}

/* Without a network game, one player's rebirth starts the level again for all. */
static bool restart_level(Game *game, Error *error) {
    Player *players = game->played->world->state.players;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (players[i].status != PLAYER_ABSENT)
            players[i].status = PLAYER_AWAITS_REBIRTH;
    return enter_level(game, world_of(game)->game->map, error);
}

static bool awaits_restart(const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (world->state.players[i].status == PLAYER_AWAITS_REBIRTH)
            return !world->game->options.is_netgame;
    return false;
}

bool level_is_over(const World *world) {
    return world->game->exit || world->game->fault || awaits_restart(world);
}

bool game_prepare_tic(Game *game, Error *error) {
    World *world = game->played->world;
    game->has_entered = !game->tic;
    game->has_exited = false;
    if (game->stage == STAGE_INTERMISSION && game->intermission.screen == SCREEN_DONE)
        return enter_level(game, game->next_map, error);
    if (game->stage != STAGE_LEVEL)
        return true;
    if (awaits_restart(world))
        return restart_level(game, error);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (world->state.players[i].status != PLAYER_AWAITS_REBIRTH)
            continue;
        world->game->tic = game->tic;
        respawn_player(world, i);
    }
    if (world->game->exit)
        exit_level(game);
    return check_world(world, error);
}

static void take_input(Game *game, Player *player, TicInput input) {
    player->input = input;
    if (input.buttons & BUTTON_SPECIAL) {
        world_of(game)->game->is_paused ^= (input.buttons & SPECIAL_BUTTON_KINDS) == SPECIAL_BUTTON_PAUSE;
        player->input.buttons = 0;
    }
}

bool game_run_tic(Game *game, const TicInput inputs[MAX_PLAYERS], Error *error) {
    World *world = game->played->world;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (game->setup.is_present[i])
            take_input(game, &world->state.players[i], inputs[i]);
    if (game->listener.hear)
        world->listener = game->listener;
    uint32_t oddities = world->game->warnings;
    bool had_guessed = world->state.guessed_texture_height;
    if (game->stage == STAGE_INTERMISSION)
        intermission_tic(&game->intermission, world->state.players);
    else if (game->stage == STAGE_LEVEL && !world->game->is_paused)
        run_level_tic(world, game->tic);
    game->tic++;
    if (world->game->warnings != oddities || world->state.guessed_texture_height != had_guessed)
        warn_of_oddities(world, game->warnings);
    return check_world(world, error);
}
