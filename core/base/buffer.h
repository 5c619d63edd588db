/* Growing text or bytes, and read-only views of them. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Bytes that someone else owns. Not terminated. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Ready when zeroed. Once written to, a zero byte follows the content. */
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_add_char(Buffer *buffer, char letter);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_add_number(Buffer *buffer, int64_t number);
/* Knows only %s, %.*s, %c, %d, %u and %%. The C library's printf would add 4.6 kB to the page's first download. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_print_list(Buffer *buffer, const char *format, va_list values);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

static inline Bytes buffer_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer_text(buffer), buffer->size};
}

Bytes text_bytes(const char *text);

#endif
