#include "check/search/triggers.h"

#include "sim/specials/specials.h"

enum { CLOSES_LATER = 10, OPENS_LATER = 14 };

void count_as_untried(MapSearch *search, UntriedKind kind, int32_t line) {
    search->untried[kind].count++;
    if (line != NONE)
        few_lines_add(&search->untried[kind].lines, line);
}

/* False if the line is no trigger that can be tried. */
static bool classify(MapSearch *search, int32_t line, TriggerKind *kind) {
    int32_t type = search->level->lines.items[line].special;
    Special special = special_numbered(type);
    if (is_unknown_line_type(type))
        count_as_untried(search, UNTRIED_UNKNOWN_TYPE, line);
    if (is_doom_line_type(type)) {
        *kind = is_teleport(&special) ? TRIGGER_TELEPORT : TRIGGER_DOOM;
        return moves_something(&special);
    }
    if (is_conveyor(&special) || special.action == ACTION_WIND || special.action == ACTION_CURRENT) {
        *kind = TRIGGER_CONVEYORS;
        return true;
    }
    bool is_by_line = special.action == ACTION_LINE_TELEPORT || special.action == ACTION_REVERSED_LINE_TELEPORT;
    *kind = is_by_line ? TRIGGER_LINE_TELEPORT : is_teleport(&special) ? TRIGGER_BOOM_TELEPORT : TRIGGER_BOOM;
    return moves_something(&special) && special.action != ACTION_RETEXTURE && special.action != ACTION_STOP_LIFTS &&
           special.action != ACTION_STOP_CEILINGS;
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
static int64_t effect_of(const Level *level, int32_t number, TriggerKind kind) {
    if (kind == TRIGGER_CONVEYORS || kind == TRIGGER_LINE_TELEPORT)
        return kind == TRIGGER_CONVEYORS ? -1 : -2 - number;
    const Line *line = &level->lines.items[number];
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

static void list_timed_doors(MapSearch *search) {
    Trigger timed = {.kind = TRIGGER_TIMED_DOORS, .line = NONE};
    for (int32_t i = 0; i < search->level->sectors.count; i++) {
        int32_t type = search->level->sectors.items[i].special & SECTOR_TYPE_BITS;
        timed.line_count += type == CLOSES_LATER || type == OPENS_LATER;
    }
    if (timed.line_count)
        LIST_PUSH(search->triggers, timed);
}

static bool has_tagged_sector(const Level *level, int32_t tag) {
    for (int32_t i = 0; i < level->sectors.count; i++)
        if (level->sectors.items[i].tag == (int16_t)tag)
            return true;
    return false;
}

/* One for each type of boss, whatever the number of its actions. */
static void list_bosses(MapSearch *search) {
    Trigger *latest = NULL;
    for (int32_t i = 0; i < search->definitions->boss_actions.count; i++) {
        const BossAction *action = &search->definitions->boss_actions.items[i];
        Special special = special_numbered(action->line_type);
        if (!moves_something(&special) || is_teleport(&special) || !has_tagged_sector(search->level, action->tag))
            continue;
        if (!latest || latest->boss != action->type) {
            LIST_PUSH(search->triggers,
                      (Trigger){TRIGGER_BOSS, NONE, ENGINE_MBF21, .line_count = 1, .boss = action->type});
            latest = &search->triggers.items[search->triggers.count - 1];
        }
        latest->first_engine = lesser(latest->first_engine, first_engine_with(action->line_type));
    }
}

void list_triggers(MapSearch *search) {
    LIST(Candidate) candidates = {0};
    for (int32_t line = 0; line < search->level->lines.count; line++) {
        TriggerKind kind;
        if (search->level->lines.items[line].special && classify(search, line, &kind))
            LIST_PUSH(candidates, (Candidate){effect_of(search->level, line, kind), line, kind});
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
    list_timed_doors(search);
    if (search->triggers.count)
        qsort(search->triggers.items, search->triggers.count, sizeof *search->triggers.items, by_line);
    list_bosses(search);
}
