#include "cli/check_text.h"

#include <stdio.h>
#include <string.h>

static void add_skills(Buffer *out, Skills skills) {
    if (skills == ALL_SKILLS) {
        buffer_add_text(out, "every skill");
        return;
    }
    buffer_add_text(out, skills & (skills - 1) ? "skills " : "skill ");
    for (int32_t skill = first_skill(skills); skill <= SKILL_COUNT; skill++) {
        bool follows = skills >> (skill - 1) & 1, goes_on = skills >> (skill + 1) & 1;
        if (skills >> skill & 1 && !(follows && goes_on))
            buffer_print(out, "%s%d", follows ? "-" : skill > first_skill(skills) ? ", " : "", skill);
    }
}

static void add_tags(Buffer *out, const MapReport *report, const Finding *finding) {
    buffer_print(out, "  [%s%s; ", finding->latency ? "latent " : "", finding_names[finding->kind]);
    for (Engine engine = first_engine(finding); engine < ENGINE_COUNT; engine++)
        if (finding->cases[engine].skills)
            buffer_print(out, "%s%s", engine > first_engine(finding) ? ", " : "", engine_titles[engine]);
    buffer_add_text(out, finding->cases[report->target].skills ? "; " : " only; ");
    add_skills(out, finding->cases[described_engine(finding, report->target)].skills);
    buffer_add_text(out, finding->is_modelled ? "; modelled]" : "]");
}

static void print_replay(const TextStyle *style, const MapReport *report, const Finding *finding) {
    enum { MOST_COMMANDS_SHOWN = 12 };
    Buffer text = {0};
    int commands = 0;
    for (const char *at = buffer_text(&finding->cases[described_engine(finding, report->target)].script); *at; at++) {
        commands += *at == '\n';
        if (*at != '\n')
            buffer_add_char(&text, *at);
        else if (at[1])
            buffer_add_text(&text, "; ");
    }
    if (commands > MOST_COMMANDS_SHOWN) {
        buffer_free(&text);
        buffer_print(&text, "%d commands, which --json gives", commands);
    }
    print_labelled(style, FAINT, "replay", buffer_text(&text));
    buffer_free(&text);
}

/* The finding that leads is told in full, and the rest of its cause in a line each. */
static void print_cause(const TextStyle *style, const MapReport *report, int32_t first) {
    const Finding *finding = &report->findings.items[first];
    Buffer text = {0};
    add_tags(&text, report, finding);
    printf("\n  ");
    print_in(style, severity_colours[finding->severity], MARGIN - 2, severity_names[finding->severity]);
    print_in(style, BOLD, 0, buffer_text(&finding->title));
    print_in(style, FAINT, 0, text.data);
    printf("\n%*s", MARGIN, "");
    print_wrapped(style, MARGIN, buffer_text(&finding->message));
    for (int32_t i = first + 1; i < report->findings.count && report->findings.items[i].leader == finding->leader;
         i++) {
        buffer_clear(&text);
        buffer_add_text(&text, buffer_text(&report->findings.items[i].title));
        add_tags(&text, report, &report->findings.items[i]);
        if (!report->findings.items[i].is_dismissed)
            print_labelled(style, FAINT, "also", text.data);
    }
    for (int32_t i = 0; i < finding->fixes.count; i++)
        print_labelled(style, GREEN, i ? "or" : "fix", finding->fixes.items[i].message);
    if (!finding->fixes.count && finding->severity != SEVERITY_NOTE && !finding->is_relied_on)
        print_labelled(style, FAINT, "fix", "No small change was seen to work and add nothing new.");
    if (finding->latency == NOT_LATENT)
        print_replay(style, report, finding);
    print_labelled(style, FAINT, "key", buffer_text(&finding->key));
    buffer_free(&text);
}

static void print_coverage(const TextStyle *style, const MapReport *report) {
    Buffer text = {0};
    for (const char *note = buffer_text(&report->notes), *end; (end = strchr(note, '\n')); note = end + 1) {
        buffer_clear(&text);
        buffer_append(&text, note, end - note);
        print_aside(style, FAINT, "about", text.data);
    }
    for (int kind = 0; kind < UNTRIED_KIND_COUNT; kind++) {
        const Untried *untried = &report->untried[kind];
        buffer_clear(&text);
        buffer_print(&text, "%s: %d", untried_reasons[kind], untried->count);
        for (int32_t i = 0; i < untried->lines.count; i++)
            buffer_print(&text, "%s%d",
                         i                    ? ", "
                         : untried->count > 1 ? ", at lines "
                                              : ", at line ",
                         untried->lines.items[i]);
        if (untried->lines.count && untried->count > untried->lines.count)
            buffer_add_text(&text, " and others");
        if (untried->count)
            print_aside(style, YELLOW, "untried", text.data);
    }
    buffer_free(&text);
}

static bool leads(const MapReport *report, int32_t index) {
    const Finding *findings = report->findings.items;
    return findings[index].leader == index && !findings[index].is_dismissed;
}

