/* `buglab check`: reads files, runs the checker on each map and reports. */
#include "check/check.h"
#include "api/check_json.h"
#include "base/printable.h"
#include "cli/checking.h"
#include "cli/ignore_file.h"
#include "cli/report/baseline.h"
#include "cli/report/formats.h"
#include "wad/archive.h"

#include <stdio.h>

enum { NEVER = SEVERITY_COUNT };
enum { AS_TEXT, AS_JSON, AS_SARIF, AS_GITHUB };

typedef struct {
    const char *cut, *ignore, *write_ignore;
    bool all_fixes, strict;
    int32_t threshold, format;
    IgnoreFile ignored;
    Baseline baseline;
    Checking checking;
    TextStyle style;

    Results results;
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

static void report_maps(Job *job, const char *path, const Wad *wad, Buffer *json) {
    Buffer patch_remark = remark_on_patch_beside(&job->checking, path);
    job->reports = allocate(wad->maps.count, sizeof *job->reports);
    checking_check_maps(&job->checking, wad, keep_report, job);
    for (int32_t i = 0; i < wad->maps.count; i++) {
        MapReport *report = &job->reports[i];
        if (!checking_wants(&job->checking, &wad->maps.items[i]))
            continue;
        if (patch_remark.size)
            report_note(report, patch_remark.data);
        report_dismiss(report, &job->ignored.keys);
        if (job->write_ignore)
            baseline_accept(&job->baseline, report);
        if (job->format == AS_JSON)
            json_map_report(json, report);
        results_add_map(&job->results, path, *report);
    }
    free(job->reports);
    buffer_free(&patch_remark);
}

static bool check_file(Job *job, const char *path, bool is_last) {
    Buffer file = {0}, json = {0}, name = {0};
    Wad wad = {0};
    Error error = {0};
    bool is_read = read_file(path, &file, &error) && archive_open(&wad, buffer_bytes(&file), &error) &&
                   wad_find_map(&wad, job->checking.map, &error);
    buffer_add_text(&name, path);
    make_printable(name.data, name.size);
    json_begin_report(&json, buffer_text(&name), buffer_bytes(&file));
    if (!is_read)
        complain(buffer_text(&name), &error);
    else if (!job->cut)
        report_maps(job, path, &wad, &json);
    for (int32_t i = 0; is_read && job->cut && !job->has_cut && i < wad.maps.count; i++)
        if (checking_wants(&job->checking, &wad.maps.items[i]))
            print_cut(job, &wad, &wad.maps.items[i]);
    results_add_left_out(&job->results, path, &wad);
    json_end_report(&json, &wad, is_last ? &job->ignored.keys : NULL, is_read ? NULL : error.message);
    if (job->format == AS_JSON)
        puts(json.data);
    fflush(stdout);
    wad_free(&wad);
    buffer_free(&file);
    buffer_free(&json);
    buffer_free(&name);
    return is_read;
}

static bool read_choices(Job *job, const char *fail_on, const char *format, bool json) {
    static const char *const thresholds[] = {"note", "warning", "error", "never"};
    static const char *const formats[] = {"text", "json", "sarif", "github"};
    Error error = {0};
    const char *culprit = NULL;
    job->format = json ? AS_JSON : AS_TEXT;
    if (fail_on && !word_choose(word_from(fail_on), thresholds, COUNT_OF(thresholds), &job->threshold, &error))
        culprit = "--fail-on";
    else if (format && !word_choose(word_from(format), formats, COUNT_OF(formats), &job->format, &error))
        culprit = "--format";
    else if (json && job->format != AS_JSON && !fail(&error, "it does not go with --format %s", format))
        culprit = "--json";
    else if (job->cut && (job->format != AS_TEXT || job->write_ignore) &&
             !fail(&error, "it prints a scene, so it does not go with --json, --format or --write-ignore"))
        culprit = "--cut";
    if (culprit)
        complain(culprit, &error);
    return !culprit;
}

static int status_of(const Job *job) {
    const Totals *totals = &job->results.totals;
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

static int check_files(Job *job, int count, char **paths) {
    bool is_all_read = true;
    job->results.has_several_files = count > 1;
    for (int i = 0; i < count; i++)
        is_all_read &= check_file(job, paths[i], i == count - 1);
    results_add_unmatched(&job->results, job->ignore, &job->ignored.keys);
    job->style.lists_notes |= job->threshold == SEVERITY_NOTE;
    fit_terminal(&job->style);
    if (job->format == AS_SARIF)
        print_sarif_report(&job->results, job->style.lists_notes, is_all_read);
    else if (job->format == AS_GITHUB)
        print_github_report(&job->results, job->style.lists_notes);
    else if (job->format == AS_TEXT)
        print_text_report(&job->style, &job->results);
    fflush(stdout);
    if (job->write_ignore && !is_all_read)
        complain_that(
            "%s was not written, since that would accept only part of the project: name only files that hold maps",
            job->write_ignore);
    return is_all_read && (!job->write_ignore || baseline_save(&job->baseline)) ? status_of(job) : EXIT_BAD_INPUT;
}

static int run_check(int count, char **words) {
    Job job = {.threshold = SEVERITY_ERROR};
    const char *fail_on = NULL, *format = NULL;
    bool json = false;
    const Option options[] = {
        {.name = "--json", .flag = &json},
        {.name = "--format", .value = &format},
        {.name = "--notes", .flag = &job.style.lists_notes},
        {.name = "--nightmare", .flag = &job.checking.options.nightmare},
        {.name = "--all-fixes", .flag = &job.all_fixes},
        {.name = "--ignore", .value = &job.ignore},
        {.name = "--write-ignore", .value = &job.write_ignore},
        {.name = "--fail-on", .value = &fail_on},
        {.name = "--strict", .flag = &job.strict},
        {.name = "--cut", .value = &job.cut},
    };
    count = checking_read_options(count, words, &job.checking, options, COUNT_OF(options));
    if (!count)
        complain_that("name a WAD, ZIP or PK3 to check; 'buglab check --help' has examples");
    bool is_fine = count > 0 && read_choices(&job, fail_on, format, json) &&
                   (!job.ignore || ignore_file_read(&job.ignored, job.ignore, job.checking.map)) &&
                   (!job.write_ignore || baseline_open(&job.baseline, job.write_ignore, job.checking.map));
    int status = is_fine ? check_files(&job, count, words) : EXIT_BAD_INPUT;
    ignore_file_free(&job.ignored);
    baseline_close(&job.baseline);
    results_free(&job.results);
    checking_close(&job.checking);
    return status;
}

const CliCommand check_command = {
    "check",
    "find these bugs in your own maps, with proof and a fix",
    "usage: buglab check FILE... [OPTIONS]\n\n"
    "Plays every trigger of every map in a WAD, ZIP or PK3, on every skill, under vanilla, Boom and MBF,\n"
    "and says what each bug costs the player. 'buglab prove' and 'buglab fix' take it from there.\n\n"
    // clang-format off
    CHECKING_OPTIONS_HELP
    // clang-format on
    "  --notes            print the notes in full\n"
    "  --nightmare        also report fireballs that cross walls only on Nightmare\n"
    "  --all-fixes        also try fixes that need the whole map checked again, such as another origin\n"
    "  --format FORMAT    text (the default), json, sarif or github\n"
    "  --json             the same as --format json: one object per file per line\n"
    "  --ignore FILE      findings that are intended: one key a line; a key may end in *\n"
    "  --write-ignore FILE  accept today's findings, by adding them to that ignore file\n"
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
