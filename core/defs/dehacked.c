#include "defs/dehacked.h"

#include "base/words.h"
#include "defs/patch_settings.h"
#include "defs/sprite_names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { OPENING_SIZE = 64 };
static const char byte_order_mark[] = "\xef\xbb\xbf";

typedef struct {
    EditedDefs *edited;
    PatchReader reader;
    DehackedReport *report;
} Patcher;

static void count_unread(Patcher *patcher) {
    const char *line = patcher->reader.line + strspn(patcher->reader.line, " \t");
    if (!*line || *line == '#')
        return;
    const char *equals = strchr(line, '=');
    if (equals && equals > line && !strchr(" \t", equals[-1]))
        patcher->report->cause = "; the engine needs a space before each =";
    if (!patcher->report->unread_count++)
        patcher->report->unread_line = patcher->reader.number;
}

static void read_settings(Patcher *patcher, PatchSetter *set, int32_t number) {
    for (PatchSetting setting; patch_read_in_block(&patcher->reader);)
        if (!patch_split(patcher->reader.line, &setting) || !set(patcher->edited, number, &setting))
            count_unread(patcher);
}

static void read_numbered(Patcher *patcher, PatchSetter *set) {
    int number = NONE;
    if (sscanf(patcher->reader.line, "%*s %i", &number) != 1 && set != set_misc)
        count_unread(patcher);
    /* A heading makes room for its subject even if no setting follows. */
    if (set == set_thing)
        edited_type(patcher->edited, sub(number, 1));
    if (set == set_frame)
        edited_state(patcher->edited, number);
    read_settings(patcher, set, number);
}

static void read_pointer(Patcher *patcher) {
    int state;
    if (sscanf(patcher->reader.line, "%*s %*i (%*s %i", &state) == 1)
        read_settings(patcher, set_pointer, state);
    else
        count_unread(patcher);
}

/* We do not have Doom's texts, so one that is shown between levels is known by its length. */
static void read_text(Patcher *patcher) {
    int before = 0, after = 0;
    sscanf(patcher->reader.line, "%*s %i %i", &before, &after);
    for (int text = 0; text < TEXT_COUNT; text++)
        if (before == doom_text_lengths[text])
            patcher->edited->defs.text_lengths[text] = clamp(after, 0, 2 * MAX_PATCH_LINE);
    Bytes rest = {patcher->reader.text.data + patcher->reader.next, patcher->reader.text.size - patcher->reader.next};
    if (before == SPRITE_LETTERS && after == SPRITE_LETTERS && rest.size >= (size_t)2 * SPRITE_LETTERS)
        rename_sprite(patcher->edited, sprite_first_named((const char *)rest.data),
                      (const char *)rest.data + SPRITE_LETTERS);
    patch_skip_letters(&patcher->reader, (int64_t)before + after);
}

static void skip_block(Patcher *patcher) {
    while (patch_read_in_block(&patcher->reader))
        continue;
}

/* Each line gives a sprite's first name or its number, and its new name. */
static void read_sprite_names(Patcher *patcher) {
    while (patch_read_in_block(&patcher->reader)) {
        char old[MAX_PATCH_KEY], name[MAX_PATCH_KEY], *end;
        if (sscanf(patcher->reader.line, " %9[^= ] = %31s", old, name) != 2 || strlen(name) != SPRITE_LETTERS)
            continue;
        int32_t number = (int32_t)strtol(old, &end, 10);
        rename_sprite(patcher->edited, *end ? sprite_first_named(old) : number, name);
    }
}

/* Of one line of a string, once trimmed. `\n` is one letter, and a last backslash says that more follows. */
static int32_t measure_piece(const char *text, bool *goes_on) {
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size && isspace((uint8_t)text[size - 1]))
        size--;
    *goes_on = size && text[size - 1] == '\\';
    size -= *goes_on;
    int32_t length = 0;
    for (size_t i = 0; i < size; i++, length++)
        i += text[i] == '\\' && lower_letter(text[i + 1]) == 'n';
    return length;
}

/* Lines may be indented here, and the block ends at the first empty one. */
static void read_strings(Patcher *patcher) {
    PatchSetting setting = {0};
    int32_t length = 0;
    bool goes_on = false;
    for (const char *line = patcher->reader.line; patch_read_line(&patcher->reader) && *line;) {
        if (*line == '#' || !(goes_on || patch_split(line, &setting)))
            continue;
        length = goes_on ? length + measure_piece(line, &goes_on) : measure_piece(setting.text, &goes_on);
        if (!goes_on && length)
            set_text_length(patcher->edited, setting.key, length);
    }
}

static void read_helper(Patcher *patcher) {
    read_settings(patcher, set_helper, 0);
}

