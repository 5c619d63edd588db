#include "api/check_json.h"

#include "api/json.h"

#include <string.h>
#include <zlib.h>

static void json_null(Buffer *out) {
    json_begin_item(out);
    buffer_add_text(out, "null");
}

static void json_index(Buffer *out, const char *key, int32_t index) {
    json_print(out, "%s:", key);
    if (index == NONE)
        json_null(out);
    else
        json_print(out, "%d", index);
}

static void json_text(Buffer *out, const char *key, const char *text) {
    json_print(out, "%s:", key);
    if (text)
        json_print(out, "%s", text);
    else
        json_null(out);
}

static void json_numbers(Buffer *out, const char *key, const int32_t *numbers, int32_t count) {
    json_print(out, "%s:[", key);
    for (int32_t i = 0; i < count; i++)
        json_print(out, "%d", numbers[i]);
    json_print(out, "]");
}

void json_fix(Buffer *out, const Fix *fix) {
    json_print(out, "{kind:%s message:%s size:%d extent:%s", fix_names[fix->kind], fix->message, fix->size,
               fix->extent);
    if (fix->by_hand.message[0])
        json_print(out, "byHand:%s", fix->by_hand.message);
    if (fix->kind == FIX_NUDGE) {
        json_print(out, "thing:%d x:%d y:%d", fix->subject, fix->x, fix->y);
    } else if (fix->kind == FIX_FLAG) {
        bool is_impassable = fix->amount == LINE_IMPASSABLE;
        json_numbers(out, "lines", fix->lines.items, fix->lines.count);
        json_print(out, "flag:%s blocksPlayer:%b", is_impassable ? "impassable" : "blocks-monsters", is_impassable);
    } else if (fix->kind == FIX_CEILING) {
        json_print(out, "sector:%d height:%d", fix->subject, fix->amount);
    } else if (fix->kind == FIX_RETYPE) {
        json_print(out, "thing:%d type:%d", fix->subject, fix->amount);
    } else if (fix->kind == FIX_DELETE) {
        json_print(out, "thing:%d", fix->subject);
    } else if (fix->kind == FIX_SPLIT) {
        json_print(out, "line:%d pieces:%d", fix->subject, fix->amount);
        json_numbers(out, "lines", fix->lines.items, fix->lines.count);
    } else {
        json_print(out, "x:%d y:%d shift:[%d %d]", fix->x, fix->y, fix->shift_x, fix->shift_y);
    }
    if (fix->along_count)
        json_numbers(out, "alongWith", fix->along_with.items, fix->along_with.count);
    json_print(out, "}");
}

void json_fixes(Buffer *out, const Finding *finding) {
    json_print(out, "[");
    for (int32_t i = 0; i < finding->fixes.count; i++)
        json_fix(out, &finding->fixes.items[i]);
    json_print(out, "]");
}

static void json_replay(Buffer *out, const Case *replay) {
    json_index(out, "sector", replay->sector);
    json_index(out, "line", replay->line);
    json_print(out, "skills:[");
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++)
        if (replay->skills >> skill & 1)
            json_print(out, "%d", skill);
    json_print(out, "] script:%s", buffer_text(&replay->script));
}

static void json_cases(Buffer *out, const Finding *finding) {
    json_print(out, "rules:[");
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++)
        if (finding->cases[engine].skills)
            json_print(out, "%s", engine_names[engine]);
    json_print(out, "] cases:[");
    for (Engine engine = 0; engine < ENGINE_COUNT; engine++) {
        if (!finding->cases[engine].skills)
            continue;
        json_print(out, "{rules:%s", engine_names[engine]);
        json_replay(out, &finding->cases[engine]);
        json_print(out, "}");
    }
    json_print(out, "]");
}

