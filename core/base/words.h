/* Splits typed text into lines and words. A byte-order mark, CRLF, tabs and letter case make no difference. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/error.h"

typedef struct {
    const char *text;
    int size;
} Word;

/* The arguments for a "%.*s". A very long word is cut, so that the rest of a message survives. */
#define WORD_ARGS(word) ((word).size < 40 ? (word).size : 40), (word).text

typedef struct {
    const char *next, *end;
    int32_t line; /* the number of the line last returned */
} LineReader;

/* Fails on text that is too long or is not text at all, such as UTF-16. */
bool lines_open(LineReader *reader, Bytes text, Error *error);
/* The next line, without its `#` comment. False at the end. */
bool lines_next(LineReader *reader, Word *line);
/* Takes the first word off a line. Its size is 0 when none is left. */
Word word_take(Word *line);
/* Takes what comes before the separator, or all if there is none, and drops the separator. */
Word word_take_until(Word *rest, char separator);
Word word_from(const char *text);
bool word_is(Word word, const char *lower_case);
bool words_equal(Word a, Word b);
/* A letter, then letters, digits and underscores. */
bool word_is_name(Word word);
bool word_to_integer(Word word, int32_t low, int32_t high, int32_t *value, Error *error);
/* Sets the word's index among the options; the error lists them. */
bool word_choose(Word word, const char *const *options, int count, int32_t *index, Error *error);

static inline char lower_letter(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

#endif
