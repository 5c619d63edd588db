/* Prints the detector's findings as the oracle's --notes would: notes WAD MAP RULES SKILL fast|slow <SCRIPT
 * A line ends in `extra` where the detector goes further than the oracle on purpose. */
#include "analysis/incidents.h"
#include "cli/cli.h"
#include "map/load.h"
#include "script/runner.h"

#include <stdio.h>

/* The oracle calls a closing step honest if any of its obstacles touches the sector. */
static bool has_touching_obstacle(const IncidentList *found, const Incident *it) {
    for (const Incident *other = found->items; other < found->items + found->count; other++)
        if (other->kind == it->kind && other->sector == it->sector && !(other->flags & INCIDENT_REMOTE))
            return true;
    return false;
}

static void print_block(const IncidentList *found, const Incident *it) {
    bool is_opening = it->flags & INCIDENT_OPENING, is_remote = it->flags & INCIDENT_REMOTE;
    bool is_seen = is_opening || !has_touching_obstacle(found, it);
    printf("blocked tic %d sector %d thing %d plane %s way %s contact %s%s\n", it->tic, it->sector, it->thing,
           it->flags & INCIDENT_CEILING ? "ceiling" : "floor", is_opening ? "opening" : "closing",
           is_remote ? "remote" : "touching", is_seen ? "" : " extra");
}

static void print_note(const World *world, const Step *step, int32_t old_things, const IncidentList *found,
                       const Incident *it) {
    if (it->kind == INCIDENT_FIREBALL) {
        /* The oracle looks only at one-sided lines, and only at shots that are flying when a tic ends. */
        bool is_seen = step->ran_tic && !(it->flags & INCIDENT_TWO_SIDED) &&
                       thing_status(thing_of(world, it->thing)) == STATUS_FLYING;
        printf("clip tic %d line %d thing %d%s\n", it->tic, it->line, it->thing, is_seen ? "" : " extra");
    } else if (it->kind == INCIDENT_BARRIER) {
        printf("barrier tic %d line %d gap %.0f%s\n", it->tic, it->line, (double)it->gap / UNIT,
               step->hit.end == TRACE_HIT_LINE ? "" : " extra");
    } else if (it->kind == INCIDENT_SNAP) {
        /* It does not watch an item that the step itself made a monster drop. */
        printf("snap tic %d sector %d thing %d from %d to %d%s\n", it->tic, it->sector, it->thing, it->from, it->to,
               it->thing < old_things ? "" : " extra");
    } else if (it->kind == INCIDENT_BLOCKED) {
        print_block(found, it);
    }
}

static void print_notes(const Level *level, Settings settings, const Script *script) {
    World *start = world_create(level, NULL, settings);
    Runner runner;
    Detector detector;
    runner_open(&runner, script, start);
    detector_open(&detector, ALL_INCIDENTS);
    runner.world->listener = detector_listener(&detector);
    int32_t old_things = start->things.count;
    for (Step step; runner_step(&runner, &step); detector.found.count = 0) {
        for (int32_t i = 0; i < detector.found.count; i++)
            print_note(runner.world, &step, old_things, &detector.found, &detector.found.items[i]);
        old_things = runner.world->things.count;
        if (step.command->kind == COMMAND_RESET) {
            puts("> reset");
            detector_reset(&detector);
        }
    }
    detector_close(&detector);
    runner_close(&runner);
    world_free(start);
}

int main(int count, char **words) {
    Buffer file = {0}, text = {0};
    Wad wad = {0};
    Level level = {0};
    Script script = {0};
    Settings settings = {.fast = count == 6 && word_is(word_from(words[5]), "fast")};
    Error error = {.message = "usage: notes WAD MAP RULES SKILL fast|slow <SCRIPT"};
    const WadMap *map = NULL;
    bool is_ready = count == 6 && rules_parse(word_from(words[3]), &settings.rules, &error) &&
                    word_to_integer(word_from(words[4]), 1, 5, &settings.skill, &error) &&
                    read_file(words[1], &file, &error) && wad_open(&wad, buffer_bytes(&file), &error);
    if (is_ready)
        map = wad_find_map(&wad, words[2], &error);
    LoadOptions how = {.as = settings.rules == RULES_MBF ? LOAD_AS_MBF
                             : settings.rules            ? LOAD_AS_BOOM
                                                         : LOAD_AS_VANILLA};
    if (!map || !level_load(&level, &wad, map, &how, NULL, &error) || !read_file("-", &text, &error) ||
        !script_parse(&script, buffer_bytes(&text), &level, &laboratory, &error)) {
        fprintf(stderr, "notes: %s\n", error.message);
        return 2;
    }
    print_notes(&level, settings, &script);
    return 0;
}
