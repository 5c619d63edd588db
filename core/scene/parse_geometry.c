/* The statements that describe a map: shapes, lines, vertices and things. */
#include "scene/reader.h"
#include "wad/lump_name.h"

enum { DEFAULT_LIGHT = 192, FULL_TURN = 360 };

static void read_new_name(Reader *reader, SceneParts *parts, const char *kind) {
    Word name = read_name(reader);
    if (scene_find(parts, name) != NONE)
        reader_fail(reader, "there is already a %s called '%.*s'", kind, WORD_ARGS(name));
    LIST_PUSH(*parts, (ScenePart){name, reader->line});
}

static void add_spot(Reader *reader, Spots *spots, Spot spot) {
    reader_limit(reader, spots->count, MAX_SEGMENTS, "corners and vertices");
    LIST_PUSH(*spots, spot);
}

/* Clockwise from the south-west, so the west wall is the first. */
static void read_rect(Reader *reader) {
    Spot a = read_spot(reader), b = read_spot(reader);
    for (int i = 0; i < 4; i++)
        add_spot(reader, &reader->draft->corners,
                 (Spot){i < 2 ? lesser(a.x, b.x) : greater(a.x, b.x), i % 3 ? greater(a.y, b.y) : lesser(a.y, b.y)});
}

void read_shape(Reader *reader, int32_t sector) {
    static const char *const kinds[] = {"rect", "polygon"};
    Draft *draft = reader->draft;
    int32_t first = draft->corners.count;
    reader_limit(reader, draft->shapes.count, MAX_SHAPES, "shapes");
    if (read_choice(reader, "a shape", kinds, COUNT_OF(kinds)) == 0)
        read_rect(reader);
    else
        while (peek_word(reader).size)
            add_spot(reader, &draft->corners, read_spot(reader));

    int32_t count = draft->corners.count - first;
    bool has_bend = false;
    for (int32_t i = 0; i < count; i++) {
        const Spot *corners = draft->corners.items + first;
        Spot before = corners[i], corner = corners[(i + 1) % count], after = corners[(i + 2) % count];
        has_bend |= turn_of(corners[0], before, corner) != 0;
        if (lies_between(before, after, corner))
            add_spot(reader, &draft->pins, corner);
    }
    if (!has_bend)
        reader_fail(reader, "this shape encloses nothing: it needs three corners that are not in a row");
    LIST_PUSH(draft->shapes, (Shape){sector, reader->line, {first, count}});
}

static Fixed read_height(Reader *reader, const char *plane) {
    if (!read_keyword(reader, plane))
        reader_fail(reader, "a sector's name is followed by `floor H ceiling H`");
    return from_units(read_whole(reader, "a height", -INT16_MAX, INT16_MAX));
}

void read_sector(Reader *reader) {
    read_new_name(reader, &reader->scene->sectors, "sector");
    Sector sector = {.light = DEFAULT_LIGHT};
    sector.floor = read_height(reader, "floor");
    sector.ceiling = read_height(reader, "ceiling");
    if (sector.ceiling < sector.floor)
        reader_fail(reader, "the ceiling (%d) is below the floor (%d)", to_units(sector.ceiling),
                    to_units(sector.floor));
    for (;;) {
        if (read_keyword(reader, "sky")) {
            sector.has_sky = true;
        } else if (read_keyword(reader, "type")) {
            sector.special = (int16_t)read_whole(reader, "the type", 0, INT16_MAX);
        } else if (read_keyword(reader, "light")) {
            sector.light = (int16_t)read_whole(reader, "the light", 0, UINT8_MAX);
        } else if (read_keyword(reader, "flat")) {
            Word flat = read_word(reader, "the flat's name");
            if (flat.size > LUMP_NAME_SIZE)
                reader_fail(reader, "a flat's name has at most eight letters");
            sector.floor_flat = lump_name_sized(flat.text, (size_t)flat.size);
        } else {
            break;
        }
    }
    read_shape(reader, reader->draft->level.sectors.count);
    LIST_PUSH(reader->draft->level.sectors, sector);
}

void read_area(Reader *reader) {
    Word name = read_name(reader);
    int32_t sector = scene_find(&reader->scene->sectors, name);
    if (sector == NONE)
        reader_fail(reader, "no sector above is called '%.*s'", WORD_ARGS(name));
    read_shape(reader, sector);
}

