/* The readable report: the maps that need attention, then each one's findings, then what is true of the rest. */
#include "base/printable.h"
#include "cli/report/formats.h"
#include "cli/report/map_text.h"

#include <stdio.h>

/* What is counted and not listed. */
typedef struct {
    int32_t notes[FINDING_KIND_COUNT + 1]; /* by kind, and last the latent ones */
    int32_t ignored[SEVERITY_COUNT];
} Unlisted;

static void count_unlisted(const TextStyle *style, const MapReport *report, Unlisted *unlisted) {
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        if (is_standing(report, i) && !is_listed(report, i, style->lists_notes))
            unlisted->notes[finding->latency ? FINDING_KIND_COUNT : finding->kind]++;
        unlisted->ignored[finding->severity] += finding->leader == i && finding->is_dismissed;
    }
}

static void add_severities(Buffer *out, const int32_t counts[SEVERITY_COUNT]) {
    size_t start = out->size;
    for (int severity = SEVERITY_ERROR; severity >= 0; severity--) {
        buffer_add_text(out, counts[severity] && out->size > start ? ", " : "");
        if (counts[severity])
            add_count(out, counts[severity], severity_names[severity]);
    }
}

static void print_unlisted(const TextStyle *style, const Unlisted *unlisted) {
    Buffer text = {0};
    add_severities(&text, unlisted->ignored);
    if (text.size)
        print_aside(style, FAINT, "ignored", text.data);
    buffer_clear(&text);
    for (int kind = 0; kind <= FINDING_KIND_COUNT; kind++)
        if (unlisted->notes[kind])
            buffer_print(&text, "%s%d %s", text.size ? ", " : "", unlisted->notes[kind],
                         kind < FINDING_KIND_COUNT ? finding_names[kind] : "latent");
    if (text.size)
        print_aside(style, CYAN, "notes", text.data);
    buffer_free(&text);
}

static bool has_section(const TextStyle *style, const Results *results, int32_t map) {
    const MapReport *report = &results->maps.items[map].report;
    for (int32_t i = 0; i < report->findings.count; i++)
        if (is_listed(report, i, style->lists_notes))
            return true;
    return results->maps.count == 1;
}

/* The map in whose section it is told, or NONE. */
static int32_t section_of(const TextStyle *style, const Results *results, const Remark *remark) {
    return remark->maps.count == 1 && has_section(style, results, remark->maps.items[0]) ? remark->maps.items[0] : NONE;
}

/* Prints those that belong to one map's section, or with NONE all the rest. */
static void print_remarks(const TextStyle *style, const Results *results, int32_t section) {
    static const char *const labels[] = {"about", "untried", "skipped", "left out", "unused"};
    Buffer text = {0};
    for (int32_t i = 0; i < results->remarks.count; i++) {
        const Remark *remark = &results->remarks.items[i];
        if (section_of(style, results, remark) != section || (section != NONE && remark->kind == REMARK_SKIPPED))
            continue;
        buffer_clear(&text);
        print_remark(&text, results, remark);
        print_aside(style, remark->kind == REMARK_ABOUT ? FAINT : YELLOW, labels[remark->kind],
                    buffer_text(section == NONE ? &text : &remark->text));
    }
    buffer_free(&text);
}

/* Its counts and its worst finding. Empty if it has no error or warning. */
static void add_need(Buffer *out, const Results *results, const CheckedMap *map) {
    int32_t counts[SEVERITY_COUNT] = {0};
    const Finding *worst = NULL;
    for (int32_t i = map->report.findings.count - 1; i >= 0; i--) {
        if (is_standing(&map->report, i) && map->report.findings.items[i].severity != SEVERITY_NOTE) {
            worst = &map->report.findings.items[i];
            counts[worst->severity]++;
        }
    }
    if (!worst)
        return;
    add_severities(out, counts);
    buffer_print(out, "%s%s. %s.", results->has_several_files ? " in " : "",
                 results->has_several_files ? map->path : "", buffer_text(&worst->title));
    make_printable(out->data, out->size);
}

