/* The four letters that name each sprite's pictures. Patches may change them; play never asks. */
#ifndef DEFS_SPRITE_NAMES_H
#define DEFS_SPRITE_NAMES_H

#include "defs/edited.h"

/* All zero if it has none. */
SpriteName sprite_name(const Defs *defs, int32_t sprite);
/* The number of the sprite that had this name before any patch, or NONE. */
int32_t sprite_first_named(const char *letters);
/* A number out of range is ignored. */
void rename_sprite(EditedDefs *edited, int32_t sprite, const char *letters);

#endif
