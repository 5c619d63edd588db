/* Reads a scene statement by statement, and the settings among them. */
#include "scene/reader.h"
#include "wad/lump_name.h"

enum { DEFAULT_SKILL = 4, HARDEST_SKILL = 5 };

#define STATEMENTS(X)                                                                                                  \
    X(LET, "let")                                                                                                      \
    X(TITLE, "title")                                                                                                  \
    X(RULES, "rules")                                                                                                  \
    X(SKILL, "skill")                                                                                                  \
    X(FAST, "fast")                                                                                                    \
    X(BLOCKMAP, "blockmap")                                                                                            \
    X(MAP, "map")                                                                                                      \
    X(AT, "at")                                                                                                        \
    X(END, "end")                                                                                                      \
    X(SECTOR, "sector") /* from here on, geometry */                                                                   \
    X(AREA, "area")                                                                                                    \
    X(VOID, "void")                                                                                                    \
    X(LINE, "line")                                                                                                    \
    X(VERTEX, "vertex")                                                                                                \
    X(THING, "thing")

#define X(kind, name) STATEMENT_##kind,
enum { STATEMENTS(X) };
#undef X
#define X(kind, name) name,
static const char *const statement_names[] = {STATEMENTS(X)};
#undef X

/* The same stretch of the text as it was typed, in its own letter case. */
static Word as_typed(const Draft *draft, Word lower) {
    return (Word){draft->text.data + (lower.text - draft->lower_text.data), lower.size};
}

static void read_title(Reader *reader) {
    Word title = word_take(&reader->rest);
    for (Word word; (word = word_take(&reader->rest)).size;)
        title.size = (int)(word.text + word.size - title.text);
    reader_limit(reader, title.size - 1, MAX_TITLE_SIZE, "letters in its title");
    title = reader->scene->title = as_typed(reader->draft, title);
    buffer_print(&reader->scene->flat_text, "%.*s ", title.size, title.text);
}

static void read_order(Reader *reader) {
    Draft *draft = reader->draft;
    LineOrder order = {reader->line, read_keyword(reader, "at"), .lines.first = draft->references.count};
    if (order.in_one_block)
        order.spot = read_spot(reader);
    reader_limit(reader, draft->orders.count, MAX_ORDERED_LINES, "orders");
    do {
        reader_limit(reader, order.lines.count++, MAX_ORDERED_LINES, "lines in one order");
        Argument line = read_reference(reader, "a line");
        LIST_PUSH(draft->references, line);
    } while (peek_word(reader).size);
    LIST_PUSH(draft->orders, order);
}

static void read_blockmap(Reader *reader) {
    enum { SHIFT, NO_LEADING_ZERO, DESCENDING, ORDER };
    static const char *const options[] = {"shift", "no-leading-zero", "descending", "order"};
    int32_t option = read_choice(reader, "an option", options, COUNT_OF(options));
    reader->draft->changes_blockmap |= option != SHIFT;
    reader->draft->plan.no_leading_zero |= option == NO_LEADING_ZERO;
    reader->draft->plan.descending |= option == DESCENDING;
    if (option == SHIFT) {
        reader->scene->shift_x = read_whole(reader, "the shift", 0, BLOCK_UNITS - 1);
        reader->scene->shift_y = read_whole(reader, "the shift", 0, BLOCK_UNITS - 1);
    } else if (option == ORDER) {
        read_order(reader);
    }
}

static void read_map(Reader *reader) {
    Word name = read_word(reader, "the map's name");
    if (name.size > LUMP_NAME_SIZE)
        reader_fail(reader, "a map's name has at most eight letters");
    reader->scene->map = lump_name_printable(lump_name_sized(name.text, (size_t)name.size));
    reader->scene->map_hash = read_word(reader, "the file's hash");
}

static void read_rules(Reader *reader) {
    Word text = read_word(reader, "the rules");
    reader->failed = reader->failed || !rules_parse(text, &reader->scene->settings.rules, reader->error);
}

static void read_version(Reader *reader) {
    if (!read_keyword(reader, "scene"))
        reader_fail(reader, "a scene begins with `scene 1` or `scene 2`");
    int32_t version = reader->scene->version = read_whole(reader, "the version", 1, INT16_MAX);
    if (version > (IS_SMALL_BUILD ? FIRST_SCENE_VERSION : SCENE_VERSION_WITH_BOOM_TYPES))
        reader_fail(reader,
                    IS_SMALL_BUILD ? "format %d needs the whole lab"
                                   : "this scene is in format %d, which needs a newer Bug Lab",
                    version);
}

typedef struct {
    Word overrides;
    bool has_version, has_geometry;
    int32_t end;
} Progress;

