#include "../../c/support/sample_game.h"
#include "exercise.h"

void exercise_game(Bytes demo, Bytes file) {
    static Playback playback;
    const NamedFile files[] = {{"game.wad", sample_iwad()}, {"added", file}};
    Buffer trace = {0};
    Error error = {0};
    bool goes_on = playback_open(&playback, (NamedFile){"run.lmp", demo}, files, file.size ? 2 : 1, 0, &error);
    while (goes_on && !playback.has_ended) {
        goes_on = playback_step(&playback, &error);
        print_step(&trace, &playback, playback.game.tic % 32 == 0);
    }
    if (!goes_on && !error.message[0])
        abort();
    playback_close(&playback);
    buffer_free(&trace);
}
