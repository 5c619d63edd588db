#include "check/fix/apply.h"

#include "map/edit/geometry.h"
#include "map/finish.h"
#include "sim/specials/specials.h"

enum { COPYING_COST = 20, REBUILDING_COST = 1000 }; /* for each line */
enum { SCROLLS_LEFT = 48, SCROLLS_RIGHT = 85 };

/* Each piece of a line would act once, and some of Boom's types go by the line's length. */
static bool acts_alike_in_pieces(int32_t type) {
    Special special = special_numbered(type);
    if (!type || type == SCROLLS_LEFT || type == SCROLLS_RIGHT || special.action == ACTION_EXIT ||
        special.action == ACTION_SECRET_EXIT)
        return true;
    return special.flags & SPECIAL_REPEATS && (!is_teleport(&special) || special.action == ACTION_TELEPORT);
}

static bool split_lines(MapEdit *edit, const Fix *fix, Error *error) {
    bool is_fit = true;
    for (int32_t i = 0; i < fix->lines.count; i++) {
        int32_t line = fix->lines.items[i], type = map_edit_get(edit, LUMP_LINEDEFS, line, AT_LINE_TYPE);
        is_fit &= map_edit_split(edit, line, fix->amount, error) &&
                  (acts_alike_in_pieces(type) ||
                   fail(error, "line %d has an action (type %d) that would work differently in pieces", line, type));
    }
    return is_fit;
}

bool fix_apply(MapEdit *edit, const Fix *fix, Error *error) {
    switch (fix->kind) {
    case FIX_NUDGE:
        map_edit_set(edit, LUMP_THINGS, fix->subject, AT_THING_X, fix->x);
        map_edit_set(edit, LUMP_THINGS, fix->subject, AT_THING_Y, fix->y);
        return true;
    case FIX_RETYPE:
        map_edit_set(edit, LUMP_THINGS, fix->subject, AT_THING_TYPE, fix->amount);
        return true;
    case FIX_DELETE: /* from every skill, so that the others keep their numbers */
        map_edit_set(edit, LUMP_THINGS, fix->subject, AT_THING_OPTIONS,
                     map_edit_get(edit, LUMP_THINGS, fix->subject, AT_THING_OPTIONS) &
                         ~(OPTION_EASY | OPTION_MEDIUM | OPTION_HARD));
        return true;
    case FIX_CEILING:
        map_edit_set(edit, LUMP_SECTORS, fix->subject, AT_SECTOR_CEILING, fix->amount);
        return true;
    case FIX_FLAG:
        for (const int32_t *line = fix->lines.items; line < fix->lines.items + fix->lines.count; line++)
            map_edit_set(edit, LUMP_LINEDEFS, *line, AT_LINE_FLAGS,
                         map_edit_get(edit, LUMP_LINEDEFS, *line, AT_LINE_FLAGS) | fix->amount);
        return true;
    case FIX_SPLIT:
        return split_lines(edit, fix, error);
    default:
        return map_edit_shift_origin(edit, fix->x, fix->y, fix->shift_x, fix->shift_y, error);
    }
}

static bool rebuilds_blockmap(const Fix *fix) {
    return fix->kind == FIX_SPLIT || fix->kind == FIX_ORIGIN;
}

/* If the changed map will not load, the unchanged one stands in, and so the fix is seen not to work. */
static void open_level(Level *level, const Check *check, const MapEdit *edit, const Fix *fix, LoadAs as) {
    const Level *before = as == LOAD_AS_MBF ? check->search.mbf_level : check->search.level;
    if (!rebuilds_blockmap(fix)) {
        level_copy(level, before);
        map_edit_update(edit, level);
        return;
    }
    Wad view = map_edit_view(edit);
    if (level_load(level, &view, check->map, &(LoadOptions){true, as, check->options.iwad, before}, NULL, &(Error){0}))
        memcpy(level->things.items, before->things.items, before->things.count * sizeof(MapThing)); /* its stand-in */
    else
        level_copy(level, before);
    wad_free(&view);
}

void fixed_map_open(FixedMap *fixed, Check *check, Fix *fix) {
    MapSearch *before = &check->search;
    bool mbf_differs = before->mbf_level != before->level;
    MapEdit edit = {.wad = check->wad, .map = check->map};
    fix->by_hand = (Error){0};
    fix_apply(&edit, fix, &fix->by_hand);
    *fixed = (FixedMap){0};
    open_level(&fixed->level, check, &edit, fix, LOAD_AS_VANILLA);
    if (mbf_differs)
        open_level(&fixed->mbf_level, check, &edit, fix, LOAD_AS_MBF);
    map_edit_free(&edit);
    CheckOptions options = before->options;
    options.on_progress = NULL;
    int64_t cost = (rebuilds_blockmap(fix) ? REBUILDING_COST : COPYING_COST) * (int64_t)fixed->level.lines.count;
    options.work_limit = spend(before, cost) ? before->work_left : -1;
    search_open(&fixed->search, &fixed->level, mbf_differs ? &fixed->mbf_level : &fixed->level, before->definitions,
                &check->load, &options);
    fixed->search.lender = rebuilds_blockmap(fix) ? NULL : before;
}

void fixed_map_close(FixedMap *fixed, Check *check) {
    check->search.work_left = fixed->search.work_left;
    search_close(&fixed->search);
    level_free(&fixed->level);
    level_free(&fixed->mbf_level);
}
