/* The map checker for web/src/engine/checker-module.ts. Answers go back as JSON through the imports. */
#include "api/check_json.h"
#include "api/json.h"
#include "check/check.h"
#include "wad/archive.h"

#include <string.h>

__attribute__((import_name("on_progress"))) void on_progress(const char *map, int32_t index, int32_t count,
                                                             int32_t done);
__attribute__((import_name("on_map"))) void on_map(const char *json);

typedef struct {
    Wad wad;
    CheckOptions options;
    const char *map; /* the one to check, or "" for all */
    const WadMap *in_hand;
    int32_t index, count;
} Job;

static void pass_on_progress(void *context, int32_t done) {
    const Job *job = context;
    on_progress(job->in_hand->name.text, job->index, job->count, done);
}

static bool is_chosen(const Job *job, const WadMap *map) {
    return !job->map[0] || lump_names_equal(map->name, lump_name(job->map));
}

/* `target` is an Engine, or negative to work it out. */
static bool open_job(Job *job, Bytes file, const char *map, int32_t target, int32_t skill, bool nightmare,
                     Error *error) {
    *job = (Job){.map = map, .count = 1};
    job->options = (CheckOptions){target >= 0, clamp(target, 0, ENGINE_COUNT - 1), clamp(skill, 0, SKILL_COUNT),
                                  nightmare,   .on_progress = pass_on_progress,    .context = job};
    return archive_open(&job->wad, file, error) && wad_find_map(&job->wad, map[0] ? map : NULL, error);
}

/* Returns the file's report without its maps, which go to on_map one by one. */
char *checker_check(const uint8_t *data, size_t size, const char *map, int32_t target, int32_t skill, bool nightmare) {
    Job job;
    Error error = {0};
    Buffer json = {0};
    bool is_open = open_job(&job, (Bytes){data, size}, map, target, skill, nightmare, &error);
    job.count = 0;
    for (int32_t i = 0; is_open && i < job.wad.maps.count; i++)
        job.count += is_chosen(&job, &job.wad.maps.items[i]);
    for (int32_t i = 0; is_open && i < job.wad.maps.count; i++) {
        job.in_hand = &job.wad.maps.items[i];
        if (!is_chosen(&job, job.in_hand))
            continue;
        pass_on_progress(&job, 0);
        Check *check = check_map(&job.wad, job.in_hand, &job.options);
        json_map_report(&json, check_report(check));
        check_free(check);
        on_map(json.data);
        buffer_clear(&json);
        job.index++;
    }
    json_begin_report(&json, NULL, (Bytes){data, size});
    json_end_report(&json, &job.wad, NULL, is_open ? NULL : error.message);
    wad_free(&job.wad);
    return buffer_release(&json);
}

static void answer(Buffer *json, Check *check, int32_t finding, bool cuts) {
    Buffer scene = {0};
    Error error = {0};
    if (!cuts) {
        check_more_fixes(check, finding);
        json_print(json, "{fixes:");
        json_fixes(json, &check_report(check)->findings.items[finding]);
        json_print(json, "}");
    } else if (check_cut_out(check, finding, &scene, &error)) {
        json_print(json, "{scene:%s}", scene.data);
    } else {
        json_print(json, "{reason:%s}", error.message);
    }
    buffer_free(&scene);
}

/* Checks one map again, then cuts out a finding or searches for its other fixes. */
char *checker_revisit(const uint8_t *data, size_t size, const char *map, int32_t target, int32_t skill, bool nightmare,
                      const char *source, const char *key, bool cuts) {
    Job job;
    Error error = {0};
    Buffer json = {0};
    bool is_open = open_job(&job, (Bytes){data, size}, map, target, skill, nightmare, &error);
    for (int32_t i = 0; is_open && i < job.wad.maps.count && !json.size; i++) {
        job.in_hand = &job.wad.maps.items[i];
        if (!is_chosen(&job, job.in_hand) || strcmp(job.in_hand->source, source) != 0)
            continue;
        Check *check = check_map(&job.wad, job.in_hand, &job.options);
        if (check_find(check, key) != NONE)
            answer(&json, check, check_find(check, key), cuts);
        check_free(check);
    }
    if (!json.size)
        json_print(&json, "{error:%s}", is_open ? "the file has no such finding" : error.message);
    wad_free(&job.wad);
    return buffer_release(&json);
}
