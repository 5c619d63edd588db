#include "defs/patch_reader.h"

#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool patch_read_line(PatchReader *reader) {
    const Bytes *text = &reader->text;
    if (reader->next == text->size || (reader->is_lump && !text->data[reader->next]))
        return false;
    size_t size = 0;
    for (char letter = 0; letter != '\n' && size < MAX_PATCH_LINE - 1 && reader->next < text->size; reader->next++) {
        letter = (char)text->data[reader->next];
        if (!letter && reader->is_lump)
            break;
        reader->line[size++] = letter;
    }
    reader->line[size] = 0;
    for (size = strlen(reader->line); size && strchr("\r\n", reader->line[size - 1]); size--)
        reader->line[size - 1] = 0;
    reader->number++;
    return true;
}

bool patch_read_in_block(PatchReader *reader) {
    return reader->line[0] != ' ' && patch_read_line(reader) && reader->line[0];
}

void patch_skip_letters(PatchReader *reader, int64_t count) {
    for (; count > 0 && reader->next < reader->text.size; reader->next++) {
        count -= reader->text.data[reader->next] != '\r';
        reader->number += reader->text.data[reader->next] == '\n';
    }
}

/* Whatever follows the digits is ignored, and a leading 0 means octal. */
static bool read_number(const char *text, int32_t *number) {
    unsigned bits = 0;
    bool is_number =
        sscanf(text, " 0%*1[xX]%x", &bits) == 1 || sscanf(text, " 0%o", &bits) == 1 || sscanf(text, " %u", &bits) == 1;
    *number = (int32_t)bits;
    return is_number;
}

bool patch_split(const char *line, PatchSetting *setting) {
    size_t size = strcspn(line, "=");
    if (!line[size])
        return false;
    *setting = (PatchSetting){.text = line + size + 1};
    setting->is_number = read_number(setting->text, &setting->number);
    size -= size > 0; /* the engine takes whatever is before the = for a space */
    for (; size && isspace((uint8_t)*line); size--)
        line++;
    memcpy(setting->key, line, size < MAX_PATCH_KEY ? size : MAX_PATCH_KEY);
    return true;
}

static bool add_named_bit(Word name, const char *names, uint32_t *bits) {
    for (int bit = 0; *names; bit += *names == ' ', names += *names != 0) {
        Word each = {names, (int)strcspn(names, " /")};
        if (words_equal(each, name)) {
            *bits |= bit < 32 ? 1U << bit : 0;
            return true;
        }
        names += each.size;
    }
    return false;
}

bool patch_bits(const PatchSetting *setting, const char *names, uint32_t *bits) {
    static const char separators[] = ",+| \t\f\r";
    bool are_known = true;
    *bits = (uint32_t)setting->number;
    for (const char *at = setting->text; !setting->is_number && *(at += strspn(at, separators));) {
        Word name = {at, (int)strcspn(at, separators)};
        are_known &= add_named_bit(name, names, bits);
        at += name.size;
    }
    return are_known;
}
