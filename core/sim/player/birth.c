#include "sim/player/birth.h"

#include "map/locate.h"
#include "sim/actors/effects.h"
#include "sim/map_things.h"
#include "sim/physics/position.h"
#include "sim/player/inventory.h"
#include "sim/player/weapons.h"

enum { DEATHMATCH_TRIES = 20, FOG_DISTANCE = 20 };

void spawn_player(World *world, int32_t number, int32_t start) {
    Player *player = &world->state.players[number];
    if (start == NONE) {
        raise_fault(world, FAULT_NO_START, number);
        return;
    }
    if (player->status == PLAYER_AWAITS_REBIRTH) {
        player->attacker = NONE;
        reset_player(world->defs, player);
    }
    edit_thing(world, spawn_body(world, number, &world->level->things.items[start]))->health = player->health;
    player->is_refiring = false;
    player->effort = (Point){0, 0};
    player->eye_height = EYE_HEIGHT;
    take_up_weapon(world, player);
    if (world->game->options.deathmatch)
        player->keys = ALL_KEYS;
}

/* The angle is taken as signed, so one from 180 degrees on reads what lies before the table of sines: the tangents in
 * the original, and the arctangents in dsda-doom, which imitates the original only at Doom's own levels. */
static Point fog_direction(const World *world, const MapThing *start) {
    static const Point before_the_table[2][4] = {{{25, -170910304}, {65586, -65485}, {25, 25}, {46358, 65586}},
                                                 {{2670163, 0}, {319066208, 0}, {25, 2670163}, {46358, 319066208}}};
    Angle angle = angle_of_entry(start);
    return angle < ANGLE_180
               ? (Point){cosine(angle), sine(angle)}
               : before_the_table[has_game_rule(world, GAME_BOOM_PLACEMENT)][(angle - ANGLE_180) / ANGLE_45];
}

/* Only so many are kept. */
static void keep_corpse(World *world, int32_t id) {
    GameState *game = world->game;
    int32_t *slot = &game->corpses[game->corpse_count % KEPT_CORPSES];
    if (game->corpse_count++ < KEPT_CORPSES)
        *slot = NONE;
    else if (thing_of(world, *slot)->exists)
        remove_thing(world, *slot);
    refer_to(world, slot, id);
}

static bool is_taken_by_earlier_player(const World *world, int32_t number, Fixed x, Fixed y) {
    for (int32_t i = 0; i < number; i++) {
        int32_t body = world->state.players[i].body;
        if (body != NONE && thing_of(world, body)->x == x && thing_of(world, body)->y == y)
            return true;
    }
    return false;
}

/* G_CheckSpot. If the start is free, a player who has a corpse leaves it, and fog appears. */
static bool claim_start(World *world, int32_t number, int32_t entry) {
    static const MapThing missing;
    const MapThing *start = entry == NONE ? &missing : &world->level->things.items[entry];
    Fixed x = from_units(start->x), y = from_units(start->y);
    int32_t corpse = world->state.players[number].body, sector = level_sector_at(world->level, x, y);
    if (corpse == NONE)
        return !is_taken_by_earlier_player(world, number, x, y);
    edit_thing(world, corpse)->flags |= THING_SOLID;
    begin_probe(world, corpse, x, y, sector);
    bool is_free = check_position(world);
    edit_thing(world, corpse)->flags &= ~THING_SOLID;
    if (!is_free)
        return false;
    keep_corpse(world, corpse);
    Point ahead = fog_direction(world, start);
    spawn_teleport_fog(world, wrap(x + (int64_t)FOG_DISTANCE * ahead.x), wrap(y + (int64_t)FOG_DISTANCE * ahead.y),
                       sector_of(world, sector)->floor);
    return true;
}

void spawn_for_deathmatch(World *world, int32_t number) {
    int32_t count = world->deathmatch_starts.count;
    if (count < MAX_PLAYERS) {
        raise_fault(world, FAULT_FEW_DEATHMATCH_STARTS, count);
        return;
    }
    for (int tries = 0; tries < DEATHMATCH_TRIES; tries++) {
        int32_t start = world->deathmatch_starts.items[draw_random(world, RANDOM_DEATHMATCH_START) % count];
        if (claim_start(world, number, start)) {
            spawn_player(world, number, start);
            return;
        }
    }
    spawn_player(world, number, world->game->starts[number]);
}

void respawn_player(World *world, int32_t number) {
    const int32_t *starts = world->game->starts;
    edit_thing(world, world->state.players[number].body)->player = NONE;
    if (world->game->options.deathmatch) {
        spawn_for_deathmatch(world, number);
        return;
    }
    int32_t chosen = claim_start(world, number, starts[number]) ? number : NONE;
    for (int32_t other = 0; other < MAX_PLAYERS && chosen == NONE; other++)
        chosen = claim_start(world, number, starts[other]) ? other : NONE;
    spawn_player(world, number, starts[chosen == NONE ? number : chosen]);
}
