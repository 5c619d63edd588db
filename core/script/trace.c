#include "script/trace.h"

#include <string.h>

/* What a `thing` line shows. */
typedef struct {
    int32_t x, y, z, floor, ceiling, status, health;
} ThingView;

typedef struct {
    Fixed floor, ceiling;
} SectorView;

struct Tracer {
    Runner *runner;
    Buffer *out;
    LIST(ThingView) things; /* as last printed */
    SectorView *sectors;
    int32_t untitled_tic; /* the running tic, until its heading has been printed; else 0 */
};

static ThingView view_of(const Thing *thing) {
    ThingStatus status = thing_status(thing);
    return (ThingView){
        thing->x, thing->y, thing->z, thing->floor, thing->ceiling, status, status == STATUS_ALIVE ? thing->health : 0};
}

static void print_thing(Buffer *out, int32_t id, ThingView view) {
    static const char *const statuses[] = {"exploded", "removed", "gibs",  "corpse",
                                           "flying",   "alive",   "solid", "loose"};
    buffer_print(out, "thing %d %d %d %d %d %d %s", id, view.x, view.y, view.z, view.floor, view.ceiling,
                 statuses[view.status]);
    buffer_print(out, view.status == STATUS_ALIVE ? " %d\n" : "\n", view.health);
}

static void print_sector(Buffer *out, const World *world, int32_t sector) {
    buffer_print(out, "sector %d %d %d\n", sector, sector_of(world, sector)->floor, sector_of(world, sector)->ceiling);
}

void trace_level(Buffer *out, const Level *level) {
    buffer_print(out, "level %s things %d lines %d sectors %d\n", level->name.text, level->things.count,
                 level->lines.count, level->sectors.count);
}

void trace_dump(Buffer *out, const World *world) {
    for (int32_t sector = 0; sector < world->sectors.count; sector++)
        print_sector(out, world, sector);
    for (int32_t id = 0; id < world->things.count; id++)
        if (thing_exists(world, id))
            print_thing(out, id, view_of(thing_of(world, id)));
}

/* The buffer, once the running tic has its heading. */
static Buffer *headed(Tracer *tracer) {
    if (tracer->untitled_tic)
        buffer_print(tracer->out, "tic %d\n", tracer->untitled_tic);
    tracer->untitled_tic = 0;
    return tracer->out;
}

static void hear_plane(void *context, const World *world, const Event *event) {
    (void)world;
    static const char *const results[] = {"ok", "crushed", "pastdest"};
    const PlaneMoved *moved = &event->plane_moved;
    if (moved->is_raw)
        buffer_print(headed(context), "plane %d %s %s\n", moved->sector, moved->is_ceiling ? "ceiling" : "floor",
                     results[moved->result]);
}

static void take_as_shown(Tracer *tracer) {
    const World *world = tracer->runner->world;
    tracer->things.count = 0;
    for (int32_t id = 0; id < world->things.count; id++)
        LIST_PUSH(tracer->things, view_of(thing_of(world, id)));
    for (int32_t sector = 0; sector < world->sectors.count; sector++)
        tracer->sectors[sector] = (SectorView){sector_of(world, sector)->floor, sector_of(world, sector)->ceiling};
}

static void print_sector_changes(Tracer *tracer, World *world) {
    set_sort(&world->changed_sectors);
    for (int32_t i = 0; i < world->changed_sectors.members.count; i++) {
        int32_t sector = world->changed_sectors.members.items[i];
        SectorView view = {sector_of(world, sector)->floor, sector_of(world, sector)->ceiling};
        if (view.floor != tracer->sectors[sector].floor || view.ceiling != tracer->sectors[sector].ceiling)
            print_sector(headed(tracer), world, sector);
        tracer->sectors[sector] = view;
    }
    set_clear(&world->changed_sectors);
}

