/* How a reader gives up. */
#include "scene/reader.h"

void reader_fail(Reader *reader, const char *format, ...) {
    if (reader->failed)
        return;
    Buffer message = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&message, format, values);
    va_end(values);
    reader->failed = !fail(reader->error, "%s", buffer_text(&message));
    buffer_free(&message);
}

void reader_limit(Reader *reader, int32_t count, int32_t limit, const char *things) {
    if (count >= limit)
        reader_fail(reader, "a scene may have at most %d %s", limit, things);
}
