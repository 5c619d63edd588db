/* What a player sees in front of the world: their weapon, and a line of their health, armour and ammunition. */
#include "map/locate.h"
#include "view/frame.h"

#include <stdio.h>

/* A weapon's place is given on Doom's screen. */
enum { DOOM_ROWS = 200, DOOM_MIDDLE = 160 };
enum { LETTER_SIDE = 5, LETTER_STEP = 6, LINE_ROWS = 9, LINE_COLUMNS = 200, BACKGROUND_SHADE = 22, LOW_HEALTH = 25 };

static const char letters[] = "0123456789AEHLMORTU";
/* Each letter's rows from the top, with the leftmost dot as bit 4. */
static const uint8_t dots[][LETTER_SIDE] = {
    {14, 19, 21, 25, 14}, {4, 12, 4, 4, 14},    {30, 1, 14, 16, 31},  {30, 1, 14, 1, 30},   {18, 18, 31, 2, 2},
    {31, 16, 30, 1, 30},  {14, 16, 30, 17, 14}, {31, 1, 2, 4, 4},     {14, 17, 14, 17, 14}, {14, 17, 15, 1, 14},
    {14, 17, 31, 17, 17}, {31, 16, 30, 16, 31}, {17, 17, 31, 17, 17}, {16, 16, 16, 16, 31}, {17, 27, 21, 17, 17},
    {14, 17, 17, 17, 14}, {30, 17, 30, 18, 17}, {31, 4, 4, 4, 4},     {17, 17, 17, 17, 14},
};

static void draw_weapon(const Renderer *renderer, const Viewer *viewer, const Pose *pose, int32_t light) {
    bool mirrored;
    const Image *image = art_sprite(renderer->art, pose->sprite.letters, pose->frame, 0, &mirrored);
    if (!image)
        return;
    double rows_each = (double)renderer->picture.height / DOOM_ROWS;
    double columns_each = rows_each * renderer->across / renderer->upward;
    double left =
        renderer->picture.width / 2.0 + (in_units(viewer->weapon_x) - image->left - DOOM_MIDDLE) * columns_each;
    double top = (in_units(viewer->weapon_y) - image->top) * rows_each;
    const uint8_t *shade = pose->is_shadow   ? NULL
                           : pose->is_bright ? renderer->palette->shades[0]
                                             : shade_at(renderer, light, 1);
    int32_t end = pixel_at(left + image->width * columns_each, 0, renderer->picture.width);
    for (int32_t x = pixel_at(left, 0, end); x < end; x++) {
        int32_t column = clamp((int32_t)((x + 0.5 - left) / columns_each), 0, image->width - 1);
        paint_cutout(renderer, x, (Span){0, renderer->picture.height},
                     image_column(image, mirrored ? image->width - 1 - column : column), image->height, top, rows_each,
                     shade);
    }
}

static bool has_dot(const char *text, int32_t column, int32_t row) {
    const char *letter = column >= 0 && column < (int32_t)strlen(text) * LETTER_STEP
                             ? strchr(letters, text[column / LETTER_STEP])
                             : NULL;
    return letter && row >= 0 && row < LETTER_SIDE && dots[letter - letters][row] << column % LETTER_STEP & 16;
}

static void draw_status(const Renderer *renderer, const Viewer *viewer) {
    const Picture *picture = &renderer->picture;
    char text[64];
    snprintf(text, sizeof text, "HEALTH %-3d  ARMOUR %-3d  AMMO %-3d", viewer->health, viewer->armour, viewer->ammo);
    int32_t width = (int32_t)strlen(text) * LETTER_STEP;
    if (viewer->ammo == NONE)
        *strstr(text, "AMMO") = 0;
    int32_t size = greater(lesser(picture->width / LINE_COLUMNS, picture->height / (DOOM_ROWS * 2 / 3)), 1);
    int32_t top = picture->height - LINE_ROWS * size;
    int32_t left = (picture->width / size - width) / 2;
    uint8_t ink = palette_nearest(renderer->palette,
                                  viewer->health > LOW_HEALTH ? (Colour){240, 240, 240} : (Colour){255, 120, 120});
    for (int32_t y = greater(top, 0); y < picture->height; y++) {
        uint8_t *row = picture->pixels + y * picture->width;
        for (int32_t x = 0; x < picture->width; x++)
            row[x] = has_dot(text, x / size - left, (y - top) / size - (LINE_ROWS - LETTER_SIDE) / 2)
                         ? ink
                         : renderer->palette->shades[BACKGROUND_SHADE][row[x]];
    }
}

void draw_foreground(const Renderer *renderer) {
    const Viewer *viewer = &renderer->snapshot->viewer;
    int32_t sector =
        level_sector_at(renderer->level, (Fixed)(renderer->camera.x * UNIT), (Fixed)(renderer->camera.y * UNIT));
    for (WeaponLayer layer = 0; layer < LAYER_COUNT; layer++)
        draw_weapon(renderer, viewer, &viewer->weapon[layer], light_of(renderer, sector));
    draw_status(renderer, viewer);
}
