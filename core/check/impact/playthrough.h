/* Plays a map on paper: from the start, the player goes wherever is open, sets off all that is within reach, and takes
 * each key. A plane is then taken to be at whichever of its heights suits, and nothing ever closes for good. Lengths
 * are whole units. */
#ifndef CHECK_IMPACT_PLAYTHROUGH_H
#define CHECK_IMPACT_PLAYTHROUGH_H

#include "check/impact/moves.h"

/* A plane that gets no further than a height. */
typedef struct {
    int32_t sector;
    Plane plane;
    Direction direction;
    int32_t height;
} Jam;

/* What one thing's bugs do to the map. */
typedef struct {
    int32_t thing;
    Point place; /* a teleporter may have taken it there */
    const Jam *jams;
    int32_t jam_count;
    bool is_misplaced; /* it rests on the ledge's floor, or with no ledge stays at z */
    int32_t ledge, z;
    bool is_out_of_reach, cannot_walk, is_buried;
} Breakage;

typedef struct {
    int32_t low, high; /* its floor */
    int32_t ride;      /* the highest that its floor carries the player up to */
    int32_t ceiling;
} SectorRange;

enum { EXITS_NORMALLY = 1, EXITS_SECRETLY = 2, UNREACHED = INT32_MIN };

typedef struct {
    Routes *routes;
    Mode mode;
    /* Strafes to jump further, bumps items, catches any floor at its top, and has monsters and dolls cross lines. */
    bool uses_tricks;
    const Breakage *breakage; /* or NULL */

    const World *start;
    SectorRange *sectors;
    int32_t *feet;     /* by zone: the highest that the player can stand there, or UNREACHED */
    uint8_t *exposure; /* by zone: see exposure.h */
    bool *is_done;     /* by action */
    uint32_t keys, exits;
    IndexList waiting; /* zones to go on from */
    bool *is_waiting;
} Playthrough;

/* Set the first four fields. With a finder, it fills in the moves of each action that it sets off. */
void play_through(Playthrough *play, MoveFinder *finder);
void playthrough_free(Playthrough *play);

/* The floor at its lowest and highest, and the ceiling at its highest. */
static inline SectorRange range_of_zone(const Playthrough *play, int32_t zone) {
    const Zones *zones = &play->routes->zones;
    SectorRange whole = {INT16_MIN, INT16_MIN, INT16_MIN, INT16_MAX};
    for (int32_t i = zones->list.items[zone].sectors.first; i < zones->list.items[zone].sectors.end; i++) {
        const SectorRange *range = &play->sectors[zones->sectors.items[i]];
        whole.low = greater(whole.low, range->low);
        whole.high = greater(whole.high, range->high);
        whole.ceiling = lesser(whole.ceiling, range->ceiling);
    }
    return whole;
}

static inline int32_t player_height(const Playthrough *play) {
    return to_units(play->start->defs->types[TYPE_PLAYER].height);
}

#endif
