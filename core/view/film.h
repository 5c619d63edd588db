/* Runs a script for the camera: to a given tic, keeping what there is to see. */
#ifndef VIEW_FILM_H
#define VIEW_FILM_H

#include "analysis/incidents.h"
#include "script/runner.h"
#include "view/snapshot.h"

enum { LAST_TIC = INT32_MAX };

/* Takes the moment after that many tics and the commands that follow them, or else the end. */
void film_moment(Snapshot *snapshot, const Script *script, const World *start, int32_t tic);
/* False if the script shows no bug. */
bool film_first_incident(Incident *incident, const Script *script, const World *start);

#endif
