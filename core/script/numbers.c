/* Decimal units and angles, converted exactly. */
#include "script/script.h"

enum { MILLION = 1000000, MAX_WHOLE_DIGITS = 5, MAX_DECIMALS = 6, DEGREES = 360 };

static int count_digits(Word word, int from) {
    int end = from;
    while (end < word.size && is_digit(word.text[end]))
        end++;
    return end - from;
}

static bool word_to_millionths(Word word, int32_t low, int32_t high, int64_t *millionths, Error *error) {
    int first = word.size && word.text[0] == '-', whole = count_digits(word, first), point = first + whole;
    int decimals = point < word.size && word.text[point] == '.' ? count_digits(word, point + 1) : 0;
    if (!whole || whole > MAX_WHOLE_DIGITS || decimals > MAX_DECIMALS ||
        point + (decimals ? decimals + 1 : 0) != word.size)
        return fail(error, "'%.*s' is not a number with at most five digits and six decimals", WORD_ARGS(word));
    int64_t value = 0;
    for (int i = first; i <= point + MAX_DECIMALS; i++)
        if (i != point)
            value = value * 10 + (i < word.size ? word.text[i] - '0' : 0);
    *millionths = first ? -value : value;
    if (*millionths < (int64_t)low * MILLION || *millionths >= (int64_t)high * MILLION)
        return fail(error, "%.*s must be at least %d and below %d", WORD_ARGS(word), low, high);
    return true;
}

bool word_to_units(Word word, int32_t low, int32_t high, Fixed *value, Error *error) {
    int64_t millionths = 0;
    if (!word_to_millionths(word, low, high, &millionths, error))
        return false;
    *value = (Fixed)(millionths * UNIT / MILLION);
    return true;
}

bool word_to_angle(Word word, Angle *angle, Error *error) {
    int64_t millionths = 0;
    if (!word_to_millionths(word, 0, DEGREES, &millionths, error))
        return false;
    *angle = (Angle)((millionths << 32) / ((int64_t)DEGREES * MILLION));
    return true;
}

/* The shortest decimal that lies in the interval from value / divisor up to (value + width) / divisor. */
static void print_within(Buffer *out, int64_t value, int64_t width, int64_t divisor) {
    int64_t scale = 1, digits = (value + divisor - 1) / divisor;
    while (digits * divisor >= (value + width) * scale) {
        scale *= 10;
        digits = (value * scale + divisor - 1) / divisor;
    }
    buffer_add_number(out, digits / scale);
    if (scale > 1)
        buffer_add_char(out, '.');
    while ((scale /= 10))
        buffer_add_char(out, (char)('0' + digits / scale % 10));
}

void print_units(Buffer *out, Fixed value) {
    if (value < 0)
        buffer_add_char(out, '-');
    print_within(out, value < 0 ? -(int64_t)value : value, 1, UNIT);
}

void print_angle(Buffer *out, Angle angle) {
    print_within(out, (int64_t)(angle >> FINE_SHIFT) * DEGREES, DEGREES, 1 << (32 - FINE_SHIFT));
}
