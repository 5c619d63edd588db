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

/* MBF takes an entry with the reserved option for one whose editor set every unknown bit. */
static bool has_later_option(const World *world, const MapThing *entry, uint16_t option) {
    return entry->options & option && !(entry->options & OPTION_RESERVED && has_rule(world, RULE_FRIENDS));
}

static bool is_for_another_game(const World *world, const MapThing *entry) {
    const GameOptions *options = &world->game->options;
    uint16_t barring = !options->deathmatch  ? OPTION_NOT_IN_COOPERATIVE
                       : options->is_netgame ? OPTION_NOT_IN_DEATHMATCH
                                             : 0;
    return has_game_rule(world, GAME_BOOM_PLACEMENT) && world->settings.multiplayer_things &&
           has_later_option(world, entry, barring);
}

static int32_t type_to_spawn(const World *world, const MapThing *entry) {
    static const uint16_t skill_options[] = {OPTION_EASY, OPTION_EASY, OPTION_MEDIUM, OPTION_HARD, OPTION_HARD};
    if (!(entry->options & skill_options[clamp(world->settings.skill, 1, 5) - 1]) ||
        (entry->options & OPTION_MULTIPLAYER && !world->settings.multiplayer_things) ||
        (world->level->is_episodic && is_doom2_monster(entry->type)))
        return NONE;
    if (!is_whole_game(world))
        return IS_SMALL_BUILD ? thing_type_numbered(world->defs, entry->type)
                              : recall_type_numbered(world->defs, &world->scratch->recent_types, entry->type);
    if (is_for_another_game(world, entry))
        return NONE;
    bool changes_music = entry->type >= FIRST_MUSIC_CHANGER && entry->type <= LAST_MUSIC_CHANGER;
    int32_t type = thing_type_numbered(world->defs, changes_music ? LAST_MUSIC_CHANGER : entry->type);
    bool is_zdooms = type >= world->defs->type_count - (DOOM_TYPE_COUNT - PATCHABLE_TYPES);
    if (is_zdooms) /* whose number a patch may have given to a type of its own */
        type = thing_type_numbered(&(Defs){.types = world->defs->types, .type_count = type}, entry->type);
    return type != NONE && is_barred_by_options(&world->game->options, type, &world->defs->types[type]) ? NONE : type;
}

static void take_entry(const World *world, Thing *thing, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    thing->map_thing = index;
    thing->angle = angle_of_entry(entry);
}

static void take_ambush(const World *world, Thing *thing) {
    if (is_whole_game(world) && world->level->things.items[thing->map_thing].options & OPTION_AMBUSH)
        thing->flags |= THING_AMBUSH;
}

int32_t spawn_as_entry(World *world, int32_t type, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    int32_t id = spawn_thing(world, type, from_units(entry->x), from_units(entry->y));
    Thing *thing = edit_thing(world, id);
    take_entry(world, thing, index);
    thing->home = (Point){thing->x, thing->y};
    return id;
}

static int32_t spawn_placed(World *world, int32_t type, int32_t index, bool befriends) {
    int32_t id = spawn_as_entry(world, type, index);
    Thing *thing = edit_thing(world, id);
    take_ambush(world, thing);
    if (is_whole_game(world) && thing->tics > 0) /* so that they are not all in step */
        thing->tics = 1 + draw_random(world, RANDOM_FIRST_TICS) % thing->tics;
    if (befriends && has_rule(world, RULE_FRIENDS)) {
        thing->flags |= THING_FRIEND;
        if (is_whole_game(world))
            world->hooks->note_birth(world, id);
    }
    return id;
}

int32_t spawn_map_thing(World *world, int32_t index) {
    const MapThing *entry = &world->level->things.items[index];
    int32_t type = type_to_spawn(world, entry);
    bool befriends = (entry->options & (OPTION_FRIEND | OPTION_RESERVED)) == OPTION_FRIEND;
    return type == NONE ? NONE : spawn_placed(world, type, index, befriends);
}

int32_t spawn_dog(World *world, int32_t start) {
    return spawn_placed(world, world->defs->helper == NONE ? MBF_DOG : world->defs->helper, start, true);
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

static int32_t replace_corpse(World *world, int32_t id, Point place, int32_t sector) {
    const Thing *corpse = thing_of(world, id);
    if (is_whole_game(world)) {
        world->hooks->spawn_fog(world, corpse->x, corpse->y, sector_of(world, corpse->sector)->floor);
        world->hooks->spawn_fog(world, place.x, place.y, sector_of(world, sector)->floor);
    }
    int32_t born = spawn_thing(world, corpse->type, place.x, place.y);
    Thing *monster = edit_thing(world, born);
    monster->home = corpse->home;
    monster->reaction_time = RESPAWN_REACTION;
    if (is_whole_game(world))
        copy_side(monster, corpse);
    if (corpse->map_thing != NONE) {
        take_entry(world, monster, corpse->map_thing);
        take_ambush(world, monster);
    }
    remove_thing(world, id);
    return born;
}

/* In the game, a monster that no map placed has its home at (0, 0). */
int32_t respawn_corpse(World *world, int32_t id) {
    const Thing *corpse = thing_of(world, id);
    Point home = corpse->home;
    if (has_game_rule(world, GAME_RESPAWN_IN_PLACE) && !home.x && !home.y)
        home = (Point){corpse->x, corpse->y};
    int32_t sector = level_sector_at(world->level, home.x, home.y);
    begin_probe(world, id, home.x, home.y, sector);
    int32_t born = check_position(world) ? replace_corpse(world, id, home, sector) : NONE;
    const Probe *probe = &world->state.probe;
    EMIT(world, RESPAWN_TRIED, id, home.x, home.y, probe->blocking_thing, probe->blocking_line, born);
    return born;
}
