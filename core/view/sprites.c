/* Draws things, effects and see-through textures from far to near, each column through the apertures before it. */
#include "map/locate.h"
#include "view/frame.h"

/* A crowd can cover the picture any number of times. Past this many, the farthest are left out. */
enum { MAX_LAYERS = 48, NEAREST_SPRITE = 4, WIDEST_REACH = 256, FARTHEST_THROUGH_WALL = 384 };

/* A sprite is flat but its thing is not: a barrier that it stands in front of never cuts it. */
static bool hides(const Barrier *barrier, Seen place) {
    if (barrier->nearest > place.depth || barrier->farthest < place.depth)
        return barrier->farthest < place.depth;
    return (place.right - barrier->start.right) * barrier->along.depth <
           (place.depth - barrier->start.depth) * barrier->along.right;
}

/* The farthest aperture of a column that stands before a place, or NONE. */
static int32_t aperture_before(const Renderer *renderer, int32_t x, Seen place) {
    const Aperture *apertures = renderer->apertures.items;
    int32_t index = renderer->columns[x].farthest;
    while (index != NONE && !hides(&renderer->barriers.items[apertures[index].barrier], place))
        index = apertures[index].nearer;
    return index;
}

static Span rows_beyond(const Renderer *renderer, int32_t aperture) {
    return aperture == NONE ? (Span){0, renderer->picture.height} : renderer->apertures.items[aperture].beyond;
}

Span rows_showing(const Renderer *renderer, int32_t x, Seen place) {
    return rows_beyond(renderer, aperture_before(renderer, x, place));
}

/* Paints the see-through textures of a column that lie beyond one of its apertures, unless they are done. */
static void paint_veils(Renderer *renderer, int32_t x, int32_t until) {
    for (int32_t index = renderer->columns[x].farthest; index != until;) {
        Aperture *aperture = &renderer->apertures.items[index];
        index = aperture->nearer;
        if (aperture->veiled.top >= aperture->veiled.bottom)
            continue;
        const Barrier *barrier = &renderer->barriers.items[aperture->barrier];
        const Image *veil = barrier->veil;
        double scale = renderer->upward / aperture->depth;
        paint_cutout(renderer, x, aperture->veiled,
                     image_column(veil, (int32_t)wrapped(aperture->texture_x, veil->width)), veil->height,
                     screen_y(renderer, barrier->veil_top, scale), scale,
                     shade_at(renderer, barrier->light, aperture->depth));
        aperture->veiled = (Span){0, 0};
    }
}

static void draw_billboard(Renderer *renderer, const Billboard *board) {
    const Image *image = board->image;
    double scale = renderer->upward / board->at.depth, top_row = screen_y(renderer, board->top, scale);
    const uint8_t *shade = board->is_shadow   ? NULL
                           : board->is_bright ? renderer->palette->shades[0]
                                              : shade_at(renderer, board->light, board->at.depth);
    int32_t end = column_at(renderer, (Seen){board->left + board->width, board->at.depth});
    for (int32_t x = column_at(renderer, (Seen){board->left, board->at.depth}); x < end; x++) {
        int32_t aperture = aperture_before(renderer, x, board->at);
        Span rows = rows_beyond(renderer, aperture);
        bool is_hidden = rows.top >= rows.bottom;
        if (is_hidden && !board->shows_through)
            continue;
        double part = (renderer->columns[x].ray * board->at.depth - board->left) / board->width;
        int32_t column = clamp((int32_t)(part * image->width), 0, image->width - 1);
        const Texel *texels = image_column(image, board->mirrored ? image->width - 1 - column : column);
        double rows_each = scale * board->height / image->height;
        if (is_hidden) {
            for (int32_t y = x % 2; y < renderer->picture.height; y += 2)
                paint_cutout(renderer, x, (Span){y, y + 1}, texels, image->height, top_row, rows_each, shade);
            continue;
        }
        paint_veils(renderer, x, aperture);
        paint_cutout(renderer, x, rows, texels, image->height, top_row, rows_each, shade);
    }
}

static bool may_be_in_view(const Renderer *renderer, Seen at) {
    return at.depth >= NEAREST_SPRITE && fabs(at.right) - WIDEST_REACH < -renderer->columns[0].ray * at.depth;
}

