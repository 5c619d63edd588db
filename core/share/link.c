#include "share/link.h"

#include "base/memory.h"
#include "share/packing.h"

#include <string.h>

enum { MAX_LINK_SIZE = 500000 };

/* The vocabulary, and each exhibit's scenes and presets, by file name. */
static const struct {
    const char *name;
    const char *text;
} files[] = {
#include "link_files.h"
};

/* Only what decides the scene. The comparison, the moment and the view are the page's business. */
typedef struct {
    Word name, revision, preset, scene;
} Fields;

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static Word after(Word word, int size) {
    return (Word){word.text + size, word.size - size};
}

static bool is_exactly(Word word, const char *text) {
    return (size_t)word.size == strlen(text) && !memcmp(word.text, text, (size_t)word.size);
}

static bool is_numbered(Word word, char letter) {
    for (int i = 1; i < word.size; i++)
        if (!is_digit(word.text[i]))
            return false;
    return word.size > 1 && word.text[0] == letter;
}

static bool is_link_letter(char letter) {
    return is_link_digit(letter) || letter == '-' || letter == '_';
}

/* Without whatever a sentence or a chat left after it. */
static Word find_fragment(const char *text) {
    const char *mark = strchr(text, '#');
    const char *start = mark ? mark + 1 : text;
    Word fragment = {start + strspn(start, " \t\r\n"), 0};
    for (int i = 0; i <= MAX_LINK_SIZE && is_link_letter(fragment.text[i]); i++)
        if (is_link_digit(fragment.text[i]))
            fragment.size = i + 1;
    return fragment;
}

bool looks_like_link(const char *text) {
    Word fragment = find_fragment(text);
    return strstr(text, "://") || text[0] == '#' || is_numbered(word_take_until(&fragment, '-'), 'v');
}

static bool fail_as_damaged(Error *error) {
    return fail(error, "the link is damaged: some of its characters were changed or lost");
}

static bool fail_as_newer(Error *error) {
    return fail(error, "the link was made by a newer version of Doom Bug Lab");
}

/* Whether a check value stands anywhere in the text, even one whose letters were made small. */
static bool has_check(const char *text) {
    for (; *text; text++) {
        if (text[0] != '-' || lower_letter(text[1]) != 'k')
            continue;
        int size = 0;
        while (size < LINK_CHECK_SIZE && is_link_digit(text[2 + size]))
            size++;
        if (size == LINK_CHECK_SIZE)
            return true;
    }
    return false;
}

/* Sets the part between the version and the check value. */
static bool open_fragment(Word fragment, Word *body, Error *error) {
    if (fragment.size > MAX_LINK_SIZE)
        return fail(error, "the link is longer than %d characters", MAX_LINK_SIZE);
    Word rest = fragment;
    Word version = word_take_until(&rest, '-');
    if (!is_numbered(version, 'v') && !is_exactly(version, "v"))
        return fail(error, "the link holds no scene: it needs a fragment that begins with `v1-`");
    if (version.size > 1 && !is_exactly(version, "v1"))
        return fail_as_newer(error);

    Word last = rest;
    for (Word left = rest; left.size;)
        last = word_take_until(&left, '-');
    LinkCheck check = link_check((Word){fragment.text, fragment.size - last.size - 1});
    if (last.size != LINK_CHECK_SIZE + 1 || last.text[0] != 'K' ||
        memcmp(last.text + 1, check.digits, LINK_CHECK_SIZE) != 0)
        return has_check(last.text - 1) ? fail_as_damaged(error)
                                        : fail(error, "the link is cut off: its end is missing");
    *body = (Word){rest.text, rest.size - last.size};
    return true;
}

static bool read_fields(Word body, Fields *fields, Error *error) {
    while (body.size) {
        Word word = word_take_until(&body, '-');
        if (!word.size)
            return fail_as_damaged(error);
        if (is_capital(word.text[0])) {
            if (!strchr("MZCTSVD", word.text[0]))
                return fail_as_newer(error);
            if (word.text[0] == 'Z')
                fields->scene = after(word, 1);
        } else if (!fields->revision.size && is_numbered(word, 'r')) {
            fields->revision = after(word, 1);
        } else {
            Word *name = fields->revision.size ? &fields->preset : &fields->name;
            const char *start = name->size ? name->text : word.text;
            *name = (Word){start, (int)(word.text + word.size - start)};
        }
    }
    return true;
}

static const char *find_file(const char *name) {
    for (int i = 0; i < COUNT_OF(files); i++)
        if (!strcmp(files[i].name, name))
            return files[i].text;
    return NULL;
}

static const char *find_revision_file(const Fields *fields, const char *extension) {
    Buffer name = {0};
    buffer_append(&name, fields->name.text, (size_t)fields->name.size);
    buffer_print(&name, ".%.*s.%s", WORD_ARGS(fields->revision), extension);
    const char *text = find_file(buffer_text(&name));
    buffer_free(&name);
    return text;
}

/* A preset is a name for fields, which the link's own replace. The exhibit as it opens is the preset `*`. */
static bool apply_preset(Fields *fields, Error *error) {
    const char *presets = find_revision_file(fields, "presets");
    Word wanted = fields->preset.size ? fields->preset : word_from("*");
    for (Word rest = word_from(presets ? presets : ""); rest.size;) {
        Word line = word_take_until(&rest, '\n');
        if (!words_equal(word_take(&line), wanted))
            continue;
        Fields preset = {0};
        if (!read_fields(word_take(&line), &preset, error))
            return false;
        if (!fields->scene.size)
            fields->scene = preset.scene;
        return true;
    }
    return !fields->preset.size || fields->scene.size || fail_as_newer(error);
}

static bool unpack_scene(Word digits, const char *revision, Buffer *scene, Error *error) {
    Buffer dictionary = {0};
    buffer_add_text(&dictionary, find_file("vocabulary.txt"));
    buffer_add_text(&dictionary, revision);
    bool is_whole = link_unpack(digits, buffer_bytes(&dictionary), scene);
    buffer_free(&dictionary);
    return is_whole || fail_as_damaged(error);
}

bool link_read_scene(const char *text, Buffer *scene, Error *error) {
    Word body = {"", 0};
    Fields fields = {.name = body};
    if (!open_fragment(find_fragment(text), &body, error) || !read_fields(body, &fields, error))
        return false;
    if (!fields.revision.size && !fields.scene.size)
        return fail(error, "the link opens a page of the lab and holds no scene");
    if (!fields.revision.size)
        return unpack_scene(fields.scene, "", scene, error);

    const char *revision = find_revision_file(&fields, "scene");
    if (!revision)
        return fail_as_newer(error);
    if (!apply_preset(&fields, error))
        return false;
    if (fields.scene.size)
        return unpack_scene(fields.scene, revision, scene, error);
    buffer_add_text(scene, revision);
    return true;
}