static void print_thing_changes(Tracer *tracer, World *world) {
    set_sort(&world->changed_things);
    for (int32_t i = 0; i < world->changed_things.members.count; i++) {
        int32_t id = world->changed_things.members.items[i];
        const Thing *thing = thing_of(world, id);
        ThingView view = view_of(thing);
        if (id >= 0 && id < tracer->things.count) {
            ThingView shown = tracer->things.items[id];
            if (!memcmp(&view, &shown, sizeof view))
                continue;
            tracer->things.items[id] = view;
        } else {
            LIST_PUSH(tracer->things, view);
            if (is_shot_type(thing->type))
                buffer_print(headed(tracer), "new %d %s\n", id, type_of(world, thing)->name);
            else
                buffer_print(headed(tracer), "new %d %d\n", id, type_of(world, thing)->editor_number);
        }
        print_thing(headed(tracer), id, view);
    }
    set_clear(&world->changed_things);
}

static void print_hit(Buffer *out, const char *verb, const Hit *hit) {
    if (hit->end == TRACE_HIT_NOTHING)
        buffer_print(out, "%s nothing\n", verb);
    else if (hit->end == TRACE_HIT_SKY)
        buffer_print(out, "%s sky %d\n", verb, hit->line);
    else
        buffer_print(out, "%s %s %d %d %d %d\n", verb, hit->line != NONE ? "line" : "thing",
                     hit->line != NONE ? hit->line : hit->thing, hit->x, hit->y, hit->z);
}

static void print_result(Tracer *tracer, const Step *step) {
    const char *name = command_names[step->command->kind];
    switch (step->command->kind) {
    case COMMAND_STEP:
    case COMMAND_RESPAWN:
        buffer_print(tracer->out, "%s %s\n", name, step->succeeded ? "ok" : "blocked");
        break;
    case COMMAND_REACH:
        buffer_print(tracer->out, "reach %s\n", step->succeeded ? "ok" : "fails");
        break;
    case COMMAND_HITSCAN:
        print_hit(tracer->out, "hit", &step->hit);
        break;
    case COMMAND_USE:
    case COMMAND_AIM:
    case COMMAND_AUTOAIM:
        print_hit(tracer->out, name, &step->hit);
        if (step->hit.end == TRACE_HIT_THING)
            buffer_print(tracer->out, "slope %d\n", step->hit.slope);
        break;
    case COMMAND_DUMP:
        trace_dump(tracer->out, tracer->runner->world);
        break;
    case COMMAND_RESET:
        take_as_shown(tracer);
        break;
    default:
        break;
    }
}

Tracer *tracer_open(Runner *runner, Buffer *out) {
    Tracer *tracer = allocate(1, sizeof *tracer);
    *tracer = (Tracer){.runner = runner, .out = out};
    tracer->sectors = allocate((size_t)runner->world->sectors.count, sizeof *tracer->sectors);
    runner->world->listener = (Listener){hear_plane, tracer, EVENT_BIT(EVENT_PLANE_MOVED)};
    take_as_shown(tracer);
    trace_level(out, runner->world->level);
    return tracer;
}

bool tracer_step(Tracer *tracer) {
    Runner *runner = tracer->runner;
    const Command *command = runner_peek(runner);
    if (!command)
        return false;
    if (!runner->tics_done)
        buffer_print(tracer->out, "> %.*s\n", command->text_size, runner->script->text.data + command->text_start);
    bool runs_tic = command->kind == COMMAND_TIC || command->kind == COMMAND_WALK;
    tracer->untitled_tic = runs_tic ? runner->world->state.tic + 1 : 0;
    Step step;
    runner_step(runner, &step);
    if (step.skipped)
        buffer_add_text(tracer->out, "skip\n");
    else
        print_result(tracer, &step);
    print_sector_changes(tracer, runner->world);
    print_thing_changes(tracer, runner->world);
    return true;
}

void tracer_close(Tracer *tracer) {
    tracer->runner->world->listener = (Listener){0};
    free(tracer->things.items);
    free(tracer->sectors);
    free(tracer);
}

void trace_script(Buffer *out, const Script *script, const World *start) {
    Runner runner;
    runner_open(&runner, script, start);
    Tracer *tracer = tracer_open(&runner, out);
    while (tracer_step(tracer))
        ;
    tracer_close(tracer);
    runner_close(&runner);
}
