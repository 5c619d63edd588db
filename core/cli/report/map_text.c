#include "cli/report/map_text.h"

#include "base/printable.h"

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
    if (MARGIN + finding->title.size + text.size > (size_t)style->width)
        printf("\n%*s", MARGIN - 2, "");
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

static void print_floater(const TextStyle *style, const Finding *finding) {
    printf("  ");
    print_in(style, CYAN, MARGIN - 2, "note");
    printf("%s (thing %d)  ", buffer_text(&finding->title), finding->thing);
    print_in(style, FAINT, 0, buffer_text(&finding->key));
    putchar('\n');
}

void print_map_heading(const TextStyle *style, const CheckedMap *map, const char *path) {
    const MapReport *report = &map->report;
    putchar('\n');
    print_in(style, BOLD, MARGIN, report->name.text);
    Buffer text = {0};
    if (path || report->source[0]) {
        buffer_print(&text, "In %s%s%s. ", report->source, path && report->source[0] ? " of " : "", path ? path : "");
        make_printable(text.data, text.size);
    }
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

void print_findings(const TextStyle *style, const MapReport *report) {
    bool follows_a_floater = false;
    for (int32_t i = 0; i < report->findings.count; i++) {
        const Finding *finding = &report->findings.items[i];
        if (!is_listed(report, i, style->lists_notes))
            continue;
        if (style->lists_notes || finding->severity != SEVERITY_NOTE) {
            print_cause(style, report, i);
            continue;
        }
        if (!follows_a_floater)
            putchar('\n');
        print_floater(style, finding);
        follows_a_floater = true;
    }
}
