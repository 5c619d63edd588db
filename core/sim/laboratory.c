#include "sim/laboratory.h"

#include "sim/damage.h"
#include "sim/physics/motion.h"
#include "sim/specials/forces.h"
#include "sim/tic.h"

static World *open_laboratory(const Level *level, const Blockmap *blockmap, Settings settings) {
    if (!IS_SMALL_BUILD && settings.rules & RULE_FRIENDS)
        settings.rules = rules_with_options(settings.rules, &level->options);
    World *world = world_open(level, blockmap, settings);
    if (!IS_SMALL_BUILD)
        world->state.players[0].keys = ALL_KEYS;
    for (int32_t line = 0; line < level->lines.count; line++)
        if (!is_doom_line_type(world->line_specials.items[line]))
            world->line_specials.items[line] = 0;
    return world;
}

/* Into the next slot, which must be the entry's own. */
static void spawn_entry(World *world, int32_t id) {
    const Level *level = world->level;
    if (level->things.items[id].type == FIRST_PLAYER_START)
        spawn_body(world, 0, &level->things.items[id]);
    else if (spawn_map_thing(world, id) == NONE)
        skip_id(world);
    if (thing_exists(world, id) && !is_out_of_place(world, thing_of(world, id)))
        bits_remove(&world->awake, thing_of(world, id)->thinker);
}

static void finish_laboratory(World *world) {
    for (int32_t sector = 0; sector < world->level->sectors.count; sector++)
        start_timed_door(world, sector);
    set_clear(&world->changed_things);
}

World *world_create(const Level *level, const Blockmap *blockmap, Settings settings) {
    World *world = open_laboratory(level, blockmap, settings);
    for (int32_t id = 0; id < level->things.count; id++)
        spawn_entry(world, id);
    finish_laboratory(world);
    return world;
}

World *world_create_empty(const Level *level, Settings settings) {
    World *world = open_laboratory(level, NULL, settings);
    while (world->things.count < level->things.count)
        skip_id(world);
    return world;
}

void world_fill(World *world, const Level *level) {
    world->level = level;
    world->blockmap = &level->blockmap;
    for (int32_t sector = 0; sector < level->sectors.count; sector++)
        if (sector_of(world, sector)->ceiling != level->sectors.items[sector].ceiling)
            TABLE_EDIT(world->sectors, sector)->ceiling = level->sectors.items[sector].ceiling;
    for (int32_t id = 0; id < level->things.count; id++) {
        world->things.count = id;
        if (level->things.items[id].options || level->things.items[id].type == FIRST_PLAYER_START)
            spawn_entry(world, id);
    }
    world->things.count = level->things.count;
    finish_laboratory(world);
}

void enable_boom_types(World *world, bool with_forces) {
    switch_on_boom_types(world);
    if (!with_forces || !has_boom_types(world))
        return;
    for (int32_t sector = 0; sector < world->sectors.count; sector++)
        TABLE_EDIT(world->sectors, sector)->type.forces =
            type_as_stored(world->level->sectors.items[sector].special).forces;
    start_forces(world);
}

void world_tic(World *world) {
    Player *player = &world->state.players[0];
    if (player->status == PLAYER_ALIVE)
        obey_input(world, player);
    run_thinkers(world);
}

bool world_is_at_rest(const World *world) {
    const Player *player = &world->state.players[0];
    bool is_thawing = player->status == PLAYER_ALIVE && thing_of(world, player->body)->reaction_time;
    return bits_next(&world->awake, 0) == NONE && !is_thawing;
}

int32_t add_thing(World *world, int32_t type, Fixed x, Fixed y) {
    int32_t id = spawn_thing(world, type, x, y);
    edit_thing(world, id)->home = (Point){x, y};
    return id;
}

void kill_thing(World *world, int32_t id) {
    damage_thing(world, id, NONE, NONE, FATAL_DAMAGE);
}

void face_player(World *world, Angle angle) {
    if (first_player(world) != NONE)
        edit_thing(world, first_player(world))->angle = angle;
}

void hold_input(World *world, int32_t forward, int32_t sideways) {
    world->state.players[0].input = (TicInput){.forward = (int8_t)forward, .sideways = (int8_t)sideways};
}

Hit shoot(World *world, int32_t from, Angle angle, Fixed slope, Fixed range, int32_t damage) {
    Hit hit = trace_bullet(world, from, angle, slope, range);
    if (hit.thing != NONE && damage)
        damage_thing(world, hit.thing, from, from, damage);
    return hit;
}

void trigger_line(World *world, int32_t line, int32_t id) {
    activate_line(world, line, id, BY_SWITCH, SIDE_FRONT);
    activate_line(world, line, id, BY_WALKING, SIDE_FRONT);
    activate_line(world, line, id, BY_GUNFIRE, SIDE_FRONT);
}
