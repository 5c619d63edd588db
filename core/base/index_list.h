/* Short lists of indices, used as sets. */
#ifndef BASE_INDEX_LIST_H
#define BASE_INDEX_LIST_H

#include "base/memory.h"

void sort_indices(IndexList *list);

static inline bool list_has(const IndexList *list, int32_t item) {
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] == item)
            return true;
    return false;
}

static inline void list_add_once(IndexList *list, int32_t item) {
    if (item != NONE && !list_has(list, item))
        LIST_PUSH(*list, item);
}

#endif
