/* Cuts a finding out of its map, as a scene that needs no file: the few sectors concerned, whole and where they were,
 * under a blockmap in the same phase. Triggers become the plane moves that they caused. */
#include "check/report/findings.h"
#include "check/report/outlines.h"
#include "check/report/scene_parts.h"
#include "check/search/access.h"
#include "check/search/search.h"
#include "check/search/shots.h"
#include "scene/scene.h"
#include "sim/physics/move.h"

#include <string.h>

enum { SURROUNDINGS = 48 * UNIT, TICS_AFTER = 50, PATH_STEP = 24 * UNIT, FASTEST = 64 * UNIT };

typedef struct {
    int32_t sector, is_ceiling, target, direction;
} Journey;

typedef struct {
    MapSearch *search;
    const Finding *finding;
    const Sighting *sighting;
    const World *start;
    Thing thing; /* the one concerned, as it was when the bug showed */
    IndexList sectors;
    Buffer timeline;
    LIST(Journey) journeys; /* the latest of each plane */
    int32_t first_tic;      /* of the first action, or NONE */
    int32_t end_tic;
} Cut;

static void take_path(Cut *cut, Point from, Point to) {
    int32_t steps = 1 + rough_distance(sub(to.x, from.x), sub(to.y, from.y)) / PATH_STEP;
    for (int32_t i = 0; i <= steps; i++) {
        Point point = {add(from.x, sub(to.x, from.x) / steps * i), add(from.y, sub(to.y, from.y) / steps * i)};
        sectors_under(cut->search, cut->start, point, PATH_STEP, &cut->sectors);
    }
}

/* Where the scene puts the thing. */
static Point first_place(const Cut *cut) {
    bool walks = cut->finding->kind == FINDING_STUCK_ON_LEDGE;
    return place_of(walks ? thing_of(cut->start, cut->sighting->thing) : &cut->thing);
}

static void choose_sectors(Cut *cut, Fixed margin) {
    const Incident *incident = &cut->sighting->outcome.incident;
    cut->sectors.count = 0;
    list_add_once(&cut->sectors, incident->sector);
    if (is_about_a_thing(cut->finding->kind)) {
        sectors_under(cut->search, cut->start, place_of(&cut->thing), add(cut->thing.radius, margin), &cut->sectors);
        if (cut->finding->kind == FINDING_STUCK_ON_LEDGE)
            take_path(cut, first_place(cut), place_of(&cut->thing));
        return;
    }
    list_add_once(&cut->sectors, line_of(cut->start, incident->line)->front);
    list_add_once(&cut->sectors, line_of(cut->start, incident->line)->back);
    take_path(cut, cut->sighting->plan.stand, (Point){incident->x, incident->y});
}

static void begin_scene_action(Cut *cut, const World *world) {
    if (cut->first_tic == NONE)
        cut->first_tic = world->state.tic;
    buffer_print(&cut->timeline, "at %d ", world->state.tic - cut->first_tic);
}

static bool is_new_journey(Cut *cut, Journey journey) {
    for (int32_t i = 0; i < cut->journeys.count; i++) {
        Journey *known = &cut->journeys.items[i];
        if (known->sector == journey.sector && known->is_ceiling == journey.is_ceiling) {
            bool is_new = memcmp(known, &journey, sizeof journey) != 0;
            *known = journey;
            return is_new;
        }
    }
    LIST_PUSH(cut->journeys, journey);
    return true;
}

static void hear_plane_tried(void *context, const World *world, const Event *event) {
    Cut *cut = context;
    const PlaneTried *tried = &event->plane_tried;
    Journey journey = {tried->sector, tried->is_ceiling, tried->target, tried->direction};
    if (!list_has(&cut->sectors, journey.sector) || !is_new_journey(cut, journey))
        return;
    Fixed step = magnitude(sub(tried->to, tried->from));
    begin_scene_action(cut, world);
    buffer_print(&cut->timeline, "plane s%d %s %s ", journey.sector, journey.is_ceiling ? "ceiling" : "floor",
                 journey.direction == UP ? "up" : "down");
    print_units(&cut->timeline, tried->is_snap ? lesser(step, FASTEST) + UNIT : step);
    buffer_add_char(&cut->timeline, ' ');
    print_units(&cut->timeline, journey.target);
    buffer_add_text(&cut->timeline, tried->crushes ? " crush\n" : "\n");
}

