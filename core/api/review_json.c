#include "api/review_json.h"

#include "api/demo.h"
#include "api/json.h"
#include "review/doubt.h"
#include "review/wording.h"

enum { REVIEW_VERSION = 1 };

static void json_bugs(Buffer *out, const BugList *bugs) {
    Buffer thing = {0}, text = {0};
    json_print(out, "bugs:[");
    for (int32_t i = 0; i < bugs->count; i++) {
        const Bug *bug = &bugs->items[i];
        const Incident *it = &bug->incident;
        buffer_clear(&thing);
        buffer_clear(&text);
        print_thing_of_bug(&thing, bug);
        print_bug(&text, bug);
        json_print(out, "{kind:%s map:%s tic:%d levelTic:%d thing:%s x:%u y:%u z:%u line:%d sector:%d",
                   bug_kind_names[it->kind], bug->map.text, bug->tic, bug->level_tic, buffer_text(&thing), it->x, it->y,
                   it->z, it->line, it->sector);
        bool is_jump = it->kind == INCIDENT_SNAP || it->kind == INCIDENT_FLICKER;
        json_print(out, "rise:%u emerged:%b inView:%b", is_jump ? sub(it->to, it->from) : 0,
                   it->flags & INCIDENT_EMERGED, bug->was_in_view);
        json_print(out, "damage:%d weight:%d text:%s group:%d}", bug->damage, weight_of(bug), buffer_text(&text),
                   bug->group);
    }
    json_print(out, "]");
    buffer_free(&thing);
    buffer_free(&text);
}

static void json_groups(Buffer *out, const BugGroups *groups) {
    json_print(out, "groups:[");
    for (int32_t i = 0; i < groups->count; i++) {
        json_print(out, "{chief:%d bugs:[", groups->items[i].chief);
        for (int32_t k = 0; k < groups->items[i].bugs.count; k++)
            json_print(out, "%d", groups->items[i].bugs.items[k]);
        json_print(out, "]}");
    }
    json_print(out, "]");
}

static void json_levels(Buffer *out, const Review *review) {
    static const char *const ends[] = {"demo-ended", "exit", "restart"};
    json_print(out, "levels:[");
    for (int32_t i = 0; i < review->visits.count; i++) {
        const Visit *visit = &review->visits.items[i];
        json_print(out, "{map:%s firstTic:%d tics:%d end:%s pauses:[", name_of_map(visit->map).text, visit->first_tic,
                   visit->tics, ends[visit->end]);
        for (int32_t k = 0; k < visit->pauses.count; k++)
            json_print(out, "{tic:%d tics:%d}", visit->pauses.items[k].tic, visit->pauses.items[k].tics);
        json_print(out, "]}");
    }
    json_print(out, "]");
}

static void json_doubt(Buffer *out, const Review *review) {
    Doubt doubt;
    if (!find_doubt(review, &doubt))
        return;
    json_print(out, "doubt:{tic:%d sign:%s causes:[", doubt.tic, buffer_text(&doubt.sign));
    for (int32_t i = 0; i < doubt.cause_count; i++)
        json_print(out, "%s", doubt.causes[i]);
    json_print(out, "]}");
    buffer_free(&doubt.sign);
}

void json_review(Buffer *out, const Review *review) {
    json_print(out, "{version:%d", REVIEW_VERSION);
    json_doubt(out, review);
    if (review->fault.message[0])
        json_print(out, "fault:%s", review->fault.message);
    json_bugs(out, &review->log.bugs);
    json_groups(out, &review->groups);
    json_levels(out, review);
    json_print(out, "summary:");
    describe_playback(out, &review->playback);
    json_print(out, "}");
}

void json_hurts(Buffer *out, const Review *review, int32_t from, int32_t to) {
    Buffer text = {0};
    json_print(out, "[");
    for (int32_t i = 0; i < review->log.hurts.count; i++) {
        const Hurt *hurt = &review->log.hurts.items[i];
        if (hurt->tic < from || hurt->tic > to)
            continue;
        buffer_clear(&text);
        print_hurt(&text, hurt, review->playback.demo.player_count > 1);
        json_print(out, "{tic:%d damage:%d text:%s bug:%d}", hurt->tic, hurt->damage, buffer_text(&text), hurt->bug);
    }
    json_print(out, "]");
    buffer_free(&text);
}
