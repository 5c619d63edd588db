/* Draws a seg. Each column's ray is cut with it; the ceiling and floor on the near side fill the rows up to it, the
 * wall fills its own, and what is left stays open for the segs behind. */
#include "view/frame.h"

enum { MAX_LINES_PER_COLUMN = 1024 };
enum { LINE_SCROLLS_LEFT = 48, LINE_SCROLLS_RIGHT = 85 };

typedef struct {
    double floor, ceiling;
    const Image *floor_flat, *ceiling_flat;
    int32_t light;
} Room;

typedef struct {
    const Image *texture; /* NULL lets the plane behind spread over the gap, which mappers rely on */
    double top;           /* the height of the texture's first row */
} Tier;

typedef struct {
    Barrier barrier;
    Seen ends[2];
    double texture_start, length;
    Room front, back;
    bool is_solid, hides_things;
    Tier upper, middle, lower;
} Wall;

static bool is_named(LumpName name) {
    return name.text[0] && name.text[0] != '-';
}

/* The name that shows now. Only the whole game's surfaces cycle. */
static LumpName shown(const Renderer *renderer, bool is_texture, LumpName name, bool *is_still) {
    int32_t tic = renderer->snapshot->is_whole_game ? renderer->snapshot->tic : 0;
    *is_still &= !animate_name(art_animations(renderer->art), is_texture, &name, tic);
    return name;
}

static const Image *flat_named(Renderer *renderer, LumpName name, bool *is_still) {
    return lump_name_is(name, "F_SKY1") ? NULL : art_flat(renderer->art, shown(renderer, false, name, is_still));
}

static const Image *texture_named(Renderer *renderer, LumpName name, bool *is_still) {
    return is_named(name) ? art_texture(renderer->art, shown(renderer, true, name, is_still)) : NULL;
}

static const SectorArt *art_of_sector(Renderer *renderer, int32_t index) {
    SectorArt *art = &renderer->sector_art[index];
    const Sector *sector = &renderer->level->sectors.items[index];
    if (art->is_known)
        return art;
    art->is_known = true;
    art->floor = flat_named(renderer, sector->floor_flat, &art->is_known);
    art->ceiling = flat_named(renderer, sector->ceiling_flat, &art->is_known);
    return art;
}

static const SideArt *art_of_side(Renderer *renderer, int32_t index) {
    SideArt *art = &renderer->side_art[index];
    const Sidedef *side = &renderer->level->sides.items[index];
    if (art->is_known)
        return art;
    art->is_known = true;
    art->upper = texture_named(renderer, side->upper, &art->is_known);
    art->middle = texture_named(renderer, side->middle, &art->is_known);
    art->lower = texture_named(renderer, side->lower, &art->is_known);
    return art;
}

static Room room_of(Renderer *renderer, int32_t sector) {
    const SeenSector *now = &renderer->snapshot->sectors.items[sector];
    return (Room){in_units(now->floor), in_units(now->ceiling), art_of_sector(renderer, now->floor_texture)->floor,
                  art_of_sector(renderer, sector)->ceiling, light_of(renderer, sector)};
}

static const Image *or_plain(const Renderer *renderer, const Image *texture) {
    return texture ? texture : renderer->blank;
}

static void dress_solid(Renderer *renderer, Wall *wall, const Line *line, const SideArt *art) {
    const Image *texture = or_plain(renderer, art->middle);
    bool stands = line->flags & LINE_LOWER_UNPEGGED;
    wall->middle = (Tier){texture, stands ? wall->front.floor + texture->height : wall->front.ceiling};
    wall->hides_things = true;
}