/* Only at whole units that lie on the line, so that it stays straight. */
static void pin_pieces(Reader *reader, const NamedLine *line, int32_t pieces) {
    int32_t dx = line->to.x - line->from.x, dy = line->to.y - line->from.y, steps = abs(dx);
    for (int32_t other = abs(dy), rest; other; steps = other, other = rest)
        rest = steps % other;
    if (steps < pieces)
        reader_fail(reader, "this line passes through only enough whole points for %d pieces", steps);
    for (int32_t i = 1; i < pieces && !reader->failed; i++) {
        int32_t step = steps * i / pieces;
        add_spot(reader, &reader->draft->pins,
                 (Spot){line->from.x + dx / steps * step, line->from.y + dy / steps * step});
    }
}

enum { IMPASSABLE, BLOCKS_MONSTERS, SPECIAL, TAG, PIECES, PASS_USE, BLOCKS_PLAYERS, BLOCKS_LAND_MONSTERS };
static const char *const line_options[] = {
    "impassable", "blocks-monsters", "special",
    "tag",        "pieces",
#ifndef LABORATORY_ONLY
    "pass-use",   "blocks-players",  "blocks-land-monsters",
#endif
};

static int32_t count_line_options(const Reader *reader) {
    return scene_has_boom_types(reader->scene) ? COUNT_OF(line_options) : PASS_USE;
}

static Span read_tagged(Reader *reader) {
    Span tagged = {reader->draft->references.count, 0};
    for (bool has_more = true; has_more;) {
        reader_limit(reader, tagged.count++, MAX_SHAPES, "sectors in one tag");
        Argument sector = read_reference(reader, "a sector");
        LIST_PUSH(reader->draft->references, sector);
        Word next = peek_word(reader);
        has_more = next.size;
        for (int i = 0; i < count_line_options(reader); i++)
            has_more &= !word_is(next, line_options[i]);
    }
    return tagged;
}

void read_line(Reader *reader) {
    reader_limit(reader, reader->draft->lines.count, MAX_SEGMENTS, "lines");
    read_new_name(reader, &reader->draft->line_names, "line");
    NamedLine line = {.from = read_spot(reader)};
    line.to = read_spot(reader);
    if (spots_equal(line.from, line.to))
        reader_fail(reader, "this line begins and ends at the same point");
    while (peek_word(reader).size) {
        int32_t option = read_choice(reader, "", line_options, count_line_options(reader));
        if (option == SPECIAL)
            line.special = read_whole(reader, "the special", 0, INT16_MAX);
        else if (option == TAG)
            line.tagged = read_tagged(reader);
        else if (option == PIECES)
            pin_pieces(reader, &line, read_whole(reader, "the number of pieces", 1, MAX_SEGMENTS));
        else if (!IS_SMALL_BUILD && option >= PASS_USE)
            line.flags |= option == PASS_USE         ? LINE_PASSES_USE
                          : option == BLOCKS_PLAYERS ? LINE_BLOCKS_PLAYERS
                                                     : LINE_BLOCKS_LAND_MONSTERS;
        else
            line.flags |= option == IMPASSABLE ? LINE_IMPASSABLE : LINE_BLOCKS_MONSTERS;
    }
    LIST_PUSH(reader->draft->lines, line);
}

void read_vertex(Reader *reader) {
    Spot spot = read_spot(reader);
    add_spot(reader, &reader->draft->pins, spot);
    add_spot(reader, &reader->draft->vertices, spot);
}

void read_thing(Reader *reader) {
    enum { FACING, AMBUSH, FRIEND };
    static const char *const options[] = {"facing", "ambush", "friend"};
    reader_limit(reader, reader->scene->things.count, MAX_SCENE_THINGS, "things");
    read_new_name(reader, &reader->scene->things, "thing");
    MapThing thing = {.type = (uint16_t)read_thing_type(reader), .options = OPTION_EASY | OPTION_MEDIUM | OPTION_HARD};
    Spot spot = read_spot(reader);
    thing.x = (int16_t)spot.x;
    thing.y = (int16_t)spot.y;
    while (peek_word(reader).size) {
        int32_t option = read_choice(reader, "", options, COUNT_OF(options));
        if (option == FACING)
            thing.angle =
                (int16_t)((read_whole(reader, "the facing", -FULL_TURN, 2 * FULL_TURN) + FULL_TURN) % FULL_TURN);
        else
            thing.options |= option == AMBUSH ? OPTION_AMBUSH : OPTION_FRIEND;
    }
    LIST_PUSH(reader->draft->level.things, thing);
}
