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
    free(playback->exits.items);
}

static void note_exit(Playback *playback) {
    const World *world = world_of(&playback->game);
    const Player *first = &world->state.players[0];
    LIST_PUSH(playback->exits,
              (FinishedLevel){world->level->name, world->state.tic, first->kills, first->items, first->secrets});
}

bool playback_prepare(Playback *playback, Error *error) {
    Game *game = &playback->game;
    bool goes_on = game_prepare_tic(game, error);
    if (game->has_exited)
        note_exit(playback);
    playback->has_ended = !goes_on || game->tic == playback->demo.tic_count;
    playback->has_played = false;
    return goes_on;
}

bool playback_run(Playback *playback, Error *error) {
    Game *game = &playback->game;
    TicInput inputs[MAX_PLAYERS];
    demo_inputs(&playback->demo, game->tic, inputs);
    playback->has_ended = !game_run_tic(game, inputs, error);
    playback->has_played = !playback->has_ended && game->stage == STAGE_LEVEL && !world_of(game)->game->is_paused;
    return !playback->has_ended;
}

bool playback_step(Playback *playback, Error *error) {
    return playback_prepare(playback, error) && (playback->has_ended || playback_run(playback, error));
}

void print_step(Buffer *out, const Playback *playback, bool with_digests) {
    const World *world = world_of(&playback->game);
    if (playback->game.has_exited) {
        const FinishedLevel *level = &playback->exits.items[playback->exits.count - 1];
        buffer_print(out, "exit %s time %d kills %d items %d secrets %d\n", level->map.text, level->tics, level->kills,
                     level->items, level->secrets);
    }
    if (playback->game.has_entered && !playback->has_ended)
        buffer_print(out, "level %s\n", world->level->name.text);
    if (with_digests && playback->has_played)
        print_digests(out, world);
}
