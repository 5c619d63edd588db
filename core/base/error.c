#include "base/error.h"

#include "base/printable.h"

#include <string.h>

void fail_with_list(Error *error, const char *format, va_list values) {
    Buffer text = {0};
    buffer_print_list(&text, format, values);
    size_t size = text.size < sizeof error->message ? text.size : sizeof error->message - 1;
    memcpy(error->message, buffer_text(&text), size);
    make_printable(error->message, size);
    error->message[size] = 0;
    buffer_free(&text);
}

bool fail(Error *error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_with_list(error, format, values);
    va_end(values);
    return false;
}
