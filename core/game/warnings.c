#include "game/warnings.h"

#include <string.h>

void add_warning(Warnings *warnings, const char *format, ...) {
    Error warning = {0};
    va_list values;
    va_start(values, format);
    fail_with_list(&warning, format, values);
    va_end(values);
    if (warnings->count >= MAX_WARNINGS - 1)
        fail(&warning, "further warnings are left out");
    for (int32_t i = 0; i < warnings->count; i++)
        if (!strcmp(warnings->items[i].message, warning.message))
            return;
    warnings->items[warnings->count++] = warning;
}
