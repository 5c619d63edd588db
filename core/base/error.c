#include "base/error.h"

#include "base/printable.h"

#include <string.h>

bool fail(Error *error, const char *format, ...) {
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&text, format, values);
    va_end(values);

    size_t size = text.size < sizeof error->message ? text.size : sizeof error->message - 1;
    memcpy(error->message, buffer_text(&text), size);
    make_printable(error->message, size);
    error->message[size] = 0;
    buffer_free(&text);
    return false;
}
