#include "cli/report/results.h"

#include "base/index_list.h"
#include "base/printable.h"
#include "cli/terminal.h"

#include <string.h>

enum { MOST_MAPS_NAMED = 8 };

bool is_partial(const MapReport *report) {
    return !report->is_complete || count_untried(report) || report->unknown_things;
}

bool is_standing(const MapReport *report, int32_t finding) {
    return report->findings.items[finding].leader == finding && !report->findings.items[finding].is_dismissed;
}

/* A thing that ends up a little off its floor, in the target engine. */
static bool is_small_floater(const MapReport *report, const Finding *finding) {
    return (finding->kind == FINDING_SNAP || finding->kind == FINDING_LEFT_HANGING) &&
           finding->severity == SEVERITY_NOTE && finding->latency == NOT_LATENT && !finding->is_relied_on &&
           finding->cases[report->target].skills;
}

bool is_listed(const MapReport *report, int32_t finding, bool lists_notes) {
    const Finding *it = &report->findings.items[finding];
    return is_standing(report, finding) &&
           (lists_notes || it->severity != SEVERITY_NOTE || is_small_floater(report, it));
}

/* Takes the text over. */
static Remark *add_remark(Results *results, RemarkKind kind, const char *path, Buffer text) {
    make_printable(text.data, text.size);
    for (int32_t i = 0; i < results->remarks.count; i++) {
        Remark *known = &results->remarks.items[i];
        if (known->kind == kind && !strcmp(buffer_text(&known->text), buffer_text(&text))) {
            buffer_free(&text);
            return known;
        }
    }
    LIST_PUSH(results->remarks, (Remark){kind, text, .path = path});
    return &results->remarks.items[results->remarks.count - 1];
}

static void remark_on_last_map(Results *results, RemarkKind kind, Buffer text) {
    int32_t map = results->maps.count - 1;
    list_add_once(&add_remark(results, kind, results->maps.items[map].path, text)->maps, map);
}

static Buffer describe_untried(UntriedKind kind, const Untried *untried) {
    Buffer text = {0};
    buffer_print(&text, "%s: %d", untried_reasons[kind], untried->count);
    for (int32_t i = 0; i < untried->lines.count; i++)
        buffer_print(&text, "%s%d",
                     i                    ? ", "
                     : untried->count > 1 ? ", at lines "
                                          : ", at line ",
                     untried->lines.items[i]);
    if (untried->lines.count && untried->count > untried->lines.count)
        buffer_add_text(&text, " and others");
    return text;
}

static void add_remarks(Results *results, const MapReport *report) {
    for (const char *note = buffer_text(&report->notes), *end; (end = strchr(note, '\n')); note = end + 1) {
        Buffer text = {0};
        buffer_append(&text, note, end - note);
        remark_on_last_map(results, REMARK_ABOUT, text);
    }
    for (UntriedKind kind = 0; kind < UNTRIED_KIND_COUNT; kind++)
        if (report->untried[kind].count)
            remark_on_last_map(results, REMARK_UNTRIED, describe_untried(kind, &report->untried[kind]));
    if (report->is_skipped) {
        Buffer text = {0};
        buffer_add_text(&text, report->why_skipped.message);
        remark_on_last_map(results, REMARK_SKIPPED, text);
    }
}

static void add_to_totals(Totals *totals, const MapReport *report) {
    totals->skipped += report->is_skipped;
    totals->checked += !report->is_skipped;
    totals->partial += !report->is_skipped && is_partial(report);
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        bool stands = is_standing(report, i);
        totals->causes[finding->severity] += stands;
        totals->dismissed += finding->is_dismissed && finding->leader == i;
        totals->with_more_fixes += stands && finding->has_more_fixes && finding->severity != SEVERITY_NOTE;
    }
}

void results_add_map(Results *results, const char *path, MapReport report) {
    CheckedMap map = {path, .report = report};
    buffer_add_text(&map.source, report.source);
    map.report.source = buffer_text(&map.source);
    buffer_add_text(&map.label, report.name.text);
    if (results->has_several_files)
        buffer_print(&map.label, " of %s", path);
    make_printable(map.label.data, map.label.size);
    LIST_PUSH(results->maps, map);
    add_remarks(results, &map.report);
    add_to_totals(&results->totals, &map.report);
}

