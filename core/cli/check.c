/* `buglab check`: reads files, runs the checker on each map and reports. */
#include "check/check.h"
#include "api/check_json.h"
#include "base/printable.h"
#include "cli/check_text.h"
#include "cli/checking.h"
#include "wad/archive.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { NEVER = SEVERITY_COUNT };

typedef struct {
    const char *cut;
    bool json, all_fixes, strict;
    int32_t threshold;
    Buffer ignore_text;
    IgnoreList ignored;
    Checking checking;
    TextStyle style;

    Totals totals;
    bool has_cut;
    MapReport *reports; /* of the file in hand, by map */
} Job;

static void keep_report(void *context, int32_t map, Check *check) {
    Job *job = context;
    MapReport *report = check_report(check);
    for (int32_t i = 0; job->all_fixes && i < report->findings.count; i++)
        check_more_fixes(check, i);
    job->reports[map] = check_take_report(check);
}

static void print_cut(Job *job, const Wad *wad, const WadMap *map) {
    Check *check = checking_check_map(&job->checking, wad, map);
    int32_t finding = check_find(check, job->cut);
    Buffer scene = {0};
    Error error = {0};
    job->has_cut = finding != NONE && check_cut_out(check, finding, &scene, &error);
    if (job->has_cut)
        fputs(scene.data, stdout);
    else if (finding != NONE)
        complain_that("this finding cannot be cut out: %s", error.message);
    buffer_free(&scene);
    check_free(check);
}

static void report_maps(Job *job, const Wad *wad, Buffer *json) {
    job->reports = allocate(wad->maps.count, sizeof *job->reports);
    if (!job->cut)
        checking_check_maps(&job->checking, wad, keep_report, job);
    for (int32_t i = 0; i < wad->maps.count && !job->has_cut; i++) {
        MapReport *report = &job->reports[i];
        if (!checking_wants(&job->checking, &wad->maps.items[i]))
            continue;
        if (job->cut) {
            print_cut(job, wad, &wad->maps.items[i]);
            continue;
        }
        report_dismiss(report, &job->ignored);
        add_to_totals(&job->totals, report);
        if (job->json)
            json_map_report(json, report);
        else
            print_map_report(&job->style, report);
        report_free(report);
    }
    free(job->reports);
}

static bool check_file(Job *job, const char *path, bool is_last) {
    Buffer file = {0}, json = {0}, name = {0};
    Wad wad = {0};
    Error error = {0};
    bool is_read = read_file(path, &file, &error) && archive_open(&wad, buffer_bytes(&file), &error) &&
                   wad_find_map(&wad, job->checking.map, &error);
    bool is_text = !job->json && !job->cut;
    buffer_add_text(&name, path);
    make_printable(name.data, name.size);
    json_begin_report(&json, buffer_text(&name), buffer_bytes(&file));
    if (!is_read)
        complain(buffer_text(&name), &error);
    else if (is_text)
        print_file_heading(&job->style, buffer_text(&name), &wad);
    job->totals.unopened += wad.left_out.count;
    if (is_read)
        report_maps(job, &wad, &json);
    json_end_report(&json, &wad, is_last ? &job->ignored : NULL, is_read ? NULL : error.message);
    if (job->json)
        puts(json.data);
    else if (is_text && is_read)
        putchar('\n');
    wad_free(&wad);
    buffer_free(&file);
    buffer_free(&json);
    buffer_free(&name);
    return is_read;
}

static bool read_ignore_file(Job *job, const char *path) {
    Error error = {0};
    if (read_file(path, &job->ignore_text, &error) &&
        ignore_list_read(&job->ignored, buffer_bytes(&job->ignore_text), job->checking.map, &error))
        return true;
    complain(path, &error);
    return false;
}

