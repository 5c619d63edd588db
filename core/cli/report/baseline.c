#include "cli/report/baseline.h"

#include "cli/report/results.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool baseline_open(Baseline *baseline, const char *path, const char *only_map) {
    baseline->path = path;
    if (!strcmp(path, "-"))
        return !complain_that("--write-ignore needs a file, since the report goes to standard output");
    if (access(path, F_OK) || ignore_file_read(&baseline->old, path, only_map))
        return true;
    return !complain_that("--write-ignore adds only to an ignore file, so that file was left as it is");
}

void baseline_accept(Baseline *baseline, MapReport *report) {
    const char *newline = strstr(buffer_text(&baseline->old.text), "\r\n") ? "\r\n" : "\n";
    report_dismiss(report, &baseline->old.keys);
    for (int32_t i = 0; i < report->findings.count; i++) {
        Finding *finding = &report->findings.items[i];
        if (is_standing(report, i)) {
            buffer_print(&baseline->added_text, "%s  %s %s%s%s", buffer_text(&finding->key),
                         accepted_as[finding->severity], buffer_text(&finding->title),
                         finding->latency ? " (latent)" : "", newline);
            baseline->added++;
        }
        finding->is_dismissed = true;
    }
}

bool baseline_save(const Baseline *baseline) {
    const Buffer *old = &baseline->old.text;
    Buffer text = {0};
    buffer_add_text(
        &text, old->size
                   ? old->data
                   : "# Accepted findings, for `buglab check --ignore`. Delete a line to have it reported again.\n");
    if (baseline->added && text.data[text.size - 1] != '\n')
        buffer_add_text(&text, strstr(text.data, "\r\n") ? "\r\n" : "\n");
    buffer_add_text(&text, buffer_text(&baseline->added_text));
    bool is_saved = (old->size && !baseline->added) ||
                    save_outputs(&(Output){baseline->path, buffer_bytes(&text), true}, 1, &(InputPaths){0});
    if (is_saved)
        fprintf(stderr, "Added %d finding%s to %s.\n", baseline->added, baseline->added == 1 ? "" : "s",
                baseline->path);
    buffer_free(&text);
    return is_saved;
}

void baseline_close(Baseline *baseline) {
    ignore_file_free(&baseline->old);
    buffer_free(&baseline->added_text);
}
