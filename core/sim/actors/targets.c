#include "sim/actors/targets.h"

#include "sim/actors/sides.h"
#include "sim/physics/sight.h"

enum { LOOKS_PER_CALL = 2, SHADOW_DEVIATION = 21, SHORT_GRUDGE = 60 };
enum { SEARCHED_RINGS = 4, LEAST_SEARCHED_BY_LIST = 15, SKIP_ABOVE = 100, INDIFFERENCE = 180 };
/* The sight sounds of which the engine picks one at random: three of zombies, then two of imps. */
enum { FIRST_VARIED_CRY = 36, LAST_VARIED_CRY = 40 };

static bool is_behind(const Thing *looker, const Thing *other) {
    Angle bearing = direction_between(looker, other) - looker->angle;
    return bearing > ANGLE_90 && bearing < ANGLE_270 && distance_between(looker, other) > MELEE_RANGE;
}

static bool notices(World *world, int32_t id, int32_t other, bool all_round) {
    return (all_round || !is_behind(thing_of(world, id), thing_of(world, other))) && can_see(world, id, other);
}

/* A friend follows a player whom it can see, or else any. */
static bool follow_a_player(World *world, int32_t id, bool all_round) {
    int32_t leader = NONE;
    for (const Player *player = world->state.players + MAX_PLAYERS; player-- > world->state.players;)
        leader = player->status == PLAYER_ALIVE ? player->body : leader;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &world->state.players[i];
        if (player->status == PLAYER_ALIVE && notices(world, id, player->body, all_round)) {
            leader = player->body;
            break;
        }
    }
    if (leader == NONE)
        return false;
    set_target(world, id, leader);
    const ThingType *type = type_of(world, thing_of(world, id));
    if (type->missile_state) {
        set_state(world, id, type->see_state);
        edit_thing(world, id)->flags &= ~THING_JUST_HIT;
    }
    return true;
}

static bool returns_to_last_enemy(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id), *last = thing_if_any(world, thing->last_enemy);
    if (!last || !has_game_rule(world, GAME_MONSTERS_REMEMBER) || last->health <= 0 || are_friends(thing, last))
        return false;
    set_target(world, id, thing->last_enemy);
    refer_to(world, &edit_thing(world, id)->last_enemy, NONE);
    return true;
}

/* It goes on round the players from where it last stopped, and gives up at the one before that. */
bool look_for_players(World *world, int32_t id, bool all_round) {
    Thing *thing = POOL_EDIT(world->things, id);
    if (is_friend(thing))
        return follow_a_player(world, id, all_round);
    bool is_booms = has_game_rule(world, GAME_MONSTERS_REMEMBER) && !has_game_rule(world, GAME_MBF_MONSTERS);
    int32_t last = (thing->last_look + MAX_PLAYERS - 1) % MAX_PLAYERS, missed = NONE;
    for (int32_t looks = 0;; thing->last_look = (thing->last_look + 1) % MAX_PLAYERS) {
        const Player *player = &world->state.players[thing->last_look];
        if (player->status == PLAYER_ABSENT)
            continue;
        if (looks++ == (is_booms ? MAX_PLAYERS : LOOKS_PER_CALL) || thing->last_look == last)
            return is_booms && returns_to_last_enemy(world, id);
        if (thing->last_look != missed && player->health > 0 && notices(world, id, player->body, all_round)) {
            set_target(world, id, player->body);
            if (has_game_rule(world, GAME_MONSTERS_GIVE_UP))
                thing->threshold = SHORT_GRUDGE;
            return true;
        }
        missed = thing->last_look;
    }
}

/* Usually, one that is fighting a healthy opponent is left to it. */
static bool is_already_engaged(World *world, int32_t id) {
    const Thing *monster = thing_of(world, id), *opponent = target_of(world, monster);
    return opponent && opponent->target == id && draw_random(world, RANDOM_SKIPPED_TARGET) > SKIP_ABOVE &&
           !are_on_one_side(monster, opponent) && !is_badly_hurt(world, opponent);
}

/* PIT_FindTarget */
static bool takes_on(World *world, int32_t id, int32_t other, bool all_round) {
    if (are_on_one_side(thing_of(world, id), thing_of(world, other)) || !is_living_monster(thing_of(world, other)) ||
        is_already_engaged(world, other) || !notices(world, id, other, all_round))
        return false;
    Thing *thing = edit_thing(world, id);
    refer_to(world, &thing->last_enemy, thing->target);
    set_target(world, id, other);
    put_last_in_side(world, other);
    return true;
}

