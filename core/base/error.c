#include "base/error.h"

#include <string.h>

enum { UTF8_TAIL_MASK = 0xc0, UTF8_TAIL = 0x80, UTF8_C1_LEAD = 0xc2, LAST_C1 = 0x9f, DELETE = 0x7f };

bool fail(Error *error, const char *format, ...) {
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&text, format, values);
    va_end(values);

    const uint8_t *from = buffer_bytes(&text).data;
    size_t size = text.size < sizeof error->message ? text.size : sizeof error->message - 1;
    while (size && (from[size] & UTF8_TAIL_MASK) == UTF8_TAIL)
        size--;
    for (size_t i = 0; i < size; i++) {
        bool is_c1 = (from[i] == UTF8_C1_LEAD && from[i + 1] <= LAST_C1) ||
                     (i && from[i - 1] == UTF8_C1_LEAD && from[i] <= LAST_C1);
        error->message[i] = (char)(from[i] < ' ' || from[i] == DELETE || is_c1 ? '?' : from[i]);
    }
    error->message[size] = 0;
    buffer_free(&text);
    return false;
}
