#include "level/wad.h"

#include "base/words.h"
#include "level/little_endian.h"
#include "level/map_format.h"
#include "level/map_limits.h"

enum { MAX_FOREIGN_RUN = 8 }; /* other lumps that may stand between two of a map's own */

int32_t map_number_of(LumpName name) {
    const char *text = name.text;
    bool is_numbered = !memcmp(text, "MAP", 3) && is_digit(text[3]) && is_digit(text[4]) && !text[5];
    return is_numbered ? (text[3] - '0') * 10 + text[4] - '0' : 0;
}

bool map_is_episodic(LumpName name) {
    const char *text = name.text;
    return text[0] == 'E' && text[1] >= '1' && text[1] <= '9' && text[2] == 'M' && text[3] >= '1' && text[3] <= '9' &&
           !text[4];
}

static bool is_usual_map_name(LumpName name) {
    return map_number_of(name) || map_is_episodic(name);
}

/* A bit for each of the ten map lumps, and 0 for any other. */
static uint32_t map_lump_bit(LumpName name) {
    for (int i = 0; i < MAP_LUMP_COUNT; i++)
        if (!memcmp(name.text, map_lump_names[i], LUMP_NAME_SIZE))
            return 1U << i;
    return 0;
}

static int32_t end_of_text_map(const Wad *wad, int32_t start) {
    for (int32_t at = start + 1; at < wad->lumps.count && !lump_name_is(wad->lumps.items[at].name, "TEXTMAP"); at++)
        if (lump_name_is(wad->lumps.items[at].name, "ENDMAP"))
            return at + 1;
    return start + 1;
}

/* A map goes on, past a few foreign lumps, until a lump of its own would repeat or another map's name comes. */
static int32_t end_of_binary_map(const Wad *wad, int32_t start, MapFormat *format) {
    uint32_t seen = 0;
    int32_t end = start;
    for (int32_t at = start; at < wad->lumps.count && at - end <= MAX_FOREIGN_RUN; at++) {
        LumpName name = wad->lumps.items[at].name;
        uint32_t bit = map_lump_bit(name);
        if (seen & bit || is_usual_map_name(name) || lump_name_is(name, "TEXTMAP"))
            break;
        bool is_hexen = lump_name_is(name, "BEHAVIOR"), is_doom_64 = lump_name_is(name, "LEAFS");
        bool names_format = at == end && (is_hexen || is_doom_64);
        if (names_format)
            *format = is_hexen ? FORMAT_HEXEN : FORMAT_DOOM_64;
        if (bit || names_format)
            end = at + 1;
        seen |= bit;
    }
    return end;
}

/* The lump just before the map's own, unless that is a foreign one that follows a usual name. NONE if there is none. */
static int32_t find_marker(const Wad *wad, int32_t start, int32_t earliest) {
    for (int32_t at = start - 1; at >= earliest && start - at <= MAX_FOREIGN_RUN; at--) {
        const Lump *lump = &wad->lumps.items[at];
        if (is_usual_map_name(lump->name))
            return at;
        if (!lump->bytes.size)
            break;
    }
    return start > earliest ? start - 1 : NONE;
}

static bool add_map(Wad *wad, WadMap map, int32_t first_map, Error *error) {
    if (!is_usual_map_name(map.name) && map.format != FORMAT_UDMF && !wad_map_lump(wad, &map, "LINEDEFS"))
        return true;
    if (wad->maps.count == MAX_MAPS)
        return fail(error, "it has more than %d maps", MAX_MAPS);
    for (int32_t i = first_map; i < wad->maps.count; i++)
        wad->maps.items[i].is_replaced |= lump_names_equal(wad->maps.items[i].name, map.name);
    LIST_PUSH(wad->maps, map);
    return true;
}

static bool find_maps(Wad *wad, int32_t first_lump, const char *source, Error *error) {
    int32_t first_map = wad->maps.count, unclaimed = first_lump;
    for (int32_t at = first_lump; at < wad->lumps.count; at = greater(at + 1, unclaimed)) {
        bool is_text = lump_name_is(wad->lumps.items[at].name, "TEXTMAP");
        if (!is_text && !map_lump_bit(wad->lumps.items[at].name))
            continue;
        int32_t marker = find_marker(wad, at, unclaimed);
        LumpName name = marker == NONE ? (LumpName){0} : wad->lumps.items[marker].name;
        WadMap map = {.name = name.text[0] ? lump_name_printable(name) : lump_name("UNNAMED"),
                      .source = source,
                      .format = is_text ? FORMAT_UDMF : FORMAT_DOOM,
                      .first_lump = marker == NONE ? at : marker + 1};
        unclaimed = is_text ? end_of_text_map(wad, at) : end_of_binary_map(wad, at, &map.format);
        map.lump_count = unclaimed - map.first_lump;
        if (!add_map(wad, map, first_map, error))
            return false;
    }
    return true;
}