static void dress_opening(Renderer *renderer, Wall *wall, const Line *line, const Sidedef *side, const SideArt *art) {
    Room *front = &wall->front, *back = &wall->back;
    bool lower_unpegged = line->flags & LINE_LOWER_UNPEGGED;
    if (art->middle) {
        const Image *veil = art_find_texture(renderer->art, shown(renderer, true, side->middle, &(bool){true}));
        wall->barrier.veil = veil = veil ? veil : art_grille(renderer->art);
        wall->barrier.veil_top = side->y_offset + (lower_unpegged ? fmax(front->floor, back->floor) + veil->height
                                                                  : fmin(front->ceiling, back->ceiling));
    }
    /* No wall hangs between two skies. */
    if (!front->ceiling_flat && !back->ceiling_flat)
        front->ceiling = back->ceiling;
    wall->hides_things = front->floor != back->floor || front->ceiling != back->ceiling || back->floor >= back->ceiling;

    bool is_shut = fmin(front->ceiling, back->ceiling) <= fmax(front->floor, back->floor);
    bool ceiling_spreads = !is_shut && back->ceiling > renderer->camera.z;
    bool floor_spreads = !is_shut && back->floor < renderer->camera.z;
    const Image *upper = ceiling_spreads ? art->upper : or_plain(renderer, art->upper);
    const Image *lower = floor_spreads ? art->lower : or_plain(renderer, art->lower);
    if (upper && back->ceiling < front->ceiling)
        wall->upper = (Tier){upper, line->flags & LINE_UPPER_UNPEGGED ? front->ceiling : back->ceiling + upper->height};
    if (lower && back->floor > front->floor)
        wall->lower = (Tier){lower, lower_unpegged ? front->ceiling : back->floor};
}

static void dress(Renderer *renderer, Wall *wall, const Seg *seg) {
    const Level *level = renderer->level;
    const Line *line = &level->lines.items[seg->line];
    const Sidedef *side = &level->sides.items[line->sides[seg->side]];
    const SideArt *art = art_of_side(renderer, line->sides[seg->side]);
    wall->front = room_of(renderer, side->sector);
    wall->is_solid = !(line->flags & LINE_TWO_SIDED) || line->sides[!seg->side] == NONE;
    if (wall->is_solid) {
        dress_solid(renderer, wall, line, art);
    } else {
        wall->back = room_of(renderer, level->sides.items[line->sides[!seg->side]].sector);
        dress_opening(renderer, wall, line, side, art);
    }
    wall->upper.top += side->y_offset;
    wall->middle.top += side->y_offset;
    wall->lower.top += side->y_offset;
    wall->texture_start += side->x_offset;
    if (renderer->snapshot->is_whole_game && seg->side != SIDE_BACK)
        wall->texture_start +=
            renderer->snapshot->tic * ((line->special == LINE_SCROLLS_LEFT) - (line->special == LINE_SCROLLS_RIGHT));
    /* Walls that run north are brighter and those that run east darker, so that corners show. */
    wall->barrier.light = wall->front.light + !line->ray.dx - !line->ray.dy;
}

/* Node builders round the vertices that they add. Moving those back onto the line leaves no cracks. */
static bool place(const Renderer *renderer, Wall *wall, const Seg *seg) {
    const Level *level = renderer->level;
    const Line *line = &level->lines.items[seg->line];
    Point from = level->vertices.items[line->vertices[seg->side]],
          to = level->vertices.items[line->vertices[!seg->side]];
    double x = in_units(from.x), y = in_units(from.y), dx = in_units(to.x) - x, dy = in_units(to.y) - y;
    if ((renderer->camera.x - x) * dy - (renderer->camera.y - y) * dx <= 0)
        return false;
    double squared = dx * dx + dy * dy, parts[2];
    Seen ends[2];
    for (int i = 0; i < 2; i++) {
        Point end = level->vertices.items[seg->vertices[i]];
        parts[i] = ((in_units(end.x) - x) * dx + (in_units(end.y) - y) * dy) / squared;
        ends[i] = seen_at(renderer, x + parts[i] * dx, y + parts[i] * dy);
    }
    wall->texture_start = parts[0] * sqrt(squared);
    wall->length = (parts[1] - parts[0]) * sqrt(squared);
    wall->barrier = (Barrier){.start = ends[0],
                              .along = {ends[1].right - ends[0].right, ends[1].depth - ends[0].depth},
                              .nearest = fmin(ends[0].depth, ends[1].depth),
                              .farthest = fmax(ends[0].depth, ends[1].depth)};
    wall->ends[0] = ends[0];
    wall->ends[1] = ends[1];
    return wall->length > 0 && wall->barrier.farthest > NEAREST_DEPTH;
}

/* The column of one end, or of the point where the wall passes beside the camera. */
static int32_t end_column(const Renderer *renderer, const Wall *wall, int end) {
    Seen point = wall->ends[end], along = wall->barrier.along;
    if (point.depth < NEAREST_DEPTH)
        point = (Seen){point.right + (NEAREST_DEPTH - point.depth) * along.right / along.depth, NEAREST_DEPTH};
    return column_at(renderer, point);
}

