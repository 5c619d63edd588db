/* Watches a game for a finding's fault. On a mapper's own map it cannot always be put in plain sight, so this notes
 * that it happened, and then how much of it the player saw. */
#ifndef PROOF_FINDING_SPOTTER_H
#define PROOF_FINDING_SPOTTER_H

#include "proof/finding/brief.h"
#include "proof/screen.h"

typedef enum { FAULT_ABSENT, FAULT_UNSEEN, FAULT_SEEN_LATER, FAULT_SEEN } Showing;

/* Tics count from the start of the demo, as GAMETIC does. */
typedef struct {
    Showing showing;
    int32_t tic, seen_tic;
    Incident incident; /* of a thing left hanging, `from` is its height and `to` the floor's */
    int32_t type;      /* of the incident's thing */
    Point player;      /* where the player then stood */
    Glimpse where;
    bool sees_plane; /* of a jam: what is seen is the plane, and not what blocks it */
} Spotted;

typedef struct {
    const Brief *brief;
    Spotted spotted;
    Detector detector;
    bool is_pending; /* a block that has yet to prove a jam, or a fireball that has yet to come out */
    int32_t subject; /* the goal's thing in this world, or NONE */
    int32_t seen_tics;
} Spotter;

/* Becomes the world's listener, so it must not move. */
void spotter_open(Spotter *spotter, const Brief *brief, World *world);
/* After each tic. */
void spotter_look(Spotter *spotter, const World *world);
void spotter_close(Spotter *spotter);
/* Whether the thing is where the fault needs it. */
bool has_arrived(const Spotter *spotter, const World *world);

/* What is worth looking at, before the fault or after it: the thing, or for a jam the nearest edges of the plane too.
 * Returns how many, which is 0 once nothing shows that it happened. */
enum { MOST_SIGHTS = 8 };
int32_t list_sights(const Spotter *spotter, const World *world, Place sights[MOST_SIGHTS]);

#endif
