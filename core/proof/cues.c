#include "proof/cues.h"

#include "map/locate.h"
#include "proof/frame.h"
#include "scene/additions.h"
#include "sim/specials/starts.h"

enum { LAST_DOOM_TYPE = 141, LAST_BOOM_TYPE = INT16_MAX, CONTROL_RADIUS = 4 * UNIT, NO_FIT = INT32_MAX };
enum { PLANE_SECTOR, PLANE_WHICH, PLANE_DIRECTION, PLANE_SPEED, PLANE_TARGET, PLANE_CRUSHES };

static int32_t sign_of(Fixed value) {
    return (value > 0) - (value < 0);
}

/* A door that is opened by hand opens in the same way from afar. */
static bool have_one_effect(Special a, Special b) {
    enum { EFFECTS = SPECIAL_CRUSHES | SPECIAL_RETEXTURES | SPECIAL_LOWERS };
    return (a.action == ACTION_MANUAL_DOOR ? ACTION_DOOR : a.action) == b.action && a.mover == b.mover &&
           a.target == b.target && a.speed == b.speed && !((a.flags ^ b.flags) & EFFECTS) && a.change == b.change &&
           a.wait == b.wait;
}

/* How unlike a `plane` command the type is. One that falls short may stop before the bug, so it counts for more. */
static int32_t misfit_to_plane(World *world, const int32_t *wanted, const Special *special) {
    enum { FOR_OTHER_SPEED = 64, FOR_FALLING_SHORT = 16, FOR_COMING_BACK = 256, FOR_RETEXTURING = 32 };
    bool moves_one = special->action == ACTION_FLOOR || special->action == ACTION_CEILING ||
                     special->action == ACTION_DOOR || special->action == ACTION_LIFT;
    if (!moves_one || special->change || special->mover == MOVER_LIFT_PERPETUAL ||
        special->mover == MOVER_LIFT_TOGGLE || special->target == TARGET_UP_SHORTEST_TEXTURE ||
        special->target == TARGET_BY_TEXTURE)
        return NO_FIT;
    int32_t sector = wanted[PLANE_SECTOR];
    Fixed target = target_of_special(world, sector, line_of(world, 0), special);
    Mover mover = mover_towards(world, sector, special, target);
    Fixed now = plane_height(world, sector, mover.plane), way = sub(target, now),
          asked = sub(wanted[PLANE_TARGET], now);
    bool is_in_room = mover.plane == PLANE_FLOOR ? target <= sector_of(world, sector)->ceiling && target < INT32_MAX
                                                 : target >= sector_of(world, sector)->floor;
    if ((int32_t)mover.plane != wanted[PLANE_WHICH] || mover.direction != wanted[PLANE_DIRECTION] || !is_in_room ||
        sign_of(way) != sign_of(asked) || (mover.crush != CRUSH_NOT) != (wanted[PLANE_CRUSHES] != 0))
        return NO_FIT;
    int32_t beyond = abs(to_units(way)) - abs(to_units(asked));
    bool comes_back =
        mover.kind == MOVER_LIFT || mover.kind == MOVER_DOOR_CYCLE || mover.kind == MOVER_DOOR_CLOSE_THEN_OPEN;
    return (beyond < 0 ? -beyond * FOR_FALLING_SHORT : beyond) +
           abs(to_units(4 * sub(mover.speed, lesser(wanted[PLANE_SPEED], 16 * UNIT)))) * FOR_OTHER_SPEED +
           comes_back * FOR_COMING_BACK + (special->flags & SPECIAL_RETEXTURES ? FOR_RETEXTURING : 0);
}

static int32_t choose_type(World *world, const Command *command, Activation activation) {
    int32_t best = 0, least = NO_FIT, last = has_rule(world, RULE_BOOM_TYPES) ? LAST_BOOM_TYPE : LAST_DOOM_TYPE;
    int32_t own = command->kind == COMMAND_TRIGGER ? line_of(world, command->arguments[0])->special : 0;
    for (int32_t type = 1; type <= last; type++) {
        Special special = special_numbered(type);
        if (special.activation != activation || special.keys || special.flags & SPECIAL_NO_PLAYERS ||
            (!is_doom_line_type(type) && !is_generalized(&special)) || !works_under(&special, world->settings.rules))
            continue;
        int32_t misfit = !own ? misfit_to_plane(world, command->arguments, &special)
                         : have_one_effect(special_numbered(own), special) ? type != own
                                                                           : NO_FIT;
        best = misfit < least ? type : best;
        least = lesser(least, misfit);
    }
    return best;
}

static void choose_types(Cue *cue, World *world) {
    cue->switch_type = choose_type(world, cue->command, BY_SWITCH);
    cue->walk_type = choose_type(world, cue->command, BY_WALKING);
}

