/* The position check gives up at the first obstacle. That is sound for a move, which is refused anyway. A height
 * clip keeps the half-computed heights instead, so things on ledges flicker, and the order of lines matters. */
#include "sim/physics/position.h"

#include "defs/doom.h"
#include "sim/damage.h"
#include "sim/physics/impacts.h"

/* A mine spares its own kind, and pain elementals and lost souls spare each other. */
static bool sets_off(const Thing *thing, const Thing *mine) {
    if (!is_primed(mine) || !(thing->flags & THING_SOLID) || mine->health <= 0)
        return false;
    bool are_kin = (thing->type == mine->type && mine->type != TYPE_PLAYER) ||
                   (thing->type == DOOM_LOST_SOUL && mine->type == DOOM_PAIN_ELEMENTAL) ||
                   (thing->type == DOOM_PAIN_ELEMENTAL && mine->type == DOOM_LOST_SOUL);
    return !are_kin && add(mine->z, mine->height) >= thing->z && add(thing->z, thing->height) >= mine->z;
}

/* PIT_CheckThing, for a thing that overlaps. Heights play no part unless this is a projectile. */
static Contact meet_thing(World *world, const Probe *probe, int32_t other) {
    const Thing *thing = thing_of(world, probe->id);
    const Thing *obstacle = thing_of(world, other);
    if (sets_off(thing, obstacle)) {
        finish_off(world, other);
        return CONTACT_IGNORED;
    }
    if (is_thrown(thing) || has_game_flag(thing, THING_CHARGING))
        return strike(world, probe->id, other);
    bool blocks = obstacle->flags & THING_SOLID;
    if (is_whole_game(world) && obstacle->flags & THING_COLLECTABLE) {
        if (thing->flags & THING_COLLECTS)
            world->hooks->collect(world, other);
        return blocks ? CONTACT_SOLID : CONTACT_IGNORED;
    }
    if (has_rule(world, RULE_NON_SOLID_PASSES))
        blocks = blocks && thing->flags & THING_SOLID && !has_game_flag(obstacle, THING_NO_CLIP);
    return blocks ? CONTACT_SOLID : CONTACT_IGNORED;
}

/* A short cut: meet_thing would ignore them all. */
static bool needs_no_thing_scan(const World *world, const Thing *thing) {
    return has_rule(world, RULE_NON_SOLID_PASSES) &&
           !(thing->flags & (THING_SOLID | THING_MISSILE | THING_CHARGING | THING_COLLECTS)) &&
           !(is_whole_game(world) && (thing->flags & THING_BOUNCES || world->defs->has_odd_contacts)) &&
           !is_heard(world, EVENT_BIT(EVENT_THING_TESTED));
}

static bool scan_things(World *world, Probe *probe) {
    const Thing *thing = thing_of(world, probe->id);
    if (needs_no_thing_scan(world, thing))
        return true;
    BlockRange blocks = blocks_under(world->blockmap, &probe->box, MAX_RADIUS);
    int32_t allowed = most_things_nearby(world);
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_THING_IN (world, block, id) {
            const Thing *other = thing_of(world, id);
            if (!allowed-- && is_whole_game(world))
                raise_fault(world, FAULT_HEAPED_THINGS, thing->type);
            if (!thing_overlaps(other, probe->x, probe->y, thing->radius) || id == probe->id ||
                !(other->flags & (THING_SOLID | THING_SHOOTABLE | THING_COLLECTABLE) ||
                  has_game_flag(other, THING_TOUCHY)))
                continue;
            Contact contact = meet_thing(world, probe, id);
            EMIT(world, THING_TESTED, probe->id, id, contact);
            thing = thing_of(world, probe->id); /* the victim may have started a check of its own */
            if (has_rule(world, RULE_FULL_HEIGHT_SCAN) && probe->measures_only)
                continue;
            if (contact >= CONTACT_SOLID) {
                probe->blocking_thing = id;
                return false;
            }
        }
    }
    return true;
}

/* The consoles drop each corner's fraction, so a wall that faces south or west is felt a unit late. */
static bool crosses_on_console(const Box *box, const Line *line) {
    const Ray *ray = &line->ray;
    int64_t dx = to_units(ray->dx), dy = to_units(ray->dy);
    Fixed top_x = line->rising ? box->west : box->east, bottom_x = line->rising ? box->east : box->west;
    return (dy * to_units(sub(top_x, ray->x)) < dx * to_units(sub(box->north, ray->y))) !=
           (dy * to_units(sub(bottom_x, ray->x)) < dx * to_units(sub(box->south, ray->y)));
}

static bool probe_crosses(const World *world, const Probe *probe, const Line *line) {
    if (has_rule(world, RULE_CONSOLE_STEPS | RULE_DOOM64_STEPS) && thing_of(world, probe->id)->flags & THING_MISSILE)
        return boxes_overlap(&probe->box, &line->bounds) && crosses_on_console(&probe->box, line);
    return box_crosses_line(&probe->box, line);
}

static Contact kind_of_line(const World *world, const Thing *thing, const Line *line) {
    if (line->back == NONE)
        return CONTACT_WALL;
    if (thing->flags & THING_MISSILE || has_game_flag(thing, THING_BOUNCES))
        return CONTACT_CROSSED;
    if (line->flags & LINE_IMPASSABLE || (has_later_flag(world, line, LINE_BLOCKS_PLAYERS) && is_player_body(thing)))
        return CONTACT_IMPASSABLE;
    bool blocks_monster = line->flags & LINE_BLOCKS_MONSTERS ||
                          (has_later_flag(world, line, LINE_BLOCKS_LAND_MONSTERS) && !(thing->flags & THING_FLOATS));
    return blocks_monster && !is_player_body(thing) && !is_friend(thing) ? CONTACT_BLOCKS_MONSTERS : CONTACT_CROSSED;
}

