/* Writes a picture as a PNG with a palette. */
#ifndef VIEW_PNG_H
#define VIEW_PNG_H

#include "view/renderer.h"

/* Appends the file. False if there was no memory to compress it. */
bool png_write(Buffer *out, const Picture *picture, const Palette *palette);

#endif
