#include "view/sdl/shell.h"

#include <SDL.h>

typedef enum { GO_FORWARD, GO_BACK, GO_LEFT, GO_RIGHT, TURN_LEFT, TURN_RIGHT, RUN, SHOOT, USE, CONTROL_COUNT } Control;

/* By position, so that they keep their shape on any layout. */
static const SDL_Scancode keys[CONTROL_COUNT][2] = {
    [GO_FORWARD] = {SDL_SCANCODE_W, SDL_SCANCODE_UP},     [GO_BACK] = {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    [GO_LEFT] = {SDL_SCANCODE_A, SDL_SCANCODE_COMMA},     [GO_RIGHT] = {SDL_SCANCODE_D, SDL_SCANCODE_PERIOD},
    [TURN_LEFT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_KP_4}, [TURN_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_SCANCODE_KP_6},
    [RUN] = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},   [SHOOT] = {SDL_SCANCODE_F, SDL_SCANCODE_RETURN},
    [USE] = {SDL_SCANCODE_E, SDL_SCANCODE_SPACE},
};

/* Doom's own speeds, walking and running. A turn starts slowly, for fine aim. */
static const int32_t forward_speeds[] = {25, 50}, sideways_speeds[] = {24, 40}, turn_speeds[] = {35, 70};
enum { SLOW_TURN = 15, SLOW_TURN_TICS = 6 };
/* A drag turns by its motion, and walks by how far it is above where it began. In pixels of the window. */
enum { TURN_PER_PIXEL = 3, TAP_SLOP = 8, WALK_FROM = 30, RUN_FROM = 110 };

struct Shell {
    SDL_Window *window;
    bool pressed[CONTROL_COUNT]; /* since the last tic, so that no tap is lost */
    int32_t tics_turning, weapon;
    bool is_dragging, has_moved;
    SDL_Point grab, pointer;
    int32_t dragged_right;
};

Shell *shell_open(int32_t width, int32_t height) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    /* Otherwise SDL listens on the whole page, and no text field works. */
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    /* A title would replace the page's. */
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) ? NULL : SDL_CreateWindow(NULL, 0, 0, width, height, 0);
    if (!window)
        return NULL;
    SDL_StopTextInput();
    Shell *shell = allocate(1, sizeof *shell);
    shell->window = window;
    return shell;
}

void shell_close(Shell *shell) {
    if (!shell)
        return;
    SDL_DestroyWindow(shell->window);
    SDL_Quit();
    free(shell);
}

void shell_present(Shell *shell, const Picture *picture, const Palette *palette) {
    SDL_Surface *surface = SDL_GetWindowSurface(shell->window);
    if (!surface || surface->format->BytesPerPixel != sizeof(uint32_t) || surface->w != picture->width ||
        surface->h != picture->height)
        return;
    uint32_t colours[PALETTE_COLOURS];
    for (int i = 0; i < PALETTE_COLOURS; i++)
        colours[i] =
            SDL_MapRGB(surface->format, palette->colours[i].red, palette->colours[i].green, palette->colours[i].blue);
    for (int32_t y = 0, width = picture->width; y < picture->height; y++) {
        uint32_t *to = (uint32_t *)((uint8_t *)surface->pixels + y * surface->pitch);
        const uint8_t *from = picture->pixels + y * width;
        for (int32_t x = 0; x < width; x++)
            to[x] = colours[from[x]];
    }
    SDL_UpdateWindowSurface(shell->window);
}

/* SDL reports a finger as a mouse too. */
static void follow_pointer(Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION && shell->is_dragging) {
        shell->has_moved |= abs(event->motion.x - shell->grab.x) + abs(event->motion.y - shell->grab.y) > TAP_SLOP;
        if (shell->has_moved) {
            shell->dragged_right += event->motion.x - shell->pointer.x;
            shell->pointer = (SDL_Point){event->motion.x, event->motion.y};
        }
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        shell->pressed[USE] = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        shell->grab = shell->pointer = (SDL_Point){event->button.x, event->button.y};
        shell->is_dragging = true;
        shell->has_moved = false;
    } else if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT) {
        shell->pressed[SHOOT] |= shell->is_dragging && !shell->has_moved;
        shell->is_dragging = false;
    }
}

static void read_controls(Shell *shell, bool is_on[CONTROL_COUNT]) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        follow_pointer(shell, &event);
        if (event.type == SDL_KEYDOWN && !event.key.repeat && event.key.keysym.scancode >= SDL_SCANCODE_1 &&
            event.key.keysym.scancode <= SDL_SCANCODE_7)
            shell->weapon = (int32_t)event.key.keysym.scancode - SDL_SCANCODE_1 + 1;
        for (int i = 0; i < CONTROL_COUNT && event.type == SDL_KEYDOWN; i++)
            shell->pressed[i] |= event.key.keysym.scancode == keys[i][0] || event.key.keysym.scancode == keys[i][1];
    }
    const uint8_t *held = SDL_GetKeyboardState(NULL);
    for (int i = 0; i < CONTROL_COUNT; i++) {
        is_on[i] = shell->pressed[i] || held[keys[i][0]] || held[keys[i][1]];
        shell->pressed[i] = false;
    }
}

Intent shell_read_intent(Shell *shell) {
    bool is_on[CONTROL_COUNT];
    shell->weapon = 0;
    read_controls(shell, is_on);
    int32_t pushed = shell->is_dragging ? shell->grab.y - shell->pointer.y : 0;
    int32_t ahead = (is_on[GO_FORWARD] || pushed > WALK_FROM) - (is_on[GO_BACK] || pushed < -WALK_FROM);
    int32_t turning = is_on[TURN_LEFT] - is_on[TURN_RIGHT];
    bool runs = is_on[RUN] || abs(pushed) > RUN_FROM;
    shell->tics_turning = turning ? shell->tics_turning + 1 : 0;
    int32_t turn = turning * (shell->tics_turning <= SLOW_TURN_TICS ? SLOW_TURN : turn_speeds[runs]);
    turn -= shell->dragged_right * TURN_PER_PIXEL;
    shell->dragged_right = 0;
    return (Intent){ahead * forward_speeds[runs],
                    (is_on[GO_RIGHT] - is_on[GO_LEFT]) * sideways_speeds[runs],
                    turn,
                    is_on[SHOOT],
                    is_on[USE],
                    shell->weapon};
}

void shell_let_go(Shell *shell) {
    SDL_ResetKeyboard();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    *shell = (Shell){.window = shell->window};
}
