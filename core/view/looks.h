/* Which sprite shows a thing or an effect. Nothing in the laboratory wakes or animates, so most of its things have
 * one frame. The whole game says what each of its own shows. */
#ifndef VIEW_LOOKS_H
#define VIEW_LOOKS_H

#include "view/plain.h"
#include "view/snapshot.h"

typedef struct {
    const char *sprite; /* four letters; NULL if only a figure will do */
    char frame;
    bool is_bright, is_shadow;
    double lift; /* how far it has risen, in map units */
    /* Without the sprite. */
    Figure figure;
    double width, height;
} Look;

/* False if there is nothing to see. */
bool look_of_thing(Look *look, const Snapshot *snapshot, const SeenThing *thing);
bool look_of_effect(Look *look, const Effect *effect, int32_t tic);

#endif
