/* Setting off a line: from where the player stands, or after getting there. */
#ifndef PROOF_FINDING_LINES_H
#define PROOF_FINDING_LINES_H

#include "proof/finding/stances.h"
#include "proof/finding/take.h"

/* Places to start for any of the lines. If they are shut away, these are at the lines that open the way to them, or
 * else nearby, and their own `line` is NONE. */
void add_starts_for_lines(Stances *starts, const Take *take, const IndexList *lines);
/* With a view of the line's front. */
void add_places_near(Stances *starts, const Take *take, int32_t index);

/* The player is at the stance. */
bool set_off(Take *take, const Stance *stance);
/* Any one of them, after any others that open the way. */
bool go_and_set_off(Take *take, const IndexList *lines);
bool is_anything_moving(const World *world);

#endif
