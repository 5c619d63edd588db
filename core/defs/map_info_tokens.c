#include "defs/map_info_tokens.h"

#include "math/fixed.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_at(const Tokens *tokens, const char *text) {
    size_t size = strlen(text);
    return (size_t)(tokens->end - tokens->at) >= size && !memcmp(tokens->at, text, size);
}

static void advance(Tokens *tokens) {
    tokens->line += *tokens->at == '\n' || (*tokens->at == '\r' && !is_at(tokens, "\r\n"));
    tokens->at++;
}

static void skip_blanks(Tokens *tokens) {
    while (tokens->at < tokens->end) {
        if (is_at(tokens, "//")) {
            while (tokens->at < tokens->end && *tokens->at != '\n' && *tokens->at != '\r')
                advance(tokens);
        } else if (is_at(tokens, "/*")) {
            for (tokens->at += 2; tokens->at < tokens->end && !is_at(tokens, "*/");)
                advance(tokens);
            tokens->at += tokens->at < tokens->end ? 2 : 0;
        } else if (strchr(" \t\r\n", *tokens->at)) {
            advance(tokens);
        } else {
            return;
        }
    }
}

static void skip_up_to(Tokens *tokens, int most, const char *letters) {
    for (; most && tokens->at < tokens->end && *tokens->at && strchr(letters, *tokens->at); most--)
        tokens->at++;
}

/* What follows a backslash. Returns how many letters it stands for. */
static int32_t skip_escape(Tokens *tokens) {
    char first = *tokens->at;
    advance(tokens);
    if (lower_letter(first) == 'x')
        skip_up_to(tokens, 2, "0123456789abcdefABCDEF");
    else if (is_digit(first))
        skip_up_to(tokens, 2, "01234567");
    return first != '\n';
}

static Token read_text(Tokens *tokens) {
    Token token = {TOKEN_TEXT, {++tokens->at, 0}, 0, tokens->line};
    while (tokens->at < tokens->end && *tokens->at != '"') {
        bool escapes = *tokens->at == '\\';
        advance(tokens);
        token.value += escapes && tokens->at < tokens->end ? skip_escape(tokens) : 1;
    }
    token.word.size = (int)(tokens->at - token.word.text);
    if (tokens->at == tokens->end)
        token.kind = TOKEN_OPEN_TEXT;
    else
        tokens->at++;
    return token;
}

/* As in C, 0x begins a hexadecimal number and 0 an octal one. */
static Token read_number(Tokens *tokens) {
    char digits[40] = {0}, *after_integer, *after_decimal;
    memcpy(digits, tokens->at, (size_t)lesser((int32_t)(tokens->end - tokens->at), sizeof digits - 1));
    Token token = {TOKEN_INTEGER, {tokens->at, 0}, wrap(strtoll(digits, &after_integer, 0)), tokens->line};
    after_decimal = digits + strspn(digits, "0123456789.e");
    if (after_decimal > after_integer)
        token.kind = TOKEN_DECIMAL;
    token.word.size = (int)((token.kind == TOKEN_DECIMAL ? after_decimal : after_integer) - digits);
    tokens->at += token.word.size;
    return token;
}

static bool is_of_name(char letter) {
    return letter == '_' || isalnum((unsigned char)letter);
}

static Token read_token(Tokens *tokens) {
    skip_blanks(tokens);
    Token token = {TOKEN_END, {tokens->at, 0}, 0, tokens->line};
    if (tokens->at == tokens->end)
        return token;
    if (*tokens->at == '"')
        return read_text(tokens);
    if (is_digit(*tokens->at) || *tokens->at == '.')
        return read_number(tokens);
    token.kind = is_of_name(*tokens->at++) ? TOKEN_NAME : TOKEN_SIGN;
    while (token.kind == TOKEN_NAME && tokens->at < tokens->end && is_of_name(*tokens->at))
        tokens->at++;
    token.word.size = (int)(tokens->at - token.word.text);
    return token;
}

Tokens tokens_open(Bytes lump) {
    Tokens tokens = {.at = (const char *)lump.data, .end = (const char *)lump.data + lump.size, .line = 1};
    tokens.at += is_at(&tokens, "\xef\xbb\xbf") ? 3 : 0;
    tokens.next = read_token(&tokens);
    return tokens;
}

Token token_take(Tokens *tokens) {
    Token token = tokens->next;
    tokens->next = read_token(tokens);
    return token;
}

bool take_sign(Tokens *tokens, char sign) {
    bool is_there = tokens->next.kind == TOKEN_SIGN && *tokens->next.word.text == sign;
    if (is_there)
        token_take(tokens);
    return is_there;
}
