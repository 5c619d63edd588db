/* What a player can no longer reach while a map is broken. */
#ifndef CHECK_IMPACT_LOSSES_H
#define CHECK_IMPACT_LOSSES_H

#include "check/impact/playthrough.h"

/* Least first. */
typedef enum { LOST_NOTHING, LOST_ITEMS, LOST_KILLS, LOST_SECRETS, LOST_SECRET_EXIT, LOST_KEY, LOST_EXIT } LossKind;

typedef enum { DOUBT_NONE, DOUBT_MONSTERS_MOVE, DOUBT_UNTRIED, DOUBT_TRICKS, DOUBT_NO_WAY } LossDoubt;

/* The worst kind of loss, and how many there are of it. */
typedef struct {
    LossKind kind;
    int32_t count;
    int32_t first; /* thing or sector, or NONE for an exit */
    LossDoubt doubt;
    bool can_kill_cause, can_pick_up_cause;
} Loss;

typedef struct {
    Routes routes;
    Playthrough sound[SKILL_COUNT + 1]
                     [2]; /* of the map with no bugs, by skill and uses_tricks; made when first needed */
} MapWays;

/* False if the search's work ran out. Close them either way. */
bool ways_open(MapWays *ways, MapSearch *search);
/* The mode must be one of the search's, in its target engine. */
const Playthrough *sound_playthrough(MapWays *ways, Mode mode, bool uses_tricks);
Loss find_loss(MapWays *ways, Mode mode, const Breakage *breakage);
void ways_close(MapWays *ways);

#endif
