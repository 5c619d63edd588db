/* What the parts of the renderer share while one picture is drawn. Lengths are map units unless they are rows or
 * columns, which count pixels from the top left. */
#ifndef VIEW_FRAME_H
#define VIEW_FRAME_H

#include "view/looks.h"
#include "view/renderer.h"

#include <math.h>

#define NEAREST_DEPTH (1.0 / 256)

/* A place as the camera sees it. */
typedef struct {
    double right, depth;
} Seen;

/* Rows from top up to, but not including, bottom. */
typedef struct {
    int32_t top, bottom;
} Span;

/* A seg that hides something or carries a see-through texture. */
typedef struct {
    Seen start, along;
    double nearest, farthest;
    const Image *veil; /* the see-through texture, or NULL */
    double veil_top;
    int32_t light;
} Barrier;

/* Where one column passes a barrier. Each column keeps a list of them, from far to near. */
typedef struct {
    int32_t barrier, nearer;
    Span beyond; /* the rows in which things behind it can show */
    Span veiled; /* the rows still to be covered by the see-through texture */
    double depth, texture_x;
} Aperture;

typedef struct {
    Span open;   /* the rows not yet painted */
    Span things; /* as `open`, but narrowed only by changes of height: a sprite's feet may sink into a level floor */
    int32_t farthest, lines_passed;
    double ray;               /* to the right, for each unit of depth */
    double east, north, turn; /* the same ray on the map, and its angle in turns */
} Column;

typedef struct {
    const Image *image;
    Seen at;
    double left, top, width, height; /* the left edge as `at.right`, and the top as a height */
    int32_t light, order;
    bool mirrored, is_bright, is_shadow;
    bool shows_through; /* faintly, where a wall hides it */
} Billboard;

typedef struct {
    const Image *upper, *middle, *lower; /* NULL where the side names none */
    bool is_known;                       /* for good, as none of them cycles */
} SideArt;

typedef struct {
    const Image *floor, *ceiling; /* NULL for the sky */
    bool is_known;
} SectorArt;

struct Renderer {
    const Level *level;
    Art *art;
    const Palette *palette;
    const Image *sky, *blank;
    Box *node_bounds;
    SideArt *side_art;
    SectorArt *sector_art;

    /* For the picture in hand. */
    const Snapshot *snapshot;
    Camera camera;
    Picture picture;
    double sine, cosine;
    double across, upward; /* pixels for each unit, at a depth of one */
    int32_t horizon;
    int32_t open_count;
    Column columns[MAX_PICTURE_SIDE];
    uint32_t row_depths[MAX_PICTURE_SIDE]; /* 16.16: where a plane one unit from the eye meets each row */
    LIST(Barrier) barriers;
    LIST(Aperture) apertures;
    LIST(Billboard) billboards;
    IndexList pending_nodes;
};

/* From 0 up to size. */
static inline double wrapped(double value, int32_t size) {
    double rest = value - floor(value / size) * size;
    return rest >= 0 && rest < size ? rest : 0;
}

static inline Seen seen_at(const Renderer *renderer, double x, double y) {
    double east = x - renderer->camera.x, north = y - renderer->camera.y;
    return (Seen){east * renderer->sine - north * renderer->cosine, east * renderer->cosine + north * renderer->sine};
}

/* The first pixel whose centre is at or past a position, kept within limits. */
static inline int32_t pixel_at(double position, int32_t low, int32_t high) {
    return position <= low ? low : position < high ? (int32_t)ceil(position - 0.5) : high;
}

static inline double screen_x(const Renderer *renderer, Seen point) {
    return renderer->picture.width / 2.0 + point.right * renderer->across / point.depth;
}

static inline int32_t column_at(const Renderer *renderer, Seen point) {
    return pixel_at(screen_x(renderer, point), 0, renderer->picture.width);
}

/* `scale` is upward / depth. */
static inline double screen_y(const Renderer *renderer, double height, double scale) {
    return renderer->horizon - (height - renderer->camera.z) * scale;
}

static inline int32_t row_at(const Renderer *renderer, double height, double scale, Span within) {
    return pixel_at(screen_y(renderer, height, scale), within.top, within.bottom);
}

/* Returns `end` or more if there is none. */
static inline int32_t first_open_column(const Renderer *renderer, int32_t x, int32_t end) {
    while (x < end && renderer->columns[x].open.top >= renderer->columns[x].open.bottom)
        x++;
    return x;
}

/* In sixteenths. */
static inline int32_t light_of(const Renderer *renderer, int32_t sector) {
    const Snapshot *now = renderer->snapshot;
    return (now->is_whole_game ? now->sectors.items[sector].light : renderer->level->sectors.items[sector].light) >> 4;
}

/* paint.c: one column of each kind of surface. `light` is a sector's, in sixteenths. */
const uint8_t *shade_at(const Renderer *renderer, int32_t light, double depth);
void paint_plane(const Renderer *renderer, int32_t x, Span rows, const Image *flat, double height, int32_t light);
void paint_wall(const Renderer *renderer, int32_t x, Span rows, const Image *texture, double texture_x, double top,
                double depth, const uint8_t *shade);
void paint_cutout(const Renderer *renderer, int32_t x, Span rows, const Texel *texels, int32_t count, double top_row,
                  double rows_each, const uint8_t *shade);

/* walls.c: call for each seg from near to far. */
void draw_seg(Renderer *renderer, const Seg *seg);

/* sprites.c: call once the walls are done. */
void draw_sprites(Renderer *renderer);
/* The rows of a column in which something standing at a place can show. */
Span rows_showing(const Renderer *renderer, int32_t x, Seen place);

/* hitboxes.c */
void draw_hitboxes(const Renderer *renderer);

/* foreground.c: call last, if the camera is the viewer's eyes. */
void draw_foreground(const Renderer *renderer);

#endif
