#include "proof/search.h"

#include "game/demo_writer.h"
#include "game/playback.h"

enum { LATEST_BUG = 18 * TICS_PER_SECOND, LONGEST_DEMO = 25 * TICS_PER_SECOND };

typedef LIST(TicInput) Inputs;

static bool is_playing(const Game *game) {
    return game->stage == STAGE_LEVEL && world_of(game)->state.players[0].status == PLAYER_ALIVE;
}

/* Harm before the bug shakes the view and reddens it, and would be taken for part of the proof. */
static bool is_spoiled(const Game *game, const Witness *witness) {
    const Player *player = &world_of(game)->state.players[0];
    return !is_playing(game) || (!witness->sighting.count && (game->tic > LATEST_BUG || player->attacker != NONE));
}

static Sighting try_wait(Inputs *inputs, const GameFiles *files, const Challenge *challenge, Pilot pilot) {
    Game game;
    Warnings warnings = {0};
    Error error = {0};
    Witness witness = {0};
    bool goes_on = game_open(&game, files, &challenge->setup, &warnings, &error);
    if (goes_on)
        witness_open(&witness, &challenge->goal, game.played->world);
    TicInput input[MAX_PLAYERS] = {0};
    for (inputs->count = 0; goes_on && game.tic < LONGEST_DEMO && pilot_steer(&pilot, world_of(&game), input);) {
        LIST_PUSH(*inputs, input[0]);
        goes_on = game_prepare_tic(&game, &error) && game_run_tic(&game, input, &error);
        witness_look(&witness, world_of(&game));
        goes_on = goes_on && !is_spoiled(&game, &witness);
    }
    Sighting sighting = goes_on && !warnings.count ? witness.sighting : (Sighting){0};
    witness_close(&witness);
    game_close(&game);
    return sighting;
}

Sighting search_for_demo(Buffer *demo, const Challenge *challenge, const Routine *routine) {
    const NamedFile given[] = {challenge->iwad, {"the proof's map", challenge->wad}};
    GameFiles files;
    Inputs inputs = {0};
    Sighting best = {0};
    size_t start = demo->size;
    bool is_open = game_files_open(&files, given, COUNT_OF(given), &(Warnings){0}, &(Error){0});
    for (int32_t wait = 0; is_open && wait <= routine->longest_wait; wait += greater(routine->wait_step, 1)) {
        Sighting sighting = try_wait(&inputs, &files, challenge, (Pilot){.routine = routine, .chosen_wait = wait});
        if (sighting.score <= best.score)
            continue;
        best = sighting;
        demo->size = start;
        demo_write(demo, &challenge->setup, inputs.items, inputs.count);
    }
    free(inputs.items);
    game_files_free(&files);
    return best;
}

Sighting watch_demo(Bytes demo, const Challenge *challenge) {
    const NamedFile given[] = {challenge->iwad, {"the proof's map", challenge->wad}};
    Playback *playback = allocate(1, sizeof *playback);
    Witness witness = {0};
    Error error = {0};
    bool goes_on = playback_open(playback, (NamedFile){"the proof's demo", demo}, given, COUNT_OF(given), 0, &error);
    int32_t old_warnings = playback->warnings.count; /* about the IWAD */
    if (goes_on)
        witness_open(&witness, &challenge->goal, playback->game.played->world);
    while (goes_on && (goes_on = playback_step(playback, &error) && is_playing(&playback->game)) &&
           !playback->has_ended)
        witness_look(&witness, world_of(&playback->game));
    Sighting sighting = goes_on && playback->warnings.count == old_warnings ? witness.sighting : (Sighting){0};
    witness_close(&witness);
    playback_close(playback);
    free(playback);
    return sighting;
}
