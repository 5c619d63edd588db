#include "check/fix/size.h"

#include "check/search/shots.h"

#include <math.h>

enum { TILE = 64 * 64, UNITS_OF_LINE = 4, LARGEST_CEILING = SIZE_OF_A_NEW_ORIGIN / 2 };

bool is_working_ceiling(const MapSearch *search, int32_t sector) {
    const Sector *own = &search->level->sectors.items[sector];
    return search->sectors[sector].ceiling_moves || own->ceiling <= own->floor;
}

/* In square units. */
static double area_of(const Level *level, int32_t number) {
    const Sector *sector = &level->sectors.items[number];
    double twice = 0;
    for (int32_t i = 0; i < sector->line_count; i++) {
        const Line *line = &level->lines.items[level->sector_lines.items[sector->first_line + i]];
        int32_t turn = (line->front == number) - (line->back == number);
        twice +=
            turn * ((double)line->end.x / UNIT * line->ray.y / UNIT - (double)line->ray.x / UNIT * line->end.y / UNIT);
    }
    return fabs(twice) / 2;
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static int32_t measure_nudge(const Level *level, const Fix *fix, Buffer *words) {
    const MapThing *thing = &level->things.items[fix->subject];
    double east = fix->x - thing->x, north = fix->y - thing->y;
    int32_t distance = (int32_t)lround(sqrt(east * east + north * north));
    buffer_print(words, "one thing moves %d unit%s", distance, plural(distance));
    return distance;
}

static int32_t measure_flag(const Level *level, const Fix *fix, Buffer *words) {
    int32_t length = 0;
    for (int32_t i = 0; i < fix->lines.count; i++)
        length += (int32_t)lround(length_of(&level->lines.items[fix->lines.items[i]]));
    bool bars_player = fix->amount == LINE_IMPASSABLE;
    buffer_print(words, "%d units of line are closed to %s", length, bars_player ? "everyone" : "monsters");
    return (bars_player ? SIZE_OF_CHANGING_PLAY : SIZE_OF_REBUILDING) + length / UNITS_OF_LINE;
}

static int32_t measure_ceiling(const MapSearch *search, const Fix *fix, Buffer *words) {
    const Sector *sector = &search->level->sectors.items[fix->subject];
    int32_t rise = fix->amount - to_units(sector->ceiling);
    buffer_print(words, "a ceiling of %d by %d units rises %d",
                 to_units(sector->bounds.east) - to_units(sector->bounds.west),
                 to_units(sector->bounds.north) - to_units(sector->bounds.south), rise);
    bool is_working = is_working_ceiling(search, fix->subject);
    if (is_working)
        buffer_add_text(words, sector->ceiling <= sector->floor ? ", and the sector then starts open"
                                                                : ", and it is one that moves");
    double room = fmin(rise * area_of(search->level, fix->subject) / TILE, LARGEST_CEILING);
    return (is_working ? SIZE_OF_CHANGING_PLAY : SIZE_OF_REBUILDING) + (int32_t)room;
}

static int32_t measure(const MapSearch *search, const Fix *fix, Buffer *words) {
    int32_t new_lines = fix->lines.count * (fix->amount - 1);
    switch (fix->kind) {
    case FIX_NUDGE:
        return measure_nudge(search->level, fix, words);
    case FIX_FLAG:
        return measure_flag(search->level, fix, words);
    case FIX_CEILING:
        return measure_ceiling(search, fix, words);
    case FIX_RETYPE:
        buffer_add_text(words, "one decoration looks different");
        return SIZE_OF_RETYPING;
    case FIX_DELETE:
        buffer_add_text(words, "the map loses one thing");
        return SIZE_OF_DELETING;
    case FIX_SPLIT:
        buffer_print(words, "the map gains %d line%s and looks the same", new_lines, plural(new_lines));
        return SIZE_OF_A_NEW_LINE * new_lines;
    default:
        buffer_add_text(words, "every block of the map shifts");
        return SIZE_OF_A_NEW_ORIGIN;
    }
}

void measure_fix(const MapSearch *search, Fix *fix) {
    Buffer words = {0}, sentence = {0};
    fix->size = measure(search, fix, &words);
    const char *grade = fix->size <= LARGEST_SMALL_SIZE ? "small" : fix->size < LEAST_LARGE_SIZE ? "medium" : "large";
    buffer_print(&sentence, "A %s change: %s.", grade, buffer_text(&words));
    memcpy(fix->extent, sentence.data, lesser((int32_t)sentence.size, sizeof fix->extent - 1));
    buffer_free(&words);
    buffer_free(&sentence);
}
