/* Prints a demo's trace with every short cut turned off, and on standard error the line types that did something
 * and the actions that ran.
 * It takes the options that the comparisons give: game-plain --iwad FILE [--file FILE]... [--complevel N] DEMO */
#include "../c/support/plain_path.h"
#include "base/words.h"
#include "cli/cli.h"
#include "game/hooks.h"

#include <stdio.h>

enum { LINE_TYPES = 142 };

static void note_line(void *context, const World *world, const Event *event) {
    (void)world;
    bool *is_reached = context;
    if (event->kind == EVENT_LINE_TRIGGERED && event->line_triggered.started &&
        event->line_triggered.special < LINE_TYPES)
        is_reached[event->line_triggered.special] = true;
}

static bool has_run[CODE_POINTER_COUNT];

static void note_action(World *world, int32_t id, CodePointer action) {
    has_run[action] = true;
    game_hooks.act(world, id, action);
}

/* Weapons' actions and A_Fall pass through no hook, so they are read from the states: those in force, and the instant
 * ones that follow a weapon's last tic. */
static void note_states(const World *world) {
    const State *states = world->defs->states;
    for (int32_t id = 0; id < world->things.count; id++)
        has_run[A_Fall] |= states[thing_of(world, id)->state].action == A_Fall;
    for (int32_t i = 0; i < MAX_PLAYERS * LAYER_COUNT; i++) {
        const WeaponSprite *sprite = &world->state.players[i / LAYER_COUNT].sprites[i % LAYER_COUNT];
        has_run[states[sprite->state].action] = true;
        for (int32_t next = states[sprite->state].next;
             sprite->tics == 1 && !states[next].tics && !has_run[states[next].action]; next = states[next].next)
            has_run[states[next].action] = true;
    }
}

static void print_reached(const bool *is_reached) {
#define X(name) #name,
    static const char *const actions[] = {CODE_POINTERS(X)};
#undef X
    for (int type = 0; type < LINE_TYPES; type++)
        if (is_reached[type])
            fprintf(stderr, "line %d\n", type);
    for (int action = 1; action < FIRST_LATER_ACTION; action++)
        if (has_run[action])
            fprintf(stderr, "action A_%s\n", actions[action]);
}

static NamedFile read_named(const char *path) {
    Buffer content = {0};
    Error error = {0};
    if (!read_file(path, &content, &error))
        exit(complain(path, &error));
    return (NamedFile){path, buffer_bytes(&content)};
}

int main(int count, char **words) {
    static TextList paths;
    static LIST(NamedFile) files;
    static Playback playback;
    static bool is_reached[LINE_TYPES];
    const char *complevel = "0";
    const Option options[] = {{.name = "--iwad", .values = &paths},
                              {.name = "--file", .values = &paths},
                              {.name = "--complevel", .value = &complevel}};
    if (read_options(count - 1, words + 1, options, COUNT_OF(options)) != 1 || !paths.count)
        return complain_that("give an IWAD and a demo");
    for (int32_t i = 0; i < paths.count; i++)
        LIST_PUSH(files, read_named(paths.items[i]));
    Buffer out = {0};
    Error error = {0};
    bool goes_on = playback_open(&playback, read_named(words[1]), files.items, files.count, *complevel - '0', &error);
    static GameHooks hooks;
    hooks = game_hooks;
    hooks.act = note_action;
    while (goes_on && !playback.has_ended) {
        playback.game.played->world->hooks = &hooks;
        note_states(world_of(&playback.game));
        goes_on = step_plainly(&playback, (Listener){.hear = note_line, .context = is_reached}, &error);
        print_step(&out, &playback, true);
        flush_output(&out);
    }
    buffer_free(&out);
    print_reached(is_reached);
    return goes_on ? EXIT_CLEAN : complain(NULL, &error);
}
