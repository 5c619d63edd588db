/* Reviews of demos, and their clips. */
#include "api/demo.h"
#include "api/json.h"
#include "api/review_json.h"
#include "api/run.h"
#include "defs/type_names.h"
#include "game/state_rows.h"
#include "review/clip.h"
#include "review/cut_out.h"
#include "view/game_view.h"

struct BuglabReview {
    Review review;
};

typedef struct {
    BuglabRun run; /* first, so that the one is the other */
    Clip clip;
    Defs named;
} ClipRun;

BuglabReview *buglab_review_open(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                                 int32_t complevel, BuglabError *error) {
    NamedFile *given = list_given_files(demo, files, file_count, error);
    if (!given)
        return NULL;
    Error reason = {0};
    BuglabReview *opened = allocate(1, sizeof *opened);
    bool is_open = review_open(&opened->review, given[0], given + 1, file_count, complevel, &reason);
    opened->review.keeps_checkpoints = true;
    free(given);
    if (is_open)
        return opened;
    buglab_review_close(opened);
    return api_refuse(error, &reason);
}

void buglab_review_close(BuglabReview *review) {
    if (review)
        review_close(&review->review);
    free(review);
}

char *buglab_review_play(BuglabReview *review, int32_t tics) {
    Buffer out = {0};
    review_play(&review->review, tics);
    describe_playback(&out, &review->review.playback);
    return buffer_release(&out);
}

static const Review *played_out(BuglabReview *review) {
    review_play(&review->review, INT32_MAX);
    return &review->review;
}

char *buglab_review_describe(BuglabReview *review) {
    Buffer out = {0};
    json_review(&out, played_out(review));
    return buffer_release(&out);
}

char *buglab_review_hits(BuglabReview *review, int32_t from, int32_t to) {
    Buffer out = {0};
    json_hurts(&out, played_out(review), from, to);
    return buffer_release(&out);
}

static void close_clip(BuglabRun *run) {
    ClipRun *own = (ClipRun *)run;
    clip_close(&own->clip);
    free((void *)own->named.types);
}

/* A run's summary lists its types by name. */
static Defs with_names(const Defs *defs) {
    Defs named = *defs;
    ThingType *types = duplicate(defs->types, (size_t)defs->type_count, sizeof *types);
    for (int32_t type = 0; type < defs->type_count; type++) {
        types[type].name = name_of_type(type);
        types[type].editor_number = type == TYPE_PLAYER ? 1 : greater(types[type].editor_number, 0);
        if (!(types[type].flags & THING_MISSILE))
            types[type].speed = 0;
        if (!types[type].speed || types[type].fast_speed == NONE)
            types[type].fast_speed = types[type].speed;
    }
    named.types = types;
    return named;
}

static void record_clip(ClipRun *own, const Rules *other_rules) {
    World *start = clip_start(&own->clip);
    BuglabRun *run = &own->run;
    own->named = with_names(start->defs);
    run->viewer = own->clip.review->playback.game.setup.viewer;
    run->is_modelled = other_rules;
    run->scene = (Scene){.settings = start->settings,
                         .map = start->level->name,
                         .end_tic = own->clip.tics,
                         .level = start->level,
                         .blockmap = &start->level->blockmap};
    run->scene.settings.defs = &own->named;
    if (other_rules) {
        take_bug_rules(start, *other_rules);
        run->scene.settings.rules = *other_rules;
    }
    recording_make_of_game(&run->recording, &run->scene, start, &own->clip.source);
    run->scene.end_tic = run->recording.end_tic;
}

BuglabRun *buglab_review_clip(BuglabReview *review, int32_t tic, int32_t tics, const char *rules, BuglabError *error) {
    Error reason = {0};
    Rules other_rules;
    if (rules && !rules_parse(word_from(rules), &other_rules, &reason))
        return api_refuse(error, &reason);
    ClipRun *own = allocate(1, sizeof *own);
    own->run.close_clip = close_clip;
    if (!clip_open(&own->clip, played_out(review), tic, tics, &reason)) {
        buglab_run_close(&own->run);
        return api_refuse(error, &reason);
    }
    record_clip(own, rules ? &other_rules : NULL);
    return &own->run;
}

char *buglab_review_cut_out(BuglabReview *review, int32_t bug, BuglabError *error) {
    Buffer out = {0};
    Error reason = {0};
    return review_cut_out(played_out(review), bug, &out, &reason) ? buffer_release(&out) : api_refuse(error, &reason);
}

int32_t buglab_clip_first_tic(const BuglabRun *clip) {
    return is_clip(clip) ? ((const ClipRun *)clip)->clip.first_tic : 0;
}

char *buglab_clip_dump(BuglabRun *clip, int32_t frame) {
    Buffer out = {0};
    if (is_clip(clip))
        print_state(&out, recording_seek(&clip->recording, FOR_GAME_VIEW, frame)->runner.world);
    return buffer_release(&out);
}

int32_t *clip_view(BuglabRun *clip, int32_t frame) {
    return game_view_words(recording_seek(&clip->recording, FOR_GAME_VIEW, frame)->runner.world, clip->viewer);
}
