#include "map/senses.h"

enum { ZONE_HEADER_SIZE = 24, ZONE_TAG = 50, ZONE_ID = 0x1d4a11 };

/* The header of the next block of memory, which held the sectors' lists of lines. */
static void pad_as_original(Senses *senses, const Level *level) {
    const uint32_t words[] = {(uint32_t)level->sector_lines.count * 4 + ZONE_HEADER_SIZE, 0, ZONE_TAG, ZONE_ID};
    for (int i = 0; i < REJECT_PADDING; i++)
        senses->padding[i] = (uint8_t)(words[i / 4] >> i % 4 * 8);
}

/* The engine notes the lines' ends before MBF moves any vertex. */
static Ray ray_as_stored(const Line *line) {
    Ray ray = line->ray;
    Box bounds = line->bounds;
    ray.x = add(bounds.west, ray.dx) == bounds.east ? bounds.west : bounds.east;
    ray.y = add(bounds.south, ray.dy) == bounds.north ? bounds.south : bounds.north;
    return ray;
}

static void list_sight_lines(Senses *senses, const Level *level) {
    int32_t *listed_in = allocate((size_t)level->lines.count, sizeof *listed_in);
    senses->first_sight_line = allocate((size_t)level->subsectors.count + 1, sizeof(int32_t));
    for (int32_t i = 0; i < level->subsectors.count; i++) {
        const Subsector *subsector = &level->subsectors.items[i];
        for (int32_t n = 0; n < subsector->seg_count; n++) {
            int32_t number = level->segs.items[subsector->first_seg + n].line;
            if (number == NONE || listed_in[number] == i + 1)
                continue;
            const Line *line = &level->lines.items[number];
            listed_in[number] = i + 1;
            LIST_PUSH(senses->sight_lines, ((SightLine){ray_as_stored(line), line->front,
                                                        line->flags & LINE_TWO_SIDED ? line->back : NONE, i}));
        }
        senses->first_sight_line[i + 1] = senses->sight_lines.count;
    }
    free(listed_in);
}

static void find_parents(Senses *senses, const Level *level, int32_t child, int32_t link) {
    senses->parents[child < 0 ? level->nodes.count + ~child : child] = link;
    for (int side = 0; child >= 0 && side < 2; side++)
        find_parents(senses, level, level->nodes.items[child].children[side], 2 * child + side);
}

static void list_sound_paths(Senses *senses, const Level *level) {
    int32_t *path_to = allocate((size_t)level->sectors.count, sizeof *path_to); /* one past its latest entry */
    senses->first_sound_path = allocate((size_t)level->sectors.count + 1, sizeof(int32_t));
    for (int32_t i = 0; i < level->sectors.count; i++) {
        const Sector *sector = &level->sectors.items[i];
        for (int32_t n = 0; n < sector->line_count; n++) {
            const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + n]];
            int32_t other = line->front == i ? line->back : line->front;
            if (!(line->flags & LINE_TWO_SIDED) || other == i)
                continue;
            if (path_to[other] <= senses->first_sound_path[i]) {
                LIST_PUSH(senses->sound_paths, ((SoundPath){other, true}));
                path_to[other] = senses->sound_paths.count;
            }
            senses->sound_paths.items[path_to[other] - 1].blocks_sound &= (line->flags & LINE_BLOCKS_SOUND) != 0;
        }
        senses->first_sound_path[i + 1] = senses->sound_paths.count;
    }
    free(path_to);
}

static void chain_tagged_lines(Senses *senses, const Level *level) {
    int32_t *latest = allocate(UINT16_MAX + 1, sizeof *latest); /* by tag: one more than the line */
    senses->next_tagged_line = allocate((size_t)level->lines.count, sizeof(int32_t));
    senses->first_tagged_line = allocate((size_t)level->sectors.count, sizeof(int32_t));
    for (int32_t i = 0; i < level->lines.count; i++) {
        uint16_t tag = (uint16_t)level->lines.items[i].tag;
        senses->next_tagged_line[i] = latest[tag] - 1;
        if (tag && level->lines.items[i].special)
            latest[tag] = i + 1;
    }
    for (int32_t i = 0; i < level->sectors.count; i++)
        senses->first_tagged_line[i] = latest[(uint16_t)level->sectors.items[i].tag] - 1;
    free(latest);
}

void senses_make(Senses *senses, const Level *level, Bytes reject, bool overruns) {
    *senses = (Senses){.reject = reject};
    if (overruns)
        pad_as_original(senses, level);
    list_sight_lines(senses, level);
    senses->parents = allocate((size_t)level->nodes.count + level->subsectors.count, sizeof(int32_t));
    find_parents(senses, level, level->nodes.count ? level->nodes.count - 1 : ~0, NONE);
    list_sound_paths(senses, level);
    chain_tagged_lines(senses, level);
}

void senses_free(Senses *senses) {
    free(senses->sight_lines.items);
    free(senses->first_sight_line);
    free(senses->parents);
    free(senses->sound_paths.items);
    free(senses->first_sound_path);
    free(senses->first_tagged_line);
    free(senses->next_tagged_line);
    *senses = (Senses){0};
}