/* Whoever the script kills or moves out of the way is simply left out of the scene. */
static void copy_command(Cut *cut, const World *world, const Command *command) {
    const int32_t *arguments = command->arguments;
    bool is_flicker = cut->finding->kind == FINDING_FLICKER && world->state.tic > 0;
    if (command->kind == COMMAND_HITSCAN || command->kind == COMMAND_LAUNCH) {
        begin_scene_action(cut, world);
        if (command->kind == COMMAND_HITSCAN)
            buffer_add_text(&cut->timeline, "hitscan player ");
        else
            buffer_print(&cut->timeline, "launch %s t%d ", world->defs->types[arguments[0]].name, arguments[1]);
        print_heading(&cut->timeline, cut->sighting->plan.heading);
        buffer_add_char(&cut->timeline, '\n');
    } else if (cut->finding->kind >= FINDING_STUCK && command->kind == COMMAND_STEP) {
        begin_scene_action(cut, world);
        buffer_print(&cut->timeline, "step t%d ", arguments[0]);
        print_units(&cut->timeline, arguments[1]);
        buffer_add_char(&cut->timeline, ' ');
        print_units(&cut->timeline, arguments[2]);
        buffer_add_char(&cut->timeline, '\n');
    } else if (is_flicker && command->kind == COMMAND_KILL) {
        begin_scene_action(cut, world);
        buffer_print(&cut->timeline, "kill t%d\n", cut->sighting->thing);
    } else if (is_flicker && (command->kind == COMMAND_PLACE || command->kind == COMMAND_STEP)) {
        begin_scene_action(cut, world);
        buffer_print(&cut->timeline, "%s player %d %d\n", command_names[command->kind], to_units(arguments[1]),
                     to_units(arguments[2]));
    }
}

static bool record_timeline(Cut *cut, Error *error) {
    Script script = {0};
    const Case *example = &cut->finding->cases[cut->sighting->plan.mode.engine];
    bool is_read = script_parse(&script, buffer_bytes(&example->script), cut->start->level, cut->start->defs, error);
    if (is_read) {
        Runner runner;
        runner_open(&runner, &script, cut->start);
        runner.world->listener = (Listener){hear_plane_tried, cut, EVENT_BIT(EVENT_PLANE_TRIED)};
        for (Step step; runner_step(&runner, &step);)
            copy_command(cut, runner.world, step.command);
        cut->end_tic = runner.world->state.tic - greater(cut->first_tic, 0) + TICS_AFTER;
        runner_close(&runner);
    }
    script_free(&script);
    return is_read;
}

/* Named lines are numbered first, so they keep their order. */
static void print_lines(Buffer *out, Cut *cut, Box bounds) {
    const Level *level = cut->start->level;
    int32_t wall = cut->sighting->outcome.incident.line;
    if (is_about_a_thing(cut->finding->kind)) {
        const FewLines *first = &cut->sighting->plan.exposure.first;
        const IndexList *crossed = lines_under(cut->search, level, box_of(&cut->thing));
        IndexList lines = {0};
        for (int32_t i = 0; i < first->count + crossed->count; i++)
            list_add_once(&lines, i < first->count ? first->items[i] : crossed->items[i - first->count]);
        for (int32_t i = 0; i < lines.count; i++)
            print_named_line(out, level, lines.items[i]);
        free(lines.items);
        return;
    }
    print_wall(out, level, wall, bounds);
}

/* Close by if there is room, and otherwise in a booth. */
static void print_player(Buffer *out, Cut *cut, Box bounds) {
    enum { RINGS = 8, HEADINGS = 16 };
    Point place = cut->sighting->plan.stand;
    bool is_found = cut->sighting->plan.kind == PLAN_BULLET;
    for (int32_t i = 0; !is_found && i < RINGS * HEADINGS; i++) {
        int32_t distance = 2 * to_units(cut->thing.radius) + 48 + i / HEADINGS * 24;
        Angle angle = (Angle)i * (ANGLE_90 / (HEADINGS / 4));
        Clearance there;
        place =
            point_moved(place_of(&cut->thing), to_units(distance * cosine(angle)), to_units(distance * sine(angle)));
        is_found = cut->sighting->plan.kind != PLAN_FIREBALL && can_stand(cut->search, cut->start, place, &there) &&
                   !there.straddles && list_has(&cut->sectors, there.sector) &&
                   there.sector != cut->sighting->outcome.incident.sector;
    }
    if (!is_found)
        place = print_booth(out, bounds);
    buffer_print(out, "thing player player %d %d\n", to_units(place.x), to_units(place.y));
}

static void print_blockmap(Buffer *out, const Cut *cut, Box bounds) {
    Exposure exposure = cut->sighting->plan.exposure;
    const Blockmap *blockmap = cut->start->blockmap;
    exposure.shift_x = (exposure.shift_x + shift_to_match(bounds.west, blockmap->x)) & (BLOCK_UNITS - 1);
    exposure.shift_y = (exposure.shift_y + shift_to_match(bounds.south, blockmap->y)) & (BLOCK_UNITS - 1);
    print_exposure(out, &exposure, "l");
    buffer_add_char(out, '\n');
}

static void print_thing(Buffer *out, const Cut *cut, int32_t id, int32_t type, Point place) {
    buffer_print(out, "thing t%d %d %d %d\n", id, cut->start->defs->types[type].editor_number, to_units(place.x),
                 to_units(place.y));
}