static void read_pars(Patcher *patcher) {
    while (patch_read_in_block(&patcher->reader))
        if (!set_par(patcher->edited, patcher->reader.line))
            count_unread(patcher);
}

/* Any other line, even a comment, ends the block. */
static void read_code_pointers(Patcher *patcher) {
    while (patch_read_in_block(&patcher->reader)) {
        char first[MAX_PATCH_KEY], name[MAX_PATCH_KEY];
        int state;
        bool is_setting =
            sscanf(patcher->reader.line, "%31s %i = %31s", first, &state, name) == 3 && !strcasecmp(first, "frame");
        if (!is_setting || !set_named_pointer(patcher->edited, state, name))
            count_unread(patcher);
        if (!is_setting)
            return;
    }
}

typedef struct {
    const char *heading;
    PatchSetter *set;
    void (*read)(Patcher *patcher);
} Block;

static const Block blocks[] = {
    {"Thing", set_thing, NULL},
    {"Frame", set_frame, NULL},
    {"Pointer", NULL, read_pointer},
    {"Sound", NULL, skip_block},
    {"Ammo", set_ammo, NULL},
    {"Weapon", set_weapon, NULL},
    {"Sprite", NULL, skip_block},
    {"Cheat", NULL, skip_block},
    {"Misc", set_misc, NULL},
    {"Text", NULL, read_text},
    {"[STRINGS]", NULL, read_strings},
    {"[PARS]", NULL, read_pars},
    {"[CODEPTR]", NULL, read_code_pointers},
    {"[HELPER]", NULL, read_helper},
    {"[SPRITES]", NULL, read_sprite_names},
    {"[SOUNDS]", NULL, skip_block},
    {"[MUSIC]", NULL, skip_block},
};

static bool begins_with(const char *line, const char *word) {
    return !strncasecmp(line, word, strlen(word));
}

static const Block *block_headed(const char *line) {
    for (int i = 0; i < COUNT_OF(blocks); i++)
        if (begins_with(line, blocks[i].heading))
            return &blocks[i];
    return NULL;
}

/* A line outside any block matters only if it looks as if it were meant to be in one, or to begin one. */
static void pass_over(Patcher *patcher, const Block *last) {
    const char *line = patcher->reader.line;
    bool is_marked = patcher->reader.number == 1 && begins_with(line, byte_order_mark) && block_headed(line + 3);
    bool is_indented = !(last && last->heading[0] == '[') && block_headed(line + strspn(line, " \t"));
    if (is_marked)
        patcher->report->cause = "; a byte-order mark hides the first block from the engine";
    if (is_marked || is_indented || begins_with(line, "include") || (last && last->set && strchr(line, '=')))
        count_unread(patcher);
}

static bool check_text(Bytes patch, Error *error) {
    if (patch.size > (size_t)MAX_PATCH_MEGABYTES << 20)
        return fail(error, "the DEHACKED patch is larger than %d MB", MAX_PATCH_MEGABYTES);
    for (size_t i = 1; i < patch.size && i < OPENING_SIZE; i++) /* zeros at the very end are only padding */
        if (!patch.data[i - 1] && patch.data[i])
            return fail(error, "the DEHACKED patch is not plain text");
    return true;
}

bool dehacked_apply(EditedDefs *edited, Bytes patch, bool is_lump, DehackedReport *report, Error *error) {
    if (!check_text(patch, error))
        return false;
    Patcher patcher = {edited, {.text = patch, .is_lump = is_lump}, report};
    PatchReader *reader = &patcher.reader;
    const Block *last = NULL;
    bool has_text = false, has_preamble = false;
    for (size_t start = 0; patch_read_line(reader); start = reader->next) {
        const char *line = reader->line;
        if (strchr(line, '\r')) {
            report->unread_line = report->unread_count++ ? report->unread_line : reader->number;
            report->cause = "; the engine does not take a bare carriage return for the end of a line";
        }
        if (!line[strspn(line, " \t")] || *line == '#')
            continue;
        has_text = true;
        has_preamble |= strstr(line, "Patch File") || begins_with(line, "doom version");
        const Block *block = block_headed(line);
        /* A stray line takes a BEX block up again. */
        if (!block && last && last->heading[0] == '[' && *line != ' ' && !begins_with(line, "include")) {
            block = last;
            reader->number--;
            reader->next = start;
        }
        if (!block)
            pass_over(&patcher, last);
        else if (block->set)
            read_numbered(&patcher, block->set);
        else
            block->read(&patcher);
        last = block ? block : last;
    }
    report->foreign_count += has_text && !has_preamble && !last && !report->unread_count;
    return true;
}
