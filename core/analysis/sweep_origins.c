/* The outcome for every blockmap origin. One run settles a whole rectangle of them: see grid_slack.h. */
#include "analysis/grid_slack.h"
#include "analysis/sweeps.h"
#include "map/build/blockmap.h"
#include "script/runner.h"

typedef struct {
    Detector detector;
    Listener detecting;
    GridSlack slack;
} Witness;

static void hear(void *context, const World *world, const Event *event) {
    Witness *witness = context;
    if (!slack_is_spent(&witness->slack))
        slack_hear(&witness->slack, world, event);
    detector_hear(&witness->detector, world, event);
}

static Outcome run_on(const Scene *scene, const Blockmap *blockmap, Witness *witness) {
    detector_reset(&witness->detector);
    World *start = world_create(scene->level, blockmap, scene->settings);
    Runner runner;
    runner_open(&runner, &scene->script, start);
    runner.world->listener = (Listener){hear, witness, witness->detecting.kinds | GRID_SLACK_EVENTS};
    IncidentList *found = &witness->detector.found;
    Outcome outcome = 0;
    for (Step step; runner_step(&runner, &step);) {
        if (slack_is_spent(&witness->slack))
            runner.world->listener = witness->detecting; /* lets the simulation take its short cuts again */
        /* Only a crossing can still change, so the rest need not pile up. */
        while (found->count && found->items[found->count - 1].kind != INCIDENT_FIREBALL)
            outcome |= outcome_of(&found->items[--found->count]);
    }
    for (int32_t i = 0; i < found->count; i++)
        outcome |= outcome_of(&found->items[i]);
    runner_close(&runner);
    world_free(start);
    return outcome;
}

static void settle(const Scene *scene, int32_t x, int32_t y, Witness *witness, Outcome *outcomes) {
    if (scene_keeps_blockmap(scene, x, y)) {
        witness->slack = (GridSlack){0}; /* another builder made it, so it says nothing about ours */
        outcomes[y * BLOCK_UNITS + x] = run_on(scene, &scene->level->blockmap, witness);
        return;
    }
    Blockmap blockmap = {0};
    scene_build_blockmap(scene, x, y, &blockmap);
    slack_open(&witness->slack, scene, &blockmap);
    Outcome outcome = run_on(scene, &blockmap, witness);
    blockmap_free(&blockmap);

    AxisSlack across = witness->slack.x, up = witness->slack.y;
    for (int32_t row = greater(y - up.less, 0); row <= lesser(y + up.more, BLOCK_UNITS - 1); row++)
        for (int32_t column = greater(x - across.less, 0); column <= lesser(x + across.more, BLOCK_UNITS - 1); column++)
            if (outcomes[row * BLOCK_UNITS + column] == OUTCOME_UNKNOWN)
                outcomes[row * BLOCK_UNITS + column] = outcome;
}

int32_t sweep_origins(const Scene *scene, Outcome outcomes[ORIGIN_COUNT], int32_t max_runs) {
    Witness witness;
    detector_open(&witness.detector, ALL_INCIDENTS);
    witness.detecting = detector_listener(&witness.detector);
    int32_t runs = 0;
    for (int32_t origin = 0; origin < ORIGIN_COUNT && runs < max_runs; origin++) {
        if (outcomes[origin] == OUTCOME_UNKNOWN) {
            settle(scene, origin % BLOCK_UNITS, origin / BLOCK_UNITS, &witness, outcomes);
            runs++;
        }
    }
    detector_close(&witness.detector);
    return runs;
}