static void paint_tier(const Renderer *renderer, int32_t x, Span rows, Tier tier, const Aperture *cut,
                       const uint8_t *shade) {
    paint_wall(renderer, x, rows, tier.texture, cut->texture_x, tier.top, cut->depth, shade);
}

/* Paints the wall in the rows between the near side's planes, and returns those that stay open. */
static Span paint_tiers(const Renderer *renderer, const Wall *wall, int32_t x, Span rows, const Aperture *cut) {
    const uint8_t *shade = shade_at(renderer, wall->barrier.light, cut->depth);
    double scale = renderer->upward / cut->depth;
    if (wall->is_solid) {
        paint_tier(renderer, x, rows, wall->middle, cut, shade);
        return (Span){0, 0};
    }
    if (wall->upper.texture) {
        int32_t edge = row_at(renderer, wall->back.ceiling, scale, rows);
        paint_tier(renderer, x, (Span){rows.top, edge}, wall->upper, cut, shade);
        rows.top = edge;
    }
    if (wall->lower.texture) {
        int32_t edge = row_at(renderer, wall->back.floor, scale, rows);
        paint_tier(renderer, x, (Span){edge, rows.bottom}, wall->lower, cut, shade);
        rows.bottom = edge;
    }
    return rows;
}

static void record(Renderer *renderer, const Wall *wall, Column *column, Aperture *cut) {
    bool is_shut = column->open.top >= column->open.bottom;
    if (is_shut || wall->front.ceiling != wall->back.ceiling)
        column->things.top = column->open.top;
    if (is_shut || wall->front.floor != wall->back.floor)
        column->things.bottom = column->open.bottom;
    renderer->open_count -= is_shut;
    if (!is_shut && !wall->hides_things && !wall->barrier.veil)
        return;
    cut->beyond = column->things;
    cut->veiled = wall->barrier.veil ? column->open : (Span){0, 0};
    column->farthest = renderer->apertures.count;
    LIST_PUSH(renderer->apertures, *cut);
}

static void draw_column(Renderer *renderer, const Wall *wall, int32_t x) {
    Column *column = &renderer->columns[x];
    Seen start = wall->barrier.start, along = wall->barrier.along;
    double part = (column->ray * start.depth - start.right) / (along.right - column->ray * along.depth);
    part = part > 0 ? (part < 1 ? part : 1) : 0;
    double depth = start.depth + part * along.depth;
    Aperture cut = {.barrier = renderer->barriers.count - 1,
                    .nearer = column->farthest,
                    .depth = depth > NEAREST_DEPTH ? depth : NEAREST_DEPTH,
                    .texture_x = wall->texture_start + part * wall->length};

    const Room *front = &wall->front;
    double scale = renderer->upward / cut.depth;
    Span open = column->open;
    int32_t top = row_at(renderer, front->ceiling, scale, open);
    int32_t bottom = row_at(renderer, front->floor, scale, (Span){top, open.bottom});
    paint_plane(renderer, x, (Span){open.top, top}, front->ceiling_flat, front->ceiling, front->light);
    paint_plane(renderer, x, (Span){bottom, open.bottom}, front->floor_flat, front->floor, front->light);
    column->open = paint_tiers(renderer, wall, x, (Span){top, bottom}, &cut);
    if (++column->lines_passed == MAX_LINES_PER_COLUMN)
        column->open = (Span){0, 0};
    record(renderer, wall, column, &cut);
}

/* Mappers draw lines inside one sector to carry a trigger, or to have its floor spread from elsewhere. */
static bool is_invisible(const Wall *wall) {
    const Room *front = &wall->front, *back = &wall->back;
    return !wall->hides_things && !wall->barrier.veil && front->floor_flat == back->floor_flat &&
           front->ceiling_flat == back->ceiling_flat && front->light == back->light;
}

void draw_seg(Renderer *renderer, const Seg *seg) {
    Wall wall = {0};
    if (seg->line == NONE || renderer->level->lines.items[seg->line].sides[seg->side] == NONE ||
        !place(renderer, &wall, seg))
        return;
    int32_t end = end_column(renderer, &wall, 1);
    int32_t first = first_open_column(renderer, end_column(renderer, &wall, 0), end);
    if (first >= end)
        return;
    dress(renderer, &wall, seg);
    if (is_invisible(&wall))
        return;
    LIST_PUSH(renderer->barriers, wall.barrier);
    for (int32_t x = first; x < end; x = first_open_column(renderer, x + 1, end))
        draw_column(renderer, &wall, x);
}
