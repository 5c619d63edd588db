/* Recorded demos. */
#include "api/demo.h"

#include "api/json.h"
#include "game/footer.h"
#include "game/state_rows.h"

struct BuglabDemo {
    Playback playback;
    Error fault;
};

NamedFile *list_given_files(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                            BuglabError *error) {
    Error reason = {0};
    if (file_count < 1 && !fail(&reason, "a demo needs an IWAD"))
        return api_refuse(error, &reason);
    NamedFile *given = allocate((size_t)file_count + 1, sizeof *given);
    given[0] = named_file(demo, "the demo");
    for (int32_t i = 0; i < file_count; i++)
        given[i + 1] = named_file(&files[i], i ? "a file" : "the IWAD");
    return given;
}

BuglabDemo *buglab_demo_open(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                             int32_t complevel, BuglabError *error) {
    NamedFile *given = list_given_files(demo, files, file_count, error);
    if (!given)
        return NULL;
    Error reason = {0};
    BuglabDemo *opened = allocate(1, sizeof *opened);
    bool is_open = playback_open(&opened->playback, given[0], given + 1, file_count, complevel, &reason);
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
    free(demo);
}

/* The step that finds the end takes no tic, so it follows the last one at once. */
static bool play(BuglabDemo *demo, int32_t tics, Buffer *trace, BuglabError *error) {
    Playback *playback = &demo->playback;
    while (!playback->has_ended && (tics-- > 0 || playback->game.tic == playback->demo.tic_count)) {
        playback_step(playback, &demo->fault);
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

void describe_playback(Buffer *out, const Playback *playback) {
    const GameSetup *setup = &playback->game.setup;
    json_print(out, "{version:%d complevel:%d skill:%d firstMap:%s players:%d deathmatch:%d", playback->demo.version,
               setup->complevel, setup->skill, name_of_map(setup->map).text, playback->demo.player_count,
               setup->options.deathmatch);
    json_print(out, "fast:%b respawn:%b noMonsters:%b tics:%d cutOff:%b", setup->fast, setup->options.respawns,
               setup->options.no_monsters, playback->demo.tic_count, playback->demo.is_cut);
    json_print(out, "played:%d ended:%b map:%s exits:[", playback->game.tic, playback->has_ended,
               world_of(&playback->game)->level->name.text);
    for (int32_t i = 0; i < playback->exits.count; i++) {
        const FinishedLevel *level = &playback->exits.items[i];
        json_print(out, "{map:%s tics:%d kills:%d items:%d secrets:%d}", level->map.text, level->tics, level->kills,
                   level->items, level->secrets);
    }
    json_print(out, "] warnings:[");
    for (int32_t i = 0; i < playback->warnings.count; i++)
        json_print(out, "%s", playback->warnings.items[i].message);
    json_print(out, "]}");
}

char *buglab_demo_describe(const BuglabDemo *demo) {
    Buffer out = {0};
    describe_playback(&out, &demo->playback);
    return buffer_release(&out);
}

static void describe_named(Buffer *out, const char *key, Bytes footer, const char *option) {
    WordList names = {0};
    list_named_files(footer, option, &names);
    json_print(out, "%s:[", key);
    for (int32_t i = 0; i < names.count; i++)
        json_print(out, "%w", names.items[i]);
    json_print(out, "]");
    free(names.items);
}

char *buglab_demo_header(const void *bytes, size_t size, BuglabError *error) {
    Demo demo;
    Error reason = {0};
    Bytes file = {bytes, size};
    /* Some demos play only once a level is named. */
    bool is_settled = demo_read(&demo, file, 0, &(Warnings){0}, &reason);
    if (!is_settled && !demo_read(&demo, file, COMPLEVEL_DOOM_2, &(Warnings){0}, &(Error){0}))
        return api_refuse(error, &reason);
    Buffer out = {0};
    json_print(&out, "{version:%d complevel:%d skill:%d episode:%d map:%d isForDoom1:%b tics:%d", demo.version,
               is_settled ? demo.setup.complevel : 0, demo.setup.skill, greater(demo.setup.map.episode, 1),
               demo.setup.map.number, demo.was_made_for_doom_1, demo.tic_count);
    describe_named(&out, "iwads", demo.footer, "-iwad");
    describe_named(&out, "files", demo.footer, "-file");
    describe_named(&out, "patches", demo.footer, "-deh");
    json_print(&out, "}");
    return buffer_release(&out);
}