/* Returns whether the statement belongs in the flat text. */
static bool read_statement(Reader *reader, Progress *progress) {
    while (word_is(peek_word(reader), "if")) {
        word_take(&reader->rest);
        if (!read_condition(reader)) {
            reader->rest.size = 0;
            return false;
        }
    }
    int32_t statement = read_choice(reader, "a statement", statement_names, COUNT_OF(statement_names));
    switch (statement) {
        // clang-format off
    case STATEMENT_LET: read_let(reader, progress->overrides); break;
    case STATEMENT_TITLE: read_title(reader); break;
    case STATEMENT_RULES: read_rules(reader); break;
    case STATEMENT_SKILL: reader->scene->settings.skill = read_whole(reader, "the skill", 1, HARDEST_SKILL); break;
    case STATEMENT_FAST: reader->scene->settings.fast = true; break;
    case STATEMENT_BLOCKMAP: read_blockmap(reader); break;
    case STATEMENT_MAP: read_map(reader); break;
    case STATEMENT_AT: read_action(reader); break;
    case STATEMENT_END: progress->end = read_whole(reader, "the end", 0, MAX_SCENE_TICS); break;
    case STATEMENT_SECTOR: read_sector(reader); break;
    case STATEMENT_AREA: read_area(reader); break;
    case STATEMENT_VOID: read_shape(reader, NONE); break;
    case STATEMENT_LINE: read_line(reader); break;
    case STATEMENT_VERTEX: read_vertex(reader); break;
    case STATEMENT_THING: read_thing(reader); break;
    default: break;
        // clang-format on
    }
    progress->has_geometry |= statement >= STATEMENT_SECTOR;
    if (progress->has_geometry && reader->scene->map.text[0])
        reader_fail(reader, "a scene has either a `map` or geometry and things of its own, not both");
    return statement != STATEMENT_LET;
}

static void finish_flat_line(Buffer *flat, Word comment) {
    while (comment.size && (uint8_t)comment.text[comment.size - 1] <= ' ')
        comment.size--;
    if (!comment.size && flat->size && flat->data[flat->size - 1] == ' ')
        flat->size--;
    buffer_append(flat, comment.text, (size_t)comment.size);
    buffer_add_char(flat, '\n');
}

static void read_lines(Reader *reader, LineReader *lines, Progress *progress) {
    Buffer *flat = &reader->scene->flat_text;
    while (!reader->failed && lines_next(lines, &reader->rest)) {
        const char *comment = reader->rest.text + reader->rest.size;
        size_t start = flat->size;
        bool is_kept = true;
        reader->line = lines->line;
        if (peek_word(reader).size) {
            if (progress->has_version)
                is_kept = read_statement(reader, progress);
            else
                read_version(reader);
            progress->has_version = true;
        }
        Word extra = peek_word(reader);
        if (extra.size)
            reader_fail(reader, "'%.*s' does not belong here", WORD_ARGS(extra));
        if (!is_kept)
            flat->size = start;
        finish_flat_line(flat, as_typed(reader->draft, (Word){comment, is_kept ? (int)(lines->next - comment) : 0}));
    }
}

/* Text copied from a wiki or a forum has them. */
static bool is_no_break_space(const char *text) {
    return text[0] == '\xc2' && text[1] == '\xa0';
}

bool scene_parse(Scene *scene, Bytes text, const char *overrides, Error *error) {
    Draft *draft = allocate(1, sizeof *draft);
    *scene = (Scene){.settings.skill = DEFAULT_SKILL, .draft = draft};
    error->line = 0;
    if (text.size > (size_t)MAX_SCENE_KILOBYTES * 1024)
        return fail(error, "the scene is larger than %d kB", MAX_SCENE_KILOBYTES);

    /* The overrides follow the text, so that their words last as long as its own. */
    buffer_append(&draft->text, text.data, text.size);
    buffer_add_text(&draft->text, overrides ? overrides : "");
    buffer_append(&draft->lower_text, draft->text.data, draft->text.size);
    for (size_t i = 0; i < draft->text.size; i++) {
        char *letter = &draft->lower_text.data[i];
        if (is_no_break_space(letter))
            letter[0] = letter[1] = ' ';
        *letter = lower_letter(*letter);
    }
    const char *lower = buffer_text(&draft->lower_text);
    LineReader lines;
    if (!lines_open(&lines, (Bytes){(const uint8_t *)lower, text.size}, error))
        return false;

    Reader reader = {.scene = scene, .draft = draft, .rest = {"", 0}, .error = error};
    Progress progress = {.overrides = word_from(lower + text.size), .end = NONE};
    read_lines(&reader, &lines, &progress);
    if (!progress.has_version)
        read_version(&reader);
    if (reader.failed) {
        error->line = reader.line;
        return false;
    }
    check_overrides(&reader, progress.overrides);
    settle_end(scene, progress.end);
    return !reader.failed;
}

bool text_is_scene(Bytes text) {
    LineReader lines;
    Error error;
    if (!lines_open(&lines, text, &error))
        return false;
    for (Word line; lines_next(&lines, &line);) {
        Word first = word_take(&line);
        int size = (int)sizeof "scene" - 1;
        if (first.size >= size + 2 && is_no_break_space(first.text + size))
            first.size = size;
        if (first.size)
            return word_is(first, "scene");
    }
    return false;
}
