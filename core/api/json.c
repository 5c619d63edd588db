#include "api/json.h"

#include "base/printable.h"
#include "math/fixed.h"

#include <string.h>

void json_begin_item(Buffer *out) {
    int last = out->size ? out->data[out->size - 1] : ':';
    if (last != ':' && last != '[' && last != '{')
        buffer_add_char(out, ',');
}

static void add_string(Buffer *out, Word text) {
    buffer_add_char(out, '"');
    for (int i = 0, size; i < text.size; i += greater(size, 1)) {
        uint8_t letter = (uint8_t)text.text[i];
        size = character_size((Bytes){(const uint8_t *)text.text + i, (size_t)(text.size - i)});
        if (letter < ' ' || letter == '"' || letter == '\\')
            buffer_print(out, "\\u00%d%c", letter >> 4, "0123456789abcdef"[letter & 15]);
        else if (size)
            buffer_append(out, text.text + i, (size_t)size);
        else
            buffer_add_char(out, '?');
    }
    buffer_add_char(out, '"');
}

/* Every digit: a reader must get back exactly the same multiple of 1/65536. */
static void add_units(Buffer *out, Fixed value) {
    uint32_t size = value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
    if (value < 0)
        buffer_add_char(out, '-');
    buffer_add_number(out, size / UNIT);
    if (size % UNIT)
        buffer_add_char(out, '.');
    for (size %= UNIT; size; size = size * 10 % UNIT)
        buffer_add_char(out, (char)('0' + size * 10 / UNIT));
}

static void add_value(Buffer *out, char format, va_list *values) {
    if (format == 'w' || format == 's') {
        add_string(out, format == 'w' ? va_arg(*values, Word) : word_from(va_arg(*values, const char *)));
        return;
    }
    int value = va_arg(*values, int);
    if (format == 'u')
        add_units(out, value);
    else if (format == 'b')
        buffer_add_text(out, value ? "true" : "false");
    else
        buffer_add_number(out, value);
}

void json_print(Buffer *out, const char *template, ...) {
    va_list values;
    va_start(values, template);
    for (const char *at = template; *at; at++) {
        if (*at == ' ')
            continue;
        if (*at != '}' && *at != ']' && *at != ':')
            json_begin_item(out);
        if (*at == '%') {
            add_value(out, *++at, &values);
        } else if (*at >= 'a' && *at <= 'z') {
            const char *key = at;
            while (at[1] != ':')
                at++;
            buffer_add_char(out, '"');
            buffer_append(out, key, (size_t)(at + 1 - key));
            buffer_add_char(out, '"');
        } else {
            buffer_add_char(out, *at);
        }
    }
    va_end(values);
}

char *buffer_release(Buffer *buffer) {
    buffer_add_char(buffer, 0);
    char *text = buffer->data;
    *buffer = (Buffer){0};
    return text;
}
