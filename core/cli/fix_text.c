#include "cli/fix_text.h"

#include "check/fix/size.h"

#include <stdio.h>

void add_to_fix_totals(FixTotals *totals, const Mending *mending) {
    int32_t before = totals->changes;
    for (int32_t i = 0; i < mending->causes.count; i++) {
        const CauseFate *cause = &mending->causes.items[i];
        totals->causes[cause->fate][cause->severity]++;
        totals->changes += cause->fixes.count;
        for (int32_t k = 0; k < cause->fixes.count; k++) {
            const Fix *fix = &cause->fixes.items[k];
            totals->deletions += fix->kind == FIX_DELETE;
            totals->large_changes += fix->kind != FIX_DELETE && fix->size >= LEAST_LARGE_SIZE;
        }
    }
    totals->changed_maps += totals->changes > before;
    totals->checked++;
}

static void print_map_name(const TextStyle *style, const WadMap *map) {
    print_in(style, BOLD, 0, map->name.text);
    printf("%s%s\n", map->source[0] ? " in " : "", map->source);
}

static bool is_told(const CauseFate *cause) {
    return cause->fate == FATE_CURED ? cause->severity != SEVERITY_NOTE : cause->fate <= FATE_RELIED_ON;
}

static void print_cause(const TextStyle *style, const CauseFate *cause) {
    bool is_gone = cause->fate <= FATE_CURED;
    Buffer text = {0};
    buffer_print(&text, "%s [%s%s]", buffer_text(&cause->title), severity_names[cause->severity],
                 cause->was_uncovered ? "; it showed once another was fixed" : "");
    print_aside(style, is_gone ? GREEN : severity_colours[cause->severity], is_gone ? "fixed" : "left", text.data);
    for (int32_t i = 0; i < cause->fixes.count; i++)
        print_labelled(style, FAINT, "change", cause->fixes.items[i].message);
    if (cause->fate == FATE_CURED)
        print_labelled(style, FAINT, "change", "None of its own was needed: another change mended it too.");
    if (!is_gone) {
        print_labelled(style, FAINT, "why",
                       cause->fate == FATE_RELIED_ON ? "The map relies on it." : buffer_text(&cause->reason));
        print_labelled(style, FAINT, "key", buffer_text(&cause->key));
    }
    buffer_free(&text);
}

void print_mending(const TextStyle *style, const Mending *mending) {
    bool has_news = !mending->is_complete;
    for (int32_t i = 0; i < mending->causes.count; i++)
        has_news |= is_told(&mending->causes.items[i]);
    if (!has_news)
        return;
    print_map_name(style, mending->edit.map);
    for (int32_t i = 0; i < mending->causes.count; i++)
        if (is_told(&mending->causes.items[i]))
            print_cause(style, &mending->causes.items[i]);
    if (!mending->is_complete)
        print_aside(style, YELLOW, "about", "Not all of this map could be checked; 'buglab check' says why.");
    putchar('\n');
}

void print_skipped_map(const TextStyle *style, const WadMap *map, const Error *why) {
    print_map_name(style, map);
    print_aside(style, YELLOW, "skipped", why->message);
    putchar('\n');
}

/* "2 errors and 1 warning". False if there are none. */
static bool add_counts(Buffer *out, const int32_t counts[SEVERITY_COUNT]) {
    int32_t kinds = !!counts[SEVERITY_ERROR] + !!counts[SEVERITY_WARNING] + !!counts[SEVERITY_NOTE], left = kinds;
    for (int32_t severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
        if (!counts[severity])
            continue;
        add_count(out, counts[severity], severity_names[severity]);
        left--;
        buffer_add_text(out, left > 1 ? ", " : left ? " and " : "");
    }
    return kinds;
}

static void add_what_is_left(Buffer *out, const FixTotals *totals) {
    static const char *const because[FATE_COUNT] = {[FATE_UNFIXED] = "that could not be fixed",
                                                    [FATE_RELIED_ON] = "that the maps rely on",
                                                    [FATE_DISMISSED] = "that you ignore",
                                                    [FATE_NOT_CHOSEN] = "that you did not choose"};
    bool is_first = true;
    for (Fate fate = FATE_UNFIXED; fate < FATE_COUNT; fate++) {
        Buffer counts = {0};
        if (add_counts(&counts, totals->causes[fate])) {
            buffer_print(out, "%s%s %s", is_first ? "Left: " : "; ", counts.data, because[fate]);
            is_first = false;
        }
        buffer_free(&counts);
    }
    buffer_add_text(out, is_first ? "No error or warning is left" : "");
    if (totals->skipped) {
        buffer_add_text(out, is_first ? " in the maps that were checked. Skipped: " : ". Skipped: ");
        add_count(out, totals->skipped, "map");
    }
    buffer_add_char(out, '.');
}

void print_fix_totals(const TextStyle *style, const FixTotals *totals, const char *path) {
    Buffer text = {0};
    int32_t gone[SEVERITY_COUNT];
    for (int severity = 0; severity < SEVERITY_COUNT; severity++)
        gone[severity] = totals->causes[FATE_FIXED][severity] + totals->causes[FATE_CURED][severity];
    if (totals->changes) {
        add_count(&text, totals->changes, "change");
        buffer_add_text(&text, " in ");
        add_count(&text, totals->changed_maps, "map");
        buffer_add_text(&text, ", checked together, fixed ");
        buffer_add_text(&text, add_counts(&text, gone) ? ". " : "nothing in full. ");
        if (totals->deletions) {
            add_count(&text, totals->deletions, "thing");
            buffer_add_text(&text, totals->deletions > 1 ? " are deleted. " : " is deleted. ");
        }
        if (totals->large_changes) {
            add_count(&text, totals->large_changes, "change");
            buffer_add_text(&text, totals->large_changes > 1 ? " are large. " : " is large. ");
        }
    } else {
        buffer_add_text(&text, "Nothing was changed. ");
    }
    if (totals->checked)
        add_what_is_left(&text, totals);
    else
        buffer_add_text(&text, "No map could be checked.");
    print_wrapped(style, 0, text.data);
    buffer_free(&text);
    if (totals->changes)
        print_wrapped(style, 0, "Any change can put demos that were recorded on those maps out of step.");
    if (path)
        printf("Wrote %s%s\n", path, totals->changes ? "" : ", an exact copy");
    else
        puts("No file was written.");
}
