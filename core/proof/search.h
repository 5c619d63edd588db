/* Finds inputs that bring a bug about in plain sight. It takes any map, and knows nothing of how that was made. */
#ifndef PROOF_SEARCH_H
#define PROOF_SEARCH_H

#include "game/setup.h"
#include "proof/pilot.h"
#include "proof/witness.h"

typedef struct {
    NamedFile iwad;
    Bytes wad;
    GameSetup setup;
    Goal goal;
} Challenge;

/* Plays the routine with each wait that it allows, and appends the demo in which the bug is plainest. The score is 0,
 * and nothing is appended, if it is never seen. */
Sighting search_for_demo(Buffer *demo, const Challenge *challenge, const Routine *routine);
/* Plays the demo from its bytes. The score is 0 if the bug is not seen, the player dies or the game has a warning. */
Sighting watch_demo(Bytes demo, const Challenge *challenge);

#endif
