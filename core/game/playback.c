#include "game/playback.h"

#include "game/state_rows.h"

bool playback_open(Playback *playback, NamedFile demo, const NamedFile *files, int32_t file_count, int32_t complevel,
                   Error *error) {
    memset(playback, 0, sizeof *playback);
    Error cause = {0};
    if (!demo_read(&playback->demo, demo.bytes, complevel, &playback->warnings, &cause))
        return fail(error, "%s: %s", demo.name, cause.message);
    if (playback->demo.is_cut)
        add_warning(&playback->warnings, "%s is cut off: it has no end marker, and plays for the %d tics that it holds",
                    demo.name, playback->demo.tic_count);
    if (!game_files_open(&playback->files, files, file_count, &playback->warnings, error))
        return false;
    return game_open(&playback->game, &playback->files, &playback->demo.setup, &playback->warnings, &cause) ||
           fail(error, "%s: %s", demo.name, cause.message);
}

void playback_close(Playback *playback) {
    game_close(&playback->game);
    game_files_free(&playback->files);
}

bool playback_step(Playback *playback, Error *error) {
    Game *game = &playback->game;
    TicInput inputs[MAX_PLAYERS];
    bool goes_on = game_prepare_tic(game, error);
    playback->has_ended = !goes_on || game->tic == playback->demo.tic_count;
    if (!playback->has_ended) {
        demo_inputs(&playback->demo, game->tic, inputs);
        goes_on = game_run_tic(game, inputs, error);
        playback->has_ended = !goes_on;
    }
    playback->has_played = !playback->has_ended && game->stage == STAGE_LEVEL && !game->is_paused;
    return goes_on;
}

void print_step(Buffer *out, const Playback *playback, bool with_digests) {
    const World *world = world_of(&playback->game);
    const Player *first = &world->state.players[0];
    if (playback->game.has_exited)
        buffer_print(out, "exit %s time %d kills %d items %d secrets %d\n", world->level->name.text, world->state.tic,
                     first->kills, first->items, first->secrets);
    if (playback->game.has_entered && !playback->has_ended)
        buffer_print(out, "level %s\n", world->level->name.text);
    if (with_digests && playback->has_played)
        print_digests(out, world);
}
