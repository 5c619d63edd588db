#include "game/intermission.h"

enum { PAUSE_TICS = TICS_PER_SECOND, WORLD_MAP_TICS = 4 * TICS_PER_SECOND, ENTERING_TICS = 10 };
enum {
    UNSKIPPABLE_TEXT_TICS = 51,
    TICS_PER_LETTER = 3,
    TEXT_WAIT = 250,
    HURRIED_LETTERS_PER_TIC = 100,
    HURRIED_WAIT = 1000
};
enum { PERCENT_STEP = 2, SECONDS_STEP = 3 };

/* A number that runs up to its goal takes at least one tic. */
static int32_t tics_to_count(int32_t from, int32_t goal, int32_t step) {
    return (int32_t)(((int64_t)greater(goal, from + 1) - from + step - 1) / step);
}

static int32_t percent(int32_t found, int32_t total) {
    return wrap((int64_t)found * 100) / greater(total, 1);
}

static int32_t net_frags(const World *world, int32_t player) {
    int32_t sum = 0;
    for (int32_t other = 0; other < MAX_PLAYERS; other++)
        sum += (other == player ? -1 : 1) * world->state.players[player].frags[other];
    return sum;
}

/* Kills, items and secrets, each with the pause after it. The players in `shown`, a set of bits, are counted together.
 */
static int32_t tics_of_percentages(const World *world, uint32_t shown, int32_t from) {
    const GameState *game = world->game;
    int32_t kills = 0, items = 0, secrets = !game->total_secrets && has_game_rule(world, GAME_MBF_COUNTS) ? 100 : 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Player *player = &world->state.players[i];
        if (shown >> i & 1) {
            kills = greater(kills, percent(player->kills, game->total_kills));
            items = greater(items, percent(player->items, game->total_items));
            secrets = greater(secrets, game->total_secrets ? percent(player->secrets, game->total_secrets) : 0);
        }
    }
    return tics_to_count(from, kills, PERCENT_STEP) + tics_to_count(from, items, PERCENT_STEP) +
           tics_to_count(from, secrets, PERCENT_STEP) + 3 * PAUSE_TICS;
}

static int32_t tics_of_single_player(const World *world, int32_t viewer, int32_t par_tics, int32_t total_seconds) {
    int32_t seconds = greater(world->state.tic, par_tics) / TICS_PER_SECOND;
    if (has_game_rule(world, GAME_MBF_COUNTS))
        seconds = greater(seconds, total_seconds);
    return tics_of_percentages(world, 1U << viewer, -1) + tics_to_count(-1, seconds, SECONDS_STEP) + PAUSE_TICS;
}

static int32_t tics_of_cooperative(const World *world, bool *shows_frags) {
    int32_t sum = *shows_frags, most = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        sum += net_frags(world, i);
        most = greater(most, net_frags(world, i));
    }
    *shows_frags = sum;
    return tics_of_percentages(world, (1U << MAX_PLAYERS) - 1, 0) + (sum ? tics_to_count(0, most, 1) + PAUSE_TICS : 0);
}

static int32_t tics_of_deathmatch(const World *world) {
    int32_t most = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        for (int32_t other = 0; other < MAX_PLAYERS; other++)
            most = greater(most, world->state.players[i].frags[other]);
    return most + 1 + PAUSE_TICS;
}

void intermission_begin(Intermission *intermission, const World *world, Aftermath aftermath, int32_t viewer) {
    const GameState *game = world->game;
    int32_t total_seconds = intermission->total_seconds + world->state.tic / TICS_PER_SECOND;
    bool shows_frags = intermission->shows_frags;
    int32_t counting = game->options.deathmatch ? tics_of_deathmatch(world)
                       : game->options.is_netgame
                           ? tics_of_cooperative(world, &shows_frags)
                           : tics_of_single_player(world, viewer, aftermath.par_tics, total_seconds);
    *intermission = (Intermission){.screen = aftermath.skips_counts ? SCREEN_FINALE : SCREEN_COUNTING,
                                   .tics_left = PAUSE_TICS + counting,
                                   .aftermath = aftermath,
                                   .hurries_text = has_game_rule(world, GAME_TEXTS_ARE_HURRIED),
                                   .shows_frags = shows_frags,
                                   .total_seconds = total_seconds};
}

/* WI_checkForAccelerate */
static bool take_presses(Player players[MAX_PLAYERS]) {
    bool is_pressed = false;
    for (Player *player = players; player < players + MAX_PLAYERS; player++) {
        bool attacks = player->input.buttons & BUTTON_ATTACK, uses = player->input.buttons & BUTTON_USE;
        is_pressed |= (attacks && !player->holds_attack) || (uses && !player->holds_use);
        player->holds_attack = attacks;
        player->holds_use = uses;
    }
    return is_pressed;
}

static bool is_any_button_down(const Player players[MAX_PLAYERS]) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++)
        if (players[i].input.buttons)
            return true;
    return false;
}

static void show(Intermission *intermission, Screen screen, int32_t tics) {
    intermission->screen = screen;
    intermission->tics_left = tics;
}

/* F_Ticker: whether the screen of text ends in this tic. */
static bool text_ends(Intermission *intermission, Player players[MAX_PLAYERS]) {
    int32_t tics = ++intermission->text_tics, length = intermission->aftermath.text_length;
    bool is_timed = intermission->aftermath.is_text_timed;
    bool has_run_out = is_timed && tics > length * TICS_PER_LETTER + TEXT_WAIT;
    if (!intermission->hurries_text)
        return has_run_out || (is_any_button_down(players) && (is_timed || tics > UNSKIPPABLE_TEXT_TICS));
    bool is_pressed = take_presses(players), skips = is_pressed && intermission->was_hurried;
    intermission->was_hurried |= is_pressed;
    return intermission->was_hurried ? skips || tics > length / HURRIED_LETTERS_PER_TIC + HURRIED_WAIT : has_run_out;
}

/* The cast goes on with the text's clock, which a tic with a button down does not advance. */
static void leave_text(Intermission *intermission, bool was_skipped) {
    Aftermath *after = &intermission->aftermath;
    intermission->screen = after->passed_ending ? SCREEN_FINALE : SCREEN_DONE;
    intermission->text_tics = after->passed_ending == ENDING_CAST ? intermission->text_tics - was_skipped : 0;
    after->passed_ending = ENDING_UNSAID;
    after->is_text_timed = false;
}

void intermission_tic(Intermission *intermission, Player players[MAX_PLAYERS]) {
    const Aftermath *after = &intermission->aftermath;
    Screen screen = intermission->screen;
    if (screen == SCREEN_FINALE) {
        if (text_ends(intermission, players))
            leave_text(intermission, is_any_button_down(players));
        return;
    }
    bool is_pressed = take_presses(players), runs_out = intermission->tics_left && !--intermission->tics_left;
    if (!runs_out && (!is_pressed || screen == SCREEN_ENTERING))
        return;
    if (screen == SCREEN_COUNTING)
        show(intermission, SCREEN_COUNTED, 0);
    else if (screen == SCREEN_COUNTED && after->shows_world_map)
        show(intermission, SCREEN_WORLD_MAP, WORLD_MAP_TICS);
    else if (screen != SCREEN_ENTERING && after->shows_entering)
        show(intermission, SCREEN_ENTERING, ENTERING_TICS);
    else
        show(intermission, after->text_length == NONE ? SCREEN_DONE : SCREEN_FINALE, 0);
}
