#include "defs/map_info.h"

#include "defs/actor_names.h"
#include "defs/map_info_tokens.h"

#include <stdio.h>
#include <string.h>

enum { LAST_NUMBERED_ACTOR = 249, MAX_LUMP_SIZE = 1 << 22 };

typedef struct {
    Tokens tokens;
    bool has_episodes;
    EditedDefs *edited;
    Error *error;
} Reader;

static bool refuse(const Reader *reader, Token found, const char *wanted) {
    if (found.kind == TOKEN_OPEN_TEXT)
        return fail(reader->error, "line %d: a text has no closing quote", found.line);
    if (found.kind == TOKEN_END)
        return fail(reader->error, "line %d: it ends where %s should be", found.line, wanted);
    return fail(reader->error, "line %d: '%.*s' stands where %s should be", found.line, WORD_ARGS(found.word), wanted);
}

static bool expect(Reader *reader, TokenKind kind, const char *wanted, Token *token) {
    *token = token_take(&reader->tokens);
    return token->kind == kind || refuse(reader, *token, wanted);
}

static bool expect_sign(Reader *reader, char sign) {
    return take_sign(&reader->tokens, sign) || refuse(reader, reader->tokens.next, (char[]){'\'', sign, '\'', 0});
}

static bool take_name(Reader *reader, const char *name) {
    bool is_there = reader->tokens.next.kind == TOKEN_NAME && word_is(reader->tokens.next.word, name);
    if (is_there)
        token_take(&reader->tokens);
    return is_there;
}

static bool read_integer(Reader *reader, int32_t *value) {
    bool is_negative = !take_sign(&reader->tokens, '+') && take_sign(&reader->tokens, '-');
    Token token;
    bool is_read = expect(reader, TOKEN_INTEGER, "a whole number", &token);
    *value = is_negative ? sub(0, token.value) : token.value;
    return is_read;
}

static bool read_truth(Reader *reader, bool *value) {
    *value = take_name(reader, "true");
    return *value || take_name(reader, "false") || refuse(reader, reader->tokens.next, "true or false");
}

/* Only the game's own spelling will do: MAP01, not MAP1. */
static bool read_map(Reader *reader, TokenKind kind, MapNumber *map) {
    const char *wanted =
        reader->has_episodes ? "a map of this game, such as E1M1," : "a map of this game, such as MAP01,";
    char given[9] = {0}, proper[32];
    Token token;
    if (!expect(reader, kind, kind == TOKEN_TEXT ? "a map's name in quotes" : wanted, &token))
        return false;
    memcpy(given, token.word.text, (size_t)lesser(token.word.size, sizeof given - 1));
    char *rest = given + (reader->has_episodes ? 1 : 2);
    map->episode = reader->has_episodes ? (int32_t)strtol(rest, &rest, 10) : 0;
    map->number = *rest ? (int32_t)strtol(rest + 1, NULL, 10) : 0;
    if (reader->has_episodes)
        snprintf(proper, sizeof proper, "e%dm%d", map->episode, map->number);
    else
        snprintf(proper, sizeof proper, "map%02d", map->number);
    return (token.word.size < (int)sizeof given && word_is(token.word, proper)) || refuse(reader, token, wanted);
}

static bool read_text_length(Reader *reader, int32_t *length) {
    *length = TEXT_CLEARED;
    if (take_name(reader, "clear"))
        return true;
    bool is_cleared = reader->tokens.next.kind == TOKEN_TEXT && *reader->tokens.next.word.text == '-';
    int32_t sum = -1;
    do {
        Token line;
        if (!expect(reader, TOKEN_TEXT, "a text in quotes", &line))
            return false;
        sum += line.value + 1;
    } while (take_sign(&reader->tokens, ','));
    *length = is_cleared ? TEXT_CLEARED : sum;
    return true;
}

static int32_t actor_number(Word name) {
    for (int32_t number = 0; number <= LAST_NUMBERED_ACTOR; number++) {
        char numbered[24];
        snprintf(numbered, sizeof numbered, "Deh_Actor_%d", number);
        if (words_equal(name, word_from(number < COUNT_OF(actor_names) ? actor_names[number] : numbered)))
            return number;
    }
    return NONE;
}

static bool read_boss_action(Reader *reader, MapEntry *entry) {
    if (take_name(reader, "clear")) {
        entry->has_own_bosses = true;
        entry->boss_actions.count = 0;
        return true;
    }
    Token name = token_take(&reader->tokens);
    BossAction action = {.type = name.kind == TOKEN_NAME ? edited_type(reader->edited, actor_number(name.word)) : NONE};
    if (action.type == NONE)
        return refuse(reader, name, "a kind of thing, such as BaronOfHell,");
    if (!expect_sign(reader, ',') || !read_integer(reader, &action.line_type) || !expect_sign(reader, ',') ||
        !read_integer(reader, &action.tag))
        return false;
    int32_t type = action.line_type;
    /* Only an exit may do without a tag. */
    if (action.tag || type == 11 || type == 51 || type == 52 || type == 124) {
        entry->has_own_bosses = true;
        LIST_PUSH(entry->boss_actions, action);
    }
    return true;
}

