#include "check/report/ignore.h"

#include <string.h>

enum { FORGIVEN_MOVE = 16 }; /* units east or west, and north or south */

const char *const accepted_as[SEVERITY_COUNT] = {
    "# accepted as a note:", "# accepted as a warning:", "# accepted as an error:"};

static Severity limit_in_comment(const char *comment, const char *end) {
    Severity worst = SEVERITY_NOTE;
    while (worst < SEVERITY_ERROR &&
           !words_equal((Word){comment, lesser((int)(end - comment), (int)strlen(accepted_as[worst]))},
                        word_from(accepted_as[worst])))
        worst++;
    return worst;
}

static bool key_matches(Word key, Word pattern) {
    if (pattern.size && pattern.text[pattern.size - 1] == '*') {
        pattern.size--;
        key.size = lesser(key.size, pattern.size);
    }
    return words_equal(key, pattern);
}

static bool is_for_map(Word pattern, const char *map) {
    const char *slash = memchr(pattern.text, '/', pattern.size);
    return key_matches(word_from(map), slash ? (Word){pattern.text, (int)(slash - pattern.text)} : pattern);
}

bool ignore_list_read(IgnoreList *list, Bytes text, const char *only_map, Error *error) {
    LineReader reader;
    if (!lines_open(&reader, text, error))
        return false;
    for (Word line; lines_next(&reader, &line);) {
        Severity worst = limit_in_comment(line.text + line.size, reader.next);
        Word pattern = word_take(&line);
        if (!pattern.size)
            continue;
        bool is_key = memchr(pattern.text, '/', pattern.size) || pattern.text[pattern.size - 1] == '*';
        if (!is_key || word_take(&line).size) {
            error->line = reader.line;
            return fail(error, "expected one key, such as MAP01/snap/2014@96,-32; comments begin with #");
        }
        LIST_PUSH(*list, (IgnoreEntry){pattern, reader.line, worst, !only_map || is_for_map(pattern, only_map)});
    }
    return true;
}

/* A key, taken apart at its thing's place. */
typedef struct {
    Word before, after; /* the map, kind and type; and the blocked sector, if any */
    int32_t x, y;
} PlacedKey;

/* False for a key that has no thing. */
static bool find_place(Word key, PlacedKey *placed) {
    Error ignored;
    placed->before = word_take_until(&key, '@');
    Word place = word_take_until(&key, '/');
    placed->after = key;
    return word_to_integer(word_take_until(&place, ','), INT16_MIN, INT16_MAX, &placed->x, &ignored) &&
           word_to_integer(word_take_until(&place, '~'), INT16_MIN, INT16_MAX, &placed->y, &ignored);
}

/* The nearest finding that is not yet dismissed and has that key but for a short move, or NULL. */
static Finding *find_moved(MapReport *report, Word key) {
    PlacedKey old, now;
    Finding *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < report->findings.count && (i || find_place(key, &old)); i++) {
        Finding *finding = &report->findings.items[i];
        if (finding->is_dismissed || !find_place(word_from(buffer_text(&finding->key)), &now) ||
            !words_equal(old.before, now.before) || !words_equal(old.after, now.after))
            continue;
        int32_t east = abs(now.x - old.x), north = abs(now.y - old.y);
        if (greater(east, north) <= FORGIVEN_MOVE && east + north < least)
            nearest = finding, least = east + north;
    }
    return nearest;
}

void report_dismiss(MapReport *report, IgnoreList *list) {
    bool *has_matched = allocate(list->count + 1, sizeof *has_matched);
    for (int32_t i = 0; i < report->findings.count; i++) {
        Finding *finding = &report->findings.items[i];
        for (int32_t k = 0; k < list->count; k++) {
            bool matches = key_matches(word_from(buffer_text(&finding->key)), list->items[k].key);
            finding->is_dismissed |= matches && finding->severity <= list->items[k].worst;
            has_matched[k] |= matches;
        }
    }
    for (int32_t k = 0; k < list->count; k++) {
        Finding *moved = has_matched[k] ? NULL : find_moved(report, list->items[k].key);
        if (moved)
            moved->is_dismissed = moved->severity <= list->items[k].worst;
        list->items[k].is_unmatched &= !has_matched[k] && !moved;
    }
    for (int32_t i = 0; i < report->findings.count; i++)
        report->findings.items[i].is_dismissed |= report->findings.items[report->findings.items[i].leader].is_dismissed;
    free(has_matched);
}

int32_t count_unmatched(const IgnoreList *list) {
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++)
        count += list->items[i].is_unmatched;
    return count;
}
