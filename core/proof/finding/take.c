#include "proof/finding/take.h"

#include "game/demo_writer.h"
#include "proof/finding/ground.h"
#include "proof/pilot.h"
#include "sim/things.h"

enum { FASTEST_TURN = 6, LONGEST_MOVE = 2 * TICS_PER_SECOND, LONGEST_FIGHT = 20 * TICS_PER_SECOND };
enum { LONGEST_JOURNEY = 40 * TICS_PER_SECOND, PATIENCE = 70, MOST_ROUTES = 4, LOOK_AHEAD = 4 };

bool take_open(Take *take, const GameFiles *files, const GameSetup *setup, const Brief *brief, Error *error) {
    memset(take, 0, sizeof *take);
    if (!game_open(&take->game, files, setup, &take->warnings, error))
        return false;
    take->old_warnings = take->warnings.count;
    spotter_open(&take->spotter, brief, take->game.played->world);
    return true;
}

void take_close(Take *take) {
    spotter_close(&take->spotter);
    game_close(&take->game);
    free(take->inputs.items);
    buffer_free(&take->deeds);
}

/* A start can face only eight ways, so the first turn may be of any size. */
bool play_tic(Take *take, TicInput input) {
    if (take->is_over)
        return false;
    int32_t turn = turn_to(body_in(take), take->focus);
    input.turn = (int16_t)((take->inputs.count ? clamp(turn, -FASTEST_TURN, FASTEST_TURN) : turn) * TURN_STEP);
    TicInput inputs[MAX_PLAYERS] = {input};
    Error error = {0};
    LIST_PUSH(take->inputs, input);
    take->is_over = !game_prepare_tic(&take->game, &error) || !game_run_tic(&take->game, inputs, &error) ||
                    level_is_over(world_in(take)) || world_in(take)->state.players[0].status != PLAYER_ALIVE ||
                    take->warnings.count > take->old_warnings;
    spotter_look(&take->spotter, world_in(take));
    return !take->is_over;
}

bool stand_still(Take *take, int32_t tics) {
    while (tics-- > 0 && play_tic(take, (TicInput){0})) {
    }
    return !take->is_over;
}

bool face(Take *take, Point focus) {
    take->focus = focus;
    for (int32_t tics = 0; tics < LONGEST_MOVE && turn_to(body_in(take), focus) && stand_still(take, 1); tics++) {
    }
    return !take->is_over;
}

bool walk_to(Take *take, Point place) {
    TicInput input = {0};
    for (int32_t tics = 0; tics < LONGEST_MOVE && head_for(body_in(take), place, true, &input); tics++)
        if (!play_tic(take, input))
            return false;
    return true;
}

bool run_past(Take *take, Point place) {
    enum { CLOSE_ENOUGH = 4, TELEPORTED = 64 };
    int32_t furthest = distance_apart(spot_of(body_in(take)), place) + TELEPORTED;
    for (int32_t tics = 0; tics < LONGEST_MOVE; tics++) {
        int32_t left = distance_apart(spot_of(body_in(take)), place);
        TicInput input = {0};
        head_for(body_in(take), place, true, &input);
        if (left < CLOSE_ENOUGH || left > furthest || !play_tic(take, input))
            break;
    }
    return !take->is_over;
}

static bool is_teleport_step(const Route *route, int32_t to) {
    return distance_apart(route->items[to - 1], route->items[to]) > 2 * ROUTE_STEP;
}

/* The furthest of the next few points that the player has reached. */
static int32_t progress_along(const Route *route, int32_t reached, Point place) {
    for (int32_t i = lesser(reached + LOOK_AHEAD + 1, route->count - 1); i > reached; i--)
        if (distance_apart(place, route->items[i]) < ROUTE_STEP * 3 / 4)
            return i;
    return reached;
}

static Point next_spot(const World *world, const Route *route, int32_t reached, Point place) {
    int32_t next = reached + !is_teleport_step(route, reached + 1);
    while (next < lesser(reached + LOOK_AHEAD, route->count - 1) && !is_teleport_step(route, next + 1) &&
           is_straight_walk(world, place, route->items[next + 1]))
        next++;
    return route->items[next];
}

static bool is_moving(const World *world, int32_t sector) {
    return sector_of(world, sector)->movers[PLANE_FLOOR] != NONE;
}

/* The player opens doors, calls lifts and waits for them, and shoots at whatever bars the way. False if that is not
 * enough. */
static bool follow(Take *take, const Route *route, int32_t last_tic) {
    enum { BARRED = 30 };
    const World *world = world_in(take);
    int32_t reached = 0;
    for (int32_t stalled = 0; stalled < PATIENCE && take->inputs.count < last_tic; stalled++) {
        Point place = spot_of(body_in(take));
        int32_t now = progress_along(route, reached, place);
        stalled = now > reached ? 0 : stalled;
        reached = now;
        if (reached == route->count - 1)
            return true;
        Point spot = next_spot(world, route, reached, place);
        TicInput input = {0};
        head_for(body_in(take), spot, true, &input);
        int32_t ahead = lesser(reached + LOOK_AHEAD, route->count - 1);
        take->focus = distance_apart(place, route->items[ahead]) < BLOCK_UNITS ? route->items[ahead] : spot;
        Ground next = ground_at(world, route->items[reached + 1], NULL);
        bool is_too_high = sub(next.floor, body_in(take)->z) > MAX_STEP;
        if (is_too_high && (is_moving(world, next.floor_sector) || is_moving(world, body_in(take)->sector)))
            stalled = 0;
        else if (is_too_high || is_door_ahead(world, take->focus))
            input.buttons = world->state.players[0].holds_use ? 0 : BUTTON_USE;
        else if (stalled > BARRED)
            input.buttons = BUTTON_ATTACK;
        if (!play_tic(take, input))
            return false;
    }
    return false;
}

bool travel_to(Take *take, Destination destination) {
    Route route = {0};
    int32_t last_tic = take->inputs.count + LONGEST_JOURNEY;
    bool is_there = false;
    for (int32_t i = 0; i < MOST_ROUTES && !is_there && !take->is_over && take->inputs.count < last_tic &&
                        find_route(&route, world_in(take), destination);
         i++)
        is_there = follow(take, &route, last_tic);
    if (is_there && route.count > 1) {
        /* The player looks on ahead, and does not spin round on reaching the point. */
        take->focus = point_between(route.items[route.count - 2], route.items[route.count - 1], ROUTE_STEP, 1);
        is_there = walk_to(take, route.items[route.count - 1]);
    }
    free(route.items);
    return is_there;
}

static bool is_weapon_ready(const World *world) {
    const Player *player = &world->state.players[0];
    return player->sprites[LAYER_WEAPON].state == weapon_of(world, player)->ready_state;
}

bool fire_once(Take *take) {
    for (int32_t tics = 0; tics < LONGEST_MOVE && !is_weapon_ready(world_in(take)) && stand_still(take, 1); tics++) {
    }
    return play_tic(take, (TicInput){.buttons = BUTTON_ATTACK}) && stand_still(take, 1);
}

bool shoot_dead(Take *take, int32_t thing) {
    const World *world = world_in(take);
    for (int32_t tics = 0; tics < LONGEST_FIGHT; tics++) {
        const Thing *prey = living_thing(world, thing);
        if (!prey)
            return true;
        take->focus = spot_of(prey);
        bool is_aimed = abs(turn_to(body_in(take), take->focus)) <= FASTEST_TURN;
        if (!play_tic(take, (TicInput){.buttons = is_aimed ? BUTTON_ATTACK : 0}))
            return false;
    }
    return false;
}
