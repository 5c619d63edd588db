/* The scene holds the few sectors concerned, whole and at the heights that they had, under a blockmap in the same
 * phase. Commands stand in for whatever fired the shot or moved the plane. */
#include "review/cut_out.h"

#include "analysis/survey.h"
#include "base/index_list.h"
#include "check/report/outlines.h"
#include "check/report/scene_parts.h"
#include "defs/type_names.h"
#include "game/compatibility.h"
#include "map/locate.h"
#include "review/circumstances.h"
#include "review/doubt.h"
#include "review/wording.h"
#include "script/script.h"

enum { PATH_STEP = 24 * UNIT, SURROUNDINGS = 48 * UNIT, LAUNCH_HEIGHT = 32 * UNIT, SCENE_TICS = 70, VISIT_TICS = 10 };

/* The scene is tried with less and less round the bug, until it works. */
typedef struct {
    int32_t flight_tics; /* of a projectile, before the wall and after it */
    Fixed margin;        /* round a thing */
} Extent;
static const Extent extents[] = {{16, SURROUNDINGS}, {6, SURROUNDINGS / 2}, {2, 0}, {0, 0}};

typedef struct {
    Circumstances about;
    const Incident *incident;
    Extent extent;
    IndexList sectors;
    Buffer things, timeline;
    bool has_player; /* among the things */
} Cut;

static void take_sectors_at(Cut *cut, Point centre, Fixed radius) {
    const World *world = cut->about.before;
    Box box = box_around(centre.x, centre.y, radius);
    NearLines near = lines_near(&world->level->blockmap, &box);
    for (int32_t number; (number = next_near_line(&near)) != NONE;) {
        if (!box_crosses_line(&box, line_of(world, number)))
            continue;
        list_add_once(&cut->sectors, line_of(world, number)->front);
        list_add_once(&cut->sectors, line_of(world, number)->back);
    }
}

static int32_t sector_at(const Cut *cut, Point point) {
    return level_sector_at(cut->about.before->level, point.x, point.y);
}

static void take_path(Cut *cut, Point from, Point to) {
    const Line *wall = line_of(cut->about.before, cut->incident->line);
    list_add_once(&cut->sectors, wall->front);
    list_add_once(&cut->sectors, wall->back);
    list_add_once(&cut->sectors, sector_at(cut, from));
    Fixed dx = sub(to.x, from.x), dy = sub(to.y, from.y);
    int32_t steps = 1 + greater(rough_distance(dx, dy), 0) / PATH_STEP;
    for (int32_t i = 0; i <= steps; i++)
        take_sectors_at(cut, (Point){add(from.x, dx / steps * i), add(from.y, dy / steps * i)}, PATH_STEP);
}

static void print_point(Buffer *out, Point point) {
    buffer_add_char(out, ' ');
    print_units(out, point.x);
    buffer_add_char(out, ' ');
    print_units(out, point.y);
}

/* A map holds only whole units, so a thing that stood between them is then put in its exact place. */
static void print_thing(Cut *cut, const char *name, const char *type, Point place) {
    buffer_print(&cut->things, "thing %s %s %d %d\n", name, type, to_units(place.x), to_units(place.y));
    if ((place.x | place.y) % UNIT) {
        buffer_print(&cut->timeline, "at 0 place %s", name);
        print_point(&cut->timeline, place);
        buffer_add_char(&cut->timeline, '\n');
    }
}

static void add_player(Cut *cut, Point place) {
    print_thing(cut, "player", "player", place);
    cut->has_player = true;
}

/* The engine's own angle for a step of that length, which its arctangent would give only roughly. */
static Angle exact_heading(Fixed length, Fixed dx, Fixed dy) {
    for (uint32_t fine = 0; fine < 1U << (32 - FINE_SHIFT); fine++)
        if (mul(length, cosine(fine << FINE_SHIFT)) == dx && mul(length, sine(fine << FINE_SHIFT)) == dy)
            return fine << FINE_SHIFT;
    return direction_of(dx, dy);
}

static Point moved_by(Point point, const Thing *missile, int32_t tics) {
    return (Point){add(point.x, wrap((int64_t)missile->dx * tics)), add(point.y, wrap((int64_t)missile->dy * tics))};
}

