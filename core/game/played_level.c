#include "game/played_level.h"

#include "defs/doom.h"
#include "game/compatibility.h"
#include "game/hooks.h"
#include "sim/actors/respawning.h"
#include "sim/map_things.h"
#include "sim/player/birth.h"
#include "sim/player/think.h"
#include "sim/specials/forces.h"
#include "sim/specials/lights.h"
#include "sim/tic.h"

enum { FIFTH_PLAYER_START = 4001, EIGHTH_PLAYER_START = 4004 };

/* The engine puts one stand-in wherever a flat is missing, and stairs are built across floors that look alike. */
static void merge_missing_flats(Level *level, const NameTable *flats) {
    int32_t first_missing = NONE;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        if (name_table_find(flats, level->sectors.items[i].floor_flat) != NONE)
            continue;
        first_missing = first_missing == NONE ? i : first_missing;
        level->sectors.items[i].floor_texture = first_missing;
    }
}

static bool load_map(Level *level, const Wad *wad, const WadMap *map, LoadAs as, Warnings *warnings, Error *error) {
    LoadReport report;
    Error cause = {0};
    if (level_load(level, wad, map, &(LoadOptions){.as = as}, NULL, &cause))
        return true;
    if (!level_load(level, wad, map, &(LoadOptions){.lenient = true, .as = as}, &report, &cause))
        return fail(error, "%s cannot be played: %s", map->name.text, cause.message);
    for (int32_t i = 0; i < report.note_count; i++)
        if (report.notes[i].kind <= NOTE_BLOCKMAP_BUILT)
            add_warning(warnings, "%s may play differently in a port: %s", map->name.text, report.notes[i].text);
    return true;
}

static Player player_entering(const Player *before) {
    Player player = *before;
    player.body = player.attacker = NONE;
    player.keys = 0;
    player.kills = player.items = player.secrets = 0;
    memset(player.powers, 0, sizeof player.powers);
    memset(player.frags, 0, sizeof player.frags);
    if (player.status == PLAYER_DEAD)
        player.status = PLAYER_AWAITS_REBIRTH;
    return player;
}

/* M_ClearRandom */
static void seed_random(GameState *game, uint32_t seed) {
    enum { MULTIPLIER = 69069 };
    for (int32_t use = 0; use < RANDOM_USE_COUNT; use++)
        game->seeds[use] = (use ? game->seeds[use - 1] : 2 * seed + 1) * MULTIPLIER;
}

static void carry_over(World *world, const GameSetup *setup, const World *before) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        Player newcomer = {.status = setup->is_present[i] ? PLAYER_AWAITS_REBIRTH : PLAYER_ABSENT};
        world->state.players[i] = player_entering(before ? &before->state.players[i] : &newcomer);
        world->game->starts[i] = NONE;
    }
    if (!before) {
        seed_random(world->game, setup->seed);
        return;
    }
    memcpy(world->game->seeds, before->game->seeds, sizeof world->game->seeds);
    for (int32_t i = 0; i < before->changed_effects.count; i++)
        TABLE_PUSH(world->changed_effects, before->changed_effects.items[i]);
    /* MBF21 decides this only when it reads a BLOCKMAP lump. */
    if (world->blockmap->is_engines_own)
        world->settings.rules |= before->settings.rules & RULE_SKIP_LEADING_ZERO;
    world->state.is_on_ground = before->state.is_on_ground;
    world->state.random_index = before->state.random_index;
    world->game->attack_range = before->game->attack_range;
    world->game->bullet_slope = before->game->bullet_slope;
}

static void count_thing(World *world, int32_t id) {
    uint32_t flags = id == NONE ? 0 : thing_of(world, id)->flags;
    world->game->total_kills += flags & THING_COUNTS_AS_KILL && !is_friend(thing_of(world, id));
    world->game->total_items += (flags & THING_COUNTS_AS_ITEM) != 0;
}

