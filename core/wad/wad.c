#include "wad/wad.h"

#include "base/words.h"
#include "wad/little_endian.h"
#include "wad/lump_order.h"
#include "wad/map_limits.h"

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
static int32_t end_of_binary_map(const Wad *wad, int32_t start, int32_t read_by_position, MapFormat *format) {
    uint32_t seen = (1U << read_by_position) - 1;
    int32_t end = start + read_by_position;
    for (int32_t at = end; at < wad->lumps.count && at - end <= MAX_FOREIGN_RUN; at++) {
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
    if (!is_usual_map_name(map.name) && map.format != FORMAT_UDMF && !wad_map_lump(wad, &map, LUMP_LINEDEFS))
        return true;
    if (wad->maps.count == MAX_MAPS)
        return fail(error, "it has more than %d maps", MAX_MAPS);
    for (int32_t i = first_map; i < wad->maps.count; i++)
        wad->maps.items[i].is_replaced |= lump_names_equal(wad->maps.items[i].name, map.name);
    LIST_PUSH(wad->maps, map);
    return true;
}

/* Any lump may be a marker, but one with an odd name counts only if most of the lumps after it are named aright. */
static int32_t count_misnamed_map(const Wad *wad, int32_t marker) {
    const Lump *lumps = &wad->lumps.items[marker + 1];
    int32_t count = 0, named = 0;
    for (; count < MAP_LUMP_COUNT && marker + 1 + count < wad->lumps.count; count++) {
        if (is_usual_map_name(lumps[count].name) || lump_name_is(lumps[count].name, "TEXTMAP"))
            break;
        named += lump_name_is(lumps[count].name, map_lump_names[count]);
    }
    bool is_marker = is_usual_map_name(wad->lumps.items[marker].name) || 2 * named > MAP_LUMP_COUNT;
    return is_marker ? count_read_by_position(lumps, count) : 0;
}

static bool begins_a_map(const Lump *lump) {
    return map_lump_bit(lump->name) || lump_name_is(lump->name, "TEXTMAP");
}

/* An empty lump with a map's name, which no map lump claims. Doom would still try to play what follows it. */
static bool is_bare_marker(const Wad *wad, int32_t marker) {
    const Lump *lumps = wad->lumps.items;
    if (!is_usual_map_name(lumps[marker].name) || lumps[marker].bytes.size)
        return false;
    for (int32_t at = marker + 1; at < wad->lumps.count && at - marker <= MAX_FOREIGN_RUN; at++)
        if (begins_a_map(&lumps[at]))
            return find_marker(wad, at, marker) != marker;
    return true;
}

/* Whether a map is found at that lump, which is its marker or else its first. Fills in all but the source. */
static bool find_map_at(const Wad *wad, int32_t at, int32_t unclaimed, WadMap *map) {
    int32_t marker = at, end = at + 1;
    *map = (WadMap){.format = FORMAT_DOOM};
    if (begins_a_map(&wad->lumps.items[at])) {
        marker = find_marker(wad, at, unclaimed);
        if (lump_name_is(wad->lumps.items[at].name, "TEXTMAP"))
            map->format = FORMAT_UDMF;
        end = map->format == FORMAT_UDMF ? end_of_text_map(wad, at) : end_of_binary_map(wad, at, 0, &map->format);
    } else {
        map->read_by_position = count_misnamed_map(wad, at);
        if (map->read_by_position)
            end = end_of_binary_map(wad, at + 1, map->read_by_position, &map->format);
        else if (!is_bare_marker(wad, at))
            return false;
    }
    LumpName name = marker == NONE ? (LumpName){0} : wad->lumps.items[marker].name;
    map->name = name.text[0] ? lump_name_printable(name) : lump_name("UNNAMED");
    map->first_lump = marker == NONE ? at : marker + 1;
    map->lump_count = end - map->first_lump;
    return true;
}

static bool find_maps(Wad *wad, Bytes file, int32_t first_lump, const char *source, Error *error) {
    int32_t first_map = wad->maps.count, unclaimed = first_lump;
    for (int32_t at = first_lump; at < wad->lumps.count; at = greater(at + 1, unclaimed)) {
        WadMap map;
        if (!find_map_at(wad, at, unclaimed, &map))
            continue;
        map.source = source;
        map.home = (MapHome){.wad = file, .first_entry = map.first_lump - first_lump};
        unclaimed = map.first_lump + map.lump_count;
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
                  size && !fits, false};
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
    return find_maps(wad, file, first, source, error);
}

bool wad_open(Wad *wad, Bytes file, Error *error) {
    *wad = (Wad){0};
    return wad_append(wad, file, "", error);
}

void wad_merge(Wad *wad, Wad *later) {
    for (int32_t i = 0; i < later->maps.count; i++) {
        later->maps.items[i].first_lump += wad->lumps.count;
        LIST_PUSH(wad->maps, later->maps.items[i]);
    }
    for (int32_t i = 0; i < later->lumps.count; i++)
        LIST_PUSH(wad->lumps, later->lumps.items[i]);
    for (int32_t i = 0; i < later->blocks.count; i++)
        LIST_PUSH(wad->blocks, later->blocks.items[i]);
    wad->is_whole_game |= later->is_whole_game;
    later->blocks.count = 0;
    wad_free(later);
}

void wad_free(Wad *wad) {
    for (int32_t i = 0; i < wad->blocks.count; i++)
        free(wad->blocks.items[i]);
    free(wad->blocks.items);
    free(wad->lumps.items);
    free(wad->maps.items);
    free(wad->left_out.items);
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

const Lump *wad_map_lump(const Wad *wad, const WadMap *map, MapLump which) {
    int32_t placed = map->read_by_position;
    if ((int32_t)which < placed)
        return &wad->lumps.items[map->first_lump + which];
    return find_last(wad, map->first_lump + placed, map->lump_count - placed, map_lump_names[which]);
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
    else if (wad->left_out.count)
        fail(error, "it has no maps outside %s", wad->left_out.items[0]);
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
