#include "cli/checking.h"

#include "base/printable.h"
#include "base/words.h"
#include "cli/parallel.h"
#include "cli/paths.h"
#include "wad/patches.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_JOBS = 1024 };

typedef struct {
    bool was_tried, is_open;
    Buffer file;
    Wad wad;
} Game;

typedef struct CheckingStorage {
    pthread_mutex_t lock;
    LIST(Bytes) patches;
    Game games[2]; /* by map_is_episodic */
} CheckingStorage;

static bool read_choices(Checking *checking, const char *rules, const char *skill, const char *jobs) {
    Error error = {0};
    int32_t target = ENGINE_VANILLA;
    const char *culprit = NULL;
    if (rules && !word_choose(word_from(rules), engine_names, ENGINE_COUNT, &target, &error))
        culprit = "--rules";
    else if (skill && !word_to_integer(word_from(skill), 1, SKILL_COUNT, &checking->options.skill, &error))
        culprit = "--skill";
    else if (jobs && !word_to_integer(word_from(jobs), 1, MOST_JOBS, &checking->jobs, &error))
        culprit = "--jobs";
    else if (checking->iwad && access(checking->iwad, R_OK) && !fail(&error, "cannot open it"))
        culprit = "--iwad";
    if (culprit)
        complain(culprit, &error);
    checking->options.has_target = rules;
    checking->options.target = target;
    return !culprit;
}

static bool is_patch(Bytes file, Error *error) {
    EditedDefs edited;
    DehackedReport report = {0};
    edited_open(&edited);
    bool is_applied = apply_patch_file(&edited, file, &report, error);
    edited_free(&edited);
    return is_applied && (!report.foreign_count || fail(error, "it is not a DEHACKED patch"));
}

static bool read_patches(Checking *checking) {
    CheckingStorage *storage = checking->storage;
    for (int32_t i = 0; i < checking->dehacked.count; i++) {
        Buffer file = {0};
        Error error = {0};
        bool is_read = read_file(checking->dehacked.items[i], &file, &error);
        LIST_PUSH(storage->patches, (Bytes){(const uint8_t *)file.data, file.size});
        if (!is_read || !is_patch(buffer_bytes(&file), &error))
            return refuse(checking->dehacked.items[i], &error);
    }
    checking->options.patches = storage->patches.items;
    checking->options.patch_count = storage->patches.count;
    return true;
}

Buffer remark_on_patch_beside(const Checking *checking, const char *path) {
    static const char *const endings[] = {"deh", "bex", "DEH", "BEX"};
    const char *dot = strrchr(base_name(path), '.');
    Buffer patch = {0}, remark = {0};
    for (int i = 0; i < COUNT_OF(endings) && dot && !checking->dehacked.count && !remark.size; i++) {
        buffer_clear(&patch);
        buffer_print(&patch, "%.*s.%s", (int)(dot - path), path, endings[i]);
        if (!access(patch.data, F_OK))
            buffer_print(&remark, "the patch %s lies beside the file and was not applied: name it with --dehacked",
                         base_name(patch.data));
    }
    make_printable(remark.data, remark.size);
    buffer_free(&patch);
    return remark;
}

int checking_read_options(int count, char **words, Checking *checking, const Option *own, int own_count) {
    const char *rules = NULL, *skill = NULL, *jobs = NULL;
    const Option shared[] = {
        {.name = "--map", .value = &checking->map}, {.name = "--rules", .value = &rules},
        {.name = "--skill", .value = &skill},       {.name = "--iwad", .value = &checking->iwad},
        {.name = "--jobs", .value = &jobs},         {.name = "--dehacked", .values = &checking->dehacked},
    };
    checking->jobs = count_cores();
    checking->storage = allocate(1, sizeof *checking->storage);
    pthread_mutex_init(&checking->storage->lock, NULL);
    int left = read_own_and_shared_options(count, words, own, own_count, shared, COUNT_OF(shared));
    return left >= 0 && read_choices(checking, rules, skill, jobs) && read_patches(checking) ? left : -1;
}

void checking_close(Checking *checking) {
    CheckingStorage *storage = checking->storage;
    for (int i = 0; i < COUNT_OF(storage->games); i++) {
        wad_free(&storage->games[i].wad);
        buffer_free(&storage->games[i].file);
    }
    for (int32_t i = 0; i < storage->patches.count; i++)
        free((void *)storage->patches.items[i].data);
    free(storage->patches.items);
    pthread_mutex_destroy(&storage->lock);
    free(storage);
    free(checking->dehacked.items);
}

