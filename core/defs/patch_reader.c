#include "defs/patch_reader.h"

#include "base/memory.h"
#include "wad/little_endian.h"
#include "wad/map_limits.h"

enum { OPENING_SIZE = 64, MAX_DIGITS = 12 };

bool patch_open(PatchReader *reader, Bytes patch, Error *error) {
    if (patch.size > (size_t)MAX_PATCH_MEGABYTES * MEGABYTE)
        return fail(error, "the DEHACKED patch is larger than %d MB", MAX_PATCH_MEGABYTES);
    for (size_t i = 1; i < patch.size && i < OPENING_SIZE; i++) /* zeros at the very end are only padding */
        if (!patch.data[i - 1] && patch.data[i])
            return fail(error, "the DEHACKED patch is not plain text");
    const char *text = patch.size ? (const char *)patch.data : "";
    *reader = (PatchReader){.next = text + (bytes_begin_with(patch, "\xef\xbb\xbf") ? 3 : 0), .end = text + patch.size};
    return true;
}

static Word trimmed(const char *from, const char *to) {
    while (from < to && (uint8_t)*from <= ' ')
        from++;
    while (to > from && (uint8_t)to[-1] <= ' ')
        to--;
    return (Word){from, (int)(to - from)};
}

bool patch_number(Word text, int32_t *number) {
    bool is_negative = text.size && text.text[0] == '-';
    int at = is_negative, base = 10;
    if (text.size > at + 1 && text.text[at] == '0' && lower_letter(text.text[at + 1]) == 'x') {
        at += 2;
        base = 16;
    }
    if (at == text.size || text.size - at > MAX_DIGITS)
        return false;
    int64_t value = 0;
    for (; at < text.size; at++) {
        char letter = lower_letter(text.text[at]);
        int digit = is_digit(letter) ? letter - '0' : letter >= 'a' ? letter - 'a' + 10 : base;
        if (digit >= base)
            return false;
        value = value * base + digit;
    }
    *number = wrap(is_negative ? -value : value);
    return true;
}

/* A Text block is followed by that many letters of anything at all, not counting carriage returns. */
static void skip_letters(PatchReader *reader, int64_t count) {
    for (; count > 0 && reader->next < reader->end; reader->next++) {
        count -= *reader->next != '\r';
        reader->line += *reader->next == '\n';
    }
}

void patch_count_unread(PatchReader *reader) {
    if (!reader->unread_count++)
        reader->first_unread = reader->line;
}

static bool is_usual_opening(Word line) {
    static const char *const kinds[] = {"doom", "thing",  "frame", "pointer", "sound", "sprite",
                                        "ammo", "weapon", "cheat", "misc",    "text",  "include"};
    Word first = word_take(&line);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (word_is(first, kinds[i]))
            return true;
    return first.size && first.text[0] == '[';
}

/* A blank line ends a block too. */
static void begin_block(PatchReader *reader, Word heading) {
    Word kind = word_take(&heading);
    int32_t first = 0, second;
    reader->thing = 0;
    bool is_numbered = patch_number(word_take(&heading), &first);
    /* The file that a patch includes is not at hand, and may change things. */
    if (word_is(kind, "include") || (word_is(kind, "thing") && first < 1))
        patch_count_unread(reader);
    if (!is_numbered)
        return;
    if (word_is(kind, "thing"))
        reader->thing = greater(first, 0);
    else if (word_is(kind, "text") && patch_number(word_take(&heading), &second))
        skip_letters(reader, (int64_t)first + second);
}

bool patch_next(PatchReader *reader, Word *key, Word *value) {
    while (reader->next < reader->end) {
        const char *line_end = memchr(reader->next, '\n', (size_t)(reader->end - reader->next));
        Word line = trimmed(reader->next, line_end ? line_end : reader->end), rest = line;
        reader->next = line_end ? line_end + 1 : reader->end;
        reader->line++;
        bool is_continuation = reader->is_continued;
        reader->is_continued = !reader->thing && line.size && line.text[0] != '#' && line.text[line.size - 1] == '\\';
        if (is_continuation || (line.size && line.text[0] == '#'))
            continue;
        reader->has_text |= line.size > 0;
        reader->is_recognised = reader->is_recognised || is_usual_opening(line);
        const char *equals = memchr(line.text, '=', (size_t)line.size);
        if (!equals || word_is(word_take(&rest), "thing")) {
            begin_block(reader, line);
        } else if (reader->thing) {
            const char *comment = memchr(equals, '#', (size_t)(line.text + line.size - equals));
            *key = trimmed(line.text, equals);
            *value = trimmed(equals + 1, comment ? comment : line.text + line.size);
            return true;
        }
    }
    return false;
}
