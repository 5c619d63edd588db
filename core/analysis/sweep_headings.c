/* The chance that a projectile passes a wall. It repeats with each tic's travel, so one such stretch is sampled. */
#include "analysis/sweeps.h"

#include "sim/laboratory.h"

enum { WALL_DISTANCE = 256 * UNIT, BISECTIONS = 5, TICS_TO_WALL = 5, CONSOLE_ROUNDING = 2 * UNIT };

static const char room[] = "scene 1\n"
                           "sector room floor 0 ceiling 128 rect -256 -256 256 256\n"
                           "thing player player 0 0\n";

typedef struct {
    const ShootingRange *range;
    const World *start;
    World *world;
    Detector detector;
    Angle heading;
    Fixed advance, radius; /* towards the wall in a tic, with its sign */
} Trial;

static int32_t fire_from(Trial *trial, Fixed offset) {
    World *world = trial->world;
    world_rewind(world, trial->start);
    detector_reset(&trial->detector);
    bool runs_north = trial->range->wall_runs_north;
    place_thing(world, first_player(world), runs_north ? offset : 0, runs_north ? 0 : offset);
    return launch_missile(world, trial->range->missile, first_player(world), trial->heading, 0);
}

/* The phase runs from 0 to 1 over one tic's travel. */
static bool passes(Trial *trial, double phase) {
    Fixed offset = WALL_DISTANCE - trial->radius - (Fixed)(magnitude(trial->advance) * (1 + phase));
    int32_t shot = fire_from(trial, trial->advance < 0 ? -offset : offset);
    for (int tic = 0; tic < TICS_TO_WALL && !trial->detector.found.count; tic++) {
        if (thing_status(thing_of(trial->world, shot)) != STATUS_FLYING)
            break;
        world_tic(trial->world);
    }
    return trial->detector.found.count > 0;
}

/* How much passes of a stretch whose two ends differ. */
static double passing_part(Trial *trial, double passing_end, double failing_end) {
    double start = passing_end;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (passing_end + failing_end) / 2;
        *(passes(trial, middle) ? &passing_end : &failing_end) = middle;
    }
    double edge = (passing_end + failing_end) / 2;
    return edge > start ? edge - start : start - edge;
}

static double chance_at(Trial *trial, Angle heading) {
    trial->heading = heading;
    int32_t id = fire_from(trial, 0);
    const Thing *shot = thing_of(trial->world, id);
    trial->advance = trial->range->wall_runs_north ? shot->dx : shot->dy;
    trial->radius = shot->radius;

    /* Boxes that overlap from tic to tic leave no gap to search for. */
    int32_t samples = magnitude(trial->advance) + CONSOLE_ROUNDING < 2 * trial->radius ? 1 : trial->range->samples;
    double chance = 0, width = 1.0 / samples;
    bool passed = passes(trial, 0);
    for (int32_t i = 0; i < samples; i++) {
        double from = i * width, to = from + width;
        bool next = passes(trial, to);
        if (passed != next)
            chance += passed ? passing_part(trial, from, to) : passing_part(trial, to, from);
        else if (passed)
            chance += width;
        passed = next;
    }
    return chance;
}

void sweep_headings(const ShootingRange *range, float *chances, int32_t count) {
    Scene scene = {0};
    Error error = {0};
    if (!scene_parse(&scene, text_bytes(room), NULL, &error) || !scene_compile(&scene, NULL, &error))
        abort();
    World *start = world_create(scene.level, scene.blockmap, range->settings);
    Trial trial = {.range = range, .start = start, .world = world_copy(start)};
    detector_open(&trial.detector, INCIDENT_BIT(INCIDENT_FIREBALL));
    trial.world->listener = detector_listener(&trial.detector);
    for (int32_t i = 0; i < count; i++)
        chances[i] = (float)chance_at(&trial, (Angle)(((uint64_t)i << 32) / (uint32_t)count));
    detector_close(&trial.detector);
    world_free(trial.world);
    world_free(start);
    scene_free(&scene);
}
