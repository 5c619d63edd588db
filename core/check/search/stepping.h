/* Makes a monster take steps in a trial. What is seen goes to the trial's outcomes. */
#ifndef CHECK_SEARCH_STEPPING_H
#define CHECK_SEARCH_STEPPING_H

#include "check/search/trial.h"

typedef struct {
    int32_t monster;
    int32_t trigger, lift; /* the one lowers the other */
    int32_t edge;          /* the line between the lift and the ledge */
    Point goal;            /* on the lift, just short of that line */
    int direction;         /* from there on to the ledge */
} Walk;

/* Tries a step in every direction. It is stuck if all fail. */
void show_stuck(Trial *trial, int32_t id);
/* The monster walks to the goal, and on to the ledge as soon as it can. Once the lift is down it tries to leave. */
void walk_onto_ledge(Trial *trial, const Walk *walk);

#endif