/* The shooter stands on the shot's own track, so that it takes the very same steps. */
static void stage_fireball(Cut *cut, const ThingType *kind) {
    const Thing *missile = &cut->about.thing;
    const World *world = cut->about.before;
    bool was_flying = cut->about.move.thing == cut->incident->thing;
    Point last =
        was_flying ? (Point){cut->about.move.x, cut->about.move.y} : (Point){cut->incident->x, cut->incident->y};
    int32_t tics = was_flying ? cut->extent.flight_tics : 0;
    Point first = moved_by(last, missile, -tics);
    Point shooter = {sub(first.x, missile->dx >> 1), sub(first.y, missile->dy >> 1)};
    take_path(cut, shooter, moved_by(last, missile, cut->incident->flags & INCIDENT_EMERGED ? tics + 1 : 1));
    bool is_weapons = kind == &laboratory.types[TYPE_ROCKET] || kind == &laboratory.types[TYPE_PLASMA];
    print_thing(cut, "shooter", is_weapons ? "cyberdemon" : kind->name, shooter);
    Fixed speed = has_fast_monsters(world) ? kind->fast_speed : kind->speed;
    Fixed rise = sub(missile->z, add(sector_of(world, sector_at(cut, shooter))->floor, LAUNCH_HEIGHT));
    buffer_print(&cut->timeline, "at 0 launch %s shooter ", kind->name);
    print_angle(&cut->timeline, exact_heading(speed, missile->dx, missile->dy));
    buffer_add_char(&cut->timeline, ' ');
    print_units(&cut->timeline, tics ? rise / (tics + 1) : 0);
    buffer_add_char(&cut->timeline, '\n');
}

static void stage_bullet(Cut *cut) {
    const TraceStarted *trace = &cut->about.trace;
    Point shooter = {cut->about.thing.x, cut->about.thing.y};
    take_path(cut, shooter, (Point){cut->incident->x, cut->incident->y});
    add_player(cut, shooter);
    buffer_add_text(&cut->timeline, "at 0 hitscan player ");
    print_angle(&cut->timeline, exact_heading(from_units(to_units(trace->range)), trace->dx, trace->dy));
    print_point(&cut->timeline, (Point){trace->slope, trace->range});
    buffer_add_char(&cut->timeline, '\n');
}

/* A thing falls off its ledge while something solid stands in it. */
static bool needs_visitor(const Incident *incident) {
    return incident->kind == INCIDENT_FLICKER || (incident->kind == INCIDENT_SNAP && incident->to < incident->from);
}

static void stage_plane(Cut *cut, const ThingType *kind) {
    const PlaneTried *plane = &cut->about.plane;
    Point place = {cut->incident->x, cut->incident->y};
    list_add_once(&cut->sectors, plane->sector);
    list_add_once(&cut->sectors, sector_at(cut, place));
    take_sectors_at(cut, place, add(kind->radius, cut->extent.margin));
    if (cut->about.bug->type == TYPE_PLAYER)
        add_player(cut, place);
    else
        print_thing(cut, "victim", kind->name, place); /* a name that the page replaces by the type */
    if (cut->about.bug->is_corpse)
        buffer_print(&cut->timeline, "at 0 kill %s\n", cut->has_player ? "player" : "victim");
    Fixed speed = add(magnitude(sub(plane->to, plane->from)), plane->is_snap ? UNIT : 0);
    if (needs_visitor(cut->incident)) /* it must still be moving when they come */
        speed = lesser(speed, magnitude(sub(plane->target, plane->from)) / SCENE_TICS);
    buffer_print(&cut->timeline, "at 0 plane s%d %s %s", plane->sector, plane->is_ceiling ? "ceiling" : "floor",
                 plane->direction == UP ? "up" : "down");
    print_point(&cut->timeline, (Point){speed, plane->target});
    buffer_add_text(&cut->timeline, plane->crushes ? " crush\n" : "\n");
}

/* Where they were, if that is part of the scene and out of the way. */
static void add_onlooker(Cut *cut, Buffer *out, Box bounds) {
    const World *world = cut->about.before;
    const Thing *body = thing_if_any(world, first_player(world));
    bool is_there = body && list_has(&cut->sectors, body->sector) && !body->crosses_lines &&
                    rough_distance(sub(body->x, cut->incident->x), sub(body->y, cut->incident->y)) > 2 * SURROUNDINGS &&
                    body->sector != cut->incident->sector;
    Point home =
        is_there ? (Point){from_units(to_units(body->x)), from_units(to_units(body->y))} : print_booth(out, bounds);
    add_player(cut, home);
    for (int32_t visit = 1; needs_visitor(cut->incident) && visit * VISIT_TICS < SCENE_TICS; visit++) {
        buffer_print(&cut->timeline, "at %d place player", visit * VISIT_TICS);
        print_point(&cut->timeline, visit % 2 ? (Point){cut->incident->x, cut->incident->y} : home);
        buffer_add_char(&cut->timeline, '\n');
    }
}