void results_add_left_out(Results *results, const char *path, const Wad *wad) {
    results->totals.unopened += wad->left_out.count;
    for (int32_t i = 0; i < wad->left_out.count; i++) {
        Buffer text = {0};
        buffer_print(&text, "%s: %s", path, wad->left_out.items[i]);
        add_remark(results, REMARK_LEFT_OUT, path, text);
    }
}

void results_add_unmatched(Results *results, const char *path, const IgnoreList *ignored) {
    for (int32_t i = 0; i < ignored->count; i++) {
        const IgnoreEntry *entry = &ignored->items[i];
        if (!entry->is_unmatched)
            continue;
        Buffer text = {0};
        buffer_print(&text, "%s:%d: %.*s matches no finding", path, entry->line, entry->key.size, entry->key.text);
        add_remark(results, REMARK_UNMATCHED, path, text)->line = entry->line;
        results->totals.unmatched++;
    }
}

void results_free(Results *results) {
    for (int32_t i = 0; i < results->maps.count; i++) {
        report_free(&results->maps.items[i].report);
        buffer_free(&results->maps.items[i].source);
        buffer_free(&results->maps.items[i].label);
    }
    for (int32_t i = 0; i < results->remarks.count; i++) {
        buffer_free(&results->remarks.items[i].text);
        free(results->remarks.items[i].maps.items);
    }
    free(results->maps.items);
    free(results->remarks.items);
}

/* Of its first standing finding, which is its worst. */
static int32_t need_of(const MapReport *report) {
    for (int32_t i = 0; i < report->findings.count; i++)
        if (is_standing(report, i))
            return report->findings.items[i].severity * IMPACT_COUNT + report->findings.items[i].impact;
    return 0;
}

IndexList maps_by_need(const Results *results) {
    IndexList order = {0};
    for (int32_t need = SEVERITY_COUNT * IMPACT_COUNT; need >= 0; need--)
        for (int32_t i = 0; i < results->maps.count; i++)
            if (need_of(&results->maps.items[i].report) == need)
                LIST_PUSH(order, i);
    return order;
}

void print_remark(Buffer *out, const Results *results, const Remark *remark) {
    int32_t count = remark->maps.count, named = count > MOST_MAPS_NAMED ? MOST_MAPS_NAMED / 2 : count;
    if (count > 1 && count == results->maps.count)
        buffer_add_text(out, "Every map");
    for (int32_t i = 0; i < named && (count == 1 || count < results->maps.count); i++)
        buffer_print(out, "%s%s", i ? ", " : "", results->maps.items[remark->maps.items[i]].label.data);
    if (named < count && count < results->maps.count)
        buffer_print(out, " and %d more", count - named);
    buffer_print(out, "%s%s", count ? ": " : "", buffer_text(&remark->text));
}

void print_totals(Buffer *out, const Totals *totals) {
    add_count(out, totals->checked, "map");
    buffer_add_text(out, " checked");
    if (totals->partial)
        buffer_print(out, " (%d only in part)", totals->partial);
    if (totals->skipped)
        buffer_print(out, ", %d not checked", totals->skipped);
    if (totals->unopened) {
        buffer_add_text(out, ", ");
        add_count(out, totals->unopened, "archive");
        buffer_add_text(out, " not opened");
    }
    for (int severity = SEVERITY_ERROR; severity >= 0 && totals->checked; severity--) {
        buffer_add_text(out, severity == SEVERITY_ERROR ? ": " : ", ");
        add_count(out, totals->causes[severity], severity_names[severity]);
    }
    if (totals->dismissed)
        buffer_print(out, ", %d ignored", totals->dismissed);
}

void print_advice(Buffer *out, const Finding *finding) {
    buffer_add_text(out, buffer_text(&finding->message));
    if (finding->fixes.count)
        buffer_print(out, "\nFix: %s", finding->fixes.items[0].message);
    buffer_print(out, "\nKey: %s", buffer_text(&finding->key));
}
