#include "base/memory.h"

#include <string.h>

void (*on_out_of_memory)(void);

static void *checked(void *memory) {
    if (!memory && on_out_of_memory)
        on_out_of_memory();
    if (!memory)
        abort();
    return memory;
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *items, size_t count, size_t size) {
    return checked(count > SIZE_MAX / size ? NULL : realloc(items, (count ? count : 1) * size));
}

void *duplicate(const void *items, size_t count, size_t size) {
    void *copy = reallocate(NULL, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *list_grow(void *items, int32_t *capacity, int32_t needed, size_t size) {
    int64_t roomy = (int64_t)needed + needed / 2 + 8;
    *capacity = roomy > INT32_MAX ? INT32_MAX : (int32_t)roomy;
    return reallocate(items, (size_t)*capacity, size);
}
