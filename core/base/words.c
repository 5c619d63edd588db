#include "base/words.h"

#include <string.h>

enum { MAX_TEXT_MEGABYTES = 64, MAX_INTEGER_DIGITS = 9 };

bool lines_open(LineReader *reader, Bytes text, Error *error) {
    if (text.size > (size_t)MAX_TEXT_MEGABYTES << 20)
        return fail(error, "the text is larger than %d MB", MAX_TEXT_MEGABYTES);
    const char *start = text.size ? (const char *)text.data : "";
    if (text.size >= 2 && (!memcmp(start, "\xff\xfe", 2) || !memcmp(start, "\xfe\xff", 2)))
        return fail(error, "the text is UTF-16; save it as UTF-8");
    /* Read as one line, such a text would lose everything after its first comment. */
    if (!memchr(start, '\n', text.size) && text.size > 1 && memchr(start, '\r', text.size - 1))
        return fail(error, "the lines end in bare carriage returns; save the text with LF or CRLF");
    bool has_mark = text.size >= 3 && !memcmp(start, "\xef\xbb\xbf", 3);
    *reader = (LineReader){start + (has_mark ? 3 : 0), start + text.size, 0};
    return true;
}

bool lines_next(LineReader *reader, Word *line) {
    if (reader->next == reader->end)
        return false;
    const char *start = reader->next;
    const char *feed = memchr(start, '\n', (size_t)(reader->end - start));
    const char *stop = feed ? feed : reader->end;
    const char *comment = memchr(start, '#', (size_t)(stop - start));
    *line = (Word){start, (int)((comment ? comment : stop) - start)};
    reader->next = feed ? feed + 1 : stop;
    reader->line++;
    return true;
}

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

Word word_take(Word *line) {
    int start = 0;
    while (start < line->size && is_blank(line->text[start]))
        start++;
    int stop = start;
    while (stop < line->size && !is_blank(line->text[stop]))
        stop++;
    Word word = {line->text + start, stop - start};
    *line = (Word){line->text + stop, line->size - stop};
    return word;
}

Word word_take_until(Word *rest, char separator) {
    const char *stop = memchr(rest->text, separator, (size_t)rest->size);
    Word word = {rest->text, stop ? (int)(stop - rest->text) : rest->size};
    int taken = word.size + (stop != NULL);
    *rest = (Word){rest->text + taken, rest->size - taken};
    return word;
}

Word word_from(const char *text) {
    return (Word){text, (int)strlen(text)};
}

bool words_equal(Word a, Word b) {
    if (a.size != b.size)
        return false;
    for (int i = 0; i < a.size; i++)
        if (lower_letter(a.text[i]) != lower_letter(b.text[i]))
            return false;
    return true;
}

/* Parsers try many keywords in turn, so this stops at the first difference without measuring the keyword. */
bool word_is(Word word, const char *lower_case) {
    int same = 0;
    while (same < word.size && lower_case[same] && lower_letter(word.text[same]) == lower_letter(lower_case[same]))
        same++;
    return same == word.size && !lower_case[same];
}

bool word_is_name(Word word) {
    for (int i = 0; i < word.size; i++) {
        char letter = lower_letter(word.text[i]);
        if (!(letter >= 'a' && letter <= 'z') && !(i && (is_digit(letter) || letter == '_')))
            return false;
    }
    return word.size > 0;
}

bool word_to_integer(Word word, int32_t low, int32_t high, int32_t *value, Error *error) {
    int first = word.size && word.text[0] == '-';
    bool valid = word.size > first && word.size - first <= MAX_INTEGER_DIGITS;
    int32_t number = 0;
    for (int i = first; valid && i < word.size; i++) {
        valid = is_digit(word.text[i]);
        number = number * 10 + (word.text[i] - '0');
    }
    number = first ? -number : number;
    if (!valid || number < low || number > high)
        return fail(error, "'%.*s' is not a whole number from %d to %d", WORD_ARGS(word), low, high);
    *value = number;
    return true;
}

bool word_choose(Word word, const char *const *options, int count, int32_t *index, Error *error) {
    for (int i = 0; i < count; i++) {
        if (word_is(word, options[i])) {
            *index = i;
            return true;
        }
    }
    Buffer list = {0};
    for (int i = 0; i < count; i++)
        buffer_print(&list, "%s%s", i ? ", " : "", options[i]);
    fail(error, "'%.*s' is not one of: %s", WORD_ARGS(word), buffer_text(&list));
    buffer_free(&list);
    return false;
}
