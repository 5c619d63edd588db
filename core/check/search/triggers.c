#include "check/search/triggers.h"

#include "sim/specials/specials.h"

enum { CLOSES_LATER = 10, OPENS_LATER = 14, BOSS_TAG = 666 };

void count_as_untried(MapSearch *search, UntriedKind kind, int32_t line) {
    search->untried[kind].count++;
    if (line != NONE)
        few_lines_add(&search->untried[kind].lines, line);
}

/* False if the line is no trigger that can be tried. */
static bool classify(MapSearch *search, int32_t line, TriggerKind *kind) {
    int32_t type = search->level->lines.items[line].special;
    Special special = special_numbered(type);
    bool is_by_line = special.action == ACTION_LINE_TELEPORT || special.action == ACTION_REVERSED_LINE_TELEPORT;
    if (is_unknown_line_type(type))
        count_as_untried(search, UNTRIED_UNKNOWN_TYPE, line);
    if (is_conveyor(&special))
        count_as_untried(search, UNTRIED_CARRIER, line);
    if (is_by_line)
        count_as_untried(search, UNTRIED_LINE_TELEPORT, line);
    if (is_doom_line_type(type)) {
        *kind = is_teleport(&special) ? TRIGGER_TELEPORT : TRIGGER_DOOM;
        return moves_something(&special);
    }
    *kind = is_teleport(&special) ? TRIGGER_BOOM_TELEPORT : TRIGGER_BOOM;
    return moves_something(&special) && !is_by_line && special.action != ACTION_RETEXTURE &&
           special.action != ACTION_STOP_LIFTS && special.action != ACTION_STOP_CEILINGS;
}

typedef struct {
    int64_t effect;
    int32_t line;
    TriggerKind kind;
} Candidate;

static bool is_manual(const Line *line) {
    return special_numbered(line->special).activation == BY_HAND;
}

static Engine first_engine_with(int32_t line_type) {
    Special special = special_numbered(line_type);
    return is_doom_line_type(line_type)        ? ENGINE_VANILLA
           : works_under(&special, RULES_BOOM) ? ENGINE_BOOM
                                               : ENGINE_MBF21;
}

bool acts_on_untagged(const MapSearch *search, int32_t trigger) {
    int32_t line = search->triggers.items[trigger].line;
    return line != NONE && !search->level->lines.items[line].tag && !is_manual(&search->level->lines.items[line]);
}

/* Equal for lines that do the same. */
static int64_t effect_of(const Line *line) {
    Special special = special_numbered(line->special);
    int64_t place = is_manual(line) ? line->back + 1 : (uint16_t)line->tag;
    int64_t model = special.action == ACTION_ELEVATOR && special.target == TARGET_LINE_FLOOR ? line->front : 0;
    return (int64_t)line->special << 40 | place << 20 | model;
}

static int by_effect(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->effect != b->effect ? (a->effect > b->effect ? 1 : -1) : a->line - b->line;
}

static int by_line(const void *first, const void *second) {
    return ((const Trigger *)first)->line - ((const Trigger *)second)->line;
}

static bool has_boss_action(const Level *level) {
    enum { KEEN = 72, DEAD_SIMPLE = 7 };
    const char *name = level->name.text;
    if (level->map_number == DEAD_SIMPLE || lump_name_is(level->name, "E4M6") || (level->is_episodic && name[3] == '8'))
        return true;
    for (int32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].type == KEEN)
            return true;
    return false;
}

static void list_sector_triggers(MapSearch *search) {
    Trigger timed = {.kind = TRIGGER_TIMED_DOORS, .line = NONE};
    bool has_boss = has_boss_action(search->level);
    for (int32_t i = 0; i < search->level->sectors.count; i++) {
        const Sector *sector = &search->level->sectors.items[i];
        int32_t type = sector->special & SECTOR_TYPE_BITS;
        timed.line_count += type == CLOSES_LATER || type == OPENS_LATER;
        if (has_boss && (sector->tag == BOSS_TAG || sector->tag == BOSS_TAG + 1)) {
            count_as_untried(search, UNTRIED_BOSS_DEATH, NONE);
            search->sectors[i].floor_moves = search->sectors[i].ceiling_moves = true;
        }
    }
    if (timed.line_count)
        LIST_PUSH(search->triggers, timed);
}

void list_triggers(MapSearch *search) {
    LIST(Candidate) candidates = {0};
    for (int32_t line = 0; line < search->level->lines.count; line++) {
        TriggerKind kind;
        if (search->level->lines.items[line].special && classify(search, line, &kind))
            LIST_PUSH(candidates, (Candidate){effect_of(&search->level->lines.items[line]), line, kind});
    }
    if (candidates.count)
        qsort(candidates.items, candidates.count, sizeof *candidates.items, by_effect);
    for (int32_t i = 0; i < candidates.count; i++) {
        const Candidate *candidate = &candidates.items[i];
        if (!i || candidate->effect != candidate[-1].effect)
            LIST_PUSH(search->triggers,
                      (Trigger){candidate->kind, candidate->line,
                                first_engine_with(search->level->lines.items[candidate->line].special),
                                .first_line = i});
        search->triggers.items[search->triggers.count - 1].line_count++;
        LIST_PUSH(search->trigger_lines, candidate->line);
    }
    free(candidates.items);
    list_sector_triggers(search);
    if (search->triggers.count)
        qsort(search->triggers.items, search->triggers.count, sizeof *search->triggers.items, by_line);
}
