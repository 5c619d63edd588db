/* `let`, `if` and overrides. */
#include "scene/reader.h"

#include <string.h>

/* Splits the word at the first of these signs, leaving what is before it. Returns the sign, or 0. */
static char split_at(Word *word, const char *signs, Word *after) {
    for (int i = 0; i < word->size; i++) {
        if (word->text[i] && strchr(signs, word->text[i])) {
            *after = (Word){word->text + i + 1, word->size - i - 1};
            word->size = i;
            return word->text[i];
        }
    }
    return 0;
}

/* It is a word if it begins with a name that no number has. */
static SceneValue value_of(Reader *reader, Word text) {
    bool is_marked = text.size && text.text[0] == '$';
    Word name = leading_name(text.text + is_marked, text.size - is_marked);
    const SceneValue *named = find_value(reader->scene, name);
    if (named && named->word.size && name.size + is_marked == text.size)
        return *named;
    if (name.size && !is_marked && (!named || named->word.size))
        return (SceneValue){.word = text};
    return (SceneValue){.millionths = evaluate(reader, text)};
}

void read_let(Reader *reader, Word overrides) {
    Word name = read_name(reader), text = word_take(&reader->rest), given;
    if (!text.size)
        reader_fail(reader, "a value is missing");
    if (find_value(reader->scene, name))
        reader_fail(reader, "there is already a value called '%.*s'", WORD_ARGS(name));
    reader_limit(reader, reader->scene->values.count, MAX_VALUES, "values");
    for (Word pair; (pair = word_take(&overrides)).size;)
        if (split_at(&pair, "=", &given) && words_equal(pair, name))
            text = given;
    SceneValue value = value_of(reader, text);
    value.part = (ScenePart){name, reader->line};
    LIST_PUSH(reader->scene->values, value);
}

void check_overrides(Reader *reader, Word overrides) {
    for (Word pair, given; (pair = word_take(&overrides)).size;) {
        if (!split_at(&pair, "=", &given))
            reader_fail(reader, "'%.*s' is not NAME=VALUE", WORD_ARGS(pair));
        if (!find_value(reader->scene, pair))
            reader_fail(reader, "the scene has no value called '%.*s'", WORD_ARGS(pair));
    }
}

bool read_condition(Reader *reader) {
    Word left = word_take(&reader->rest), right = {0};
    bool is_negated = left.size && left.text[0] == '!';
    left = (Word){left.text + is_negated, left.size - is_negated};
    char sign = split_at(&left, "=<>", &right);
    const SceneValue *value = find_value(reader->scene, left);
    if (value && value->word.size && !sign)
        return word_is(value->word, "none") == is_negated;
    if (value && value->word.size && sign == '=')
        return (words_equal(value->word, right) || words_equal(value->word, value_of(reader, right).word)) !=
               is_negated;
    int64_t a = evaluate(reader, left);
    SceneValue b =
        sign == '=' ? value_of(reader, right) : (SceneValue){.millionths = sign ? evaluate(reader, right) : 0};
    bool is_equal = !b.word.size && a == b.millionths;
    return (sign == '<' ? a < b.millionths : sign == '>' ? a > b.millionths : is_equal == (sign == '=')) != is_negated;
}
