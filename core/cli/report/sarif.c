/* The report for code scanning. A WAD has no lines of text, so a result is placed at line 1, and names its map. */
#include "api/json.h"
#include "cli/report/formats.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const rule_summaries[FINDING_KIND_COUNT] = {
    [FINDING_BLOCKED] = "A stuck thing stops a moving floor or ceiling",
    [FINDING_SNAP] = "A moving sector makes a thing jump to a ledge",
    [FINDING_LEFT_HANGING] = "A thing is left behind by its floor",
    [FINDING_FLICKER] = "A thing flickers on a ledge",
    [FINDING_BARRIER] = "Bullets stop in mid-air",
    [FINDING_LOST_WALL] = "Bullets pass through a long wall",
    [FINDING_FIREBALL] = "Fireballs cross walls",
    [FINDING_STUCK] = "A monster cannot take a step from where it starts",
    [FINDING_STUCK_ON_LEDGE] = "A monster can step off a lift onto a ledge, and stick there",
};

static void json_file_place(Buffer *out, const char *path, int32_t line) {
    Buffer uri = {0};
    buffer_add_text(&uri, path[0] == '/' ? "file://" : "");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        char escape[4];
        snprintf(escape, sizeof escape, isalnum(*at) || strchr("/-._~", *at) ? "%c" : "%%%02X", *at);
        buffer_add_text(&uri, escape);
    }
    json_print(out, "physicalLocation:{artifactLocation:{uri:%s} region:{startLine:%d}}", uri.data, greater(line, 1));
    buffer_free(&uri);
}

static void json_result(Buffer *out, const CheckedMap *map, const Finding *finding) {
    Buffer text = {0};
    buffer_print(&text, "%s: %s.\n", map->report.name.text, buffer_text(&finding->title));
    print_advice(&text, finding);
    json_print(out, "{ruleId:%s ruleIndex:%d level:%s message:{text:%s} locations:[{", finding_names[finding->kind],
               finding->kind, severity_names[finding->severity], text.data);
    json_file_place(out, map->path, 0);
    json_print(out, "logicalLocations:[{name:%s kind:%s}]}]", map->report.name.text, "module");
    /* GitHub tells results apart by this one, and would otherwise hash the WAD's first line. */
    json_print(out, "partialFingerprints:{primaryLocationLineHash:%s}", buffer_text(&finding->key));
    json_print(out, "properties:{key:%s x:%d y:%d", buffer_text(&finding->key), to_units(finding->place.x),
               to_units(finding->place.y));
    if (finding->impact)
        json_print(out, "impact:%s", impact_names[finding->impact]);
    json_print(out, "}}");
    buffer_free(&text);
}

static void json_remark(Buffer *out, const Results *results, const Remark *remark) {
    Buffer text = {0};
    print_remark(&text, results, remark);
    json_print(out, "{level:%s message:{text:%s} locations:[{", remark->kind == REMARK_ABOUT ? "note" : "warning",
               text.data);
    json_file_place(out, remark->path, remark->line);
    json_print(out, "}]}");
    buffer_free(&text);
}

void print_sarif_report(const Results *results, bool lists_notes, bool is_all_read) {
    Buffer out = {0};
    json_print(&out, "{%s:%s version:%s runs:[{tool:{driver:{name:%s version:%s rules:[", "$schema",
               "https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", "Doom Bug Lab", BUGLAB_VERSION);
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++)
        json_print(&out, "{id:%s shortDescription:{text:%s}}", finding_names[kind], rule_summaries[kind]);
    json_print(&out, "]}} invocations:[{executionSuccessful:%b toolExecutionNotifications:[", is_all_read);
    for (int32_t i = 0; i < results->remarks.count; i++)
        json_remark(&out, results, &results->remarks.items[i]);
    json_print(&out, "]}] results:[");
    IndexList order = maps_by_need(results);
    for (int32_t i = 0; i < order.count; i++) {
        const CheckedMap *map = &results->maps.items[order.items[i]];
        for (int32_t k = 0; k < map->report.findings.count; k++)
            if (is_listed(&map->report, k, lists_notes))
                json_result(&out, map, &map->report.findings.items[k]);
    }
    json_print(&out, "]}]}");
    puts(out.data);
    buffer_free(&out);
    free(order.items);
}