static bool finds_in_block(World *world, int32_t id, bool all_round, int32_t east, int32_t north) {
    const Thing *thing = thing_of(world, id);
    const Blockmap *grid = world->blockmap;
    int32_t block = block_index(grid, block_column(grid, thing->x) + east, block_row(grid, thing->y) + north);
    if (block == NONE)
        return false;
    FOR_EACH_THING_IN (world, block, other)
        if (takes_on(world, id, other, all_round))
            return true;
    return false;
}

/* Ring by ring: the south and north sides from the west, then the west and east sides from the north. */
static bool finds_nearby(World *world, int32_t id, bool all_round) {
    bool is_found = finds_in_block(world, id, all_round, 0, 0);
    for (int32_t ring = 1; ring <= SEARCHED_RINGS && !is_found; ring++) {
        for (int32_t east = 1 - ring; east < ring && !is_found; east++)
            is_found =
                finds_in_block(world, id, all_round, east, -ring) || finds_in_block(world, id, all_round, east, ring);
        for (int32_t north = ring; north >= -ring && !is_found; north--)
            is_found =
                finds_in_block(world, id, all_round, -ring, north) || finds_in_block(world, id, all_round, ring, north);
    }
    return is_found;
}

/* P_LookForMonsters. A search of the list that gives up leaves the rest of it for the next. */
static bool look_for_monsters(World *world, int32_t id, bool all_round) {
    if (returns_to_last_enemy(world, id))
        return true;
    bool seeks_friends = !is_friend(thing_of(world, id));
    if (!has_game_rule(world, GAME_MBF_MONSTERS) || first_of_side(world, seeks_friends) == NONE)
        return false;
    if ((!seeks_friends || world->game->has_friends) && finds_nearby(world, id, all_round))
        return true;
    int32_t left = (draw_random(world, RANDOM_SIDES) & 31) + LEAST_SEARCHED_BY_LIST;
    for (int32_t other = first_of_side(world, seeks_friends); other != NONE; other = next_of_side(world, other)) {
        if (!left--) {
            rotate_side_to(world, other);
            return false;
        }
        if (takes_on(world, id, other, all_round))
            return true;
    }
    return false;
}

bool look_for_targets(World *world, int32_t id, bool all_round) {
    if (is_friend(thing_of(world, id)))
        return look_for_monsters(world, id, all_round) || look_for_players(world, id, all_round);
    return look_for_players(world, id, all_round) || look_for_monsters(world, id, all_round);
}

bool comes_to_help(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    if (wrap((int64_t)thing->health * 3) < type_of(world, thing)->health)
        return false;
    for (int32_t other = first_of_side(world, is_friend(thing)); other != NONE; other = next_of_side(world, other)) {
        const Thing *ally = thing_of(world, other);
        if (!is_badly_hurt(world, ally)) {
            if (draw_random(world, RANDOM_HELPING) < INDIFFERENCE)
                return false;
        } else if (ally->flags & THING_JUST_HIT && ally->target != NONE && ally->target != thing->target &&
                   takes_on(world, id, ally->target, true)) {
            edit_thing(world, id)->threshold = GRUDGE;
            return true;
        }
    }
    return false;
}

/* One that waits in ambush must also see what it has heard. */
static bool is_woken_by_noise(World *world, int32_t id) {
    const Thing *thing = thing_of(world, id);
    int32_t heard = sector_of(world, thing->sector)->noisemaker;
    if (heard == NONE || !(thing_of(world, heard)->flags & THING_SHOOTABLE))
        return false;
    if (thing->target != heard)
        set_target(world, id, heard);
    return !(thing->flags & THING_AMBUSH) || can_see(world, id, heard);
}

void look(World *world, int32_t id) {
    Thing *thing = POOL_EDIT(world->things, id);
    thing->threshold = thing->pursuit_count = 0;
    if (is_friend(thing) ? !look_for_targets(world, id, false) && !is_woken_by_noise(world, id)
                         : !is_woken_by_noise(world, id) && !look_for_targets(world, id, false))
        return;
    const ThingType *type = type_of(world, thing);
    if (type->see_sound >= FIRST_VARIED_CRY && type->see_sound <= LAST_VARIED_CRY)
        draw_random(world, RANDOM_CRY);
    set_state(world, id, type->see_state);
}

bool face_target(World *world, int32_t id) {
    const Thing *target = target_of(world, thing_of(world, id));
    if (!target)
        return false;
    Thing *thing = edit_thing(world, id);
    thing->flags &= ~THING_AMBUSH;
    thing->angle = direction_between(thing, target);
    if (target->flags & THING_SHADOW)
        thing->angle += draw_deviation(world, RANDOM_FACING_SHADOW, SHADOW_DEVIATION);
    return true;
}
