#include "check/report/ignore.h"

#include <string.h>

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
        Word pattern = word_take(&line);
        if (!pattern.size)
            continue;
        bool is_key = memchr(pattern.text, '/', pattern.size) || pattern.text[pattern.size - 1] == '*';
        if (!is_key || word_take(&line).size) {
            error->line = reader.line;
            return fail(error, "expected one key, such as MAP01/snap/2014@96,-32; comments begin with #");
        }
        LIST_PUSH(*list, (IgnoreEntry){pattern, reader.line, !only_map || is_for_map(pattern, only_map)});
    }
    return true;
}

void report_dismiss(MapReport *report, IgnoreList *list) {
    for (int32_t i = 0; i < report->findings.count; i++) {
        Finding *finding = &report->findings.items[i];
        for (int32_t k = 0; k < list->count; k++) {
            bool matches = key_matches(word_from(buffer_text(&finding->key)), list->items[k].key);
            finding->is_dismissed |= matches;
            list->items[k].is_unmatched &= !matches;
        }
        finding->is_dismissed |= report->findings.items[finding->leader].is_dismissed;
    }
}

int32_t count_unmatched(const IgnoreList *list) {
    int32_t count = 0;
    for (int32_t i = 0; i < list->count; i++)
        count += list->items[i].is_unmatched;
    return count;
}
