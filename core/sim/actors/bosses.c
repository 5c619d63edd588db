#include "sim/actors/bosses.h"

#include "defs/boss_actions.h"
#include "defs/doom.h"
#include "sim/actors/sides.h"
#include "sim/physics/missiles.h"
#include "sim/specials/activate.h"
#include "sim/specials/starts.h"
#include "sim/specials/teleport.h"

static void carry_out_action(World *world, BossAction action) {
    if (action.line_type == BOSS_ENDS_LEVEL)
        world->game->exit = EXIT_NORMAL;
    else
        start_tagged_movers(world, &(Line){.tag = (int16_t)action.tag}, doom_special(action.line_type));
}

static bool is_last_of_its_kind(const World *world, int32_t id) {
    for (int32_t other = 0; other < world->things.count; other++) {
        const Thing *thing = thing_of(world, other);
        if (other != id && thing->type == thing_of(world, id)->type && thing->exists && thing->health > 0)
            return false;
    }
    return true;
}

static bool is_anyone_alive(const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (world->state.players[i].status != PLAYER_ABSENT && world->state.players[i].health > 0)
            return true;
    return false;
}

static void run_boss_actions(World *world, int32_t id, const MapEntry *entry) {
    bool is_due = false;
    for (int32_t i = 0; i < entry->boss_actions.count; i++) {
        const BossAction *action = &entry->boss_actions.items[i];
        if (action->type != thing_of(world, id)->type)
            continue;
        is_due = is_due || (is_anyone_alive(world) && is_last_of_its_kind(world, id));
        if (is_due)
            pretend_line(world, action->line_type, action->tag, id, AS_BOSS);
    }
}

void note_boss_death(World *world, int32_t id) {
    const MapEntry *entry = world->game->entry;
    if (entry && entry->has_own_bosses) {
        run_boss_actions(world, id, entry);
        return;
    }
    const Thing *boss = thing_of(world, id);
    BossAction action =
        usual_boss_action(world->game->map, boss->type, boss->traits, has_game_rule(world, GAME_EPISODE_BOSSES));
    if (action.line_type && is_anyone_alive(world) && is_last_of_its_kind(world, id))
        carry_out_action(world, action);
}

void note_keen_death(World *world, int32_t id) {
    edit_thing(world, id)->flags &= ~THING_SOLID;
    if (is_last_of_its_kind(world, id))
        carry_out_action(world, keen_action(thing_of(world, id)->type));
}

void wake_brain(World *world) {
    if (has_game_rule(world, GAME_BRAIN_KEEPS_COUNT))
        return;
    world->game->next_spawn_spot = 0;
    world->game->skips_cube = false;
}

/* A cube is timed to reach its spot, by its speed north or south alone. */
void spit_cube(World *world, int32_t id) {
    GameState *game = world->game;
    if (!world->spawn_spots.count)
        return;
    bool skips = game->skips_cube && world->settings.skill <= SKILL_EASY;
    game->skips_cube = !game->skips_cube;
    if (skips)
        return;
    int32_t spot = world->spawn_spots.items[game->next_spawn_spot];
    game->next_spawn_spot = (game->next_spawn_spot + 1) % world->spawn_spots.count;
    int32_t cube_id = fire_missile(world, DOOM_SPAWN_CUBE, id, spot);
    set_target(world, cube_id, spot);
    Thing *cube = edit_thing(world, cube_id);
    copy_side(cube, thing_of(world, id));
    take_side(world, cube_id);
    int32_t tics = tics_of_state(world, &world->defs->states[cube->state]);
    if (cube->dy && tics && cube->exists)
        cube->reaction_time =
            (int16_t)((int64_t)sub(thing_of(world, spot)->y, thing_of(world, id)->y) / cube->dy / tics);
    else
        raise_fault(world, FAULT_DIVISION_BY_ZERO, cube->type);
}

static int32_t draw_monster(World *world) {
    static const struct {
        int16_t below, type;
    } chances[] = {{50, DOOM_IMP},        {90, DOOM_DEMON},      {120, DOOM_SPECTRE},  {130, DOOM_PAIN_ELEMENTAL},
                   {160, DOOM_CACODEMON}, {162, DOOM_ARCH_VILE}, {172, DOOM_REVENANT}, {192, DOOM_ARACHNOTRON},
                   {222, DOOM_MANCUBUS},  {246, DOOM_KNIGHT},    {256, DOOM_BARON}};
    int32_t number = draw_random(world, RANDOM_CUBE), i = 0;
    while (number >= chances[i].below)
        i++;
    return chances[i].type;
}

void fly_cube(World *world, int32_t id) {
    static const Thing origin;
    Thing *cube = edit_thing(world, id);
    cube->reaction_time = (int16_t)(cube->reaction_time - 1);
    if (cube->reaction_time)
        return;
    const Thing *spot = cube->target == NONE ? &origin : target_of(world, cube);
    spawn_thing_at(world, DOOM_SPAWN_FIRE, spot->x, spot->y, spot->z);
    int32_t born = spawn_thing_at(world, draw_monster(world), spot->x, spot->y, spot->z);
    const Thing *monster = thing_of(world, born);
    copy_side(edit_thing(world, born), cube);
    take_side(world, born);
    if (look_for_targets(world, born, true))
        set_state(world, born, type_of(world, monster)->see_state);
    force_way_to(world, born, (Point){monster->x, monster->y}, may_monster_kill(world, true));
    remove_thing(world, id);
}

/* The engine's least height is 128 sixty-five-thousandths of a unit, not 128 units. */
static void spawn_explosion(World *world, Fixed x, Fixed y, RandomUse use) {
    enum { LEAST_HEIGHT = 128, CLIMB_PER_DRAW = 512 };
    int32_t id = spawn_thing_at(world, DOOM_ROCKET, x, y, LEAST_HEIGHT + draw_random(world, use) * 2 * UNIT);
    edit_thing(world, id)->dz = draw_random(world, use) * CLIMB_PER_DRAW;
    set_state(world, id, STATE_BRAIN_EXPLOSION);
    shorten_state(world, id, use, 8);
}

void start_brain_explosions(World *world, int32_t id) {
    enum { WESTMOST = -196, EASTMOST = 320, SPACING = 8, SOUTH = 320 * UNIT };
    const Thing *brain = thing_of(world, id);
    for (int32_t east = WESTMOST; east < EASTMOST; east += SPACING)
        spawn_explosion(world, add(brain->x, from_units(east)), sub(brain->y, SOUTH), RANDOM_BRAIN_SCREAM);
}

void continue_brain_explosions(World *world, int32_t id) {
    enum { DRIFT = 2048 };
    const Thing *explosion = thing_of(world, id);
    spawn_explosion(world, add(explosion->x, draw_spread(world, RANDOM_BRAIN_EXPLOSION) * DRIFT), explosion->y,
                    RANDOM_BRAIN_EXPLOSION);
}
