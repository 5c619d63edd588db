/* A copy of Doom's definitions that patches may change. */
#ifndef DEFS_EDITED_H
#define DEFS_EDITED_H

#include "defs/doom.h"

enum { MAX_STATES = 1 << 20, MAX_ADDED_TYPES = 2048 };

typedef struct {
    Defs defs; /* whole once edited_finish has been called */
    LIST(State) states;
    LIST(ThingType) types;
    LIST(Arguments) arguments;
    LIST(SpriteName) sprite_names;
    IndexList added_numbers; /* what patches call the types from PATCHABLE_TYPES on */
} EditedDefs;

/* Of the texts that patches can replace, as they are without one. */
extern const int32_t doom_text_lengths[TEXT_COUNT];

void edited_open(EditedDefs *edited);
/* These add a blank one if need be. The pointer lasts until the next is added; NULL past the limits. */
State *edited_state(EditedDefs *edited, int32_t number);
Arguments *edited_arguments(EditedDefs *edited, State *state);
/* The index of the type that a patch numbers so, from 0; NONE past the limits. */
int32_t edited_type(EditedDefs *edited, int32_t number);
/* Call it once, after the last patch. */
void edited_finish(EditedDefs *edited);
/* It may be zeroed. */
void edited_free(EditedDefs *edited);

#endif