bool checking_wants(const Checking *checking, const WadMap *map) {
    return !checking->map || lump_names_equal(map->name, lump_name(checking->map));
}

/* NULL if there is none, or it cannot be read. */
static const Wad *open_game(const Checking *checking, bool is_episodic) {
    Game *game = &checking->storage->games[is_episodic && !checking->iwad];
    pthread_mutex_lock(&checking->storage->lock);
    const char *path = checking->iwad ? checking->iwad : find_freedoom(is_episodic);
    if (path && !game->was_tried) {
        Error error = {0};
        game->is_open = read_file(path, &game->file, &error) && wad_open(&game->wad, buffer_bytes(&game->file), &error);
        if (!game->is_open)
            complain(path, &error);
    }
    game->was_tried = true;
    pthread_mutex_unlock(&checking->storage->lock);
    return game->is_open ? &game->wad : NULL;
}

/* Few maps need the game's textures, so it is read only for those. */
static Check *check_with_textures(const Checking *checking, const Wad *wad, const WadMap *map, CheckOptions options) {
    Check *check = check_map(wad, map, &options);
    if (!check_report(check)->untried[UNTRIED_TEXTURE_HEIGHT].count)
        return check;
    options.iwad = open_game(checking, map_is_episodic(map->name));
    if (!options.iwad)
        return check;
    check_free(check);
    return check_map(wad, map, &options);
}

Check *checking_check_map(const Checking *checking, const Wad *wad, const WadMap *map) {
    return check_with_textures(checking, wad, map, checking->options);
}

typedef struct {
    struct Batch *batch;
    int32_t map, done;
    size_t size;
} MapTask;

typedef struct Batch {
    const Checking *checking;
    const Wad *wad;
    CheckVisitor visit;
    void *context;
    LIST(MapTask) tasks;
    bool shows_progress;
    int64_t done;
    double last_shown;
} Batch;

static void show_progress(void *context, int32_t done) {
    MapTask *task = context;
    Batch *batch = task->batch;
    if (done <= task->done)
        return;
    pthread_mutex_lock(&batch->checking->storage->lock);
    batch->done += done - task->done;
    task->done = done;
    if (seconds_now() - batch->last_shown >= 0.1) {
        batch->last_shown = seconds_now();
        fprintf(stderr, "\r\033[Kchecking %d map%s: %d%%", batch->tasks.count, batch->tasks.count == 1 ? "" : "s",
                (int)(batch->done * 100 / PROGRESS_DONE / batch->tasks.count));
    }
    pthread_mutex_unlock(&batch->checking->storage->lock);
}

static void do_task(void *context, int32_t index) {
    Batch *batch = context;
    MapTask *task = &batch->tasks.items[index];
    CheckOptions options = batch->checking->options;
    options.on_progress = batch->shows_progress ? show_progress : NULL;
    options.context = task;
    Check *check = check_with_textures(batch->checking, batch->wad, &batch->wad->maps.items[task->map], options);
    batch->visit(batch->context, task->map, check);
    check_free(check);
    if (batch->shows_progress)
        show_progress(task, PROGRESS_DONE);
}

static int most_things_first(const void *first, const void *second) {
    const MapTask *a = first, *b = second;
    return a->size != b->size ? (a->size < b->size ? 1 : -1) : a->map - b->map;
}

void checking_check_maps(const Checking *checking, const Wad *wad, CheckVisitor visit, void *context) {
    const char *terminal = getenv("TERM");
    Batch batch = {checking, wad, visit, context, .shows_progress = isatty(STDERR_FILENO)};
    batch.shows_progress &= !terminal || strcmp(terminal, "dumb") != 0;
    for (int32_t i = 0; i < wad->maps.count; i++) {
        const Lump *things = wad_map_lump(wad, &wad->maps.items[i], LUMP_THINGS);
        if (checking_wants(checking, &wad->maps.items[i]))
            LIST_PUSH(batch.tasks, (MapTask){&batch, i, 0, things ? things->bytes.size : 0});
    }
    /* A slow map that began last would leave the other cores idle. */
    if (batch.tasks.count)
        qsort(batch.tasks.items, batch.tasks.count, sizeof *batch.tasks.items, most_things_first);
    run_in_parallel(batch.tasks.count, checking->jobs, do_task, &batch);
    if (batch.shows_progress)
        fputs("\r\033[K", stderr);
    free(batch.tasks.items);
}
