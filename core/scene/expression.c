/* A scene's numbers and expressions. */
#include "scene/reader.h"

#include <string.h>

enum { ONE = SCENE_NUMBER_ONE, MAX_NESTING = 32 };
static const int64_t largest = (int64_t)999999999 * ONE;

typedef struct {
    Reader *reader;
    Word whole;
    int at, depth;
} Expression;

SceneValue *find_value(const Scene *scene, Word name) {
    for (int32_t i = 0; i < scene->values.count; i++)
        if (words_equal(scene->values.items[i].part.name, name))
            return &scene->values.items[i];
    return NULL;
}

Word leading_name(const char *text, int size) {
    Word name = {text, 0};
    for (; name.size < size; name.size++) {
        char letter = text[name.size];
        if (!(letter >= 'a' && letter <= 'z') && !(name.size && (is_digit(letter) || letter == '_')))
            break;
    }
    return name;
}

static int64_t refuse(Expression *expression, const char *reason) {
    reader_fail(expression->reader, "'%.*s' %s", WORD_ARGS(expression->whole), reason);
    expression->at = expression->whole.size;
    return 0;
}

static int64_t bounded(Expression *expression, int64_t number) {
    return number > largest || number < -largest ? refuse(expression, "is too large") : number;
}

static char next_letter(const Expression *expression) {
    return expression->at < expression->whole.size ? expression->whole.text[expression->at] : 0;
}

static bool accept(Expression *expression, char letter) {
    bool is_next = next_letter(expression) == letter;
    expression->at += is_next;
    return is_next;
}

static int64_t literal(Expression *expression) {
    if (!is_digit(next_letter(expression)))
        return refuse(expression, "is not a number or an expression");
    int64_t number = 0;
    while (is_digit(next_letter(expression)))
        number = bounded(expression, number * 10 + (int64_t)(expression->whole.text[expression->at++] - '0') * ONE);
    if (accept(expression, '.')) {
        for (int32_t place = ONE / 10; is_digit(next_letter(expression)); place /= 10) {
            if (!place)
                return refuse(expression, "has more than six decimals");
            number += (expression->whole.text[expression->at++] - '0') * place;
        }
    }
    return number;
}

static int64_t sum(Expression *expression);

static int64_t factor(Expression *expression) {
    int64_t sign = accept(expression, '-') ? -1 : 1;
    if (accept(expression, '(')) {
        int64_t inner =
            expression->depth++ < MAX_NESTING ? sum(expression) : refuse(expression, "is nested too deeply");
        expression->depth--;
        return accept(expression, ')') ? sign * inner : refuse(expression, "lacks a closing bracket");
    }
    accept(expression, '$');
    Word name = leading_name(expression->whole.text + expression->at, expression->whole.size - expression->at);
    if (!name.size)
        return sign * literal(expression);
    expression->at += name.size;
    const SceneValue *value = find_value(expression->reader->scene, name);
    if (!value)
        reader_fail(expression->reader, "a number belongs here, and no `let` above names '%.*s'", WORD_ARGS(name));
    else if (value->word.size)
        reader_fail(expression->reader, "'%.*s' is the word '%.*s', not a number", WORD_ARGS(name),
                    WORD_ARGS(value->word));
    return value ? sign * value->millionths : 0;
}

static int64_t product(Expression *expression) {
    int64_t a = factor(expression);
    for (;;) {
        bool divides = accept(expression, '/');
        if (!divides && !accept(expression, '*'))
            return a;
        int64_t b = factor(expression);
        if (divides) {
            int64_t quotient = b ? divide_down(b < 0 ? -a : a, llabs(b)) : refuse(expression, "divides by zero");
            a = llabs(quotient) > largest / ONE ? refuse(expression, "is too large") : quotient * ONE;
        } else if (llabs(a) >= ONE && llabs(b) > largest / (llabs(a) / ONE)) {
            a = refuse(expression, "is too large");
        } else {
            /* a * b / ONE, in parts that cannot overflow */
            a = bounded(expression, a / ONE * b + a % ONE * (b / ONE) + a % ONE * (b % ONE) / ONE);
        }
    }
}

static int64_t sum(Expression *expression) {
    int64_t total = product(expression);
    for (;;) {
        bool subtracts = accept(expression, '-');
        if (!subtracts && !accept(expression, '+'))
            return total;
        total = bounded(expression, total + (subtracts ? -1 : 1) * product(expression));
    }
}

int64_t evaluate(Reader *reader, Word text) {
    Expression expression = {reader, text, 0, 0};
    int64_t number = sum(&expression);
    if (expression.at < text.size)
        refuse(&expression, "is not a number or an expression");
    return reader->failed ? 0 : number;
}

void scene_print_number(Buffer *out, int64_t millionths) {
    if (millionths < 0)
        buffer_add_char(out, '-');
    buffer_add_number(out, llabs(millionths) / ONE);
    int32_t rest = (int32_t)(llabs(millionths) % ONE);
    if (rest)
        buffer_add_char(out, '.');
    for (; rest; rest = rest * 10 % ONE)
        buffer_add_char(out, (char)('0' + rest * 10 / ONE));
}