static bool print_sectors(const Cut *cut, Buffer *out, Box *bounds, Error *error) {
    if (cut->sectors.count > MOST_CUT_SECTORS)
        return fail(error, "it takes in too many sectors for a small scene");
    const World *world = cut->about.before;
    Level level = *world->level;
    level.sectors.items = duplicate(level.sectors.items, (size_t)level.sectors.count, sizeof *level.sectors.items);
    for (int32_t i = 0; i < level.sectors.count; i++) {
        level.sectors.items[i].floor = sector_of(world, i)->floor;
        level.sectors.items[i].ceiling = greater(sector_of(world, i)->ceiling, sector_of(world, i)->floor);
    }
    bool is_printed = print_outlines(out, &level, &cut->sectors, bounds, error);
    free(level.sectors.items);
    return is_printed;
}

static void print_settings(Buffer *out, const Cut *cut, const Review *review, Box bounds) {
    const Bug *bug = cut->about.bug;
    const World *world = cut->about.before;
    Doubt doubt;
    bool is_doubted = find_doubt(review, &doubt) && bug->tic >= doubt.tic;
    buffer_free(&doubt.sign);
    buffer_print(out, "scene %d\ntitle %s at ", FIRST_SCENE_VERSION, bug->map.text);
    print_time(out, bug->level_tic);
    buffer_add_text(out, is_doubted ? " of a demo that may be out of step: " : ": ");
    print_bug(out, bug);
    buffer_add_text(out, "\nrules ");
    rules_print(out, rules_of_complevel(review->playback.game.setup.complevel));
    buffer_print(out, "\nskill %d\n%sblockmap shift %d %d\n\n", world->settings.skill,
                 world->settings.fast ? "fast\n" : "", shift_to_match(bounds.west, world->level->blockmap.x),
                 shift_to_match(bounds.south, world->level->blockmap.y));
}

static bool write_scene(Cut *cut, const Review *review, Buffer *out, Error *error) {
    IncidentKind kind = cut->incident->kind;
    bool is_bullet = kind == INCIDENT_BARRIER || kind == INCIDENT_LOST_WALL;
    int32_t type = laboratory_type_of(cut->about.bug->type);
    if (!is_bullet && (type == NONE || is_shot_type(type) != (kind == INCIDENT_FIREBALL)))
        return fail(error, "scenes have no thing of its kind");
    if (cut->incident->flags & INCIDENT_WRAPPED_ROUND)
        return fail(error, "it happened further out in the void than a scene reaches");
    if (is_bullet)
        stage_bullet(cut);
    else
        (kind == INCIDENT_FIREBALL ? stage_fireball : stage_plane)(cut, &laboratory.types[type]);
    Box bounds;
    Buffer shapes = {0};
    bool is_written = print_sectors(cut, &shapes, &bounds, error);
    if (is_written) {
        print_settings(out, cut, review, bounds);
        buffer_add_text(out, buffer_text(&shapes));
        if (is_bullet || kind == INCIDENT_FIREBALL)
            print_wall(out, cut->about.before->level, cut->incident->line, bounds);
        if (!cut->has_player)
            add_onlooker(cut, out, bounds);
        buffer_print(out, "%s\n%send %d\n", buffer_text(&cut->things), buffer_text(&cut->timeline), SCENE_TICS);
    }
    buffer_free(&shapes);
    return is_written;
}

static bool shows_bug(const void *context, const World *world, const IncidentList *found) {
    (void)world;
    const Incident *meant = context;
    for (int32_t i = 0; i < found->count; i++) {
        const Incident *each = &found->items[i];
        if (each->kind == meant->kind && each->x == meant->x && each->y == meant->y &&
            (meant->kind != INCIDENT_SNAP || (each->to > each->from) == (meant->to > meant->from)))
            return true;
    }
    return false;
}

static bool try_extent(const Circumstances *about, Extent extent, const Review *review, Buffer *scene, Error *error) {
    Cut cut = {*about, &about->bug->incident, .extent = extent};
    Buffer text = {0};
    bool is_cut =
        write_scene(&cut, review, &text, error) && scene_shows_bug(buffer_bytes(&text), shows_bug, cut.incident, error);
    if (is_cut)
        buffer_append(scene, text.data, text.size);
    buffer_free(&text);
    buffer_free(&cut.things);
    buffer_free(&cut.timeline);
    free(cut.sectors.items);
    return is_cut;
}

bool review_cut_out(const Review *review, int32_t number, Buffer *scene, Error *error) {
    if (number < 0 || number >= review->log.bugs.count)
        return fail(error, "the demo has no bug %d", number);
    const Bug *bug = &review->log.bugs.items[number];
    Clip clip;
    Circumstances about;
    World *before = clip_open(&clip, review, bug->tic, 1, error) ? clip_start(&clip) : NULL;
    bool is_found =
        before && (find_circumstances(&about, &clip, before, bug) || fail(error, "it did not happen again"));
    bool is_cut = false;
    for (int i = 0; is_found && !is_cut && i < COUNT_OF(extents); i++)
        is_cut = try_extent(&about, extents[i], review, scene, error);
    world_free(before);
    clip_close(&clip);
    return is_cut;
}
