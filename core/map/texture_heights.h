/* The heights of a level's textures, which line types 30 and 96 move floors by. */
#ifndef MAP_TEXTURE_HEIGHTS_H
#define MAP_TEXTURE_HEIGHTS_H

#include "map/level.h"
#include "wad/textures.h"

/* Sets first_texture_height and each side's two heights. level_load does it. */
void level_set_texture_heights(Level *level, const Textures *textures);

#endif
