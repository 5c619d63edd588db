/* Recorded demos. */
#include "api/json.h"
#include "api/refusal.h"
#include "game/playback.h"
#include "game/state_rows.h"

struct BuglabDemo {
    Playback playback;
    Buffer exits; /* JSON */
    Error fault;
};

static NamedFile named(const BuglabNamedFile *file, const char *role) {
    return (NamedFile){file->name ? file->name : role, {file->bytes, file->size}};
}

BuglabDemo *buglab_demo_open(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                             int32_t complevel, BuglabError *error) {
    Error reason = {0};
    if (file_count < 1) {
        fail(&reason, "a demo needs an IWAD");
        return api_refuse(error, &reason);
    }
    BuglabDemo *opened = allocate(1, sizeof *opened);
    NamedFile *given = allocate((size_t)file_count, sizeof *given);
    for (int32_t i = 0; i < file_count; i++)
        given[i] = named(&files[i], i ? "a file" : "the IWAD");
    bool is_open = playback_open(&opened->playback, named(demo, "the demo"), given, file_count, complevel, &reason);
    free(given);
    if (is_open)
        return opened;
    buglab_demo_close(opened);
    return api_refuse(error, &reason);
}

void buglab_demo_close(BuglabDemo *demo) {
    if (!demo)
        return;
    playback_close(&demo->playback);
    buffer_free(&demo->exits);
    free(demo);
}

static void note_exit(Buffer *out, const World *world) {
    const Player *first = &world->state.players[0];
    json_print(out, "{map:%s tics:%d kills:%d items:%d secrets:%d}", world->level->name.text, world->state.tic,
               first->kills, first->items, first->secrets);
}

/* The step that finds the end takes no tic, so it follows the last one at once. */
static bool play(BuglabDemo *demo, int32_t tics, Buffer *trace, BuglabError *error) {
    Playback *playback = &demo->playback;
    while (!playback->has_ended && (tics-- > 0 || playback->game.tic == playback->demo.tic_count)) {
        playback_step(playback, &demo->fault);
        if (playback->game.has_exited)
            note_exit(&demo->exits, world_of(&playback->game));
        if (trace)
            print_step(trace, playback, true);
    }
    return !demo->fault.message[0] || api_refuse(error, &demo->fault);
}

bool buglab_demo_play(BuglabDemo *demo, int32_t tics, BuglabError *error) {
    return play(demo, tics, NULL, error);
}

char *buglab_demo_trace(BuglabDemo *demo, int32_t tics, BuglabError *error) {
    Buffer out = {0};
    if (play(demo, tics, &out, error))
        return buffer_release(&out);
    buffer_free(&out);
    return NULL;
}

char *buglab_demo_dump(const BuglabDemo *demo) {
    Buffer out = {0};
    print_state(&out, world_of(&demo->playback.game));
    return buffer_release(&out);
}

char *buglab_demo_describe(const BuglabDemo *demo) {
    const Playback *playback = &demo->playback;
    const GameSetup *setup = &playback->game.setup;
    Buffer out = {0};
    json_print(&out, "{version:%d complevel:%d skill:%d firstMap:%s players:%d deathmatch:%d", playback->demo.version,
               setup->complevel, setup->skill, name_of_map(setup->map).text, playback->demo.player_count,
               setup->options.deathmatch);
    json_print(&out, "fast:%b respawn:%b noMonsters:%b tics:%d cutOff:%b", setup->fast, setup->options.respawns,
               setup->options.no_monsters, playback->demo.tic_count, playback->demo.is_cut);
    json_print(&out, "played:%d ended:%b map:%s exits:[", playback->game.tic, playback->has_ended,
               world_of(&playback->game)->level->name.text);
    buffer_add_text(&out, buffer_text(&demo->exits));
    json_print(&out, "] warnings:[");
    for (int32_t i = 0; i < playback->warnings.count; i++)
        json_print(&out, "%s", playback->warnings.items[i].message);
    json_print(&out, "]}");
    return buffer_release(&out);
}
