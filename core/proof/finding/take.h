/* One try at a demo: a game, the inputs given so far, and the player's simple actions. Each action returns false if it
 * failed or the game cannot go on. */
#ifndef PROOF_FINDING_TAKE_H
#define PROOF_FINDING_TAKE_H

#include "game/game.h"
#include "proof/finding/route.h"
#include "proof/finding/spotter.h"

/* Its parts point at one another, so it must not move. */
typedef struct {
    Game game;
    Warnings warnings;
    int32_t old_warnings; /* from loading the map */
    Spotter spotter;
    LIST(TicInput) inputs;
    Point focus;  /* the player turns to it */
    bool is_over; /* the player died, the level ended, or the game did what a port may not repeat */
    Buffer deeds; /* sentences for the text, one to a line */
} Take;

/* Close it whether or not this succeeds. */
bool take_open(Take *take, const GameFiles *files, const GameSetup *setup, const Brief *brief, Error *error);
void take_close(Take *take);

/* One tic. The turn towards the focus is added to the input. */
bool play_tic(Take *take, TicInput input);
bool stand_still(Take *take, int32_t tics);
bool face(Take *take, Point focus);
/* In a straight line, and keeping the focus. The second stops as soon as it is past. */
bool walk_to(Take *take, Point place);
bool run_past(Take *take, Point place);
bool travel_to(Take *take, Destination destination);
/* Waits until the weapon is ready. */
bool fire_once(Take *take);
/* An entry of THINGS. */
bool shoot_dead(Take *take, int32_t thing);

static inline const World *world_in(const Take *take) {
    return world_of(&take->game);
}

static inline const Thing *body_in(const Take *take) {
    return thing_of(world_in(take), first_player(world_in(take)));
}

#endif