static bool skip_values(Reader *reader) {
    do {
        if (!take_sign(&reader->tokens, '-'))
            take_sign(&reader->tokens, '+');
        Token value = token_take(&reader->tokens);
        if (value.kind == TOKEN_END || value.kind >= TOKEN_SIGN)
            return refuse(reader, value, "a value");
    } while (take_sign(&reader->tokens, ','));
    return true;
}

static bool read_ending(Reader *reader, Ending ending, MapEntry *entry) {
    bool is_wanted, is_read = read_truth(reader, &is_wanted);
    entry->ending = is_wanted ? ending : ENDING_DENIED;
    return is_read;
}

static bool read_end_picture(Reader *reader, MapEntry *entry) {
    Token name;
    bool is_read = expect(reader, TOKEN_TEXT, "a lump's name in quotes", &name);
    entry->ending = !name.word.size ? ENDING_UNSAID : word_is(name.word, "-") ? ENDING_DENIED : ENDING_PICTURE;
    return is_read;
}

static bool read_property(Reader *reader, MapEntry *entry) {
    Token key;
    if (!expect(reader, TOKEN_NAME, "a setting's name or '}'", &key) || !expect_sign(reader, '='))
        return false;
    bool is_secret = word_is(key.word, "nextsecret") || word_is(key.word, "intertextsecret");
    if (word_is(key.word, "next") || word_is(key.word, "nextsecret"))
        return entry->exits[is_secret].is_given = read_map(reader, TOKEN_TEXT, &entry->exits[is_secret].map);
    if (word_is(key.word, "intertext") || is_secret)
        return read_text_length(reader, &entry->exits[is_secret].text_length);
    if (word_is(key.word, "endpic"))
        return read_end_picture(reader, entry);
    if (word_is(key.word, "endcast") || word_is(key.word, "endgame"))
        return read_ending(reader, word_is(key.word, "endcast") ? ENDING_CAST : ENDING_USUAL, entry);
    if (word_is(key.word, "endbunny"))
        return read_ending(reader, ENDING_PICTURE, entry);
    if (word_is(key.word, "nointermission"))
        return read_truth(reader, &entry->skips_intermission);
    if (word_is(key.word, "bossaction"))
        return read_boss_action(reader, entry);
    if (!word_is(key.word, "partime"))
        return skip_values(reader);
    bool is_read = read_integer(reader, &entry->par_tics);
    entry->par_tics = wrap((int64_t)entry->par_tics * TICS_PER_SECOND);
    return is_read;
}

static void fill_in_order(MapEntry *entry) {
    if (entry->ending > ENDING_DENIED) {
        entry->exits[0].is_given = false;
    } else if (entry->ending == ENDING_UNSAID && !entry->exits[0].is_given) {
        entry->ending = is_last_map(entry->map) && entry->map.episode <= EPISODE_COUNT ? ENDING_USUAL : ENDING_UNSAID;
        entry->exits[0].is_given = entry->ending == ENDING_UNSAID;
        entry->exits[0].map = (MapNumber){entry->map.episode, entry->map.number + 1};
    }
}

static bool read_entry(Reader *reader, MapEntry *entry) {
    if (!take_name(reader, "map"))
        return refuse(reader, reader->tokens.next, "'map'");
    if (!read_map(reader, TOKEN_NAME, &entry->map) || !expect_sign(reader, '{'))
        return false;
    while (!take_sign(&reader->tokens, '}'))
        if (!read_property(reader, entry))
            return false;
    fill_in_order(entry);
    return true;
}

bool map_info_read(MapInfo *info, Bytes lump, bool has_episodes, EditedDefs *edited, Error *error) {
    if (lump.size > MAX_LUMP_SIZE)
        return fail(error, "line 1: it is larger than %d MB", MAX_LUMP_SIZE >> 20);
    if (lump.size >= 2 && (!memcmp(lump.data, "\xff\xfe", 2) || !memcmp(lump.data, "\xfe\xff", 2)))
        return fail(error, "line 1: it is UTF-16; save it as UTF-8");
    Reader reader = {tokens_open(lump), has_episodes, edited, error};
    while (reader.tokens.next.kind != TOKEN_END) {
        LIST_PUSH(*info, ((MapEntry){.exits = {{.text_length = TEXT_UNSAID}, {.text_length = TEXT_UNSAID}}}));
        if (!read_entry(&reader, &info->items[info->count - 1]))
            return false;
    }
    return true;
}

const MapEntry *map_info_find(const MapInfo *info, MapNumber map) {
    for (int32_t i = info->count - 1; i >= 0; i--)
        if (info->items[i].map.episode == map.episode && info->items[i].map.number == map.number)
            return &info->items[i];
    return NULL;
}

void map_info_free(MapInfo *info) {
    for (int32_t i = 0; i < info->count; i++)
        free(info->items[i].boss_actions.items);
    free(info->items);
    *info = (MapInfo){0};
}
