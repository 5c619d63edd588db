#include "live/staging.h"

#include "analysis/survey.h"
#include "base/index_list.h"
#include "live/switch_places.h"
#include "map/finish.h"
#include "map/wad_writer.h"
#include "scene/additions.h"
#include "sim/things.h"

#include <string.h>

static int32_t count_movers(const Script *script) {
    IndexList sectors = {0};
    for (int32_t i = 0; i < script->commands.count; i++)
        if (script->commands.items[i].kind == COMMAND_PLANE)
            list_add_once(&sectors, script->commands.items[i].arguments[0]);
    free(sectors.items);
    return sectors.count;
}

/* A `trigger` needs none, since its line is in the map. The result borrows from `all`. */
static Cues cues_for_switches(const Cues *all) {
    Cues chosen = {0};
    for (int32_t i = 0; i < all->count; i++)
        if (all->items[i].command->kind == COMMAND_PLANE && all->items[i].switch_type)
            LIST_PUSH(chosen, all->items[i]);
    return chosen;
}

static void add_pillar(Scene *scene, Box box, const Cue *cue) {
    /* Anticlockwise, so that each side faces out. */
    const Point corners[] = {
        {box.west, box.south}, {box.east, box.south}, {box.east, box.north}, {box.west, box.north}};
    scene_add_shape(scene, NONE, corners, COUNT_OF(corners), PAINT_OVER);
    for (int i = 0; i < COUNT_OF(corners); i++)
        scene_add_line(scene, corners[i], corners[(i + 1) % COUNT_OF(corners)], 0, cue->switch_type, &cue->sectors);
}

static bool build_switches(Scene *copy, const Scene *scene, const Cues *cues, const SwitchPlaces *places) {
    scene_copy_map(copy, scene);
    copy->shift_x = scene->shift_x;
    copy->shift_y = scene->shift_y;
    if (!scene_has_room(copy, 2 * cues->count))
        return false;
    /* Named lines come first, and line 0 is in every block, so it must not lose its place to a switch. */
    const Line *first = scene->level->lines.items;
    if (!scene->lines.items[0].name.size)
        scene_add_line(copy, line_start(first), first->end, 0, 0, NULL);
    for (int32_t i = 0; i < cues->count; i++) {
        cues_add_control(copy, &cues->items[i]);
        add_pillar(copy, places->pillars[i], &cues->items[i]);
    }
    return scene_compile(copy, NULL, &(Error){0});
}

/* Returns how many it added to the copy. */
static int32_t add_switches(Scene *copy, SwitchPlaces *places, const Scene *scene, Point start) {
    Rehearsal rehearsal;
    Cues all;
    /* A scene with no bug still has its movers. */
    rehearse(&rehearsal, scene, &(Error){0});
    if (!rehearsal.before)
        rehearsal.bug.subject = (Thing){.x = start.x, .y = start.y};
    rehearsal.bug.command = scene->script.commands.count - 1;
    cues_find(&all, &rehearsal, &(Error){0});
    Cues cues = cues_for_switches(&all);
    while (cues.count && !find_switch_places(places, &rehearsal, &cues, start))
        cues.count--;
    int32_t count = cues.count && build_switches(copy, scene, &cues, places) ? cues.count : 0;
    free(cues.items);
    cues_free(&all);
    rehearsal_close(&rehearsal);
    return count;
}

/* The editor number of a monster's dead decoration, or 0. */
static int32_t dead_number_of(int32_t number) {
    static const char prefix[] = "dead-";
    const ThingType *end = laboratory.types + laboratory.type_count;
    for (const ThingType *live = laboratory.types; live < end; live++)
        for (const ThingType *dead = laboratory.types; live->editor_number == number && dead < end; dead++)
            if (!strncmp(dead->name, prefix, strlen(prefix)) && !strcmp(dead->name + strlen(prefix), live->name))
                return dead->editor_number;
    return 0;
}

/* Returns how many stay alive. */
static int32_t lay_out_dead(Level *level, const Scene *scene) {
    int32_t undead = 0;
    for (int32_t i = 0; i < scene->commands.count && !scene->commands.items[i].tic; i++) {
        const Command *command = &scene->script.commands.items[i];
        int32_t id = command->arguments[0];
        if (command->kind != COMMAND_KILL || id < 0 || id >= level->things.count ||
            level->things.items[id].type == FIRST_PLAYER_START)
            continue;
        int32_t dead = dead_number_of(scene->level->things.items[id].type);
        if (dead)
            level->things.items[id].type = (uint16_t)dead;
        undead += !dead;
    }
    return undead;
}

static void move_start(Level *level, Staging *staging, const SwitchPlaces *places) {
    staging->x = to_units(places->start.x);
    staging->y = to_units(places->start.y);
    MapThing *start = level->things.items + level->things.count - 1;
    while (start->type != FIRST_PLAYER_START)
        start--;
    start->x = (int16_t)staging->x;
    start->y = (int16_t)staging->y;
    start->angle = (int16_t)places->degrees;
}

bool write_staged_map(Buffer *out, const Scene *scene, Staging *staging, Error *error) {
    Scene copy = {0};
    SwitchPlaces places;
    int32_t movers = count_movers(&scene->script);
    Point start = {from_units(staging->x), from_units(staging->y)};
    staging->switches = movers ? add_switches(&copy, &places, scene, start) : 0;
    staging->still_movers = movers - staging->switches;
    const Scene *built = staging->switches ? &copy : scene;
    Level level;
    level_copy(&level, built->level);
    staging->undead = lay_out_dead(&level, scene);
    if (staging->switches)
        move_start(&level, staging, &places);
    bool is_written = wad_write(out, &level, built->blockmap, error);
    level_free(&level);
    scene_free(&copy);
    return is_written;
}
