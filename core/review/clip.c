#include "review/clip.h"

#include "sim/internal.h"
#include "sim/physics/links.h"
#include "sim/physics/touches.h"

/* `tic` is the game's. The level must not be over. */
static void run_tic_of(const Review *review, World *world, int32_t tic) {
    const Playback *playback = &review->playback;
    PlayedLevel played = {.world = world};
    Warnings repeated = {.count = 0};
    Game game = {&playback->files, &repeated, playback->game.setup, &played, .tic = tic};
    TicInput inputs[MAX_PLAYERS];
    Error fault; /* the world keeps it, and is then over */
    demo_inputs(&playback->demo, tic, inputs);
    if (game_prepare_tic(&game, &fault))
        game_run_tic(&game, inputs, &fault);
}

static bool has_frame(const void *context, const World *world, int32_t frame) {
    const Clip *clip = context;
    return frame <= clip->tics && !level_is_over(world);
}

static void play_frame(const void *context, World *world, int32_t frame) {
    const Clip *clip = context;
    run_tic_of(clip->review, world, clip->first_tic + frame - 1);
}

bool clip_open(Clip *clip, const Review *review, int32_t tic, int32_t tics, Error *error) {
    *clip = (Clip){review, .source = {has_frame, play_frame, clip}};
    if (!review->checkpoints.list.count)
        return fail(error, "no tic of the demo has been played");
    const Visit *visit = visit_at(review, tic);
    int32_t end = visit->first_tic + visit->tics;
    clip->first_tic = greater(lesser(tic, end - 1), visit->first_tic);
    clip->tics = lesser(clamp(tics, 0, MAX_CLIP_TICS), end - clip->first_tic);
    const Playback *playback = &review->playback;
    clip->played = played_level_open(&playback->files, &playback->game.setup, visit->map, visit->first_tic, NULL,
                                     &(Warnings){0}, error);
    return clip->played;
}

World *clip_start(const Clip *clip) {
    int32_t tic;
    World *world = checkpoints_restore(&clip->review->checkpoints, clip->first_tic, clip->played->world, &tic);
    for (; tic < clip->first_tic; tic++)
        run_tic_of(clip->review, world, tic);
    begin_lasting_ids(world);
    return world;
}

void take_bug_rules(World *world, Rules rules) {
    const Rules behind_bugs = RULE_HALVE_BOTH_WAYS | RULE_SKIP_LEADING_ZERO | RULE_WIDE_INTERCEPTS | RULE_TOUCH_LISTS |
                              RULE_UNBLOCKABLE_DESCENT | RULE_NON_SOLID_PASSES | RULE_TORQUE;
    world->settings.rules = (world->settings.rules & ~behind_bugs) | (rules & behind_bugs);
    if (!has_rule(world, RULE_TOUCH_LISTS))
        return;
    /* Vanilla keeps no lists of what each thing touches. */
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (!thing->exists || thing->flags & (THING_NO_SECTOR | THING_NO_BLOCKMAP))
            continue;
        update_touches(world, id, find_crossed_lines(world, box_around(thing->x, thing->y, thing->radius)));
        wake(world, thing->thinker);
    }
}

void clip_close(Clip *clip) {
    played_level_close(clip->played);
    clip->played = NULL;
}
