/* Allocation that cannot return NULL. Parsers bound every count first, so running out is fatal. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { NONE = -1 }; /* an absent index */

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* A program may set this to end in its own way, in place of `abort`. */
extern void (*on_out_of_memory)(void);

/* Zeroed. Release with free(). */
void *allocate(size_t count, size_t size);
void *reallocate(void *items, size_t count, size_t size);
void *duplicate(const void *items, size_t count, size_t size);

/* A growable array, ready when zeroed. A push may move the items. */
#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        int32_t count, capacity;                                                                                       \
    }

void *list_grow(void *items, int32_t *capacity, int32_t needed, size_t size);

#define LIST_RESERVE(list, needed)                                                                                     \
    ((needed) > (list).capacity                                                                                        \
         ? (void)((list).items = list_grow((list).items, &(list).capacity, (needed), sizeof *(list).items))            \
         : (void)0)
#define LIST_PUSH(list, ...) (LIST_RESERVE(list, (list).count + 1), (void)((list).items[(list).count++] = __VA_ARGS__))

typedef LIST(int32_t) IndexList;

#endif
