#include "sim/player/harm.h"

#include "sim/actors/sides.h"
#include "sim/damage.h"
#include "sim/player/weapons.h"

enum { BEYOND_INVULNERABILITY = 1000, HURT_PERIOD = 32, SUIT_LEAK_CHANCE = 5, WORST_FLOOR = 20, HEALTH_TO_END_AT = 10 };
enum {
    SECTOR_STROBES_AND_HURTS = 4,
    SECTOR_HURTS_MORE = 5,
    SECTOR_HURTS = 7,
    SECTOR_SECRET = 9,
    SECTOR_ENDS_LEVEL = 11,
    SECTOR_HURTS_MOST = 16
};
/* What the two bits of damage mean in one of MBF21's deadly sectors. */
enum { KILLS_UNPROTECTED, KILLS_ANYONE, KILLS_ALL_AND_EXITS, KILLS_ALL_AND_EXITS_SECRETLY };

static int32_t absorb(Player *player, int32_t damage) {
    int32_t saved = player->armour_class ? damage / (player->armour_class == 1 ? 3 : 2) : 0;
    if (player->armour_class && player->armour <= saved) {
        saved = player->armour;
        player->armour_class = 0;
    }
    player->armour = sub(player->armour, saved);
    return sub(damage, saved);
}

bool protect_player(World *world, int32_t id, int32_t source, int32_t *damage) {
    const Thing *body = thing_of(world, id);
    Player *player = player_of(world, body);
    if (sector_of(world, body->sector)->type.number == SECTOR_ENDS_LEVEL)
        *damage = lesser(*damage, body->health - 1);
    if (*damage < BEYOND_INVULNERABILITY && player->powers[POWER_INVULNERABLE])
        return false;
    *damage = absorb(player, *damage);
    player->health = greater(sub(player->health, *damage), 0);
    player->attacker = source;
    Wound *wound = &world->game->wounds[body->player];
    if (!wound->damage || world->state.tic - wound->tic >= WOUND_TICS)
        *wound = (Wound){world->state.tic, *damage};
    return true;
}

/* For a monster that no player killed; NULL for nobody. */
static Player *who_is_credited(World *world, const Thing *monster) {
    const GameOptions *options = &world->game->options;
    const Thing *enemy = thing_if_any(world, monster->last_enemy);
    Player *first = world->state.players;
    if (!options->is_netgame)
        return first;
    if (options->deathmatch)
        return NULL;
    if (enemy && enemy->health > 0 && is_player_body(enemy))
        return player_of(world, enemy);
    Player *present[MAX_PLAYERS] = {first};
    int32_t count = 0;
    for (Player *player = first; player < first + MAX_PLAYERS; player++)
        if (player->status != PLAYER_ABSENT)
            present[count++] = player;
    return present[has_game_rule(world, GAME_MBF_COUNTS) ? draw_random(world, RANDOM_SIDES) % greater(count, 1) : 0];
}

void count_death(World *world, int32_t id, int32_t source) {
    const Thing *victim = thing_of(world, id);
    Player *killer =
        source != NONE && is_player_body(thing_of(world, source)) ? player_of(world, thing_of(world, source)) : NULL;
    Player *credited = !(victim->flags & THING_COUNTS_AS_KILL) ? NULL
                       : killer                                ? killer
                                                               : who_is_credited(world, victim);
    leave_side(world, id);
    if (credited && (source == NONE || source != world->game->impostor))
        credited->kills++;
    if (!is_player_body(victim))
        return;
    if (killer || source == NONE)
        (killer ? killer : player_of(world, victim))->frags[victim->player]++;
    lower_weapon(world, player_of(world, victim));
}

/* The engine obeys Boom's types at every level. */
static int32_t damage_of_floor(int32_t type) {
    static const int32_t grades[] = {0, 5, 10, WORST_FLOOR};
    if (type >= FIRST_BOOM_SECTOR)
        return grades[type >> SECTOR_DAMAGE_SHIFT & 3];
    return grades[type == SECTOR_HURTS                                            ? 1
                  : type == SECTOR_HURTS_MORE                                     ? 2
                  : type == SECTOR_HURTS_MOST || type == SECTOR_STROBES_AND_HURTS ? 3
                                                                                  : 0];
}

static void find_secret(World *world, Player *player, int32_t sector) {
    SectorType *type = &TABLE_EDIT(world->sectors, sector)->type;
    int16_t rest = (int16_t)(type->number & ~SECTOR_SECRET_BIT);
    *type = (SectorType){(int16_t)(rest < FIRST_BOOM_SECTOR ? 0 : rest), false, type->forces};
    player->secrets++;
}

static void kill_on_floor(World *world, Player *player, int32_t kind) {
    if (kind == KILLS_UNPROTECTED && (player->powers[POWER_INVULNERABLE] || player->powers[POWER_SUIT]))
        return;
    for (const Player *each = world->state.players; each < world->state.players + MAX_PLAYERS; each++)
        if (each == player || (kind >= KILLS_ALL_AND_EXITS && each->status != PLAYER_ABSENT))
            damage_thing(world, each->body, NONE, NONE, FATAL_DAMAGE);
    if (kind >= KILLS_ALL_AND_EXITS)
        take_exit(world, kind == KILLS_ALL_AND_EXITS_SECRETLY);
}

static void hurt_on_floor(World *world, Player *player, int32_t type) {
    int32_t damage = type == SECTOR_ENDS_LEVEL ? WORST_FLOOR : damage_of_floor(type);
    bool is_shielded = player->powers[POWER_SUIT] && type != SECTOR_ENDS_LEVEL &&
                       (damage != WORST_FLOOR || draw_random(world, RANDOM_SUIT_LEAK) >= SUIT_LEAK_CHANCE);
    if (damage && !is_shielded && world->state.tic % HURT_PERIOD == 0)
        damage_thing(world, player->body, NONE, NONE, damage);
    if (type == SECTOR_ENDS_LEVEL && player->health <= HEALTH_TO_END_AT)
        world->game->exit = EXIT_NORMAL;
}

void feel_floor(World *world, Player *player) {
    const Thing *body = thing_of(world, player->body);
    int32_t sector = body->sector, type = sector_of(world, sector)->type.number;
    if (body->z != sector_of(world, sector)->floor)
        return;
    if (has_rule(world, RULE_MBF21_TYPES) && type >= FIRST_BOOM_SECTOR && type & SECTOR_KILLS_PLAYERS)
        kill_on_floor(world, player, type >> SECTOR_DAMAGE_SHIFT & 3);
    else
        hurt_on_floor(world, player, type);
    if (type == SECTOR_SECRET || sector_of(world, sector)->type.is_secret)
        find_secret(world, player, sector);
}
