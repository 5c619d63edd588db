/* `buglab fix`: mends the maps of one file, and writes the result as a new file. */
#include "api/json.h"
#include "api/mend_json.h"
#include "base/index_list.h"
#include "base/printable.h"
#include "cli/checking.h"
#include "cli/fix_text.h"
#include "cli/ignore_file.h"
#include "cli/output.h"
#include "cli/paths.h"
#include "wad/archive.h"

#include <stdio.h>

typedef struct {
    Mending mending;
    bool is_mended, is_skipped;
    Error why_skipped;
    IndexList found_keys;
    IgnoreList ignored; /* its own copy, which notes the keys that match here */
} MapResult;

typedef struct {
    Checking checking;
    const char *input, *output, *ignore;
    TextList keys;
    bool force, json;

    Buffer file, path;
    Wad wad;
    IgnoreFile ignored;
    MendOptions options;
    MapResult *results; /* by map */
    FixTotals totals;
} Job;

static void mend_one(void *context, int32_t map, Check *check) {
    Job *job = context;
    MapResult *result = &job->results[map];
    result->is_skipped = check_report(check)->is_skipped;
    result->why_skipped = check_report(check)->why_skipped;
    if (result->is_skipped)
        return;
    for (int32_t i = 0; i < job->keys.count; i++)
        if (check_find(check, job->keys.items[i]) != NONE)
            LIST_PUSH(result->found_keys, i);
    for (int32_t i = 0; i < job->ignored.keys.count; i++)
        LIST_PUSH(result->ignored, job->ignored.keys.items[i]);
    report_dismiss(check_report(check), &result->ignored);
    result->mending = mend_map(check, &job->options);
    result->is_mended = true;
}

/* mymap.wad gives mymap-fixed.wad, beside it or in the folder that -o names. */
static bool choose_path(Job *job) {
    const char *output = job->output, *name = base_name(job->input), *dot = strrchr(name, '.');
    Error error = {0};
    if (output && (!*output || !strcmp(output, "-")))
        fail(&error, "name a file: standard output carries the report");
    else if (output && !names_folder(output) && !is_folder(output))
        buffer_add_text(&job->path, output);
    else if (!strcmp(job->input, "-"))
        fail(&error, "name a file, since standard input has no name to go by");
    if (!error.message[0] && !job->path.size) {
        if (output)
            print_folder(&job->path, output);
        else
            buffer_append(&job->path, job->input, (size_t)(name - job->input));
        dot = dot && dot > name ? dot : name + strlen(name);
        buffer_print(&job->path, "%.*s-fixed%s", (int)(dot - name), name, dot);
        return true;
    }
    const char *path = buffer_text(&job->path);
    bool is_archive = file_is_archive(buffer_bytes(&job->file));
    if (is_archive ? has_ending(path, ".wad") : has_ending(path, ".zip") || has_ending(path, ".pk3"))
        fail(&error, "the result is %s, as the input is: end its name in %s", is_archive ? "an archive" : "a WAD",
             is_archive ? ".zip or .pk3" : ".wad");
    return !error.message[0] || refuse("-o", &error);
}

static bool open_inputs(Job *job) {
    Error error = {0};
    if (job->ignore && !ignore_file_read(&job->ignored, job->ignore, job->checking.map))
        return false;
    bool is_read = read_file(job->input, &job->file, &error) &&
                   archive_open(&job->wad, buffer_bytes(&job->file), &error) &&
                   wad_find_map(&job->wad, job->checking.map, &error);
    return is_read || refuse(job->input, &error);
}

static bool are_keys_found(const Job *job) {
    for (int32_t key = 0; key < job->keys.count; key++) {
        bool is_found = false;
        for (int32_t map = 0; map < job->wad.maps.count; map++)
            is_found |= list_has(&job->results[map].found_keys, key);
        if (!is_found)
            return !complain_that("no finding has the key %s; 'buglab check --notes' lists them. Nothing was written",
                                  job->keys.items[key]);
    }
    return true;
}

