#include "review/checkpoints.h"

#include <string.h>

/* A part's changes are its new size, and then for each 32 words in which any differ: their place, a bit for each that
 * does, and those words. A place of NONE ends them. */
enum { GROUP_WORDS = 32, GROUP_BYTES = GROUP_WORDS * sizeof(uint32_t) };

/* Pads it with zeros to whole groups, and to at least that size. Its own size stays. */
static uint32_t *words_of(Buffer *part, size_t size) {
    static const char zeros[GROUP_BYTES];
    size_t own = part->size, wanted = ((size > own ? size : own) / GROUP_BYTES + 1) * GROUP_BYTES;
    while (part->size < wanted)
        buffer_append(part, zeros, GROUP_BYTES - part->size % GROUP_BYTES);
    part->size = own;
    return (uint32_t *)(void *)part->data;
}

static void add_word(Buffer *out, uint32_t word) {
    buffer_append(out, &word, sizeof word);
}

static void write_changes(Buffer *out, Buffer *before, Buffer *after) {
    const uint32_t *old = words_of(before, after->size), *now = words_of(after, 0);
    add_word(out, (uint32_t)after->size);
    for (uint32_t at = 0; at * sizeof *now < after->size; at += GROUP_WORDS) {
        if (!memcmp(old + at, now + at, GROUP_BYTES))
            continue;
        uint32_t group[2 + GROUP_WORDS] = {at}, count = 2;
        for (uint32_t i = 0; i < GROUP_WORDS; i++) {
            group[count] = now[at + i];
            group[1] |= (uint32_t)(old[at + i] != now[at + i]) << i;
            count += old[at + i] != now[at + i];
        }
        buffer_append(out, group, count * sizeof *group);
    }
    add_word(out, (uint32_t)NONE);
}

static const uint32_t *apply_changes(Buffer *part, const uint32_t *changes) {
    uint32_t size = *changes++, *words = words_of(part, size);
    part->size = size;
    for (uint32_t at; (at = *changes++) != (uint32_t)NONE;)
        for (uint32_t changed = *changes++; changed; changed &= changed - 1)
            words[at + (uint32_t)__builtin_ctz(changed)] = *changes++;
    return changes;
}

void checkpoints_add(Checkpoints *checkpoints, const World *world, int32_t tic, bool is_first) {
    Buffer changes = {0};
    image_take(&checkpoints->next, world);
    for (int part = 0; part < IMAGE_PARTS; part++) {
        if (is_first)
            buffer_clear(&checkpoints->latest.parts[part]);
        write_changes(&changes, &checkpoints->latest.parts[part], &checkpoints->next.parts[part]);
    }
    WorldImage spare = checkpoints->latest;
    checkpoints->latest = checkpoints->next;
    checkpoints->next = spare;
    /* A buffer keeps room to grow, which hundreds of them would waste. */
    LIST_PUSH(checkpoints->list,
              (Checkpoint){tic, is_first, {duplicate(changes.data, changes.size, 1), changes.size, changes.size}});
    buffer_free(&changes);
}

World *checkpoints_restore(const Checkpoints *checkpoints, int32_t tic, const World *model, int32_t *restored_tic) {
    const Checkpoint *last = &checkpoints->list.items[checkpoints->list.count - 1];
    while (last->tic > tic)
        last--;
    const Checkpoint *each = last;
    while (!each->is_first)
        each--;
    WorldImage image = {0};
    for (; each <= last; each++) {
        const uint32_t *changes = (const uint32_t *)(const void *)each->changes.data;
        for (int part = 0; part < IMAGE_PARTS; part++)
            changes = apply_changes(&image.parts[part], changes);
    }
    World *world = world_from_image(&image, model);
    image_free(&image);
    *restored_tic = last->tic;
    return world;
}

void checkpoints_free(Checkpoints *checkpoints) {
    for (int32_t i = 0; i < checkpoints->list.count; i++)
        buffer_free(&checkpoints->list.items[i].changes);
    free(checkpoints->list.items);
    image_free(&checkpoints->latest);
    image_free(&checkpoints->next);
}