/* As far as may be from the bug, where it is in nobody's way. */
static bool find_control_box(Cue *cue, const Rehearsal *rehearsal) {
    enum { TRIES = 16 };
    const Level *level = rehearsal->scene->level;
    Box bounds = level->sectors.items[cue->sectors.items[0]].bounds;
    int32_t width = to_units(sub(bounds.east, bounds.west)), depth = to_units(sub(bounds.north, bounds.south));
    Fixed furthest = 0;
    for (int32_t i = 0; i < TRIES * TRIES; i++) {
        Point spot = {add(bounds.west, from_units(width * (i % TRIES) / TRIES)),
                      add(bounds.south, from_units(depth * (i / TRIES) / TRIES))};
        Fixed away = rough_distance(sub(spot.x, rehearsal->bug.subject.x), sub(spot.y, rehearsal->bug.subject.y));
        if (away > furthest && level_sector_at(level, spot.x, spot.y) == cue->sectors.items[0] &&
            !meets_a_line(level, box_around(spot.x, spot.y, CONTROL_RADIUS + UNIT))) {
            furthest = away;
            cue->control_box = box_around(spot.x, spot.y, CONTROL_RADIUS);
        }
    }
    return furthest;
}

void cues_add_control(Scene *scene, const Cue *cue) {
    Box box = cue->control_box;
    const Point corners[] = {
        {box.west, box.south}, {box.west, box.north}, {box.east, box.north}, {box.east, box.south}};
    if (cue->has_control)
        scene_add_shape(scene, scene_add_sector(scene, cue->control), corners, COUNT_OF(corners), PAINT_OVER);
}

static void try_with_control(Cue *cue, const Rehearsal *rehearsal) {
    const int32_t *wanted = cue->command->arguments;
    const Sector *own = &rehearsal->scene->level->sectors.items[wanted[PLANE_SECTOR]];
    Fixed target = from_units(to_units(wanted[PLANE_TARGET]));
    bool is_floor = wanted[PLANE_WHICH] == PLANE_FLOOR;
    cue->control = (Sector){.floor = is_floor ? target : lesser(own->floor, target),
                            .ceiling = is_floor ? greater(own->ceiling, target) : target,
                            .light = own->light};
    cue->has_control = find_control_box(cue, rehearsal);
    Scene scene;
    scene_copy_map(&scene, rehearsal->scene);
    cues_add_control(&scene, cue);
    if (scene_compile(&scene, NULL, &(Error){0})) {
        World *world = world_create(scene.level, scene.blockmap, scene.settings);
        choose_types(cue, world);
        world_free(world);
    }
    scene_free(&scene);
}

static IndexList sectors_moved_by(const World *world, const Command *command) {
    IndexList sectors = {0};
    if (command->kind == COMMAND_PLANE)
        LIST_PUSH(sectors, command->arguments[PLANE_SECTOR]);
    if (command->kind != COMMAND_TRIGGER)
        return sectors;
    const Line *line = line_of(world, command->arguments[0]);
    Special special = special_numbered(line->special);
    if (special.activation == BY_HAND && line->back != NONE)
        LIST_PUSH(sectors, line->back);
    else if (line->tag && moves_something(&special) && !is_teleport(&special))
        for (int32_t sector = NONE; (sector = next_tagged(world, line->tag, sector)) != NONE;)
            LIST_PUSH(sectors, sector);
    return sectors;
}

static bool is_cued(const Cues *cues, int32_t sector) {
    for (int32_t i = 0; i < cues->count; i++)
        if (cues->items[i].sectors.items[0] == sector)
            return true;
    return false;
}

bool cues_find(Cues *cues, const Rehearsal *rehearsal, Error *error) {
    *cues = (Cues){0};
    for (int32_t i = 0; i <= rehearsal->bug.command; i++) {
        Cue cue = {.command = &rehearsal->scene->script.commands.items[i]};
        cue.sectors = sectors_moved_by(rehearsal->start, cue.command);
        if (!cue.sectors.count || is_cued(cues, cue.sectors.items[0])) {
            free(cue.sectors.items);
            continue;
        }
        choose_types(&cue, rehearsal->start);
        if (!cue.switch_type && !cue.walk_type && cue.command->kind == COMMAND_PLANE)
            try_with_control(&cue, rehearsal);
        LIST_PUSH(*cues, cue);
        if (!cue.switch_type && !cue.walk_type)
            return fail(error, "no line type under these rules moves sector %d as the scene does",
                        cue.sectors.items[0]);
        if (cues->count > MAX_CUES)
            return fail(error, "it moves more than %d sets of sectors before its bug", MAX_CUES);
    }
    return true;
}

void cues_free(Cues *cues) {
    for (int32_t i = 0; i < cues->count; i++)
        free(cues->items[i].sectors.items);
    free(cues->items);
    *cues = (Cues){0};
}