/* With a stuck monster come those that it overlaps. */
static void print_things(Buffer *out, const Cut *cut) {
    print_thing(out, cut, cut->sighting->thing, cut->thing.type, first_place(cut));
    IndexList others = {0};
    if (cut->finding->kind == FINDING_STUCK)
        things_under(cut->search, cut->start, box_of(&cut->thing), cut->sighting->thing, THING_SOLID, &others);
    for (int32_t i = 0; i < others.count; i++) {
        const Thing *other = thing_of(cut->start, others.items[i]);
        if (other->type != TYPE_PLAYER)
            print_thing(out, cut, others.items[i], other->type, place_of(other));
    }
    free(others.items);
}

static bool write_scene(Cut *cut, const MapReport *report, Buffer *out, Error *error) {
    const Mode *mode = &cut->sighting->plan.mode;
    Box bounds;
    Buffer shapes = {0};
    bool is_written =
        (cut->sectors.count <= MOST_CUT_SECTORS || fail(error, "it takes in too many sectors for a small scene")) &&
        print_outlines(&shapes, cut->start->level, &cut->sectors, &bounds, error) && record_timeline(cut, error);
    if (is_written) {
        buffer_print(out, "scene %d\ntitle %s: %s\nrules %s\nskill %d\n", FIRST_SCENE_VERSION, report->name.text,
                     cut->finding->title.data, engine_names[mode->engine], first_skill(mode->skills));
        print_blockmap(out, cut, bounds);
        buffer_print(out, "\n%s", buffer_text(&shapes));
        print_lines(out, cut, bounds);
        print_player(out, cut, bounds);
        if (cut->sighting->thing != NONE)
            print_things(out, cut);
        buffer_print(out, "\n%send %d\n", buffer_text(&cut->timeline), cut->end_tic);
    }
    buffer_free(&shapes);
    return is_written;
}

static bool shows_it_stuck(const Cut *cut, const World *world) {
    const Incident *meant = &cut->sighting->outcome.incident;
    const Thing *monster = thing_of(world, 1);
    bool is_stuck = cut->finding->kind == FINDING_STUCK ||
                    (monster->x == meant->x && monster->y == meant->y && monster->dropoff == meant->to);
    World *copy = is_stuck ? world_copy(world) : NULL;
    for (int direction = 0; direction < DIRECTIONS && is_stuck; direction++) {
        Point step = place_after_step(cut->search, &cut->thing, (Point){0, 0}, direction);
        is_stuck = !step_thing(copy, 1, step.x, step.y);
    }
    world_free(copy);
    return is_stuck;
}

/* The player is the scene's thing 0, and the thing concerned is thing 1. */
static bool shows_finding(const void *context, const World *world, const IncidentList *found) {
    const Finding *finding = ((const Cut *)context)->finding;
    const Sighting *sighting = ((const Cut *)context)->sighting;
    static const IncidentKind incidents[FINDING_KIND_COUNT] = {
        INCIDENT_BLOCKED, INCIDENT_SNAP,      INCIDENT_LEFT_HANGING, INCIDENT_FLICKER,
        INCIDENT_BARRIER, INCIDENT_LOST_WALL, INCIDENT_FIREBALL};
    const Incident *meant = &sighting->outcome.incident;
    if (finding->kind >= FINDING_STUCK)
        return shows_it_stuck(context, world);
    if (finding->kind == FINDING_LEFT_HANGING)
        return thing_of(world, 1)->z == meant->from && sector_of(world, thing_of(world, 1)->sector)->floor == meant->to;
    for (int32_t i = 0; i < found->count; i++) {
        const Incident *each = &found->items[i];
        if (each->kind == incidents[finding->kind] && each->x == meant->x && each->y == meant->y &&
            each->from == meant->from && (finding->kind != FINDING_FIREBALL || each->flags & INCIDENT_EMERGED))
            return true;
    }
    return false;
}

bool check_cut_out(Check *check, int32_t finding, Buffer *scene, Error *error) {
    MapSearch *search = &check->search;
    Cut cut = {search, &check->report.findings.items[finding], lead_of(check, finding), .first_tic = NONE};
    search->work_left = search->options.work_limit;
    const Thing *thing = revisit(search, cut.sighting);
    cut.start = worlds_for(search, cut.sighting->plan.mode)->start;
    if (thing) {
        cut.thing = *thing;
        cut.thing.radius = type_of(cut.start, thing)->radius;
    }
    Buffer text = {0};
    bool is_cut = false;
    /* With some surroundings if possible, and otherwise bare. */
    for (Fixed margin = SURROUNDINGS; margin >= 0 && !is_cut; margin -= SURROUNDINGS) {
        buffer_clear(&text);
        buffer_clear(&cut.timeline);
        cut.journeys.count = 0;
        cut.first_tic = NONE;
        choose_sectors(&cut, margin);
        is_cut = write_scene(&cut, &check->report, &text, error) &&
                 scene_shows_bug(buffer_bytes(&text), shows_finding, &cut, error);
    }
    if (is_cut)
        buffer_append(scene, text.data, text.size);
    buffer_free(&text);
    buffer_free(&cut.timeline);
    free(cut.sectors.items);
    free(cut.journeys.items);
    return is_cut;
}
