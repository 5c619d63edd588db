#include "review/review.h"

bool review_open(Review *review, NamedFile demo, const NamedFile *files, int32_t file_count, int32_t complevel,
                 Error *error) {
    memset(review, 0, sizeof *review);
    bug_log_open(&review->log);
    return playback_open(&review->playback, demo, files, file_count, complevel, error);
}

static Visit *latest_visit(Review *review) {
    return &review->visits.items[review->visits.count - 1];
}

static void begin_visit(Review *review) {
    const Game *game = &review->playback.game;
    if (review->visits.count && latest_visit(review)->end == VISIT_UNFINISHED)
        latest_visit(review)->end = VISIT_RESTARTED;
    LIST_PUSH(review->visits, (Visit){.map = world_of(game)->game->map, .first_tic = game->tic, .death_tic = NONE});
    bug_log_begin_level(&review->log, world_of(game));
}

static bool is_anyone_alive(const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (world->state.players[i].status == PLAYER_ALIVE)
            return true;
    return false;
}

static void count_tic(Visit *visit, const World *world) {
    int32_t tic = visit->first_tic + visit->tics++;
    visit->death_tic = is_anyone_alive(world) ? NONE : visit->death_tic == NONE ? tic : visit->death_tic;
    if (!world->game->is_paused)
        return;
    Pause *last = visit->pauses.count ? &visit->pauses.items[visit->pauses.count - 1] : NULL;
    if (last && last->tic + last->tics == tic)
        last->tics++;
    else
        LIST_PUSH(visit->pauses, (Pause){tic, 1});
}

static void step(Review *review) {
    Playback *playback = &review->playback;
    const Game *game = &playback->game;
    playback_prepare(playback, &review->fault);
    if (game->has_exited)
        latest_visit(review)->end = VISIT_EXITED;
    if (playback->has_ended)
        return;
    if (game->has_entered)
        begin_visit(review);
    Visit *visit = latest_visit(review);
    bool is_in_level = game->stage == STAGE_LEVEL;
    if (is_in_level && review->keeps_checkpoints && visit->tics % CHECKPOINT_TICS == 0)
        checkpoints_add(&review->checkpoints, world_of(game), game->tic, !visit->tics);
    if (playback_run(playback, &review->fault) && is_in_level)
        count_tic(visit, world_of(game));
}

/* The step that finds the end takes no tic, so it follows the last one at once. */
void review_play(Review *review, int32_t tics) {
    Playback *playback = &review->playback;
    if (playback->has_ended)
        return;
    playback->game.listener = bug_log_listener(&review->log);
    while (!playback->has_ended && (tics-- > 0 || playback->game.tic == playback->demo.tic_count))
        step(review);
    if (!playback->has_ended)
        return;
    bug_log_end_level(&review->log);
    rank_bugs(&review->log.bugs, &review->groups);
    if (review->log.is_full)
        add_warning(&playback->warnings, "only the first %d bugs are listed", MAX_LOGGED_BUGS);
}

void review_close(Review *review) {
    playback_close(&review->playback);
    bug_log_close(&review->log);
    for (int32_t i = 0; i < review->visits.count; i++)
        free(review->visits.items[i].pauses.items);
    free(review->visits.items);
    checkpoints_free(&review->checkpoints);
    groups_free(&review->groups);
}

const Visit *visit_at(const Review *review, int32_t tic) {
    const Visit *visit = review->visits.items;
    for (int32_t left = review->visits.count; left > 1 && tic >= visit->first_tic + visit->tics; left--)
        visit++;
    return visit;
}

int32_t level_tic_of(const Visit *visit, int32_t tic) {
    int32_t paused = 0;
    for (int32_t i = 0; i < visit->pauses.count; i++)
        paused += clamp(tic - visit->pauses.items[i].tic, 0, visit->pauses.items[i].tics);
    return tic - visit->first_tic - paused;
}
