/* The reports that `buglab check` prints once every file has been checked. */
#ifndef CLI_REPORT_FORMATS_H
#define CLI_REPORT_FORMATS_H

#include "cli/report/results.h"
#include "cli/terminal.h"

void print_text_report(const TextStyle *style, const Results *results);
/* SARIF 2.1.0. `is_all_read` is false if some file could not be. */
void print_sarif_report(const Results *results, bool lists_notes, bool is_all_read);
/* The workflow commands of GitHub Actions. */
void print_github_report(const Results *results, bool lists_notes);

#endif
