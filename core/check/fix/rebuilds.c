/* Fixes that change the blockmap. */
#include "check/fix/apply.h"
#include "check/search/search.h"
#include "check/search/shots.h"
#include "map/finish.h"
#include "wad/map_limits.h"

#include <math.h>

/* Some builders round the origin down to a multiple of 8, so other shifts would not survive them. */
enum { SHIFT_STEP = 8, MOST_ORIGINS = 6, MOST_PIECES = 64, FAR_EDGE = -32768 + 2 * BLOCK_UNITS };

static bool is_among(const FewLines *lines, int32_t line) {
    for (int32_t i = 0; i < lines->count; i++)
        if (lines->items[i] == line)
            return true;
    return false;
}

static bool was_hidden_by_any(const MapSearch *search, const FewLines *lines, int32_t line) {
    for (int32_t i = 0; i < search->hidden_lines.count; i++)
        if (search->hidden_lines.items[i].line == line && is_among(lines, search->hidden_lines.items[i].by))
            return true;
    return false;
}

/* Firing at such a line again could show nothing new. */
static bool has_both_faults(const Check *check, int32_t line) {
    return is_known(check, &(Sighting){.outcome.kind = FINDING_BARRIER, .subject = line}) &&
           is_known(check, &(Sighting){.outcome.kind = FINDING_LOST_WALL, .subject = line});
}

/* A split changes what bullets do on its pieces and on the long lines that its ghosts hid, and the order in which
 * things on it meet them. */
static void search_split(MapSearch *search, Check *check, const FewLines *lines, SightingList *seen) {
    MapSearch *whole = &check->search;
    search_inherit(search, whole);
    for (int32_t other = 0; other < search->level->lines.count; other++) {
        bool is_piece = is_among(lines, other) || other >= whole->level->lines.count;
        if (is_piece || (was_hidden_by_any(whole, lines, other) && !has_both_faults(check, other)))
            search_line(search, other, is_piece ? ENGINE_MBF : ENGINE_VANILLA, seen);
    }
    IndexList things = {0};
    RecentTypes recent = {0};
    for (int32_t thing = 0; thing < search->level->things.count; thing++) {
        Point place = map_thing_place(search->level, thing);
        int32_t type = recall_type_numbered(search->defs, &recent, search->level->things.items[thing].type);
        Box box = box_around(place.x, place.y, type == NONE ? 0 : add(search->defs->types[type].radius, UNIT));
        for (int32_t i = 0; i < lines->count; i++)
            if (box_crosses_line(&box, &whole->level->lines.items[lines->items[i]]))
                list_add_once(&things, thing);
    }
    search_around(search, whole, NONE, &things, seen);
    free(things.items);
}

/* Leaves what the rebuilt map showed in `seen`. */
static bool try_rebuild(Check *check, int32_t leader, Fix fix, SightingList *seen) {
    FixedMap fixed;
    fixed_map_open(&fixed, check, &fix);
    seen->count = 0;
    if (fix.kind == FIX_SPLIT)
        search_split(&fixed.search, check, &fix.lines, seen);
    else
        search_map(&fixed.search, seen);
    fixed_map_close(&fixed, check);
    return offer_fix(check, leader, fix, seen, fix.kind == FIX_ORIGIN);
}

static void take_into_split(const Level *level, int32_t line, Fix *fix) {
    int32_t pieces = (int32_t)ceil(length_of(&level->lines.items[line]) / safe_length(level, line));
    if (!is_among(&fix->lines, line) && few_lines_add(&fix->lines, line))
        fix->amount = greater(fix->amount, pieces);
}

/* One long line's ghost can hide another's. Returns whether the split has taken in any such line. */
static bool widen_split(const Check *check, const SightingList *seen, Fix *fix) {
    int32_t before = fix->lines.count;
    for (int32_t i = 0; i < seen->count; i++) {
        const Sighting *sighting = &seen->items[i];
        if (sighting->plan.kind == PLAN_BULLET && sighting->subject < check->level.lines.count &&
            !is_known(check, sighting))
            take_into_split(&check->level, sighting->subject, fix);
    }
    return fix->lines.count > before;
}