/* 0 when it faces the camera, counting anticlockwise round it. */
static int rotation_of(const Renderer *renderer, const SeenThing *thing) {
    double bearing = atan2(renderer->camera.y - in_units(thing->y), renderer->camera.x - in_units(thing->x));
    double turns = (bearing - radians_of(thing->angle)) / FULL_TURN;
    return (int)wrapped(turns * SPRITE_ROTATIONS + 0.5, SPRITE_ROTATIONS);
}

/* A fireball that has jumped into a wall is the bug, so a camera that is nobody's eyes does not lose sight of it. */
static bool shows_through_wall(const Renderer *renderer, const SeenThing *thing, Seen at) {
    return thing->status == STATUS_FLYING && renderer->camera.body == NONE && at.depth < FARTHEST_THROUGH_WALL &&
           !is_inside_map(renderer->level, in_units(thing->x), in_units(thing->y));
}

static void add_billboard(Renderer *renderer, const Look *look, const SeenThing *thing) {
    int32_t sector = level_sector_at(renderer->level, thing->x, thing->y);
    Billboard board = {.at = seen_at(renderer, in_units(thing->x), in_units(thing->y)),
                       .top = in_units(thing->z) + look->lift,
                       .light = light_of(renderer, sector),
                       .order = renderer->billboards.count,
                       .is_bright = look->is_bright,
                       .is_shadow = look->is_shadow};
    board.shows_through = shows_through_wall(renderer, thing, board.at);
    if (look->lift < 0)
        board.top = fmax(board.top, in_units(renderer->snapshot->sectors.items[sector].floor));
    if (look->sprite)
        board.image =
            art_sprite(renderer->art, look->sprite, look->frame, rotation_of(renderer, thing), &board.mirrored);
    board.width = board.image ? board.image->width : look->width;
    board.height = board.image ? board.image->height : look->height;
    board.left = board.at.right - (board.image ? board.image->left : look->width / 2);
    board.top += board.image ? board.image->top : look->figure >= FIGURE_FIRE ? look->height / 2 : look->height;
    if (!board.image)
        board.image = art_figure(renderer->art, look->figure);
    LIST_PUSH(renderer->billboards, board);
}

static void collect_billboards(Renderer *renderer) {
    const Snapshot *snapshot = renderer->snapshot;
    Look look;
    renderer->billboards.count = 0;
    for (int32_t i = 0; i < snapshot->things.count; i++) {
        const SeenThing *thing = &snapshot->things.items[i];
        if (thing->id != renderer->camera.body &&
            may_be_in_view(renderer, seen_at(renderer, in_units(thing->x), in_units(thing->y))) &&
            look_of_thing(&look, snapshot, thing))
            add_billboard(renderer, &look, thing);
    }
    for (int32_t i = 0; i < snapshot->effects.count; i++) {
        const Effect *effect = &snapshot->effects.items[i];
        if (may_be_in_view(renderer, seen_at(renderer, in_units(effect->x), in_units(effect->y))) &&
            look_of_effect(&look, effect, snapshot->tic))
            add_billboard(renderer, &look, &(SeenThing){.x = effect->x, .y = effect->y, .z = effect->z});
    }
}

static int compare_nearest_first(const void *first, const void *second) {
    const Billboard *a = first, *b = second;
    return a->at.depth < b->at.depth ? -1 : a->at.depth > b->at.depth ? 1 : b->order - a->order;
}

/* How many of the billboards, nearest first, can be afforded. */
static int32_t affordable_count(const Renderer *renderer) {
    double width = renderer->picture.width, height = renderer->picture.height, pixels = MAX_LAYERS * width * height;
    int32_t count = 0;
    while (count < renderer->billboards.count && pixels > 0) {
        const Billboard *board = &renderer->billboards.items[count++];
        pixels -= fmin(fabs(board->width) * renderer->across / board->at.depth + 1, width) *
                  fmin(board->height * renderer->upward / board->at.depth + 1, height);
    }
    return count;
}

void draw_sprites(Renderer *renderer) {
    collect_billboards(renderer);
    if (renderer->billboards.count)
        qsort(renderer->billboards.items, renderer->billboards.count, sizeof(Billboard), compare_nearest_first);
    for (int32_t i = affordable_count(renderer); i--;)
        draw_billboard(renderer, &renderer->billboards.items[i]);
    for (int32_t x = 0; x < renderer->picture.width; x++)
        paint_veils(renderer, x, NONE);
}
