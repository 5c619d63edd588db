#include "review/doubt.h"

#include "review/wording.h"

/* A player who has finished takes a moment to stop the recording. */
enum { TICS_TO_QUIT = 15 * TICS_PER_SECOND };

/* The first of the visits that follow the last exit. */
static int32_t first_unfinished(const Review *review) {
    int32_t first = review->visits.count;
    while (first && review->visits.items[first - 1].end != VISIT_EXITED)
        first--;
    return first;
}

static void write_sign(Buffer *out, const Visit *first, const Visit *last) {
    LumpName map = name_of_map(first->map);
    if (first->death_tic == NONE) {
        buffer_print(out, "The demo ends in %s without reaching an exit.", map.text);
        return;
    }
    buffer_print(out, "The player dies in %s at ", map.text);
    print_time(out, level_tic_of(first, first->death_tic));
    buffer_add_text(out, first == last ? " and stays dead." : " and never reaches its exit.");
}

static void add_cause(Doubt *doubt, const char *cause) {
    doubt->causes[doubt->cause_count++] = cause;
}

static bool has_exit_line(const Level *level) {
    for (int32_t i = 0; i < level->lines.count; i++) {
        Special special = special_numbered(level->lines.items[i].special);
        if (special.action == ACTION_EXIT || special.action == ACTION_SECRET_EXIT)
            return true;
    }
    return false;
}

static void list_causes(Doubt *doubt, const Playback *playback, bool has_exits) {
    bool can_be_left = has_exit_line(world_of(&playback->game)->level);
    if (!can_be_left)
        add_cause(doubt, "This map has no exit switch or line, so the recording may well end this way.");
    if (playback->demo.is_cut)
        add_cause(doubt, "The demo's file is cut off, so the rest of the run is missing.");
    add_cause(doubt, "A WAD is missing, in the wrong order, or of another version than the one it was recorded with.");
    add_cause(doubt, "It needs a DEHACKED patch that was not given.");
    if (!has_exits)
        add_cause(doubt, "It was recorded in another game, or another version of it.");
    if (playback->game.setup.complevel < COMPLEVEL_BOOM)
        add_cause(doubt, "It needs another compatibility level: 2 for Doom II, 3 for The Ultimate Doom or 4 for "
                         "Final Doom.");
    if (can_be_left)
        add_cause(doubt, "Or nothing is wrong, and the recording really ends that way.");
}

bool find_doubt(const Review *review, Doubt *doubt) {
    *doubt = (Doubt){0};
    int32_t index = first_unfinished(review);
    if (index == review->visits.count)
        return false;
    const Visit *first = &review->visits.items[index], *last = &review->visits.items[review->visits.count - 1];
    if (index && first->death_tic == NONE && first->tics < TICS_TO_QUIT && !review->fault.message[0])
        return false;
    doubt->tic = first->first_tic;
    write_sign(&doubt->sign, first, last);
    list_causes(doubt, &review->playback, index > 0);
    return true;
}
