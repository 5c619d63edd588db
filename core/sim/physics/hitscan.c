#include "sim/physics/hitscan.h"

#include "sim/physics/traverse.h"
#include "sim/physics/walk.h"
#include "sim/specials/activate.h"

enum {
    WALL_STANDOFF = 4 * UNIT,
    THING_STANDOFF = 10 * UNIT,
    STEEPEST_AIM = 40960,
    USE_RANGE = 64 * UNIT,
};

typedef struct {
    int32_t from;
    TracePurpose purpose;
    Ray ray;
    Fixed z, slope, range;
} Shot;

/* The slopes between which a shot would pass an opening or strike a thing. */
typedef struct {
    Fixed low, high;
} Window;

static Shot begin_shot(World *world, int32_t from, TracePurpose purpose, Angle angle, Fixed slope, Fixed range) {
    static const Thing at_origin; /* P_SubstNullMobj: the BFG's spray comes from there if nobody fired it */
    const Thing *thing = !IS_SMALL_BUILD && from == NONE ? &at_origin : thing_of(world, from);
    Fixed whole_range = from_units(to_units(range));
    Ray path = {thing->x, thing->y, mul(whole_range, cosine(angle)), mul(whole_range, sine(angle))};
    Shot shot = {from,  purpose, nudged_off_grid(world->blockmap, path), add(thing->z, (thing->height >> 1) + 8 * UNIT),
                 slope, range};
    EMIT(world, TRACE_STARTED, from, purpose, shot.ray.x, shot.ray.y, shot.z, shot.ray.dx, shot.ray.dy, slope, range);
    collect_intercepts(world, &shot.ray, purpose != TRACE_TO_USE);
    return shot;
}

static Hit hit_at(const Shot *shot, const Intercept *met, Fixed standoff) {
    Fixed fraction = sub(met->fraction, divide(standoff, shot->range));
    return (Hit){met->line != NONE    ? TRACE_HIT_LINE
                 : met->thing != NONE ? TRACE_HIT_THING
                                      : TRACE_HIT_NOTHING,
                 met->line,
                 met->thing,
                 add(shot->ray.x, mul(shot->ray.dx, fraction)),
                 add(shot->ray.y, mul(shot->ray.dy, fraction)),
                 add(shot->z, mul(shot->slope, mul(fraction, shot->range))),
                 shot->slope};
}

static Hit report(World *world, const Shot *shot, const Intercept *met, Hit hit) {
    EMIT(world, TRACE_ENDED, shot->from, shot->purpose, hit.end, hit.line, hit.thing, hit.x, hit.y, hit.z,
         met->fraction, hit.slope);
    return hit;
}

static Hit end_at(World *world, const Shot *shot, const Intercept *met) {
    return report(world, shot, met, hit_at(shot, met, 0));
}

static Hit end_at_range(World *world, const Shot *shot) {
    return end_at(world, shot, &(Intercept){.fraction = UNIT, .line = NONE, .thing = NONE});
}

static Fixed slope_to(const Shot *shot, const Intercept *met, Fixed z) {
    return divide(sub(z, shot->z), mul(shot->range, met->fraction));
}

/* Equal floors, or equal ceilings, set no limit. */
static Window window_of_line(const World *world, const Shot *shot, const Intercept *met) {
    const Line *line = line_of(world, met->line);
    const SectorState *front = sector_of(world, line->front), *back = sector_of(world, line->back);
    Opening opening = opening_of(world, line);
    return (Window){front->floor == back->floor ? INT32_MIN : slope_to(shot, met, opening.bottom),
                    front->ceiling == back->ceiling ? INT32_MAX : slope_to(shot, met, opening.top)};
}

static Window window_of_thing(const World *world, const Shot *shot, const Intercept *met) {
    const Thing *thing = thing_of(world, met->thing);
    return (Window){slope_to(shot, met, thing->z), slope_to(shot, met, add(thing->z, thing->height))};
}

static bool admits(Window window, Fixed slope) {
    return window.low <= slope && slope <= window.high;
}

/* PTR_ShootTraverse */
static bool stops_bullet(World *world, const Shot *shot, const Intercept *met) {
    if (met->line == NONE)
        return met->thing != shot->from && admits(window_of_thing(world, shot, met), shot->slope);
    activate_line(world, met->line, shot->from, BY_GUNFIRE, SIDE_FRONT);
    return !(line_of(world, met->line)->flags & LINE_TWO_SIDED) ||
           !admits(window_of_line(world, shot, met), shot->slope);
}

