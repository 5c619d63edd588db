#include "check/report/findings.h"
#include "check/report/omissions.h"
#include "check/search/search.h"
#include "check/search/triggers.h"
#include "check/target.h"

enum { SPLITS_AT_ONCE = 24, SHARE_AFTER_A_SHORT_SEARCH = 4 };

/* A map with only multiplayer starts can still be played, so one of those stands in. */
static bool find_stand_in(Level *level) {
    enum { PLAYER_FOUR = 4 };
    for (int32_t i = 0; i < level->things.count; i++) {
        MapThing *thing = &level->things.items[i];
        if ((thing->type > 1 && thing->type <= PLAYER_FOUR) || thing->type == DEATHMATCH_START) {
            thing->type = 1;
            return true;
        }
    }
    return false;
}

static bool load_as(Check *check, Level *level, const Wad *wad, const WadMap *map, LoadOptions options) {
    MapReport *report = &check->report;
    bool is_first = level == &check->level;
    if (!level_load(level, wad, map, &options, is_first ? &check->load : NULL, &report->why_skipped))
        return false;
    check->has_stand_in = load_noted(&check->load, NOTE_NO_PLAYER_START);
    if (check->has_stand_in && !find_stand_in(level))
        return fail(&report->why_skipped, "it has no %s",
                    level->things.count ? "player start of any kind" : "THINGS lump, or an empty one");
    if (!is_first)
        return true;
    for (int32_t i = 0; i < check->load.note_count; i++)
        report_note(report, check->load.notes[i].text);
    if (check->has_stand_in)
        report_note(report, "it was played from a multiplayer start, so every finding is for multiplayer only");
    return true;
}

static bool open_search(Check *check, const Wad *wad, const WadMap *map, CheckOptions options) {
    MapReport *report = &check->report;
    if (map->is_replaced)
        return fail(&report->why_skipped, "a later map in the file has the same name, and engines use that one");
    if (!load_as(check, &check->level, wad, map, (LoadOptions){true, LOAD_AS_VANILLA, .iwad = options.iwad}))
        return false;
    bool mbf_differs = load_noted(&check->load, NOTE_MBF_MOVES_LINES);
    if (mbf_differs &&
        !load_as(check, &check->mbf_level, wad, map, (LoadOptions){true, LOAD_AS_MBF, .iwad = options.iwad}))
        return false;
    definitions_open(&check->definitions, wad, &check->level, &options, report);
    note_unknown_types(report, &check->level, &check->definitions.patched.defs);
    choose_target(report, wad, &check->level, &check->definitions.patched, &options);
    options.target = report->target;
    search_open(&check->search, &check->level, mbf_differs ? &check->mbf_level : &check->level, &check->definitions,
                &check->load, &options);
    if (is_exhausted(&check->search))
        return fail(&report->why_skipped, "it has too many things and lines in one place to be played");
    return true;
}

/* Returns whether the stage that has just ended was finished. */
static bool next_stage(MapSearch *search) {
    bool was_finished = !is_exhausted(search);
    search->work_left = search->options.work_limit;
    return was_finished;
}

static void mark_more_fixes(MapReport *report, int32_t leader, bool has_more) {
    for (int32_t i = leader; i < report->findings.count && report->findings.items[i].leader == leader; i++)
        report->findings.items[i].has_more_fixes = has_more;
}

static void find_fixes(Check *check) {
    MapReport *report = &check->report;
    int32_t splits = 0;
    for (int32_t i = 0; i < report->findings.count && !is_exhausted(&check->search); i++) {
        FindingKind kind = report->findings.items[i].kind;
        if (report->findings.items[i].leader != i || kind == FINDING_FIREBALL)
            continue;
        search_progress(&check->search, SEARCHED, PROGRESS_DONE, i, report->findings.count);
        if (is_about_a_thing(kind)) {
            find_local_fixes(check, i);
            mark_more_fixes(report, i, may_have_origin(check, i));
        } else if (splits++ < SPLITS_AT_ONCE) {
            find_split(check, i);
        } else {
            mark_more_fixes(report, i, true);
        }
    }
}

static void examine(Check *check) {
    MapSearch *search = &check->search;
    MapReport *report = &check->report;
    search_map(search, &check->seen);

    bool is_finished = next_stage(search);
    make_findings(check);
    is_finished &= next_stage(search);
    /* Trying a fix repeats part of the search, which has just proved too dear. */
    if (!is_finished)
        search->work_left /= SHARE_AFTER_A_SHORT_SEARCH;
    find_fixes(check);
    if (!next_stage(search))
        report_note(report, "the limit on work was reached while trying fixes, so some findings have none");
    if (!is_finished)
        report_note(report, "the limit on work was reached, so there may be more to find");
    report->is_complete &= is_finished;
    for (int kind = 0; kind < UNTRIED_KIND_COUNT; kind++)
        if (search->untried[kind].count)
            report->untried[kind] = search->untried[kind];
    for (int32_t i = 0; i < search->triggers.count; i++)
        report->tried += search->triggers.items[i].was_tried ? search->triggers.items[i].line_count : 0;
}

Check *check_map(const Wad *wad, const WadMap *map, const CheckOptions *options) {
    Check *check = allocate(1, sizeof *check);
    check->wad = wad, check->map = map, check->options = *options;
    check->report = (MapReport){.name = map->name, .source = map->source, .is_complete = true};
    if (open_search(check, wad, map, *options))
        examine(check);
    else
        check->report.is_skipped = true, check->report.is_complete = false;
    return check;
}

MapReport *check_report(Check *check) {
    return &check->report;
}

MapReport check_take_report(Check *check) {
    MapReport report = check->report;
    check->report = (MapReport){0};
    return report;
}

void check_more_fixes(Check *check, int32_t finding) {
    int32_t leader = check->report.findings.items[finding].leader;
    if (!check->report.findings.items[leader].has_more_fixes)
        return;
    if (is_about_a_thing(check->report.findings.items[leader].kind))
        find_origin(check, leader);
    else
        find_split(check, leader);
    next_stage(&check->search);
    mark_more_fixes(&check->report, leader, false);
}

int32_t check_find(const Check *check, const char *key) {
    for (int32_t i = 0; i < check->report.findings.count; i++)
        if (words_equal(word_from(buffer_text(&check->report.findings.items[i].key)), word_from(key)))
            return i;
    return NONE;
}

void check_free(Check *check) {
    search_close(&check->search);
    free(check->seen.items);
    level_free(&check->level);
    level_free(&check->mbf_level);
    definitions_free(&check->definitions);
    report_free(&check->report);
    free(check);
}
