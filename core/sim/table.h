/* Arrays that remember which entries were written, so that rewinding costs only what changed. */
#ifndef SIM_TABLE_H
#define SIM_TABLE_H

#include "base/memory.h"

/* Ready when zeroed. */
typedef LIST(uint64_t) BitSet;

void bits_reserve(BitSet *bits, int32_t count);

/* The first member at or after an index, or -1. */
static inline int32_t bits_next(const BitSet *bits, int32_t from) {
    uint64_t wanted = ~0ULL << (from & 63);
    for (int32_t word = from >> 6; word < bits->count; word++, wanted = ~0ULL)
        if (bits->items[word] & wanted)
            return word * 64 + __builtin_ctzll(bits->items[word] & wanted);
    return -1;
}

static inline bool bits_has(const BitSet *bits, int32_t index) {
    return bits->items[index >> 6] >> (index & 63) & 1;
}

static inline void bits_add(BitSet *bits, int32_t index) {
    bits->items[index >> 6] |= 1ULL << (index & 63);
}

static inline void bits_remove(BitSet *bits, int32_t index) {
    bits->items[index >> 6] &= ~(1ULL << (index & 63));
}

/* A set that can be listed and cleared in time proportional to its members. Reserve its bits before adding. */
typedef struct {
    BitSet bits;
    IndexList members;
} IndexSet;

void set_insert(IndexSet *set, int32_t index);
void set_clear(IndexSet *set);
void set_sort(IndexSet *set);
void set_free(IndexSet *set);

static inline void set_add(IndexSet *set, int32_t index) {
    if (!bits_has(&set->bits, index))
        set_insert(set, index);
}

/* Read `items` freely; write only through TABLE_EDIT and TABLE_PUSH. A push may move the items. */
#define TABLE(Type)                                                                                                    \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        int32_t count, capacity;                                                                                       \
        IndexSet written;                                                                                              \
    }

#define TABLE_EDIT(table, index) (set_add(&(table).written, index), &(table).items[index])
#define TABLE_PUSH(table, ...) (bits_reserve(&(table).written.bits, (table).count + 1), LIST_PUSH(table, __VA_ARGS__))

/* The same in pages, which never move, so a pointer to an item lasts as long as the pool. */
enum { PAGE_SHIFT = 6, PAGE_ITEMS = 1 << PAGE_SHIFT };
#define POOL(Type) TABLE(Type *)

#define POOL_AT(pool, index) (&(pool).items[(index) >> PAGE_SHIFT][(index) & (PAGE_ITEMS - 1)])
#define POOL_EDIT(pool, index) (set_add(&(pool).written, index), POOL_AT(pool, index))
/* Makes room for that many items, without changing the count. */
#define POOL_RESERVE(pool, needed)                                                                                     \
    ((pool).items = pool_grow((pool).items, &(pool).capacity, &(pool).written, needed, sizeof **(pool).items))

void *pool_grow(void *pages, int32_t *capacity, IndexSet *written, int32_t needed, size_t size);

#endif
