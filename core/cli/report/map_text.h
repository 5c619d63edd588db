/* One map's part of the readable report. */
#ifndef CLI_REPORT_MAP_TEXT_H
#define CLI_REPORT_MAP_TEXT_H

#include "cli/report/results.h"
#include "cli/terminal.h"

/* The path is NULL if the report has only one file. */
void print_map_heading(const TextStyle *style, const CheckedMap *map, const char *path);
void print_findings(const TextStyle *style, const MapReport *report);

#endif
