#include "wad/lump_name.h"

struct NameSlot {
    uint64_t key;
    int32_t number; /* the index plus one, so that a zeroed slot is empty */
};

LumpName lump_name_sized(const char *text, size_t size) {
    LumpName name = {0};
    for (size_t i = 0; i < size && i < LUMP_NAME_SIZE && text[i]; i++)
        name.text[i] = (char)(text[i] >= 'a' && text[i] <= 'z' ? text[i] - 'a' + 'A' : text[i]);
    return name;
}

LumpName lump_name_printable(LumpName name) {
    for (char *letter = name.text; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    return name;
}

NameTable name_table_for(int32_t most_names) {
    uint32_t size = 2;
    while (size < 2 * (uint32_t)most_names)
        size *= 2;
    return (NameTable){allocate(size, sizeof(struct NameSlot)), size - 1};
}

static struct NameSlot *slot_for(const NameTable *table, uint64_t key) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    uint32_t at = (uint32_t)((key ^ key >> 32) * golden_ratio >> 32) & table->mask;
    while (table->slots[at].number && table->slots[at].key != key)
        at = (at + 1) & table->mask;
    return &table->slots[at];
}

int32_t name_table_add(NameTable *table, LumpName name, int32_t index) {
    struct NameSlot *slot = slot_for(table, lump_name_key(name));
    if (!slot->number)
        *slot = (struct NameSlot){lump_name_key(name), index + 1};
    return slot->number - 1;
}

int32_t name_table_find(const NameTable *table, LumpName name) {
    return table->slots ? slot_for(table, lump_name_key(name))->number - 1 : NONE;
}
