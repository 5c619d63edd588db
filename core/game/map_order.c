#include "game/map_order.h"

enum { SECRET_OF_EPISODE = 9, BEFORE_SECRET_MAPS = 15, FIRST_SECRET_MAP = 31, SECOND_SECRET_MAP = 32 };
enum { PAR_TICS_OF_OTHER_MAPS = 180, LENGTH_OF_THE_END = 7 };

static int32_t number_after(MapNumber map, bool is_secret, int32_t last_chosen) {
    static const int32_t after_secret_map[EPISODE_COUNT] = {4, 6, 7, 3};
    if (map.episode && is_secret)
        return SECRET_OF_EPISODE;
    if (map.episode && map.number == SECRET_OF_EPISODE)
        return map.episode <= EPISODE_COUNT ? after_secret_map[map.episode - 1] : last_chosen;
    if (is_secret)
        return map.number == BEFORE_SECRET_MAPS ? FIRST_SECRET_MAP
               : map.number == FIRST_SECRET_MAP ? SECOND_SECRET_MAP
                                                : last_chosen;
    bool was_secret = !map.episode && (map.number == FIRST_SECRET_MAP || map.number == SECOND_SECRET_MAP);
    return was_secret ? BEFORE_SECRET_MAPS + 1 : map.number + 1;
}

static int32_t par_tics(const ParTimes *pars, MapNumber map) {
    if (map.number < 1 || map.episode > EPISODE_COUNT || map.number > (map.episode ? MAPS_PER_EPISODE : PAR_MAP_COUNT))
        return PAR_TICS_OF_OTHER_MAPS;
    int32_t seconds = map.episode ? pars->episodes[map.episode - 1][map.number - 1] : pars->maps[map.number - 1];
    return wrap((int64_t)seconds * TICS_PER_SECOND);
}

/* NONE if Doom shows none there. */
static int32_t own_text_length(const GameFiles *files, MapNumber map, bool is_secret) {
    static const int32_t after_map[TEXTS_PER_GAME] = {6, 11, 20, 30, BEFORE_SECRET_MAPS, FIRST_SECRET_MAP};
    const int32_t *lengths = files->edited.defs.text_lengths;
    if (map.episode && is_last_map(map))
        return map.episode <= EPISODE_COUNT ? lengths[FIRST_EPISODE_TEXT + map.episode - 1] : LENGTH_OF_THE_END;
    if (map.episode || (!is_secret && (map.number == BEFORE_SECRET_MAPS || map.number == FIRST_SECRET_MAP)))
        return NONE;
    for (int i = 0; i < TEXTS_PER_GAME; i++)
        if (map.number == after_map[i])
            return lengths[files->campaign * TEXTS_PER_GAME + i];
    return NONE;
}

static void follow_entry(Aftermath *after, const MapEntry *entry, bool is_secret) {
    int way = is_secret && entry->exits[1].is_given;
    if (entry->exits[way].is_given) {
        after->next = entry->exits[way].map;
        after->par_tics = entry->par_tics;
    }
    int32_t length = entry->exits[is_secret].text_length;
    if (length != TEXT_UNSAID)
        after->text_length = length == TEXT_CLEARED ? NONE : length;
    /* An ending is reached only through a screen of text, so clearing that leads on to the next map. */
    bool reaches_ending = after->text_length != NONE || (length == TEXT_UNSAID && !is_secret);
    after->ends_game = entry->ending > ENDING_DENIED && (entry->skips_intermission || reaches_ending);
    after->is_text_timed = true;
    if (entry->map.episode && entry->ending != ENDING_UNSAID)
        after->shows_world_map = after->shows_entering = false;
}

/* At Doom's own levels the engine mistakes two of Doom II's endings for a screen of text. */
static void pass_ending(Aftermath *after, const MapEntry *entry, int32_t own_length, int32_t last_chosen) {
    if (!after->ends_game || entry->map.episode || is_last_map(entry->map) || entry->ending < ENDING_CAST)
        return;
    after->ends_game = false;
    after->passed_ending = entry->ending;
    after->skips_counts = entry->skips_intermission;
    if (after->skips_counts)
        after->next.number = last_chosen;
    if (after->text_length == NONE)
        after->text_length = own_length == NONE ? LENGTH_OF_THE_END : own_length;
}

Aftermath aftermath_of(const GameFiles *files, const World *world, int32_t last_chosen) {
    const GameState *ended = world->game;
    MapNumber map = ended->map;
    bool is_secret = ended->exit == EXIT_SECRET;
    Aftermath after = {.ends_game = is_last_map(map),
                       .next = {map.episode, number_after(map, is_secret, last_chosen)},
                       .par_tics = par_tics(&files->edited.defs.pars, map),
                       .shows_world_map = map.episode,
                       .shows_entering = true,
                       .text_length = own_text_length(files, map, is_secret)};
    if (ended->entry)
        follow_entry(&after, ended->entry, is_secret);
    if (ended->entry && !has_game_rule(world, GAME_TEXTS_ARE_HURRIED))
        pass_ending(&after, ended->entry, own_text_length(files, map, is_secret), last_chosen);
    return after;
}