static void print_folded_notes(const TextStyle *style, const MapReport *report) {
    int32_t counts[FINDING_KIND_COUNT + 1] = {0};
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        if (leads(report, i) && finding->severity == SEVERITY_NOTE)
            counts[finding->latency ? FINDING_KIND_COUNT : finding->kind]++;
    }
    Buffer text = {0};
    for (int kind = 0; kind <= FINDING_KIND_COUNT; kind++)
        if (counts[kind])
            buffer_print(&text, "%s%d %s", text.size ? ", " : "", counts[kind],
                         kind < FINDING_KIND_COUNT ? finding_names[kind] : "latent");
    if (text.size)
        print_aside(style, CYAN, "notes", text.data);
    buffer_free(&text);
}

static void print_ignored(const TextStyle *style, const MapReport *report) {
    Buffer text = {0};
    for (int severity = SEVERITY_ERROR; severity >= 0; severity--) {
        int32_t count = 0;
        for (int32_t i = 0; i < report->findings.count; i++) {
            const Finding *finding = &report->findings.items[i];
            count += finding->leader == i && finding->is_dismissed && (int)finding->severity == severity;
        }
        if (!count)
            continue;
        buffer_add_text(&text, text.size ? ", " : "");
        add_count(&text, count, severity_names[severity]);
    }
    if (text.size)
        print_aside(style, FAINT, "ignored", text.data);
    buffer_free(&text);
}

static bool is_partial(const MapReport *report) {
    return !report->is_complete || count_untried(report);
}

static void print_map_heading(const TextStyle *style, const MapReport *report) {
    putchar('\n');
    print_in(style, BOLD, MARGIN, report->name.text);
    Buffer text = {0};
    if (report->source[0])
        buffer_print(&text, "In %s. ", report->source);
    if (report->is_skipped) {
        buffer_print(&text, "Not checked: %s.", report->why_skipped.message);
    } else {
        buffer_print(&text, "For %s (%s). Tried ", engine_titles[report->target], buffer_text(&report->target_reason));
        add_count(&text, report->tried, "trigger");
        buffer_add_text(&text, report->findings.count ? "."
                               : is_partial(report)   ? ", and found nothing in those."
                                                      : ". Clean.");
    }
    print_wrapped(style, MARGIN, text.data);
    buffer_free(&text);
}

void print_map_report(const TextStyle *style, const MapReport *report) {
    print_map_heading(style, report);
    print_coverage(style, report);
    print_ignored(style, report);
    if (!style->lists_notes)
        print_folded_notes(style, report);
    for (int32_t i = 0; i < report->findings.count; i++)
        if (leads(report, i) && (style->lists_notes || report->findings.items[i].severity != SEVERITY_NOTE))
            print_cause(style, report, i);
}

void print_file_heading(const TextStyle *style, const char *path, const Wad *wad) {
    print_in(style, BOLD, 0, path);
    putchar('\n');
    for (int32_t i = 0; i < wad->left_out.count; i++)
        print_aside(style, YELLOW, "left out", wad->left_out.items[i]);
}

void print_unmatched(const TextStyle *style, const char *path, const IgnoreList *ignored) {
    for (int32_t i = 0; i < ignored->count; i++) {
        const IgnoreEntry *entry = &ignored->items[i];
        if (!entry->is_unmatched)
            continue;
        Error text;
        fail(&text, "%s:%d: %.*s matches no finding.", path, entry->line, entry->key.size, entry->key.text);
        print_in(style, YELLOW, 0, text.message);
        putchar('\n');
    }
}

void add_to_totals(Totals *totals, const MapReport *report) {
    totals->skipped += report->is_skipped;
    totals->checked += !report->is_skipped;
    totals->partial += !report->is_skipped && is_partial(report);
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        totals->causes[finding->severity] += leads(report, i);
        totals->dismissed += finding->is_dismissed && finding->leader == i;
        totals->with_more_fixes += leads(report, i) && finding->has_more_fixes && finding->severity != SEVERITY_NOTE;
    }
}

void print_totals(const TextStyle *style, const Totals *totals) {
    Buffer text = {0};
    add_count(&text, totals->checked, "map");
    buffer_add_text(&text, " checked");
    if (totals->partial)
        buffer_print(&text, " (%d only in part)", totals->partial);
    if (totals->skipped)
        buffer_print(&text, ", %d not checked", totals->skipped);
    if (totals->unopened) {
        buffer_add_text(&text, ", ");
        add_count(&text, totals->unopened, "archive");
        buffer_add_text(&text, " not opened");
    }
    for (int severity = SEVERITY_ERROR; severity >= 0 && totals->checked; severity--) {
        buffer_add_text(&text, severity == SEVERITY_ERROR ? ": " : ", ");
        add_count(&text, totals->causes[severity], severity_names[severity]);
    }
    if (totals->dismissed)
        buffer_print(&text, ", %d ignored", totals->dismissed);
    print_in(style, BOLD, 0, text.data);
    puts(".");
    if (totals->causes[SEVERITY_NOTE] && !style->lists_notes)
        puts("Add --notes to read the notes.");
    if (totals->with_more_fixes)
        puts("Add --all-fixes to search the whole map for more fixes.");
    buffer_free(&text);
}
