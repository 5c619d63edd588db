#include "sim/actors/respawning.h"

#include "defs/doom.h"
#include "map/locate.h"
#include "sim/map_things.h"

enum { CORPSE_WAIT = 12 * 35, CORPSE_PERIOD = 32, CORPSE_CHANCE = 5, ITEM_WAIT = 30 * 35 };

void wait_to_respawn(World *world, int32_t id) {
    if (!world->game->options.respawns)
        return;
    Thing *corpse = edit_thing(world, id);
    corpse->move_count = (int16_t)(corpse->move_count + 1);
    if (corpse->move_count >= CORPSE_WAIT && world->state.tic % CORPSE_PERIOD == 0 &&
        draw_random(world, RANDOM_RESPAWN) < CORPSE_CHANCE)
        respawn_corpse(world, id);
}

/* The queue holds one less than its size, and then loses its oldest. */
void note_taken_item(World *world, int32_t id) {
    GameState *game = world->game;
    const Thing *item = thing_of(world, id);
    if (game->options.deathmatch != ALTDEATH ||
        (item->flags & (THING_COLLECTABLE | THING_DROPPED)) != THING_COLLECTABLE ||
        item->type == DOOM_INVULNERABILITY || item->type == DOOM_INVISIBILITY)
        return;
    game->taken_items[(game->first_taken + game->taken_count) % ITEM_QUEUE_SIZE] =
        (TakenItem){item->map_thing, world->state.tic};
    if (game->taken_count == ITEM_QUEUE_SIZE - 1)
        game->first_taken = (game->first_taken + 1) % ITEM_QUEUE_SIZE;
    else
        game->taken_count++;
}

void respawn_item(World *world) {
    GameState *game = world->game;
    TakenItem taken = game->taken_items[game->first_taken];
    if (!game->taken_count || world->state.tic - 1 - taken.tic < ITEM_WAIT)
        return;
    game->first_taken = (game->first_taken + 1) % ITEM_QUEUE_SIZE;
    game->taken_count--;
    if (taken.map_thing == NONE) /* only a patch makes an item that no map placed and nobody dropped */
        return;
    const MapThing *entry = &world->level->things.items[taken.map_thing];
    Fixed x = from_units(entry->x), y = from_units(entry->y);
    spawn_thing_at(world, DOOM_ITEM_FOG, x, y, sector_of(world, level_sector_at(world->level, x, y))->floor);
    int32_t type = thing_type_numbered(world->defs, entry->type);
    if (type != NONE)
        spawn_as_entry(world, type, taken.map_thing);
}
