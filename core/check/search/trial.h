/* One run from a fresh level. Every action goes through its script's text, so the script that a finding carries is
 * what was run. A search has one trial, which each start wipes. */
#ifndef CHECK_SEARCH_TRIAL_H
#define CHECK_SEARCH_TRIAL_H

#include "check/search/costs.h"
#include "check/search/observer.h"
#include "check/search/plane_log.h"
#include "check/search/worlds.h"

enum { MOST_PULLS = 2, OF_MOVERS = INCIDENT_BIT(INCIDENT_BLOCKED) | INCIDENT_BIT(INCIDENT_SNAP) };

typedef struct {
    int32_t tic;
    size_t end; /* in Trial.commands */
} CommandMark;

typedef struct Trial {
    MapSearch *search;
    Mode mode;
    Runner *runner;
    World *world;
    Observer observer;
    Step step; /* of the latest command */
    Buffer commands;
    LIST(CommandMark) marks;
    int32_t last_tic;    /* no tic after this one is run */
    int32_t first_mover; /* the earlier ones are not waited for */
    int64_t tic_cost;    /* or 0 if it must be estimated again */
    bool is_modelled;    /* the reference engine lacks one of the commands */
    bool has_forces;     /* conveyors are running */

    /* The caller may set one of these for a trial. Neither is wiped. */
    PlaneLog *log;                  /* is told of the movers that Boom's lines and bosses start */
    const PlaneLog *planes_instead; /* is played in place of those */
    int32_t pulls, pull_tics[MOST_PULLS];
    int32_t next_start; /* in planes_instead */
} Trial;

Trial *trial_open(MapSearch *search);
void trial_close(Trial *trial);

/* Rewinds, and watches for those INCIDENT_BITs. */
Trial *trial_start(MapSearch *search, Mode mode, uint32_t kinds);
/* The same, in worlds of the caller's own that begin later than a fresh level. Its script is then of no use. */
Trial *trial_resume(MapSearch *search, Mode mode, TrialWorlds *worlds, uint32_t kinds);
/* Runs one command other than `tic`. */
void trial_do(Trial *trial, const char *format, ...) PRINTF_LIKE(2);
void trial_place(Trial *trial, int32_t id, Point place);
/* False, having run nothing, at last_tic or once the search's work is spent. */
bool trial_tic(Trial *trial);
/* Runs that many tics, and lets the observer digest each. */
void trial_wait(Trial *trial, int32_t tics);
/* Sets off one of the search's triggers that moves planes. */
void trial_set_off(Trial *trial, int32_t index);
/* After that, runs until nothing new can follow. */
void trial_settle(Trial *trial);
/* Both. */
void trial_pull(Trial *trial, int32_t index);
/* Appends the script of the run up to the end of that tic. */
void trial_print_script(const Trial *trial, int32_t tic, Buffer *out);

#endif