/* A mistyped key would otherwise let the finding that it meant be fixed without a word. */
static void warn_of_unused_keys(const Job *job) {
    for (int32_t i = 0; i < job->ignored.keys.count; i++) {
        const IgnoreEntry *entry = &job->ignored.keys.items[i];
        bool is_unused = entry->is_unmatched;
        for (int32_t map = 0; map < job->wad.maps.count; map++)
            is_unused &= !job->results[map].is_mended || job->results[map].ignored.items[i].is_unmatched;
        if (is_unused)
            complain_that("warning: %s:%d: %.*s matches no finding, so it protected nothing", job->ignore, entry->line,
                          entry->key.size, entry->key.text);
    }
}

static bool save(const Job *job) {
    LumpChanges changes = {0};
    for (int32_t i = 0; i < job->wad.maps.count; i++)
        if (job->results[i].is_mended)
            map_edit_list(&job->results[i].mending.edit, &changes);
    InputPaths inputs = {{job->input, job->ignore, job->checking.iwad}};
    for (int32_t i = 0, place = 3; i < job->checking.dehacked.count && place < COUNT_OF(inputs.paths); i++)
        inputs.paths[place++] = job->checking.dehacked.items[i];
    Buffer fixed = {0}, old = read_existing(buffer_text(&job->path));
    Error error = {0};
    bool is_saved = file_rewrite(&fixed, buffer_bytes(&job->file), &job->wad, changes.items, changes.count, &error) ||
                    refuse(job->input, &error);
    /* Nothing is lost by writing what is there already. */
    bool is_same = old.size == fixed.size && !memcmp(buffer_text(&old), fixed.data, old.size);
    Output output = {buffer_text(&job->path), buffer_bytes(&fixed), job->force || is_same};
    is_saved = is_saved && save_outputs(&output, 1, &inputs);
    buffer_free(&fixed);
    buffer_free(&old);
    free(changes.items);
    return is_saved;
}

static void print_as_json(const Job *job, const char *written) {
    Buffer json = {0};
    json_print(&json, written ? "{version:%d output:%s" : "{version:%d", REPORT_VERSION, written);
    json_print(&json, "maps:[");
    for (int32_t i = 0; i < job->wad.maps.count; i++) {
        const WadMap *map = &job->wad.maps.items[i];
        if (job->results[i].is_mended)
            json_mending(&json, &job->results[i].mending);
        else if (job->results[i].is_skipped)
            json_print(&json, "{name:%s source:%s skipped:%s causes:[]}", map->name.text, map->source,
                       job->results[i].why_skipped.message);
    }
    json_print(&json, "] leftOut:[");
    for (int32_t i = 0; i < job->wad.left_out.count; i++)
        json_print(&json, "%s", job->wad.left_out.items[i]);
    json_print(&json, "]}");
    puts(json.data);
    buffer_free(&json);
}

static void print_as_text(const Job *job, const char *written) {
    TextStyle style = {0};
    fit_terminal(&style);
    for (int32_t i = 0; i < job->wad.maps.count; i++) {
        if (job->results[i].is_mended)
            print_mending(&style, &job->results[i].mending);
        else if (job->results[i].is_skipped)
            print_skipped_map(&style, &job->wad.maps.items[i], &job->results[i].why_skipped);
    }
    for (int32_t i = 0; i < job->wad.left_out.count; i++)
        print_aside(&style, YELLOW, "skipped", job->wad.left_out.items[i]);
    print_fix_totals(&style, &job->totals, written);
}

