// Reads the input as a link, then again with a correct check value, so that the fields behind the check are reached.
#include "share/link.h"
#include "share/packing.h"
#include "support/exercise.h"

static void read_link(const Buffer *link) {
    Buffer scene = {0};
    Error error = {0};
    looks_like_link(buffer_text(link));
    if (link_read_scene(buffer_text(link), &scene, &error))
        exercise_scene(buffer_bytes(&scene));
    buffer_free(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer link = {0};
    buffer_append(&link, data, size);
    read_link(&link);

    LinkCheck check = link_check((Word){buffer_text(&link), (int)link.size});
    buffer_print(&link, "-K%.*s", LINK_CHECK_SIZE, check.digits);
    read_link(&link);
    buffer_free(&link);
    return 0;
}