static void json_finding(Buffer *out, const MapReport *report, const Finding *finding) {
    static const char *const latencies[LATENCY_COUNT] = {NULL, "order", "origin", "multiplayer"};
    json_print(out, "{kind:%s severity:%s latent:%b", finding_names[finding->kind], severity_names[finding->severity],
               finding->latency != NOT_LATENT);
    json_text(out, "impact", impact_names[finding->impact]);
    json_print(out, "impactEstimated:%b", finding->is_impact_estimated);
    json_index(out, "thing", finding->thing);
    if (finding->spawned_as != NONE)
        json_index(out, "spawnedAs", finding->spawned_as);
    json_replay(out, &finding->cases[first_engine(finding)]);
    json_cases(out, finding);
    json_print(out, "title:%s message:%s fixes:", buffer_text(&finding->title), buffer_text(&finding->message));
    json_fixes(out, finding);
    json_print(out, "moreFixes:%b key:%s cause:%s dismissed:%b modelled:%b reliedOn:%b", finding->has_more_fixes,
               buffer_text(&finding->key), buffer_text(&report->findings.items[finding->leader].key),
               finding->is_dismissed, finding->is_modelled, finding->is_relied_on);
    json_print(out, "jam:%b distance:%d", finding->is_jam, finding->distance);
    json_text(out, "latentBecause", latencies[finding->latency]);
    Buffer exposure = {0};
    print_exposure(&exposure, &finding->exposure, "");
    json_text(out, "exposedBy", exposure.data);
    buffer_free(&exposure);
    json_numbers(out, "lines", finding->lines.items, finding->lines.count);
    const Box *view = &finding->view;
    json_print(out, "x:%d y:%d view:[%d %d %d %d]}", to_units(finding->place.x), to_units(finding->place.y),
               to_units(view->west), to_units(view->south), to_units(view->east), to_units(view->north));
}

static void json_coverage(Buffer *out, const MapReport *report) {
    json_print(out, "complete:%b dehacked:%b notes:[", report->is_complete, report->is_dehacked);
    for (const char *note = buffer_text(&report->notes), *end; (end = strchr(note, '\n')); note = end + 1)
        json_print(out, "%w", (Word){note, (int)(end - note)});
    json_print(out, "] unknownThings:%d tried:%d untried:[", report->unknown_things, report->tried);
    for (int kind = 0; kind < UNTRIED_KIND_COUNT; kind++) {
        const Untried *untried = &report->untried[kind];
        if (!untried->count)
            continue;
        json_print(out, "{reason:%s count:%d", untried_reasons[kind], untried->count);
        json_numbers(out, "lines", untried->lines.items, untried->lines.count);
        json_print(out, "}");
    }
    json_print(out, "]");
}

void json_map_report(Buffer *out, const MapReport *report) {
    json_print(out, "{name:%s source:%s", report->name.text, report->source);
    json_text(out, "skipped", report->is_skipped ? report->why_skipped.message : NULL);
    if (report->is_skipped)
        json_text(out, "target", NULL);
    else
        json_print(out, "target:{rules:%s reason:%s}", engine_names[report->target],
                   buffer_text(&report->target_reason));
    json_coverage(out, report);
    json_print(out, "findings:[");
    for (int32_t i = 0; i < report->findings.count; i++)
        json_finding(out, report, &report->findings.items[i]);
    json_print(out, "]}");
}

void json_begin_report(Buffer *out, const char *path, Bytes file) {
    char hash[9] = "";
    uint32_t sum = crc32_z(0, file.data, file.size);
    for (int i = 0; i < 8; i++)
        hash[i] = "0123456789abcdef"[sum >> (28 - 4 * i) & 15];
    json_print(out, "{version:%d", REPORT_VERSION);
    if (path)
        json_print(out, "file:%s", path);
    json_print(out, "hash:%s maps:[", hash);
}

static void json_unmatched(Buffer *out, const IgnoreList *ignored) {
    json_print(out, "unmatchedKeys:[");
    for (int32_t i = 0; i < ignored->count; i++) {
        const IgnoreEntry *entry = &ignored->items[i];
        if (!entry->is_unmatched)
            continue;
        Error printable;
        fail(&printable, "%.*s", entry->key.size, entry->key.text);
        json_print(out, "%s", printable.message);
    }
    json_print(out, "]");
}

void json_end_report(Buffer *out, const Wad *wad, const IgnoreList *ignored, const char *error) {
    json_print(out, "]");
    if (wad->left_out.count) {
        json_print(out, "leftOut:[");
        for (int32_t i = 0; i < wad->left_out.count; i++)
            json_print(out, "%s", wad->left_out.items[i]);
        json_print(out, "]");
    }
    if (ignored && count_unmatched(ignored))
        json_unmatched(out, ignored);
    if (error)
        json_print(out, "error:%s", error);
    json_print(out, "}");
}
