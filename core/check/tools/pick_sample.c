/* A build step: copies one map out of Freedoom for the checker's page, and prints the title of its worst finding. */
#include "check/check.h"
#include "cli/cli.h"
#include "map/load.h"
#include "map/wad_writer.h"

#include <stdio.h>

static void print_worst_finding(const Wad *wad, const WadMap *map) {
    Check *check = check_map(wad, map, &(CheckOptions){0});
    const MapReport *report = check_report(check);
    puts(report->findings.count ? report->findings.items[0].title.data : "No findings");
    check_free(check);
}

int main(int count, char **words) {
    if (count != 4)
        return complain_that("usage: pick-sample FREEDOOM2.WAD MAP OUTPUT");
    /* Static, because it all lasts until the program ends. */
    static Buffer file, sample;
    static Wad wad;
    static Level level;
    Error error = {0};
    bool is_open = read_file(words[1], &file, &error) && wad_open(&wad, buffer_bytes(&file), &error);
    const WadMap *map = is_open ? wad_find_map(&wad, words[2], &error) : NULL;
    if (!map || !level_load(&level, &wad, map, &(LoadOptions){0}, NULL, &error) ||
        !wad_write(&sample, &level, &level.blockmap, &error))
        return complain(words[1], &error);
    if (!write_file(words[3], buffer_bytes(&sample), &error))
        return complain(words[3], &error);
    print_worst_finding(&wad, map);
    return EXIT_CLEAN;
}
