/* How a reader gives up. */
#include "scene/reader.h"

void reader_fail(Reader *reader, const char *format, ...) {
    if (reader->failed)
        return;
    va_list values;
    va_start(values, format);
    fail_with_list(reader->error, format, values);
    va_end(values);
    reader->failed = true;
}

void reader_limit(Reader *reader, int32_t count, int32_t limit, const char *things) {
    if (count >= limit)
        reader_fail(reader, "a scene may have at most %d %s", limit, things);
}
