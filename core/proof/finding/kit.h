/* What the player is given, as things that lie at the start. */
#ifndef PROOF_FINDING_KIT_H
#define PROOF_FINDING_KIT_H

#include "proof/finding/brief.h"
#include "proof/finding/port_files.h"

/* A guarded player also gets the keys of the map's doors. */
typedef enum { UNGUARDED, ARMOURED, INVULNERABLE } Guard;

typedef struct {
    uint32_t keys;      /* KEY_BITS */
    uint32_t door_keys; /* that any door of the map takes */
    int32_t health;     /* of all that must be killed */
} Needs;
typedef LIST(Needs) NeedsList;

/* Replaces them with those of each recipe, in a game that has not begun. */
void list_needs(NeedsList *needs, const Brief *brief, const World *world);
void add_kit(MapThings *things, MapThing start, Needs needs, Guard guard);
/* "a red keycard", for a thing that add_kit gave. */
const char *name_in_kit(const MapThing *thing);

#endif
