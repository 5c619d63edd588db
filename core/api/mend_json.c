#include "api/mend_json.h"

#include "api/check_json.h"
#include "api/json.h"

static void json_cause(Buffer *out, const CauseFate *cause) {
    json_print(out, "{key:%s title:%s severity:%s uncovered:%b fate:%s fixes:[", buffer_text(&cause->key),
               buffer_text(&cause->title), severity_names[cause->severity], cause->was_uncovered,
               fate_names[cause->fate]);
    for (int32_t i = 0; i < cause->fixes.count; i++)
        json_fix(out, &cause->fixes.items[i]);
    json_print(out, "] reason:%s}", buffer_text(&cause->reason));
}

void json_mending(Buffer *out, const Mending *mending) {
    const WadMap *map = mending->edit.map;
    json_print(out, "{name:%s source:%s complete:%b causes:[", map->name.text, map->source, mending->is_complete);
    for (int32_t i = 0; i < mending->causes.count; i++)
        json_cause(out, &mending->causes.items[i]);
    json_print(out, "]}");
}
