#include "sim/table.h"

void bits_reserve(BitSet *bits, int32_t count) {
    while (bits->count < (count + 63) >> 6)
        LIST_PUSH(*bits, 0);
}

void set_insert(IndexSet *set, int32_t index) {
    bits_add(&set->bits, index);
    LIST_PUSH(set->members, index);
}

void set_clear(IndexSet *set) {
    while (set->members.count)
        bits_remove(&set->bits, set->members.items[--set->members.count]);
}

void set_sort(IndexSet *set) {
    for (int32_t i = 0, member = -1; i < set->members.count; i++)
        set->members.items[i] = member = bits_next(&set->bits, member + 1);
}

void set_free(IndexSet *set) {
    free(set->bits.items);
    free(set->members.items);
}

void *pool_grow(void *pages, int32_t *capacity, IndexSet *written, int32_t needed, size_t size) {
    for (; *capacity < needed; *capacity += PAGE_ITEMS) {
        int32_t page = *capacity >> PAGE_SHIFT;
        if (!(page & (page - 1)))
            pages = reallocate(pages, 2 * (size_t)page + 1, sizeof(void *));
        ((void **)pages)[page] = reallocate(NULL, PAGE_ITEMS, size);
    }
    bits_reserve(&written->bits, needed);
    return pages;
}