static bool is_lost_in_sky(const World *world, const Line *line, Fixed z) {
    if (!has_sky(world, line->front))
        return false;
    return z > sector_of(world, line->front)->ceiling ||
           (has_sky(world, line->back) &&
            (!has_rule(world, RULE_WALLS_UNDER_SKY) || z > sector_of(world, line->back)->ceiling));
}

Hit trace_bullet(World *world, int32_t from, Angle angle, Fixed slope, Fixed range) {
    Shot shot = begin_shot(world, from, TRACE_TO_SHOOT, angle, slope, range);
    for (Intercept met; next_intercept(world, &met);) {
        if (!stops_bullet(world, &shot, &met)) {
            EMIT(world, TRACE_PASSED, met.line, met.thing, met.fraction);
            continue;
        }
        Hit hit = hit_at(&shot, &met, met.line != NONE ? WALL_STANDOFF : THING_STANDOFF);
        if (met.line != NONE && is_lost_in_sky(world, line_of(world, met.line), hit.z))
            hit.end = TRACE_HIT_SKY;
        return report(world, &shot, &met, hit);
    }
    return end_at_range(world, &shot);
}

static bool is_shut(const World *world, const Line *line) {
    return line->back == NONE || opening_of(world, line).bottom >= opening_of(world, line).top;
}

static Window narrowed(Window a, Window b) {
    return (Window){greater(a.low, b.low), lesser(a.high, b.high)};
}

static bool is_spared(const World *world, int32_t from, int32_t id, Aiming aiming) {
    return id == from || (!IS_SMALL_BUILD && aiming == PAST_FRIENDS && !is_player_body(thing_of(world, id)) &&
                          are_friends(thing_of(world, from), thing_of(world, id)));
}

Hit aim(World *world, int32_t from, Angle angle, Fixed range, Aiming aiming) {
    Shot shot = begin_shot(world, from, TRACE_TO_AIM, angle, 0, range);
    Window view = {-STEEPEST_AIM, STEEPEST_AIM};
    for (Intercept met; next_intercept(world, &met);) {
        if (met.line != NONE) {
            const Line *line = line_of(world, met.line);
            if (!(line->flags & LINE_TWO_SIDED) || is_shut(world, line))
                return end_at(world, &shot, &met);
            view = narrowed(view, window_of_line(world, &shot, &met));
            if (view.high <= view.low)
                return end_at(world, &shot, &met);
        } else if (!is_spared(world, from, met.thing, aiming)) {
            Window seen = narrowed(view, window_of_thing(world, &shot, &met));
            if (seen.low <= seen.high) {
                shot.slope = (seen.low + seen.high) / 2;
                return end_at(world, &shot, &met);
            }
        }
        EMIT(world, TRACE_PASSED, met.line, met.thing, met.fraction);
    }
    return end_at_range(world, &shot);
}

Hit autoaim(World *world, int32_t from, Angle *angle, Aiming aiming) {
    Hit ahead = aim(world, from, *angle, AUTOAIM_RANGE, aiming);
    for (int32_t side = 1; side >= -1 && ahead.end != TRACE_HIT_THING; side -= 2) {
        Hit hit = aim(world, from, *angle + (Angle)(side * AUTOAIM_TURN), AUTOAIM_RANGE, aiming);
        if (hit.end == TRACE_HIT_THING) {
            *angle += (Angle)(side * AUTOAIM_TURN);
            return hit;
        }
    }
    return ahead;
}

Hit use_lines(World *world, int32_t from, Angle angle) {
    Shot shot = begin_shot(world, from, TRACE_TO_USE, angle, 0, USE_RANGE);
    const Thing *user = thing_of(world, from);
    for (Intercept met; next_intercept(world, &met);) {
        const Line *line = line_of(world, met.line);
        if (world->line_specials.items[met.line] && has_later_flag(world, line, LINE_PASSES_USE)) {
            activate_line(world, met.line, from, BY_SWITCH, side_of_line(&line->ray, user->x, user->y));
        } else if (world->line_specials.items[met.line] || is_shut(world, line)) {
            Hit hit = end_at(world, &shot, &met);
            activate_line(world, met.line, from, BY_SWITCH, side_of_line(&line->ray, user->x, user->y));
            return hit;
        }
        EMIT(world, TRACE_PASSED, met.line, met.thing, met.fraction);
    }
    return end_at_range(world, &shot);
}
