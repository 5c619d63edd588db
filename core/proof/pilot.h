/* Turns a routine, which says what the player is to do, into inputs that a keyboard and mouse could give. */
#ifndef PROOF_PILOT_H
#define PROOF_PILOT_H

#include "sim/world.h"

typedef enum {
    TASK_WAIT,        /* for `amount` tics */
    TASK_WAIT_CHOSEN, /* for as long as the search chooses */
    TASK_LOOK,        /* at the spot, and keep looking at it */
    TASK_TURN,        /* to the spot, and then keep that facing */
    TASK_WALK,        /* to the spot, and stop */
    TASK_RUN,
    TASK_PRESS, /* the buttons in `amount`, for one tic */
    TASK_KILL,  /* the thing that is entry `amount` of THINGS */
} TaskKind;

typedef struct {
    TaskKind kind;
    int32_t amount;
    Point spot;
} Task;

typedef struct {
    LIST(Task) tasks;
    int32_t longest_wait, wait_step; /* that the search may choose; both 0 if there is no choice */
} Routine;

/* Set the first two and zero the rest. */
typedef struct {
    const Routine *routine;
    int32_t chosen_wait;
    int32_t task, tics_in_task;
    bool is_looking;
    Point focus;
} Pilot;

/* In steps of TURN_STEP, to the left. */
int32_t turn_to(const Thing *body, Point spot);
/* Asks for a speed that falls with the distance left. Returns whether there is any way still to go. */
bool head_for(const Thing *body, Point spot, bool runs, TicInput *input);
/* That entry of THINGS, or NULL if it is dead or gone. */
const Thing *living_thing(const World *world, int32_t entry);
/* The input for the next tic. False when the routine is done. */
bool pilot_steer(Pilot *pilot, const World *world, TicInput *input);

#endif