static void take_entry(World *world, int32_t entry) {
    GameState *game = world->game;
    int32_t type = world->level->things.items[entry].type, player = type - FIRST_PLAYER_START;
    if (type == DEATHMATCH_START) {
        if (world->deathmatch_starts.count < MAX_DEATHMATCH_STARTS || has_game_rule(world, GAME_BOOM_PLACEMENT))
            TABLE_PUSH(world->deathmatch_starts, entry);
    } else if (player > 0 && player < MAX_PLAYERS && player <= game->options.dogs && !game->has_dog[player]) {
        game->has_dog[player] = true;
        count_thing(world, spawn_dog(world, entry));
    } else if (player >= 0 && player < MAX_PLAYERS) {
        game->starts[player] = entry;
        if (!game->options.deathmatch && world->state.players[player].status != PLAYER_ABSENT)
            spawn_player(world, player, entry);
    } else if (type < FIFTH_PLAYER_START || type > EIGHTH_PLAYER_START) {
        count_thing(world, spawn_map_thing(world, entry));
    }
}

static void populate(World *world) {
    for (int32_t entry = 0; entry < world->level->things.count; entry++)
        take_entry(world, entry);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &world->state.players[i];
        if (player->status != PLAYER_ABSENT && world->game->options.deathmatch)
            spawn_for_deathmatch(world, i);
        else if (player->status != PLAYER_ABSENT && player->body == NONE)
            raise_fault(world, FAULT_NO_START, i);
    }
    for (int32_t id = 0; !world->game->map.episode && id < world->things.count; id++) {
        if (thing_of(world, id)->exists && thing_of(world, id)->type == DOOM_SPAWN_SPOT) {
            TABLE_PUSH(world->spawn_spots, NONE);
            refer_to(world, &world->spawn_spots.items[world->spawn_spots.count - 1], id);
        }
    }
    for (int32_t sector = 0; sector < world->level->sectors.count; sector++)
        start_sector(world, sector);
    switch_on_boom_types(world);
    start_forces(world);
}

PlayedLevel *played_level_open(const GameFiles *files, const GameSetup *setup, MapNumber map, int32_t game_tic,
                               const World *before, Warnings *warnings, Error *error) {
    const WadMap *stored = wad_find_map(&files->wad, name_of_map(map).text, &(Error){0});
    Settings settings = settings_of(setup, files);
    GameRules rules = game_rules_of(setup);
    PlayedLevel *played = allocate(1, sizeof *played);
    bool is_there = stored && stored->lump_count; /* a stand-in for the IWAD has only the names of maps */
    if (is_there ? !load_map(&played->level, &files->wad, stored, loading_for(settings.rules), warnings, error)
                 : !fail(error, "the game needs %s, which is in none of the WADs given", name_of_map(map).text)) {
        free(played);
        return NULL;
    }
    merge_missing_flats(&played->level, &files->flats);
    const Lump *reject = wad_map_lump(&files->wad, stored, LUMP_REJECT);
    senses_make(&played->senses, &played->level, reject ? reject->bytes : (Bytes){0}, rules & GAME_REJECT_OVERRUN);
    World *world = played->world = world_open(&played->level, NULL, settings);
    world->game_rules = rules;
    world->hooks = &game_hooks;
    world->game = allocate(1, sizeof *world->game);
    *world->game = (GameState){.options = setup->options,
                               .map = map,
                               .entry = map_info_find(&files->map_info, map),
                               .tic = game_tic,
                               .first_tic = rules & GAME_CLOCK_RESTARTS ? game_tic : 0,
                               .first_of_side = {NONE, NONE},
                               .senses = &played->senses,
                               .aimed_thing = NONE,
                               .impostor = NONE};
    carry_over(world, setup, before);
    populate(world);
    return played;
}

void played_level_close(PlayedLevel *played) {
    if (!played)
        return;
    world_free(played->world);
    senses_free(&played->senses);
    level_free(&played->level);
    free(played);
}

void run_level_tic(World *world, int32_t game_tic) {
    world->game->tic = game_tic;
    world->game->actions = 0;
    for (Player *player = world->state.players; player < world->state.players + MAX_PLAYERS; player++)
        if (player->status != PLAYER_ABSENT)
            run_player(world, player);
    run_thinkers(world);
    respawn_item(world);
    compact_thinkers(world);
}
