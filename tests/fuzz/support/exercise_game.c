#include "../../c/support/sample_game.h"
#include "api/review_json.h"
#include "exercise.h"
#include "game/state_rows.h"
#include "review/clip.h"
#include "review/cut_out.h"

/* Seeking to a tic must give the state that playing up to it did. */
static void seek(const Review *review, int32_t tic, const Buffer *played) {
    Clip clip;
    Buffer sought = {0};
    if (clip_open(&clip, review, tic, 1, &(Error){0})) {
        World *world = clip_start(&clip);
        clip.source.play_frame(&clip, world, 1);
        print_digests(&sought, world);
        world_free(world);
    }
    if (strcmp(buffer_text(&sought), buffer_text(played)) != 0)
        abort();
    clip_close(&clip);
    buffer_free(&sought);
}

static void look_back(const Review *review, int32_t tic, const Buffer *digests) {
    Buffer out = {0};
    json_review(&out, review);
    json_hurts(&out, review, 0, INT32_MAX);
    review_cut_out(review, 0, &out, &(Error){0});
    if (tic != NONE)
        seek(review, tic, digests);
    buffer_free(&out);
}

void exercise_game(Bytes demo, Bytes file) {
    static Review review;
    const Playback *playback = &review.playback;
    const NamedFile files[] = {{"game.wad", sample_iwad()}, {"added", file}};
    Buffer digests = {0};
    Error error = {0};
    bool is_open = review_open(&review, (NamedFile){"run.lmp", demo}, files, file.size ? 2 : 1, 0, &error);
    review.keeps_checkpoints = true;
    int32_t noted = NONE;
    while (is_open && !playback->has_ended) {
        review_play(&review, 32);
        if (playback->has_played) {
            buffer_clear(&digests);
            print_digests(&digests, world_of(&playback->game));
            noted = playback->game.tic - 1;
        }
    }
    if (is_open)
        look_back(&review, noted, &digests);
    else if (!error.message[0])
        abort();
    review_close(&review);
    buffer_free(&digests);
}
