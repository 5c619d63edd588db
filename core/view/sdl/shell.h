/* The SDL2 window: it presents pictures and turns keys, mouse and touch into what the player wants to do. */
#ifndef VIEW_SDL_SHELL_H
#define VIEW_SDL_SHELL_H

#include "view/renderer.h"

/* For one tic. */
typedef struct {
    int32_t forward, sideways; /* as the `walk` command takes them */
    int32_t turn;              /* tenths of a degree, anticlockwise */
    int32_t shoots, uses;      /* 1 if held, or pressed since the last tic */
    int32_t weapon;            /* the number key pressed since the last tic, from 1 to 7; or 0 */
} Intent;

typedef struct Shell Shell;

/* NULL if SDL cannot open a window; SDL_GetError says why. */
Shell *shell_open(int32_t width, int32_t height);
void shell_close(Shell *shell);
/* The picture must be of the window's size. */
void shell_present(Shell *shell, const Picture *picture, const Palette *palette);
/* Call once for each tic. */
Intent shell_read_intent(Shell *shell);
/* Forgets all that is held or waiting, for when the focus moves. */
void shell_let_go(Shell *shell);

#endif
