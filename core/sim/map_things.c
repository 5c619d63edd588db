#include "sim/map_things.h"

#include "defs/doom.h"
#include "map/locate.h"
#include "sim/physics/position.h"

enum { RESPAWN_REACTION = 18, FIRST_MUSIC_CHANGER = 14100, LAST_MUSIC_CHANGER = 14164 };

static bool is_doom2_monster(int32_t number) {
    return (number >= 64 && number <= 69) || number == 71 || number == 84 || number == 88 || number == 89;
}

static bool is_barred_by_options(const GameOptions *options, int32_t type, const ThingType *kind) {
    return (options->deathmatch && kind->flags & THING_NOT_IN_DEATHMATCH) ||
           (options->no_monsters && (type == DOOM_LOST_SOUL || kind->flags & THING_COUNTS_AS_KILL));
}

static int32_t type_to_spawn(const World *world, const MapThing *entry) {
    static const uint16_t skill_options[] = {OPTION_EASY, OPTION_EASY, OPTION_MEDIUM, OPTION_HARD, OPTION_HARD};
    if (!(entry->options & skill_options[clamp(world->settings.skill, 1, 5) - 1]) ||
        (entry->options & OPTION_MULTIPLAYER && !world->settings.multiplayer_things) ||
        (world->level->is_episodic && is_doom2_monster(entry->type)))
        return NONE;
    if (!is_whole_game(world))
        return thing_type_numbered(world->defs, entry->type);
    bool changes_music = entry->type >= FIRST_MUSIC_CHANGER && entry->type <= LAST_MUSIC_CHANGER;
    int32_t type = thing_type_numbered(world->defs, changes_music ? LAST_MUSIC_CHANGER : entry->type);
    return type != NONE && is_barred_by_options(&world->game->options, type, &world->defs->types[type]) ? NONE : type;
}

static void take_entry(const World *world, Thing *thing, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    thing->map_thing = index;
    thing->home = (Point){thing->x, thing->y};
    thing->angle = angle_of_entry(entry);
}

static void take_ambush(const World *world, Thing *thing) {
    if (is_whole_game(world) && world->level->things.items[thing->map_thing].options & OPTION_AMBUSH)
        thing->flags |= THING_AMBUSH;
}

int32_t spawn_as_entry(World *world, int32_t type, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    int32_t id = spawn_thing(world, type, from_units(entry->x), from_units(entry->y));
    take_entry(world, edit_thing(world, id), index);
    return id;
}

int32_t spawn_map_thing(World *world, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    int32_t type = type_to_spawn(world, entry);
    if (type == NONE)
        return NONE;
    int32_t id = spawn_as_entry(world, type, index);
    Thing *thing = edit_thing(world, id);
    take_ambush(world, thing);
    if (is_whole_game(world) && thing->tics > 0) /* so that they are not all in step */
        thing->tics = 1 + draw_random(world) % thing->tics;
    if (has_rule(world, RULE_FRIENDS) && (entry->options & (OPTION_FRIEND | OPTION_RESERVED)) == OPTION_FRIEND)
        thing->flags |= THING_FRIEND;
    return id;
}

int32_t spawn_body(World *world, int32_t player, const MapThing *start) {
    int32_t id = spawn_thing_on_floor(world, TYPE_PLAYER, from_units(start->x), from_units(start->y));
    Thing *body = edit_thing(world, id);
    body->angle = angle_of_entry(start);
    body->player = (int8_t)player;
    world->state.players[player].status = PLAYER_ALIVE;
    refer_to(world, &world->state.players[player].body, id);
    return id;
}

static int32_t replace_corpse(World *world, int32_t id, int32_t home_sector) {
    const Thing *corpse = thing_of(world, id);
    if (is_whole_game(world)) {
        world->hooks->spawn_fog(world, corpse->x, corpse->y, sector_of(world, corpse->sector)->floor);
        world->hooks->spawn_fog(world, corpse->home.x, corpse->home.y, sector_of(world, home_sector)->floor);
    }
    int32_t born = spawn_thing(world, corpse->type, corpse->home.x, corpse->home.y);
    Thing *monster = edit_thing(world, born);
    monster->home = corpse->home;
    monster->reaction_time = RESPAWN_REACTION;
    if (corpse->map_thing != NONE) {
        take_entry(world, monster, corpse->map_thing);
        take_ambush(world, monster);
    }
    remove_thing(world, id);
    return born;
}

/* In the game, a monster that no map placed has its home at (0, 0). */
int32_t respawn_corpse(World *world, int32_t id) {
    Point home = thing_of(world, id)->home;
    int32_t sector = level_sector_at(world->level, home.x, home.y);
    begin_probe(world, id, home.x, home.y, sector);
    int32_t born = check_position(world) ? replace_corpse(world, id, sector) : NONE;
    const Probe *probe = &world->state.probe;
    EMIT(world, RESPAWN_TRIED, id, home.x, home.y, probe->blocking_thing, probe->blocking_line, born);
    return born;
}
