#include "proof/pilot.h"

#include "game/demo_writer.h"
#include "sim/things.h"

enum { FASTEST_TURN = 3, LONGEST_MOVE = 3 * TICS_PER_SECOND, LONGEST_FIGHT = 14 * TICS_PER_SECOND };
enum { WALK_FORWARD = 25, WALK_SIDEWAYS = 24, RUN_FORWARD = 50, RUN_SIDEWAYS = 40, INPUT_PER_THRUST = 32 };

int32_t turn_to(const Thing *body, Point spot) {
    enum { STEP = TURN_STEP << FRACTION_BITS };
    Angle left = direction_of(sub(spot.x, body->x), sub(spot.y, body->y)) - body->angle;
    return (int32_t)(left + STEP / 2) >> 24;
}

bool head_for(const Thing *body, Point spot, bool runs, TicInput *input) {
    Point way = {sub(spot.x, body->x), sub(spot.y, body->y)};
    Point thrust = rotated((Point){way.x / 4 - body->dx, way.y / 4 - body->dy}, 0 - body->angle);
    int32_t forward = runs ? RUN_FORWARD : WALK_FORWARD, sideways = runs ? RUN_SIDEWAYS : WALK_SIDEWAYS;
    input->forward = (int8_t)clamp(thrust.x / (UNIT / INPUT_PER_THRUST), -forward, forward);
    input->sideways = (int8_t)clamp(-thrust.y / (UNIT / INPUT_PER_THRUST), -sideways, sideways);
    return rough_distance(way.x, way.y) > UNIT || rough_distance(body->dx, body->dy) > UNIT / 8;
}

const Thing *living_thing(const World *world, int32_t entry) {
    for (int32_t id = 0; id < world->things.count; id++) {
        const Thing *thing = thing_of(world, id);
        if (thing->exists && thing->map_thing == entry && thing->health > 0)
            return thing;
    }
    return NULL;
}

/* Only the first shot of a burst is true, so the trigger is let go between shots. */
static bool fight(Pilot *pilot, const World *world, const Thing *body, int32_t entry, TicInput *input) {
    const Thing *prey = living_thing(world, entry);
    if (!prey)
        return false;
    const Player *player = &world->state.players[0];
    pilot->is_looking = true;
    pilot->focus = (Point){prey->x, prey->y};
    bool is_ready = player->sprites[LAYER_WEAPON].state == weapon_of(world, player)->ready_state;
    input->buttons =
        !turn_to(body, pilot->focus) && (is_ready || player->weapon == WEAPON_CHAINGUN) ? BUTTON_ATTACK : 0;
    return pilot->tics_in_task < LONGEST_FIGHT;
}

/* Returns false, and gives no input, if the task is done. */
static bool work_at(Pilot *pilot, const World *world, const Task *task, TicInput *input) {
    const Thing *body = thing_of(world, first_player(world));
    switch (task->kind) {
    case TASK_WAIT:
        return pilot->tics_in_task < task->amount;
    case TASK_WAIT_CHOSEN:
        return pilot->tics_in_task < pilot->chosen_wait;
    case TASK_LOOK:
    case TASK_TURN: {
        bool is_turning = turn_to(body, task->spot) && pilot->tics_in_task < LONGEST_MOVE;
        pilot->is_looking = is_turning || task->kind == TASK_LOOK;
        pilot->focus = task->spot;
        return is_turning;
    }
    case TASK_PRESS:
        input->buttons = (uint8_t)task->amount;
        return !pilot->tics_in_task;
    case TASK_KILL:
        return fight(pilot, world, body, task->amount, input);
    default:
        return head_for(body, task->spot, task->kind == TASK_RUN, input) && pilot->tics_in_task < LONGEST_MOVE;
    }
}

bool pilot_steer(Pilot *pilot, const World *world, TicInput *input) {
    for (; pilot->task < pilot->routine->tasks.count; pilot->task++, pilot->tics_in_task = 0) {
        *input = (TicInput){0};
        if (!work_at(pilot, world, &pilot->routine->tasks.items[pilot->task], input))
            continue;
        int32_t turn = pilot->is_looking ? turn_to(thing_of(world, first_player(world)), pilot->focus) : 0;
        input->turn = (int16_t)(clamp(turn, -FASTEST_TURN, FASTEST_TURN) * TURN_STEP);
        pilot->tics_in_task++;
        return true;
    }
    return false;
}
