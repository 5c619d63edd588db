#include "map/finish.h"

#include "wad/lump_name.h"

void box_add_as_engine(Box *box, Point point) {
    if (point.x < box->west)
        box->west = point.x;
    else if (point.x > box->east)
        box->east = point.x;
    if (point.y < box->south)
        box->south = point.y;
    else if (point.y > box->north)
        box->north = point.y;
}

Box level_bounds(const Level *level) {
    Box box = EMPTY_BOX;
    for (int32_t i = 0; i < level->vertices.count; i++)
        box = box_with_point(box, level->vertices.items[i]);
    return box;
}

static void finish_line(const Level *level, Line *line) {
    Point start = level->vertices.items[line->vertices[0]], end = level->vertices.items[line->vertices[1]];
    line->ray = (Ray){start.x, start.y, sub(end.x, start.x), sub(end.y, start.y)};
    line->end = end;
    line->bounds = box_with_point((Box){start.x, start.x, start.y, start.y}, end);
    line->rising = line->ray.dx && divide(line->ray.dy, line->ray.dx) > 0;
    line->front = level->sides.items[line->sides[SIDE_FRONT]].sector;
    line->back = line->sides[SIDE_BACK] == NONE ? NONE : level->sides.items[line->sides[SIDE_BACK]].sector;
    if (line->back == NONE)
        line->flags &= (uint16_t)~LINE_TWO_SIDED;
}

static void finish_sectors(Level *level) {
    NameTable flats = name_table_for(level->sectors.count);
    for (int32_t i = 0; i < level->sectors.count; i++) {
        Sector *sector = &level->sectors.items[i];
        sector->has_sky = lump_name_is(sector->ceiling_flat, "F_SKY1");
        sector->floor_texture = name_table_add(&flats, sector->floor_flat, i);
        sector->line_count = 0;
        sector->bounds = EMPTY_BOX;
    }
    free(flats.slots);
}

static bool has_second_sector(const Line *line) {
    return line->back != NONE && line->back != line->front;
}

static void give_line_to_sector(Level *level, int32_t index, Sector *sector) {
    const Line *line = &level->lines.items[index];
    level->sector_lines.items[sector->first_line + sector->line_count++] = index;
    box_add_as_engine(&sector->bounds, (Point){line->ray.x, line->ray.y});
    box_add_as_engine(&sector->bounds, line->end);
}

/* P_GroupLines */
static void group_lines(Level *level) {
    Sector *sectors = level->sectors.items;
    const Line *lines = level->lines.items;
    for (int32_t i = 0; i < level->lines.count; i++) {
        sectors[lines[i].front].line_count++;
        if (has_second_sector(&lines[i]))
            sectors[lines[i].back].line_count++;
    }
    int32_t total = 0;
    for (int32_t i = 0; i < level->sectors.count; i++) {
        sectors[i].first_line = total;
        total += sectors[i].line_count;
        sectors[i].line_count = 0;
    }
    LIST_RESERVE(level->sector_lines, total);
    level->sector_lines.count = total;
    for (int32_t i = 0; i < level->lines.count; i++) {
        give_line_to_sector(level, i, &sectors[lines[i].front]);
        if (has_second_sector(&lines[i]))
            give_line_to_sector(level, i, &sectors[lines[i].back]);
    }
}

void level_finish(Level *level) {
    for (int32_t i = 0; i < level->lines.count; i++)
        finish_line(level, &level->lines.items[i]);
    finish_sectors(level);
    group_lines(level);
}