static bool check_header(Bytes file, Error *error) {
    static const struct {
        const char *magic, *what;
    } others[] = {{"PK\3\4", "a ZIP archive"}, {"Rar!", "a RAR archive"}, {"7z\xbc\xaf", "a 7-Zip archive"}};
    for (int i = 0; i < COUNT_OF(others); i++)
        if (bytes_begin_with(file, others[i].magic))
            return fail(error, "it is %s, not a WAD file: unpack it first", others[i].what);
    if (!bytes_begin_with(file, "IWAD") && !bytes_begin_with(file, "PWAD"))
        return fail(error, file.size ? "it is not a WAD file" : "it is empty");
    if (file.size > (size_t)MAX_FILE_MEGABYTES * MEGABYTE)
        return fail(error, "it is larger than %d MB", MAX_FILE_MEGABYTES);
    return file.size >= WAD_HEADER_SIZE || fail(error, "it is cut short in its header");
}

static Lump read_entry(Bytes file, const uint8_t *entry) {
    uint32_t start = read_u32(entry), size = read_u32(entry + 4);
    bool fits = bytes_hold(file, start, size);
    return (Lump){lump_name((const char *)entry + 8), fits ? (Bytes){file.data + start, size} : (Bytes){file.data, 0},
                  size && !fits};
}

bool wad_append(Wad *wad, Bytes file, const char *source, Error *error) {
    if (!check_header(file, error))
        return false;
    uint32_t count = read_u32(file.data + 4), directory = read_u32(file.data + 8);
    if (!bytes_hold(file, directory, (uint64_t)count * WAD_ENTRY_SIZE))
        return fail(error, "its directory lies past its end: the file is cut short or damaged");
    int32_t first = wad->lumps.count;
    if ((int64_t)first + count > MAX_LUMPS)
        return fail(error, "it has more than %d lumps", MAX_LUMPS);

    bool is_iwad = bytes_begin_with(file, "IWAD");
    for (size_t i = 0; i < count; i++) {
        Lump lump = read_entry(file, file.data + directory + i * WAD_ENTRY_SIZE);
        wad->is_whole_game |= is_iwad && lump_name_is(lump.name, "PLAYPAL");
        LIST_PUSH(wad->lumps, lump);
    }
    return find_maps(wad, first, source, error);
}

bool wad_open(Wad *wad, Bytes file, Error *error) {
    *wad = (Wad){0};
    return wad_append(wad, file, "", error);
}

void wad_free(Wad *wad) {
    for (int32_t i = 0; i < wad->blocks.count; i++)
        free(wad->blocks.items[i]);
    free(wad->blocks.items);
    free(wad->lumps.items);
    free(wad->maps.items);
    *wad = (Wad){0};
}

static const Lump *find_last(const Wad *wad, int32_t first, int32_t count, const char *name) {
    LumpName wanted = lump_name(name);
    for (int32_t at = first + count - 1; at >= first; at--)
        if (lump_names_equal(wad->lumps.items[at].name, wanted))
            return &wad->lumps.items[at];
    return NULL;
}

const Lump *wad_find(const Wad *wad, const char *name) {
    return wad ? find_last(wad, 0, wad->lumps.count, name) : NULL;
}

const Lump *wad_map_lump(const Wad *wad, const WadMap *map, const char *name) {
    return find_last(wad, map->first_lump, map->lump_count, name);
}

static void list_maps(const Wad *wad, const char *name, Error *error) {
    enum { MOST_SHOWN = 12 };
    Buffer names = {0};
    for (int32_t i = 0; i < lesser(wad->maps.count, MOST_SHOWN); i++)
        buffer_print(&names, "%s%s", i ? ", " : "", wad->maps.items[i].name.text);
    if (wad->maps.count > MOST_SHOWN)
        buffer_print(&names, " and %d more", wad->maps.count - MOST_SHOWN);
    if (wad->maps.count)
        fail(error, "it has no map %.*s, only %s", WORD_ARGS(word_from(name)), buffer_text(&names));
    else
        fail(error, "it has no maps");
    buffer_free(&names);
}

const WadMap *wad_find_map(const Wad *wad, const char *name, Error *error) {
    const WadMap *found = NULL;
    for (int32_t i = 0; i < wad->maps.count; i++) {
        const WadMap *map = &wad->maps.items[i];
        if (name ? words_equal(word_from(name), word_from(map->name.text)) : !found && !map->is_replaced)
            found = map;
    }
    if (!found)
        list_maps(wad, name ? name : "", error);
    return found;
}
