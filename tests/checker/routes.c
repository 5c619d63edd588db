/* Holds the checker's playthroughs against maps that people have finished: each should find the exit, and nearly all
 * of the keys, secrets, monsters and items.
 *
 * usage: checker-routes [--maps] WAD...
 */
#include "check/impact/attainment.h"
#include "check/impact/losses.h"
#include "check/report/findings.h"
#include "cli/cli.h"
#include "wad/archive.h"

#include <stdio.h>
#include <string.h>

enum { EXITS, KEYS, SECRETS, MONSTERS, ITEMS, GOALS, LEAST_PERCENT = 90, SECRET_SECTOR = 9 };
static const char *const goal_names[GOALS] = {"exits", "keys", "secrets", "monsters", "items"};

typedef struct {
    int32_t reached[GOALS], all[GOALS];
} Tally;

static void count(Tally *tally, int goal, bool is_reached) {
    tally->reached[goal] += is_reached;
    tally->all[goal]++;
}

static void count_goals(const Playthrough *play, Tally *tally) {
    const World *world = play->start;
    count(tally, EXITS, play->exits);
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->flags & THING_COLLECTABLE)
            count(tally, key_given_by(type_of(world, thing)->editor_number) ? KEYS : ITEMS,
                  can_pick_up(play, id, NULL));
        else if (thing->exists && is_monster(thing))
            count(tally, MONSTERS, can_kill(play, id, NULL));
    }
    for (int32_t sector = 0; sector < world->sectors.count; sector++)
        if (world->level->sectors.items[sector].special == SECRET_SECTOR)
            count(tally, SECRETS, can_stand_in(play, sector));
}

static void print_tally(const char *name, bool uses_tricks, const Tally *tally) {
    printf("%-6s %-14s", name, uses_tricks ? "with tricks" : "without tricks");
    for (int goal = 0; goal < GOALS; goal++)
        printf("  %d of %d %s", tally->reached[goal], tally->all[goal], goal_names[goal]);
    putchar('\n');
}

static void play_map(const Wad *wad, const WadMap *map, bool lists_maps, Tally totals[2]) {
    Check *check = check_map(wad, map, &(CheckOptions){.skill = 4});
    MapWays ways = {0};
    bool is_open = !check->report.is_skipped && ways_open(&ways, &check->search);
    for (int uses_tricks = 0; is_open && uses_tricks < 2; uses_tricks++) {
        const Playthrough *play = sound_playthrough(&ways, (Mode){check->report.target, 1 << 4}, uses_tricks);
        Tally own = {0};
        count_goals(play, &own);
        count_goals(play, &totals[uses_tricks]);
        if (lists_maps || !play->exits)
            print_tally(map->name.text, uses_tricks, &own);
    }
    ways_close(&ways);
    check_free(check);
}

int main(int count, char **words) {
    bool lists_maps = count > 1 && !strcmp(words[1], "--maps");
    Tally totals[2] = {0};
    for (int i = 1 + lists_maps; i < count; i++) {
        Buffer file = {0};
        Wad wad = {0};
        Error error = {0};
        puts(words[i]);
        if (!read_file(words[i], &file, &error) || !archive_open(&wad, buffer_bytes(&file), &error))
            puts(error.message);
        for (int32_t k = 0; k < wad.maps.count; k++)
            play_map(&wad, &wad.maps.items[k], lists_maps, totals);
        wad_free(&wad);
        buffer_free(&file);
    }
    print_tally("All", false, &totals[0]);
    print_tally("All", true, &totals[1]);
    for (int goal = 0; goal < GOALS; goal++)
        if (!totals[0].all[goal] || totals[0].reached[goal] * 100 < totals[0].all[goal] * LEAST_PERCENT)
            return EXIT_FINDINGS;
    return EXIT_CLEAN;
}
