#include "base/index_list.h"

static int ascending(const void *first, const void *second) {
    int32_t a = *(const int32_t *)first, b = *(const int32_t *)second;
    return (a > b) - (a < b);
}

void sort_indices(IndexList *list) {
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, ascending);
}
