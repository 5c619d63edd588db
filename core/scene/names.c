/* Finds the parts of a scene by name or by number. */
#include "scene/draft.h"

int32_t scene_find(const SceneParts *parts, Word name) {
    for (int32_t i = 0; name.size && i < parts->count; i++)
        if (words_equal(parts->items[i].name, name))
            return i;
    return NONE;
}

bool scene_resolve(const SceneParts *parts, const char *kind, Argument reference, int32_t count, int32_t *index,
                   Error *error) {
    if (reference.word.size) {
        *index = scene_find(parts, reference.word);
        return *index != NONE || fail(error, "no %s is called '%.*s'", kind, WORD_ARGS(reference.word));
    }
    *index = (int32_t)(reference.millionths / SCENE_NUMBER_ONE);
    return *index < count || fail(error, "there is no %s %d: the last is %d", kind, *index, count - 1);
}
