#include "cli/demo_text.h"

#include "review/doubt.h"
#include "review/wording.h"

enum { LISTED_REPEATS = 5 };

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static void print_heading(Buffer *out, const Review *review) {
    const Playback *playback = &review->playback;
    int32_t bugs = 0, exits = playback->exits.count;
    for (int32_t i = 0; i < review->groups.count; i++)
        bugs += review->groups.items[i].bugs.count;
    print_time(out, playback->game.tic);
    buffer_print(out, " of play from %s at compatibility level %d, with %d exit%s: ",
                 name_of_map(playback->game.setup.map).text, playback->game.setup.complevel, exits, plural(exits));
    if (!bugs)
        buffer_add_text(out, "no bugs.\n");
    else
        buffer_print(out, "%d bug%s, in %d group%s.\n", bugs, plural(bugs), review->groups.count,
                     plural(review->groups.count));
}

static void print_doubt(Buffer *out, const Doubt *doubt) {
    buffer_print(out, "\nThis may not be what was recorded. %s Likely causes:\n", buffer_text(&doubt->sign));
    for (int32_t i = 0; i < doubt->cause_count; i++)
        buffer_print(out, "  - %s\n", doubt->causes[i]);
}

static void print_repeats(Buffer *out, const Review *review, const BugGroup *group) {
    const Bug *bugs = review->log.bugs.items;
    buffer_print(out, "      %d times in all", group->bugs.count);
    for (int32_t i = 0, listed = 0, before = NONE; i < group->bugs.count && listed <= LISTED_REPEATS; i++) {
        const Bug *bug = &bugs[group->bugs.items[i]];
        if (bug->tic == bugs[group->chief].tic || bug->tic == before)
            continue;
        before = bug->tic;
        buffer_add_text(out, !listed ? ", also at " : listed < LISTED_REPEATS ? ", " : " and later");
        if (listed++ < LISTED_REPEATS)
            print_time(out, bug->level_tic);
    }
    buffer_add_char(out, '\n');
}

static void print_group(Buffer *out, const Review *review, const BugGroup *group, int32_t doubted_from) {
    const Bug *bug = &review->log.bugs.items[group->chief];
    buffer_print(out, "  %s ", bug->map.text);
    print_time(out, bug->level_tic);
    buffer_print(out, "  %s: ", bug_kind_names[bug->incident.kind]);
    print_bug(out, bug);
    buffer_print(out, " (tic %d%s)\n", bug->tic, bug->tic >= doubted_from ? ", in doubt" : "");
    if (group->bugs.count > 1)
        print_repeats(out, review, group);
}

void print_review(Buffer *out, const Review *review) {
    static const char *const headings[] = {"Probably unnoticed", "Could be noticed", "Hurt or hindered the player"};
    Doubt doubt;
    bool is_doubted = find_doubt(review, &doubt);
    print_heading(out, review);
    if (is_doubted)
        print_doubt(out, &doubt);
    for (int32_t i = 0, before = NONE; i < review->groups.count; i++) {
        int32_t weight = (int32_t)weight_of(&review->log.bugs.items[review->groups.items[i].chief]);
        if (weight != before)
            buffer_print(out, "\n%s\n", headings[weight]);
        before = weight;
        print_group(out, review, &review->groups.items[i], is_doubted ? doubt.tic : INT32_MAX);
    }
    buffer_free(&doubt.sign);
}