void find_split(Check *check, int32_t leader) {
    Fix fix = {FIX_SPLIT, lead_of(check, leader)->subject, .amount = 2};
    take_into_split(&check->level, fix.subject, &fix);
    SightingList seen = {0};
    /* Cuts fall on whole units, so a piece may come out a little longer than its share. */
    for (int32_t spare = 0; spare <= 1 && fix.amount <= MOST_PIECES && !is_exhausted(&check->search);) {
        if (check->level.lines.count + fix.lines.count * fix.amount > MAX_MAP_RECORDS ||
            try_rebuild(check, leader, fix, &seen))
            break;
        if (!widen_split(check, &seen, &fix))
            spare++, fix.amount++;
    }
    free(seen.items);
}

/* Whether, with that shift, no sector that was seen to disturb the thing has it in its blockbox. */
static bool escapes(const Check *check, const Sighting *lead, int32_t shift_x, int32_t shift_y) {
    const SightingList *seen = &check->seen;
    for (int32_t i = first_with_cause(seen, lead); i < seen->count && share_a_cause(&seen->items[i], lead); i++) {
        const Incident *incident = &seen->items[i].outcome.incident;
        if (seen->items[i].plan.latency != LATENT_IN_MULTIPLAYER &&
            is_in_shifted_blockbox(&check->level, incident->sector, (Point){incident->x, incident->y}, shift_x,
                                   shift_y))
            return false;
    }
    return true;
}

static bool exposes_another(const Check *check, int32_t shift_x, int32_t shift_y) {
    for (int32_t i = 0; i < check->report.findings.count; i++)
        if (check->report.findings.items[i].latency == LATENT_BY_ORIGIN &&
            check->report.findings.items[i].leader == i && !lead_of(check, i)->plan.exposure.first.count &&
            !escapes(check, lead_of(check, i), shift_x, shift_y))
            return true;
    return false;
}

/* Shifts are numbered so that the smaller come first. False for a number that stands for none. */
static bool shift_numbered(int32_t number, Fix *fix) {
    enum { STEPS = BLOCK_UNITS / SHIFT_STEP };
    fix->shift_x = number % STEPS * SHIFT_STEP;
    fix->shift_y = number / STEPS * SHIFT_STEP - fix->shift_x;
    return fix->shift_y >= 0 && fix->shift_y < BLOCK_UNITS;
}
enum { SHIFT_NUMBERS = 2 * (BLOCK_UNITS / SHIFT_STEP) * (BLOCK_UNITS / SHIFT_STEP) };

bool may_have_origin(const Check *check, int32_t leader) {
    const Sighting *lead = lead_of(check, leader);
    const Finding *finding = &check->report.findings.items[leader];
    if (!is_about_a_thing(finding->kind) || finding->latency != NOT_LATENT || finding->is_relied_on ||
        !(lead->outcome.incident.flags & INCIDENT_REMOTE))
        return false;
    Fix fix;
    for (int32_t number = 1; number < SHIFT_NUMBERS; number++)
        if (shift_numbered(number, &fix) && escapes(check, lead, fix.shift_x, fix.shift_y))
            return true;
    return false;
}

void find_origin(Check *check, int32_t leader) {
    Box bounds = level_bounds(&check->level);
    if (lesser(to_units(bounds.west), to_units(bounds.south)) < FAR_EDGE)
        return;
    int32_t tries = 0;
    SightingList seen = {0};
    for (int32_t number = 1; number < SHIFT_NUMBERS && tries < MOST_ORIGINS; number++) {
        Fix fix = {.kind = FIX_ORIGIN, .subject = NONE};
        if (!shift_numbered(number, &fix) || !escapes(check, lead_of(check, leader), fix.shift_x, fix.shift_y) ||
            exposes_another(check, fix.shift_x, fix.shift_y))
            continue;
        fix.x = to_units(bounds.west) - fix.shift_x;
        fix.y = to_units(bounds.south) - fix.shift_y;
        search_progress(&check->search, 0, PROGRESS_DONE, tries++, MOST_ORIGINS);
        if (try_rebuild(check, leader, fix, &seen) || is_exhausted(&check->search))
            break;
    }
    free(seen.items);
}
