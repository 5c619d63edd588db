/* Each line is a command that GitHub Actions turns into an annotation. */
#include "base/printable.h"
#include "cli/report/formats.h"

#include <stdio.h>
#include <string.h>

static void print_escaped(const char *text, const char *reserved) {
    for (; *text; text++) {
        if (strchr(reserved, *text))
            printf("%%%02X", *text);
        else
            putchar(*text);
    }
}

static void annotate(const char *level, const char *path, int32_t line, const char *title, const char *message) {
    static const char in_property[] = "%\r\n:,", in_message[] = "%\r\n";
    Buffer file = {0};
    buffer_add_text(&file, path);
    make_printable(file.data, file.size);
    printf("::%s file=", level);
    print_escaped(buffer_text(&file), in_property);
    if (line)
        printf(",line=%d", line);
    printf(",title=");
    print_escaped(title, in_property);
    printf("::");
    print_escaped(message, in_message);
    putchar('\n');
    buffer_free(&file);
}

static void annotate_map(const CheckedMap *map, bool lists_notes) {
    static const char *const levels[SEVERITY_COUNT] = {"notice", "warning", "error"};
    for (int32_t i = 0; i < map->report.findings.count; i++) {
        const Finding *finding = &map->report.findings.items[i];
        if (!is_listed(&map->report, i, lists_notes))
            continue;
        /* The log shows only the message, so that has the title too. */
        Buffer title = {0}, message = {0};
        buffer_print(&title, "%s: %s", map->report.name.text, buffer_text(&finding->title));
        buffer_print(&message, "%s.\n", title.data);
        print_advice(&message, finding);
        annotate(levels[finding->severity], map->path, 0, title.data, message.data);
        buffer_free(&title);
        buffer_free(&message);
    }
}

void print_github_report(const Results *results, bool lists_notes) {
    static const char *const titles[] = {"Remark", "Not tried", "Not checked", "Left out", "Unused key"};
    IndexList order = maps_by_need(results);
    for (int32_t i = 0; i < order.count; i++)
        annotate_map(&results->maps.items[order.items[i]], lists_notes);
    Buffer text = {0};
    for (int32_t i = 0; i < results->remarks.count; i++) {
        const Remark *remark = &results->remarks.items[i];
        print_remark(&text, results, remark);
        annotate(remark->kind == REMARK_ABOUT ? "notice" : "warning", remark->path, remark->line, titles[remark->kind],
                 text.data);
        buffer_clear(&text);
    }
    print_totals(&text, &results->totals);
    printf("%s.\n", text.data);
    buffer_free(&text);
    free(order.items);
}