static int mend_file(Job *job) {
    Buffer remark = remark_on_patch_beside(&job->checking, job->input);
    if (remark.size)
        complain_that("%s", remark.data);
    buffer_free(&remark);
    checking_check_maps(&job->checking, &job->wad, mend_one, job);
    for (int32_t i = 0; i < job->wad.maps.count; i++) {
        job->totals.skipped += job->results[i].is_skipped;
        if (job->results[i].is_mended)
            add_to_fix_totals(&job->totals, &job->results[i].mending);
    }
    /* A script that names its output counts on finding it. */
    bool writes = job->totals.changes || (job->output && job->totals.checked);
    if (!are_keys_found(job) || (writes && !save(job)))
        return EXIT_BAD_INPUT;
    make_printable(job->path.data, job->path.size);
    (job->json ? print_as_json : print_as_text)(job, writes ? job->path.data : NULL);
    fflush(stdout);
    warn_of_unused_keys(job);
    const int32_t *unfixed = job->totals.causes[FATE_UNFIXED];
    bool falls_short =
        unfixed[SEVERITY_ERROR] || (job->keys.count && unfixed[SEVERITY_WARNING] + unfixed[SEVERITY_NOTE]);
    return !job->totals.checked ? EXIT_BAD_INPUT : falls_short ? EXIT_FINDINGS : EXIT_CLEAN;
}

static int fix_file(Job *job) {
    FixChoice *choices = allocate((size_t)job->keys.count + 1, sizeof *choices);
    for (int32_t i = 0; i < job->keys.count; i++)
        choices[i] = (FixChoice){job->keys.items[i], CHOOSE_LEAST};
    job->options = (MendOptions){!job->keys.count, choices, job->keys.count, &job->ignored.keys};
    job->results = allocate((size_t)job->wad.maps.count, sizeof *job->results);
    int status = mend_file(job);
    for (int32_t i = 0; i < job->wad.maps.count; i++) {
        mending_free(&job->results[i].mending);
        free(job->results[i].found_keys.items);
        free(job->results[i].ignored.items);
    }
    free(job->results);
    free(choices);
    return status;
}

static int run_fix(int count, char **words) {
    Job job = {0};
    const Option options[] = {
        {.name = "--output", .letter = "-o", .value = &job.output},
        {.name = "--key", .values = &job.keys},
        {.name = "--ignore", .value = &job.ignore},
        {.name = "--force", .flag = &job.force},
        {.name = "--json", .flag = &job.json},
    };
    count = checking_read_options(count, words, &job.checking, options, COUNT_OF(options));
    if (count >= 0 && count != 1)
        complain_that("fix takes one WAD, ZIP or PK3, and -o names the result; see 'buglab fix --help'");
    job.input = count == 1 ? words[0] : NULL;
    int status = job.input && open_inputs(&job) && choose_path(&job) ? fix_file(&job) : EXIT_BAD_INPUT;
    wad_free(&job.wad);
    buffer_free(&job.file);
    buffer_free(&job.path);
    ignore_file_free(&job.ignored);
    free(job.keys.items);
    checking_close(&job.checking);
    return status;
}

const CliCommand fix_command = {
    "fix",
    "write a copy of your maps with those bugs mended",
    "usage: buglab fix FILE [-o OUT] [--key KEY]... [OPTIONS]\n\n"
    "Makes the smallest fix for each error and warning in a WAD, ZIP or PK3, checks all of them together, and writes\n"
    "a new file in which everything else is the same. FILE is never changed. Any change can put demos that were\n"
    "recorded on a map out of step.\n\n"
    "  -o, --output OUT   where to write, or FOLDER/ (default: beside FILE, with -fixed in its name)\n"
    "  --key KEY          fix only this finding, even if it is a note or dismissed; may be repeated\n"
    "  --ignore FILE      findings that are intended, and are left alone\n"
    "  --force            replace OUT if it exists\n"
    "  --json             the report as one object\n" CHECKING_OPTIONS_HELP "\n"
    "The status is 1 if an error, or a finding named by --key, could not be fixed, 2 if a file cannot be read or\n"
    "written, and otherwise 0.\n\n"
    "examples:\n"
    "  buglab fix mymap.wad\n"
    "  buglab fix megawad.zip -o release.zip --ignore intended.txt\n"
    "  buglab fix mymap.wad --key MAP01/snap/2014@96,-32\n",
    run_fix,
};
