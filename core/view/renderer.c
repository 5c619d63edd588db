/* Sets up a picture and walks the node tree from near to far, until every column is shut. */
#include "map/finish.h"
#include "view/frame.h"

#define TALL_PIXEL 1.2
#define UPWARD_PER_ROW 0.8 /* Doom's 160 for 200 rows */

enum { SECOND_SKY_FROM_MAP = 12, THIRD_SKY_FROM_MAP = 21 };

static void box_join(Box *box, Box other) {
    *box = (Box){lesser(box->west, other.west), greater(box->east, other.east), lesser(box->south, other.south),
                 greater(box->north, other.north)};
}

static Box subsector_bounds(const Level *level, const Subsector *subsector) {
    Box box = EMPTY_BOX;
    for (int32_t i = 0; i < 2 * subsector->seg_count; i++) {
        Point point = level->vertices.items[level->segs.items[subsector->first_seg + i / 2].vertices[i % 2]];
        box_join(&box, box_around(point.x, point.y, 0));
    }
    return box;
}

/* Listing parents before children, then going backwards, needs no recursion however deep the tree. */
static Box *bound_nodes(const Level *level) {
    Box *bounds = allocate(level->nodes.count, sizeof *bounds);
    IndexList order = {0};
    if (level->nodes.count)
        LIST_PUSH(order, level->nodes.count - 1);
    for (int32_t i = 0; i < 2 * order.count; i++) {
        int32_t child = level->nodes.items[order.items[i / 2]].children[i % 2];
        if (child >= 0)
            LIST_PUSH(order, child);
    }
    while (order.count--) {
        int32_t node = order.items[order.count];
        bounds[node] = EMPTY_BOX;
        for (int side = 0; side < 2; side++) {
            int32_t child = level->nodes.items[node].children[side];
            box_join(&bounds[node],
                     child >= 0 ? bounds[child] : subsector_bounds(level, &level->subsectors.items[~child]));
        }
    }
    free(order.items);
    return bounds;
}

static LumpName sky_of(const Level *level) {
    LumpName name = lump_name("SKY1");
    int later = (level->map_number >= SECOND_SKY_FROM_MAP) + (level->map_number >= THIRD_SKY_FROM_MAP);
    name.text[3] = (char)(level->is_episodic ? level->name.text[1] : '1' + later);
    return name;
}

Renderer *renderer_create(const Level *level, Art *art) {
    Renderer *renderer = allocate(1, sizeof *renderer);
    renderer->level = level;
    renderer->art = art;
    renderer->palette = art_palette(art);
    renderer->sky = art_find_texture(art, sky_of(level));
    if (!renderer->sky)
        renderer->sky = art_texture(art, lump_name("SKY1"));
    renderer->blank = art_texture(art, lump_name("-"));
    renderer->node_bounds = bound_nodes(level);
    renderer->side_art = allocate(level->sides.count, sizeof(SideArt));
    renderer->sector_art = allocate(level->sectors.count, sizeof(SectorArt));
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (!renderer)
        return;
    free(renderer->node_bounds);
    free(renderer->side_art);
    free(renderer->sector_art);
    free(renderer->barriers.items);
    free(renderer->apertures.items);
    free(renderer->billboards.items);
    free(renderer->pending_nodes.items);
    free(renderer);
}

static void set_up(Renderer *renderer) {
    const Picture *picture = &renderer->picture;
    renderer->sine = sin(renderer->camera.angle);
    renderer->cosine = cos(renderer->camera.angle);
    renderer->upward = picture->height * UPWARD_PER_ROW;
    renderer->across = renderer->upward / (picture->has_tall_pixels ? 1 : TALL_PIXEL);
    renderer->horizon = (int32_t)lround(picture->height / 2.0 + renderer->camera.slope * renderer->upward);
    renderer->open_count = picture->width;
    renderer->barriers.count = renderer->apertures.count = 0;
    for (int32_t x = 0; x < picture->width; x++) {
        double ray = (x + 0.5 - picture->width / 2.0) / renderer->across;
        renderer->columns[x] = (Column){.open = {0, picture->height},
                                        .things = {0, picture->height},
                                        .farthest = NONE,
                                        .ray = ray,
                                        .east = renderer->cosine + ray * renderer->sine,
                                        .north = renderer->sine - ray * renderer->cosine,
                                        .turn = (renderer->camera.angle - atan(ray)) / FULL_TURN};
    }
    for (int32_t y = 0; y < picture->height; y++)
        renderer->row_depths[y] = (uint32_t)(UNIT * renderer->upward / fabs(y + 0.5 - renderer->horizon));
}

/* Errs towards yes. The margin covers segs that are moved back onto their lines. */
static bool may_show(const Renderer *renderer, const Box *box) {
    const double margin = 2, edge = -renderer->columns[0].ray;
    int32_t first = renderer->picture.width, end = 0;
    int behind = 0, to_left = 0, to_right = 0;
    for (int i = 0; i < 4; i++) {
        Seen corner = seen_at(renderer, i & 1 ? in_units(box->east) + margin : in_units(box->west) - margin,
                              i & 2 ? in_units(box->north) + margin : in_units(box->south) - margin);
        to_left += corner.right < -edge * corner.depth;
        to_right += corner.right > edge * corner.depth;
        if (corner.depth < NEAREST_DEPTH) {
            behind++;
            continue;
        }
        first = lesser(first, column_at(renderer, corner));
        end = greater(end, column_at(renderer, corner));
    }
    if (behind == 4 || to_left == 4 || to_right == 4)
        return false;
    return behind || first_open_column(renderer, first, end) < end;
}

static Side camera_side(const Camera *camera, const Ray *partition) {
    return (camera->x - in_units(partition->x)) * partition->dy <= (camera->y - in_units(partition->y)) * partition->dx;
}

static void draw_walls(Renderer *renderer) {
    const Level *level = renderer->level;
    IndexList *pending = &renderer->pending_nodes;
    pending->count = 0;
    LIST_PUSH(*pending, level->nodes.count ? level->nodes.count - 1 : ~0);
    while (pending->count && renderer->open_count) {
        int32_t next = pending->items[--pending->count];
        if (next < 0) {
            const Subsector *subsector = &level->subsectors.items[~next];
            for (int32_t i = 0; i < subsector->seg_count; i++)
                draw_seg(renderer, &level->segs.items[subsector->first_seg + i]);
        } else if (may_show(renderer, &renderer->node_bounds[next])) {
            const Node *node = &level->nodes.items[next];
            Side near = camera_side(&renderer->camera, &node->partition);
            LIST_PUSH(*pending, node->children[!near]);
            LIST_PUSH(*pending, node->children[near]);
        }
    }
}

void renderer_draw(Renderer *renderer, const Snapshot *snapshot, const Camera *camera, bool hitboxes,
                   const Picture *picture) {
    renderer->snapshot = snapshot;
    renderer->camera = *camera;
    renderer->picture = *picture;
    set_up(renderer);
    /* What looks out of the map stays black. */
    memset(picture->pixels, palette_nearest(renderer->palette, (Colour){0, 0, 0}), picture->width * picture->height);
    draw_walls(renderer);
    draw_sprites(renderer);
    if (hitboxes)
        draw_hitboxes(renderer);
    if (is_viewer(snapshot, camera->body))
        draw_foreground(renderer);
}