static void print_needs(const TextStyle *style, const Results *results, const IndexList *order) {
    Buffer text = {0};
    int32_t count = 0;
    for (; count < order->count; count++) {
        buffer_clear(&text);
        add_need(&text, results, &results->maps.items[order->items[count]]);
        if (!text.size)
            break;
    }
    if (count)
        printf("\n%d of %d maps need%s attention, the worst first:\n", count, order->count, count == 1 ? "s" : "");
    for (int32_t i = 0; i < count; i++) {
        const CheckedMap *map = &results->maps.items[order->items[i]];
        buffer_clear(&text);
        add_need(&text, results, map);
        print_aside(style, BOLD, map->report.name.text, text.data);
    }
    buffer_free(&text);
}

static void print_section(const TextStyle *style, const Results *results, int32_t index) {
    const CheckedMap *map = &results->maps.items[index];
    Unlisted unlisted = {0};
    count_unlisted(style, &map->report, &unlisted);
    print_map_heading(style, map, results->has_several_files ? map->path : NULL);
    print_remarks(style, results, index);
    print_unlisted(style, &unlisted);
    print_findings(style, &map->report);
}

/* Returns how many notes all the maps leave unlisted. */
static int32_t print_other_maps(const TextStyle *style, const Results *results) {
    Unlisted others = {0}, all = {0};
    int32_t targets[ENGINE_COUNT] = {0}, notes = 0;
    bool has_sections = false;
    for (int32_t i = 0; i < results->maps.count; i++) {
        const MapReport *report = &results->maps.items[i].report;
        count_unlisted(style, report, &all);
        has_sections |= has_section(style, results, i);
        if (has_section(style, results, i) || report->is_skipped)
            continue;
        count_unlisted(style, report, &others);
        targets[report->target]++;
    }
    Buffer text = {0};
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++) {
        if (!targets[engine])
            continue;
        buffer_add_text(&text, text.size ? ", " : "");
        add_count(&text, targets[engine], has_sections ? "other map" : "map");
        buffer_print(&text, " for %s", engine_titles[engine]);
    }
    if (text.size)
        printf("\nNothing to list in %s.\n", text.data);
    print_unlisted(style, &others);
    buffer_free(&text);
    for (int kind = 0; kind <= FINDING_KIND_COUNT; kind++)
        notes += all.notes[kind];
    return notes;
}

static bool has_shared_remarks(const TextStyle *style, const Results *results) {
    for (int32_t i = 0; i < results->remarks.count; i++)
        if (section_of(style, results, &results->remarks.items[i]) == NONE)
            return true;
    return false;
}

void print_text_report(const TextStyle *style, const Results *results) {
    if (!results->maps.count)
        return;
    Buffer text = {0};
    IndexList order = maps_by_need(results);
    if (!results->has_several_files) {
        buffer_add_text(&text, results->maps.items[0].path);
        make_printable(text.data, text.size);
        print_in(style, BOLD, 0, text.data);
        putchar('\n');
    }
    if (results->maps.count > 1)
        print_needs(style, results, &order);
    for (int32_t i = 0; i < order.count; i++)
        if (has_section(style, results, order.items[i]))
            print_section(style, results, order.items[i]);
    int32_t unlisted_notes = print_other_maps(style, results);
    if (has_shared_remarks(style, results))
        putchar('\n');
    print_remarks(style, results, NONE);
    buffer_clear(&text);
    print_totals(&text, &results->totals);
    putchar('\n');
    print_in(style, BOLD, 0, text.data);
    puts(".");
    if (unlisted_notes)
        puts("Add --notes to read the notes.");
    if (results->totals.with_more_fixes)
        puts("Add --all-fixes to search the whole map for more fixes.");
    buffer_free(&text);
    free(order.items);
}
