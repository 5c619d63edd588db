#include "game/warnings.h"

#include <string.h>

void add_warning(Warnings *warnings, const char *format, ...) {
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&text, format, values);
    va_end(values);
    Error warning = {0};
    fail(&warning, "%s", warnings->count < MAX_WARNINGS - 1 ? buffer_text(&text) : "further warnings are left out");
    buffer_free(&text);
    for (int32_t i = 0; i < warnings->count; i++)
        if (!strcmp(warnings->items[i].message, warning.message))
            return;
    warnings->items[warnings->count++] = warning;
}
