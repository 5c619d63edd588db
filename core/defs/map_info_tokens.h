/* Splits a UMAPINFO lump into names, texts, numbers and signs. */
#ifndef DEFS_MAP_INFO_TOKENS_H
#define DEFS_MAP_INFO_TOKENS_H

#include "base/words.h"

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_TEXT, TOKEN_INTEGER, TOKEN_DECIMAL, TOKEN_SIGN, TOKEN_OPEN_TEXT } TokenKind;

typedef struct {
    TokenKind kind;
    Word word;     /* a text has no quotes, but still has its escapes */
    int32_t value; /* of an integer; the length of a text once its escapes are read */
    int32_t line;
} Token;

typedef struct {
    const char *at, *end;
    int32_t line;
    Token next;
} Tokens;

Tokens tokens_open(Bytes lump);
Token token_take(Tokens *tokens);
/* Takes the next token only if it is that sign. */
bool take_sign(Tokens *tokens, char sign);

#endif
