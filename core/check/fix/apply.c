#include "check/fix/apply.h"

#include "map/build/blockmap.h"
#include "map/finish.h"

#include <math.h>

enum { COPYING_COST = 20, REBUILDING_COST = 1000 }; /* for each line */

static void split_line(Level *level, int32_t number, int32_t pieces) {
    Line whole = level->lines.items[number];
    int32_t previous = number;
    for (int32_t i = 1; i < pieces; i++) {
        double share = (double)i / pieces;
        Point cut = {from_units((int32_t)lround((whole.ray.x + share * ((double)whole.end.x - whole.ray.x)) / UNIT)),
                     from_units((int32_t)lround((whole.ray.y + share * ((double)whole.end.y - whole.ray.y)) / UNIT))};
        Line piece = whole;
        piece.vertices[0] = level->lines.items[previous].vertices[1] = level->vertices.count;
        LIST_PUSH(level->vertices, cut);
        previous = level->lines.count;
        LIST_PUSH(level->lines, piece);
    }
    level_finish(level);
}

static bool rebuilds_blockmap(const Fix *fix) {
    return fix->kind == FIX_SPLIT || fix->kind == FIX_ORIGIN;
}

static void rebuild(Level *level, const Fix *fix) {
    BlockmapPlan plan = blockmap_plan_of(level);
    plan.shift_x += fix->shift_x, plan.shift_y += fix->shift_y;
    for (int32_t i = 0; i < fix->lines.count; i++)
        split_line(level, fix->lines.items[i], fix->amount);
    blockmap_free(&level->blockmap);
    blockmap_build(&level->blockmap, level, plan);
}

void fix_apply(Level *level, const Fix *fix) {
    MapThing *things = level->things.items;
    switch (fix->kind) {
    case FIX_NUDGE:
        things[fix->subject].x = (int16_t)fix->x;
        things[fix->subject].y = (int16_t)fix->y;
        break;
    case FIX_RETYPE:
        things[fix->subject].type = (uint16_t)fix->amount;
        break;
    case FIX_DELETE: /* from every skill, so that the others keep their numbers */
        things[fix->subject].options &= ~(OPTION_EASY | OPTION_MEDIUM | OPTION_HARD);
        break;
    case FIX_CEILING:
        level->sectors.items[fix->subject].ceiling = from_units(fix->amount);
        break;
    case FIX_FLAG:
        for (int32_t i = 0; i < fix->lines.count; i++)
            level->lines.items[fix->lines.items[i]].flags |= fix->amount;
        break;
    default:
        rebuild(level, fix);
    }
}

void fixed_map_open(FixedMap *fixed, Check *check, const Fix *fix) {
    MapSearch *before = &check->search;
    /* Whoever rebuilds a map builds its nodes again, and those are what MBF moves vertices by. */
    bool mbf_differs = before->mbf_level != before->level && !rebuilds_blockmap(fix);
    *fixed = (FixedMap){0};
    level_copy(&fixed->level, before->level);
    fix_apply(&fixed->level, fix);
    if (mbf_differs) {
        level_copy(&fixed->mbf_level, before->mbf_level);
        fix_apply(&fixed->mbf_level, fix);
    }
    CheckOptions options = before->options;
    options.on_progress = NULL;
    int64_t cost = (rebuilds_blockmap(fix) ? REBUILDING_COST : COPYING_COST) * (int64_t)fixed->level.lines.count;
    options.work_limit = spend(before, cost) ? before->work_left : -1;
    search_open(&fixed->search, &fixed->level, mbf_differs ? &fixed->mbf_level : &fixed->level, before->definitions,
                &check->load, &options);
}

void fixed_map_close(FixedMap *fixed, Check *check) {
    check->search.work_left = fixed->search.work_left;
    search_close(&fixed->search);
    level_free(&fixed->level);
    level_free(&fixed->mbf_level);
}