static bool escapes(const World *world, const Probe *probe, int32_t index) {
    const Line *line = line_of(world, index);
    const Thing *thing = thing_of(world, probe->id);
    bool heads_to_front = mul(sub(probe->x, thing->x), line->ray.dy) > mul(sub(probe->y, thing->y), line->ray.dx);
    return may_escape(world, probe) && is_already_across(world, probe, index) && (line->back != NONE || heads_to_front);
}

static bool has_overrun(const World *world) {
    return has_game_rule(world, GAME_SPECIAL_LINES_OVERRUN) &&
           world->scratch->special_lines.count > SPECIAL_LINES_LIMIT;
}

static void note_special_line(World *world, int32_t line) {
    LIST_PUSH(world->scratch->special_lines, line);
    if (has_overrun(world))
        world->hooks->overrun_special_lines(world, line);
}

/* PIT_CheckLine, for a line that the box crosses. */
static Contact meet_line(World *world, Probe *probe, int32_t line) {
    LIST_PUSH(world->scratch->crossed_lines, line);
    Contact contact = kind_of_line(world, thing_of(world, probe->id), line_of(world, line));
    if (!IS_SMALL_BUILD && contact == CONTACT_WALL)
        probe->last_line = line;
    if (contact != CONTACT_CROSSED)
        return escapes(world, probe, line) ? CONTACT_IGNORED : contact;
    Opening opening = opening_of(world, line_of(world, line));
    if (!IS_SMALL_BUILD && (opening.bottom > probe->floor || opening.top < probe->ceiling))
        probe->last_line = line;
    if (opening.bottom > probe->floor) {
        probe->floor = opening.bottom;
        probe->floor_line = line;
    }
    if (opening.top < probe->ceiling) {
        probe->ceiling = opening.top;
        probe->ceiling_line = line;
    }
    probe->dropoff = lesser(probe->dropoff, opening.lower_floor);
    if (world->line_specials.items[line])
        note_special_line(world, line);
    return CONTACT_CROSSED;
}

/* Unless it marks the lines that miss the box as visited, it stops at an overrun, which changes the box. */
static inline bool scan_lines(World *world, Probe *probe, bool marks_misses) {
    BlockRange blocks = blocks_under(world->blockmap, &probe->box, 0);
    const Line *lines = world->level->lines.items;
    Box box = probe->box;
    world->scratch->crossed_lines.count = 0;
    begin_line_query(world);
    FOR_EACH_BLOCK (world, blocks, block) {
        EMIT(world, BLOCK_SCANNED, probe->id, column, row);
        FOR_EACH_LINE_IN (world, block, line) {
            if (!boxes_overlap(&box, &lines[line].bounds) && !marks_misses)
                continue;
            bool crosses = probe_crosses(world, probe, &lines[line]);
            if (!(crosses || marks_misses) || !is_first_visit(world, line))
                continue;
            Contact contact = crosses ? meet_line(world, probe, line) : CONTACT_CLEAR;
            EMIT(world, LINE_TESTED, probe->id, line, contact, probe->floor, probe->ceiling);
            if (has_overrun(world) && !marks_misses)
                return true;
            box = probe->box;
            if (has_rule(world, RULE_FULL_HEIGHT_SCAN) && probe->measures_only)
                continue;
            if (contact >= CONTACT_SOLID) {
                probe->blocking_line = line;
                return false;
            }
        }
    }
    return true;
}

/* A short cut: it is rare to need the marks, so the scan is first tried without them. */
static bool check_lines(World *world, Probe *probe) {
    if (IS_SMALL_BUILD || is_heard(world, EVENT_BIT(EVENT_LINE_TESTED)))
        return scan_lines(world, probe, is_heard(world, EVENT_BIT(EVENT_LINE_TESTED)));
    Box box = probe->box;
    int32_t noted = world->scratch->special_lines.count;
    bool is_clear = scan_lines(world, probe, false);
    if (!has_overrun(world))
        return is_clear;
    probe->box = box;
    world->scratch->special_lines.count = noted;
    probe->blocking_line = NONE;
    return scan_lines(world, probe, true);
}

static void report_skipped_lines(World *world, const Probe *probe) {
    BlockRange blocks = blocks_under(world->blockmap, &probe->box, 0);
    if (probe->blocking_line == NONE)
        begin_line_query(world);
    FOR_EACH_BLOCK (world, blocks, block) {
        FOR_EACH_LINE_IN (world, block, index) {
            Line line = *line_of(world, index);
            if (!probe_crosses(world, probe, &line) || !is_first_visit(world, index))
                continue;
            line.back = line.back == NONE ? line.front : line.back;
            Opening opening = opening_of(world, &line);
            EMIT(world, LINE_SKIPPED, probe->id, index, opening.bottom, opening.top);
        }
    }
}

bool check_position(World *world) {
    Probe *probe = &world->state.probe;
    const Thing *thing = thing_of(world, probe->id);
    EMIT(world, BOX_TESTED, probe->id, probe->x, probe->y, thing->radius, probe->sector, probe->floor, probe->ceiling);
    world->scratch->special_lines.count = 0;
    if (has_game_flag(thing, THING_NO_CLIP))
        return true;
    /* Things come first, so a solid one ends the check before any ledge has been seen. */
    if (scan_things(world, probe) && check_lines(world, probe))
        return true;
    EMIT(world, SCAN_ENDED, probe->id, probe->blocking_thing, probe->blocking_line, probe->floor, probe->ceiling);
    if (is_heard(world, EVENT_BIT(EVENT_LINE_SKIPPED)))
        report_skipped_lines(world, probe);
    return false;
}