static bool read_choices(Job *job, const char *fail_on) {
    static const char *const thresholds[] = {"note", "warning", "error", "never"};
    Error error = {0};
    const char *culprit = NULL;
    if (fail_on && !word_choose(word_from(fail_on), thresholds, COUNT_OF(thresholds), &job->threshold, &error))
        culprit = "--fail-on";
    else if (job->cut && job->json && !fail(&error, "it prints a scene, so it does not go with --json"))
        culprit = "--cut";
    if (culprit)
        complain(culprit, &error);
    return !culprit;
}

static int status_of(const Job *job) {
    const Totals *totals = &job->totals;
    if (job->cut)
        return job->has_cut ? EXIT_CLEAN : complain_that("no finding with that key was cut out");
    bool has_gaps = totals->skipped || totals->partial || totals->unopened || totals->unmatched;
    if (!totals->checked || (job->strict && has_gaps))
        return EXIT_BAD_INPUT;
    for (int32_t severity = job->threshold; severity < NEVER; severity++)
        if (totals->causes[severity])
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}

static int run_check(int count, char **words) {
    Job job = {.threshold = SEVERITY_ERROR};
    const char *fail_on = NULL, *ignore = NULL;
    const Option options[] = {
        {.name = "--json", .flag = &job.json},
        {.name = "--notes", .flag = &job.style.lists_notes},
        {.name = "--nightmare", .flag = &job.checking.options.nightmare},
        {.name = "--all-fixes", .flag = &job.all_fixes},
        {.name = "--ignore", .value = &ignore},
        {.name = "--fail-on", .value = &fail_on},
        {.name = "--strict", .flag = &job.strict},
        {.name = "--cut", .value = &job.cut},
    };
    count = checking_read_options(count, words, &job.checking, options, COUNT_OF(options));
    if (!count)
        complain_that("name a WAD, ZIP or PK3 to check; 'buglab check --help' has examples");
    bool is_fine = count > 0 && read_choices(&job, fail_on) && (!ignore || read_ignore_file(&job, ignore));
    job.style.lists_notes |= job.threshold == SEVERITY_NOTE;
    fit_terminal(&job.style);
    bool is_all_read = is_fine;
    for (int i = 0; is_fine && i < count; i++)
        is_all_read &= check_file(&job, words[i], i == count - 1);
    job.totals.unmatched = count_unmatched(&job.ignored);
    if (!job.json && !job.cut && job.totals.checked + job.totals.skipped) {
        print_unmatched(&job.style, ignore, &job.ignored);
        print_totals(&job.style, &job.totals);
    }
    buffer_free(&job.ignore_text);
    free(job.ignored.items);
    checking_close(&job.checking);
    return is_all_read ? status_of(&job) : EXIT_BAD_INPUT;
}

const CliCommand check_command = {
    "check",
    "find these bugs in your own maps, with proof and a fix",
    "usage: buglab check FILE... [OPTIONS]\n\n"
    "Plays every trigger of every map in a WAD, ZIP or PK3, on every skill, under vanilla, Boom and "
    "MBF.\n\n" CHECKING_OPTIONS_HELP "  --notes            print the notes in full\n"
    "  --nightmare        also report fireballs that cross walls only on Nightmare\n"
    "  --all-fixes        also try fixes that need the whole map checked again, such as another origin\n"
    "  --json             one object per file per line\n"
    "  --ignore FILE      findings that are intended: one key a line; a key may end in *\n"
    "  --fail-on LEVEL    error (the default), warning, note or never\n"
    "  --strict           fail if anything was left out, or an ignored key matches nothing\n"
    "  --cut KEY          print that finding as a stand-alone scene\n\n"
    "The status is 1 for findings at the --fail-on level or above, 2 if a file cannot be read or no map could be\n"
    "examined, and otherwise 0.\n\n"
    "examples:\n"
    "  buglab check mymap.wad\n"
    "  buglab check megawad.pk3 --map MAP15 --rules boom --notes\n"
    "  buglab check maps/*.wad --ignore intended.txt --fail-on warning\n",
    run_check,
};
