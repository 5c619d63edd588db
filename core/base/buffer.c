#include "base/buffer.h"

#include <string.h>

#include "base/memory.h"

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    if (!buffer->data || buffer->size + size >= buffer->capacity) {
        buffer->capacity = (buffer->size + size) / 2 * 3 + 64;
        buffer->data = reallocate(buffer->data, buffer->capacity, 1);
    }
    if (size == 1) /* the usual case, and WebAssembly's memcpy is a slow call */
        buffer->data[buffer->size] = *(const char *)data;
    else if (size)
        memcpy(buffer->data + buffer->size, data, size);
    buffer->size += size;
    buffer->data[buffer->size] = 0;
}

void buffer_add_char(Buffer *buffer, char letter) {
    buffer_append(buffer, &letter, 1);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_number(Buffer *buffer, int64_t number) {
    char digits[20];
    size_t at = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--at] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--at] = '-';
    buffer_append(buffer, digits + at, sizeof digits - at);
}

void buffer_print_list(Buffer *buffer, const char *format, va_list values) {
    for (const char *at = format; *at; at++) {
        if (*at != '%' || *++at == '%') {
            buffer_add_char(buffer, *at);
        } else if (*at == 'd' || *at == 'u') {
            int number = va_arg(values, int);
            buffer_add_number(buffer, *at == 'u' ? (int64_t)(unsigned)number : number);
        } else if (*at == 'c') {
            buffer_add_char(buffer, (char)va_arg(values, int));
        } else if (*at == 's') {
            buffer_add_text(buffer, va_arg(values, const char *));
        } else if (!strncmp(at, ".*s", 3)) {
            size_t size = (size_t)va_arg(values, int);
            const char *text = va_arg(values, const char *);
            for (size_t i = 0; i < size && text[i]; i++)
                buffer_add_char(buffer, text[i]);
            at += 2;
        } else {
            abort();
        }
    }
}

void buffer_print(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    buffer_print_list(buffer, format, values);
    va_end(values);
}

void buffer_clear(Buffer *buffer) {
    buffer->size = 0;
    if (buffer->data)
        buffer->data[0] = 0;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

Bytes text_bytes(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}
