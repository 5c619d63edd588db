#include "check/report/report.h"

const char *const engine_names[ENGINE_COUNT] = {"vanilla", "boom", "mbf", "mbf21"};
const char *const engine_titles[ENGINE_COUNT] = {"vanilla", "Boom", "MBF", "MBF21"};
const Rules engine_rules[ENGINE_COUNT] = {RULES_VANILLA, RULES_BOOM, RULES_MBF, RULES_MBF21};
const char *const severity_names[SEVERITY_COUNT] = {"note", "warning", "error"};
const char *const impact_names[IMPACT_COUNT] = {NULL, "items", "kills", "secret", "key", "exit"};
const char *const finding_names[FINDING_KIND_COUNT] = {
    "blocked", "snap", "left-hanging", "flicker", "barrier", "lost-wall", "fireball", "stuck", "stuck-on-ledge",
};
const char *const fix_names[FIX_KIND_COUNT] = {"nudge", "flag", "ceiling", "retype", "delete", "split", "origin"};
const char *const untried_reasons[UNTRIED_KIND_COUNT] = {
    "unknown line types",
    "movers that need the height of an unknown texture",
    "triggers beyond the limit on work",
    "parts of a DEHACKED patch that were not understood",
    "a COMPLVL lump that was not understood",
    "a UMAPINFO lump that was not understood",
};

Engine first_engine(const Finding *finding) {
    Engine engine = ENGINE_VANILLA;
    while (engine < ENGINE_COUNT - 1 && !finding->cases[engine].skills)
        engine++;
    return engine;
}

Engine described_engine(const Finding *finding, Engine target) {
    return finding->cases[target].skills ? target : first_engine(finding);
}

int32_t count_untried(const MapReport *report) {
    int32_t count = 0;
    for (int kind = 0; kind < UNTRIED_KIND_COUNT; kind++)
        count += report->untried[kind].count;
    return count;
}

void report_note(MapReport *report, const char *text) {
    buffer_print(&report->notes, "%s\n", text);
}

void report_free(MapReport *report) {
    for (int32_t i = 0; i < report->findings.count; i++) {
        Finding *finding = &report->findings.items[i];
        buffer_free(&finding->key);
        buffer_free(&finding->title);
        buffer_free(&finding->message);
        for (int engine = 0; engine < ENGINE_COUNT; engine++)
            buffer_free(&finding->cases[engine].script);
        free(finding->lines.items);
        free(finding->fixes.items);
    }
    free(report->findings.items);
    buffer_free(&report->target_reason);
    buffer_free(&report->notes);
    *report = (MapReport){0};
}

bool few_lines_add(FewLines *lines, int32_t line) {
    if (lines->count == MAX_LEDGE_LINES)
        return false;
    lines->items[lines->count++] = line;
    return true;
}

void print_exposure(Buffer *out, const Exposure *exposure, const char *prefix) {
    bool is_shifted = exposure->shift_x || exposure->shift_y;
    if (is_shifted)
        buffer_print(out, "blockmap shift %d %d", exposure->shift_x, exposure->shift_y);
    if (exposure->first.count)
        buffer_print(out, "%sblockmap order", is_shifted ? "\n" : "");
    for (int32_t i = 0; i < exposure->first.count; i++)
        buffer_print(out, " %s%d", prefix, exposure->first.items[i]);
}
