#include "game/footer.h"

#include "wad/little_endian.h"

/* A line that is not found is empty. */
static Word find_command_line(Bytes tail) {
    while (tail.size && !bytes_begin_with(tail, "PWAD"))
        tail = (Bytes){tail.data + 1, tail.size - 1};
    Wad wad;
    const Lump *lump = wad_open(&wad, tail, &(Error){0}) ? wad_find(&wad, "CMDLINE") : NULL;
    Word line =
        lump ? (Word){(const char *)lump->bytes.data, (int)strnlen((const char *)lump->bytes.data, lump->bytes.size)}
             : word_from("");
    wad_free(&wad);
    return line;
}

/* Ports write an address with or without a sign. */
static uint32_t number_in(Word word) {
    char digits[16] = {0};
    memcpy(digits, word.text, (size_t)lesser(word.size, sizeof digits - 1));
    return (uint32_t)strtoll(digits, NULL, 10);
}

static bool names_doom_1(Word name) {
    static const char *const names[] = {"\"doom.wad\"", "\"doom1.wad\"", "\"doomu.wad\"", "\"freedoom1.wad\""};
    int32_t index;
    return word_choose(name, names, COUNT_OF(names), &index, &(Error){0});
}

static void read_setting(Word setting, GameSetup *setup, Warnings *warnings) {
    if (word_is(setting, "overrun_spechit_emulate=0"))
        setup->overruns &= ~GAME_SPECIAL_LINES_OVERRUN;
    else if (word_is(setting, "overrun_intercept_emulate=0"))
        setup->overruns &= ~GAME_INTERCEPTS_OVERRUN;
    else if (word_is(setting, "overrun_reject_emulate=0"))
        setup->overruns &= ~GAME_REJECT_OVERRUN;
    else if (word_is(setting, "overrun_donut_emulate=1") || word_is(setting, "overrun_missedbackside_emulate=1"))
        add_warning(warnings, "the demo was recorded with %.*s, which is not reproduced", WORD_ARGS(setting));
}

void read_footer(Bytes tail, GameSetup *setup, bool *was_made_for_doom_1, Warnings *warnings) {
    Word line = find_command_line(tail);
    for (Word word = word_take(&line), next; word.size; word = next) {
        next = word_take(&line);
        if (word_is(word, "-complevel") && next.size)
            setup->complevel = number_in(next) ? (int32_t)number_in(next) : NONE;
        else if (word_is(word, "-spechit") && number_in(next))
            setup->options.spechit_address = number_in(next);
        else if (word_is(word, "-solo-net"))
            setup->options.is_netgame = true;
        else if (word_is(word, "-coop_spawns"))
            setup->has_multiplayer_things = true;
        else if (word_is(word, "-iwad"))
            *was_made_for_doom_1 |= names_doom_1(next);
        else if (word_is(word, "-set"))
            read_setting(next, setup, warnings);
        else if (word_is(word, "-emulate") || word_is(word, "-chain_episodes"))
            add_warning(warnings, "the demo was recorded with %.*s, which is not reproduced", WORD_ARGS(word));
    }
}

/* A quoted name may hold spaces. */
static Word take_argument(Word *line) {
    const char *end = line->text + line->size;
    Word word = word_take(line);
    const char *close =
        word.size && *word.text == '"' ? memchr(word.text + 1, '"', (size_t)(end - word.text - 1)) : NULL;
    if (!close)
        return word;
    *line = (Word){close + 1, (int)(end - close - 1)};
    return (Word){word.text, (int)(close + 1 - word.text)};
}

static Word bare_name(Word path) {
    if (path.size > 1 && path.text[path.size - 1] == '"')
        path.size--;
    int start = path.size;
    while (start && !strchr("\"/\\", path.text[start - 1]))
        start--;
    return (Word){path.text + start, path.size - start};
}

void list_named_files(Bytes tail, const char *option, WordList *names) {
    Word line = find_command_line(tail);
    bool is_wanted = false;
    for (Word word; (word = take_argument(&line)).size;) {
        if (*word.text == '-')
            is_wanted = word_is(word, option);
        else if (is_wanted && bare_name(word).size)
            LIST_PUSH(*names, bare_name(word));
    }
}
