#include "api/live.h"

#include "api/demo.h"
#include "api/file.h"
#include "api/json.h"
#include "api/refusal.h"
#include "api/run.h"
#include "live/armed_map.h"
#include "view/game_view.h"

BuglabFile *live_stage(const BuglabRun *run, Staging *staging, BuglabError *error) {
    Buffer out = {0};
    Error reason = {0};
    if (write_staged_map(&out, &run->scene, staging, &reason))
        return release_as_file(&out);
    buffer_free(&out);
    return api_refuse(error, &reason);
}

BuglabFile *live_arm(const uint8_t *wad, size_t size, int32_t x, int32_t y, int32_t degrees, BuglabError *error) {
    Wad opened;
    Buffer out = {0};
    Error reason = {0};
    bool is_armed =
        wad_open(&opened, (Bytes){wad, size}, &reason) && write_armed_map(&out, &opened, x, y, degrees, &reason);
    wad_free(&opened);
    return is_armed ? release_as_file(&out) : api_refuse(error, &reason);
}

LivePlay *live_open(const BuglabNamedFile *files, int32_t count, const char *rules, int32_t skill, bool fast,
                    BuglabError *error) {
    Error reason = {0};
    Settings settings = {.skill = skill, .fast = fast};
    if (!rules_parse(word_from(rules), &settings.rules, &reason))
        return api_refuse(error, &reason);
    NamedFile *given = allocate((size_t)count, sizeof *given);
    for (int32_t i = 0; i < count; i++)
        given[i] = named_file(&files[i], "the scene's WAD");
    LivePlay *play = allocate(1, sizeof *play);
    bool is_open = live_play_open(play, given, count, settings, &reason);
    free(given);
    if (is_open)
        return play;
    live_close(play);
    return api_refuse(error, &reason);
}

void live_close(LivePlay *play) {
    live_play_close(play);
    free(play);
}

char *live_tic(LivePlay *play, int32_t forward, int32_t sideways, int32_t turn, bool shoots, bool uses, int32_t weapon,
               BuglabError *error) {
    Error reason = {0};
    Wish wish = {forward, sideways, turn, shoots, uses, weapon};
    return live_play_tic(play, wish, &reason) ? live_status(play) : api_refuse(error, &reason);
}

char *live_status(const LivePlay *play) {
    const World *world = world_of(&play->game);
    const Player *player = &world->state.players[0];
    const Tally *tally = &play->tally;
    Buffer out = {0};
    json_print(&out, "{tics:%d health:%d weapon:%d kills:%d monsters:%d isDead:%b hasLeft:%b", play->inputs.count,
               player->health, player->weapon, player->kills, world->game->total_kills, player->status == PLAYER_DEAD,
               live_play_is_over(play));
    json_print(&out, "fired:%d through:%d hits:%d crossing:{x:%u y:%u}", tally->fired, tally->through, tally->hits,
               tally->last_crossing.x, tally->last_crossing.y);
    json_print(&out, "barriers:%d blocks:%d snaps:%d flickers:%d}", tally->found[INCIDENT_BARRIER],
               tally->found[INCIDENT_BLOCKED], tally->found[INCIDENT_SNAP], tally->found[INCIDENT_FLICKER]);
    return buffer_release(&out);
}

char *live_describe(const LivePlay *play) {
    const World *world = world_of(&play->game);
    Buffer out = {0};
    json_print(&out, "{map:%s complevel:%d isRecordable:%b editorNumbers:[", world->level->name.text,
               play->game.setup.complevel, !play->game.setup.changed_rules);
    for (int32_t type = 0; type < world->defs->type_count; type++)
        json_print(&out, "%d", type == TYPE_PLAYER ? FIRST_PLAYER_START : world->defs->types[type].editor_number);
    json_print(&out, "]}");
    return buffer_release(&out);
}

int32_t *live_view(const LivePlay *play) {
    return game_view_words(world_of(&play->game), 0);
}

BuglabFile *live_demo(const LivePlay *play, BuglabError *error) {
    Buffer out = {0};
    Error reason = {0};
    return live_play_write(play, &out, &reason) ? release_as_file(&out) : api_refuse(error, &reason);
}
