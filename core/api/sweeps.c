/* Every case at once. */
#include "analysis/sweeps.h"
#include "api/json.h"
#include "api/run.h"

enum { MAX_SWEPT = 8192 };

_Static_assert(BUGLAB_FLICKER == INCIDENT_BIT(INCIDENT_FLICKER) && BUGLAB_EMERGED == (int)OUTCOME_EMERGED &&
                   BUGLAB_UNKNOWN == (int)OUTCOME_UNKNOWN && BUGLAB_ORIGINS == (int)ORIGIN_COUNT,
               "the public numbers are the analysis's own");

static bool is_fair_count(int32_t count, Error *error) {
    return (count >= 1 && count <= MAX_SWEPT) || fail(error, "a sweep takes from 1 to %d cases at a time", MAX_SWEPT);
}

uint16_t buglab_outcome(const BuglabRun *run) {
    Outcome outcome = 0;
    for (int32_t i = 0; i < run->recording.incidents.count; i++)
        outcome |= outcome_of(&run->recording.incidents.items[i].first);
    return outcome;
}

int32_t buglab_sweep_origins(const BuglabRun *run, uint16_t outcomes[BUGLAB_ORIGINS], int32_t max_runs) {
    return is_clip(run) ? 0 : sweep_origins(&run->scene, outcomes, max_runs);
}

static bool find_missile(const char *name, int32_t *type, Error *error) {
    const char *names[TYPE_LAST_SHOT - TYPE_FIRST_SHOT + 1];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = laboratory.types[TYPE_FIRST_SHOT + i].name;
    bool is_found = word_choose(word_from(name), names, COUNT_OF(names), type, error);
    *type += TYPE_FIRST_SHOT;
    return is_found;
}

float *buglab_sweep_headings(const char *rules, const char *missile, uint32_t flags, int32_t headings, int32_t samples,
                             BuglabError *error) {
    ShootingRange range = {.settings = {.skill = 4, .fast = flags & BUGLAB_FAST},
                           .wall_runs_north = flags & BUGLAB_WALL_RUNS_NORTH,
                           .samples = samples};
    Error reason = {0};
    if (!rules_parse(word_from(rules), &range.settings.rules, &reason) ||
        !find_missile(missile, &range.missile, &reason) || !is_fair_count(headings, &reason) ||
        !is_fair_count(samples, &reason))
        return api_refuse(error, &reason);
    float *chances = allocate((size_t)headings, sizeof *chances);
    sweep_headings(&range, chances, headings);
    return chances;
}

static char *describe_shots(Shot *shots, int32_t count) {
    Buffer out = {0};
    json_print(&out, "[");
    for (const Shot *shot = shots; shot < shots + count; shot++) {
        json_print(&out, "{outcome:%d heading:", shot->outcome);
        print_angle(&out, shot->angle);
        json_print(&out, "x:%u y:%u", shot->end.x, shot->end.y);
        if (shot->barrier_line != NONE)
            json_print(&out, "ghost:%d", shot->barrier_line);
        if (shot->lost_line != NONE)
            json_print(&out, "lost:{line:%d x:%u y:%u}", shot->lost_line, shot->lost_at.x, shot->lost_at.y);
        json_print(&out, "}");
    }
    json_print(&out, "]");
    free(shots);
    return buffer_release(&out);
}

static const World *world_to_shoot_in(BuglabRun *run, int32_t frame, int32_t shooter, int32_t count,
                                      BuglabError *error) {
    const World *world = recording_seek(&run->recording, FOR_FRAMES, frame)->runner.world;
    Error reason = {0};
    bool is_good = (!is_clip(run) || fail(&reason, "a clip of a demo cannot be swept")) &&
                   is_fair_count(count, &reason) &&
                   (thing_exists(world, shooter) || fail(&reason, "there is no thing %d to shoot", shooter));
    return is_good ? world : api_refuse(error, &reason);
}

char *buglab_sweep_fan(BuglabRun *run, int32_t frame, int32_t shooter, int32_t count, BuglabError *error) {
    const World *world = world_to_shoot_in(run, frame, shooter, count, error);
    if (!world)
        return NULL;
    Shot *shots = allocate((size_t)count, sizeof *shots);
    sweep_fan(world, shooter, shots, count);
    return describe_shots(shots, count);
}

char *buglab_sweep_places(BuglabRun *run, int32_t frame, int32_t shooter, int32_t west, int32_t y, int32_t spacing,
                          int32_t count, BuglabError *error) {
    const World *world = world_to_shoot_in(run, frame, shooter, count, error);
    if (!world)
        return NULL;
    Shot *shots = allocate((size_t)count, sizeof *shots);
    sweep_places(world, shooter, (RowOfPlaces){from_units(y), from_units(west), from_units(spacing), count}, shots);
    return describe_shots(shots, count);
}
