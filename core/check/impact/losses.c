#include "check/impact/losses.h"

#include "check/impact/attainment.h"
#include "check/search/clearance.h"

enum { SECRET_SECTOR = 9, LOST_SOUL = 3006 };

/* An action's moves are learnt in the order in which a player comes to them. */
static void learn_moves(Routes *routes, Mode mode) {
    MoveFinder finder;
    move_finder_open(&finder, routes, mode);
    Playthrough play = {routes, mode, .uses_tricks = true};
    play_through(&play, &finder);
    for (int32_t i = 0; i < routes->actions.count; i++)
        if (!play.is_done[i])
            find_moves(&finder, &routes->actions.items[i], true);
    playthrough_free(&play);
    move_finder_close(&finder);
}

bool ways_open(MapWays *ways, MapSearch *search) {
    *ways = (MapWays){0};
    int32_t hardest = search->modes.count - 1;
    while (search->modes.items[hardest].engine != search->options.target)
        hardest--;
    if (routes_find(&ways->routes, search))
        learn_moves(&ways->routes, search->modes.items[hardest]);
    return !is_exhausted(search);
}

const Playthrough *sound_playthrough(MapWays *ways, Mode mode, bool uses_tricks) {
    Playthrough *play = &ways->sound[first_skill(mode.skills)][uses_tricks];
    if (!play->routes) {
        *play = (Playthrough){&ways->routes, mode, .uses_tricks = uses_tricks};
        play_through(play, NULL);
    }
    return play;
}

static void count_loss(Loss *loss, LossKind kind, int32_t which) {
    if (kind > loss->kind)
        *loss = (Loss){kind, .first = which};
    loss->count += kind == loss->kind;
}

static void compare_thing(const Playthrough *sound, const Playthrough *broken, const Breakage *breakage, int32_t id,
                          Loss *loss) {
    bool walks_away = id == breakage->thing && breakage->jam_count && !breakage->cannot_walk;
    if (!thing_exists(sound->start, id) || walks_away)
        return;
    const Thing *thing = thing_of(sound->start, id);
    int32_t number = type_of(sound->start, thing)->editor_number;
    if (thing->flags & THING_COLLECTABLE) {
        /* The search has its own, more generous, idea of what could be reached. */
        bool was_in_reach = (id == breakage->thing && breakage->is_out_of_reach) || can_pick_up(sound, id, NULL);
        if (was_in_reach && !can_pick_up(broken, id, breakage))
            count_loss(loss, key_given_by(number) & ~broken->keys ? LOST_KEY : LOST_ITEMS, id);
    } else if (is_monster(thing) && number != LOST_SOUL && !(thing->flags & THING_FRIEND) &&
               !can_kill(broken, id, breakage) && can_kill(sound, id, NULL)) {
        count_loss(loss, LOST_KILLS, id);
    }
}

static bool is_secret(const Playthrough *play, int32_t sector) {
    int32_t type = play->start->level->sectors.items[sector].special;
    return play->mode.engine == ENGINE_VANILLA ? type == SECRET_SECTOR
                                               : type == SECRET_SECTOR || type & SECTOR_SECRET_BIT;
}

static bool changes_routes(const Playthrough *sound, const Breakage *breakage) {
    const Routes *routes = sound->routes;
    for (int32_t i = 0; i < routes->actions.count; i++)
        if (routes->actions.items[i].boss == thing_of(sound->start, breakage->thing)->type)
            return true;
    return breakage->jam_count || list_has(&routes->keys, breakage->thing);
}

static Loss loss_for_player(MapWays *ways, Mode mode, bool uses_tricks, const Breakage *breakage) {
    const Playthrough *sound = sound_playthrough(ways, mode, uses_tricks);
    Loss loss = {0};
    if (!thing_exists(sound->start, breakage->thing))
        return loss;
    if (!changes_routes(sound, breakage)) {
        compare_thing(sound, sound, breakage, breakage->thing, &loss);
        loss.can_pick_up_cause = can_pick_up(sound, breakage->thing, breakage);
        return loss;
    }
    Playthrough broken = {&ways->routes, mode, uses_tricks, .breakage = breakage};
    play_through(&broken, NULL);
    uint32_t exits = sound->exits & ~broken.exits;
    if (exits)
        count_loss(&loss, exits & EXITS_NORMALLY || !broken.exits ? LOST_EXIT : LOST_SECRET_EXIT, NONE);
    for (int32_t id = 0; id < sound->start->things.count && loss.kind != LOST_EXIT; id++)
        compare_thing(sound, &broken, breakage, id, &loss);
    for (int32_t sector = 0; sector < sound->start->sectors.count; sector++)
        if (is_secret(sound, sector) && can_stand_in(sound, sector) && !can_stand_in(&broken, sector))
            count_loss(&loss, LOST_SECRETS, sector);
    loss.can_kill_cause = can_kill(&broken, breakage->thing, breakage);
    loss.can_pick_up_cause = can_pick_up(&broken, breakage->thing, breakage);
    playthrough_free(&broken);
    return loss;
}

static bool has_exit_line(const Routes *routes) {
    for (int32_t i = 0; i < routes->actions.count; i++) {
        const MapAction *action = &routes->actions.items[i];
        if (action->line != NONE && !moves_something(&action->special))
            return true;
    }
    return false;
}

Loss find_loss(MapWays *ways, Mode mode, const Breakage *breakage) {
    bool is_understood = sound_playthrough(ways, mode, false)->exits || !has_exit_line(&ways->routes);
    Loss plain = loss_for_player(ways, mode, false, breakage);
    if (!plain.kind && is_understood)
        return plain;
    Loss tricky = loss_for_player(ways, mode, true, breakage);
    Loss loss = !is_understood && tricky.kind > plain.kind ? tricky : plain;
    loss.doubt = !is_understood                                                 ? DOUBT_NO_WAY
                 : tricky.kind < plain.kind                                     ? DOUBT_TRICKS
                 : ways->routes.search->untried[UNTRIED_UNKNOWN_TYPE].count > 0 ? DOUBT_UNTRIED
                 : loss.kind == LOST_KILLS                                      ? DOUBT_MONSTERS_MOVE
                                                                                : DOUBT_NONE;
    return loss;
}

void ways_close(MapWays *ways) {
    for (int32_t skill = 1; skill <= SKILL_COUNT; skill++) {
        playthrough_free(&ways->sound[skill][false]);
        playthrough_free(&ways->sound[skill][true]);
    }
    routes_free(&ways->routes);
}
