/* Events as JSON, by replaying the frames asked for. */
#include "api/json.h"
#include "api/run.h"

static const struct {
    const char *name, *function, *fields;
} descriptions[EVENT_KIND_COUNT] = {
#define X(kind, function, fields) {#kind, function, fields},
    EVENT_KINDS(X)
#undef X
};

/* A field's name says what it holds. Any other is a plain number. */
static const char unit_fields[] = "x y z dx dy fromX fromY fromZ from to target floor ceiling fromFloor radius height "
                                  "gap rise slope range fraction trueFraction";
static const char flag_fields[] = "arrived leading started isCeiling isSnap crushes byTouchList isUndo wasGrounded "
                                  "endedEarly wasUndone overlaps reached";

const char *const trace_purpose_names[] = {"shoot", "aim", "use"};
static const char contacts[] = "clear crossed ignored solid struck wall impassable blocks-monsters";
/* The words for each kind's `result` or `why`. */
static const char *const result_names[EVENT_KIND_COUNT] = {
    [EVENT_THING_TESTED] = contacts,
    [EVENT_LINE_TESTED] = contacts,
    [EVENT_MOVE_TRIED] = "ok hit-thing hit-line too-tight ceiling-too-low step-too-high drop-too-deep",
    [EVENT_MISSILE_ENDED] = "blocked hit-floor hit-ceiling entered-sky",
    [EVENT_TRACE_ENDED] = "nothing line thing sky",
    [EVENT_THING_SQUEEZED] = "gibbed removed ignored blocks hurt",
    [EVENT_PLANE_MOVED] = "ok blocked arrived",
};

typedef enum { AS_NUMBER, AS_UNITS, AS_FLAG, AS_RESULT, AS_PURPOSE, AS_HIGH_WORD } FieldFormat;

typedef struct {
    int count;
    Word names[EVENT_VALUES];
    FieldFormat formats[EVENT_VALUES];
} Layout;

typedef struct {
    const BuglabRun *run;
    const Cursor *cursor;
    Buffer out;
    int32_t count, action;
    Patience patience;
    Layout layouts[EVENT_KIND_COUNT]; /* each filled in when first needed */
} Writer;

enum { LONGEST_NAME = 32 };

/* MOVE_TRIED is "move-tried". */
static Word public_name(int kind, char text[LONGEST_NAME]) {
    int size = 0;
    for (const char *letter = descriptions[kind].name; *letter; letter++)
        text[size++] = (char)(*letter == '_' ? '-' : lower_letter(*letter));
    return (Word){text, size};
}

static bool is_among(Word word, const char *list) {
    for (Word rest = word_from(list), each; (each = word_take(&rest)).size;)
        if (words_equal(each, word))
            return true;
    return false;
}

static FieldFormat format_of(Word field) {
    if (is_among(field, unit_fields))
        return AS_UNITS;
    if (is_among(field, flag_fields))
        return AS_FLAG;
    if (is_among(field, "result why"))
        return AS_RESULT;
    if (is_among(field, "numeratorHigh denominatorHigh"))
        return AS_HIGH_WORD;
    return word_is(field, "purpose") ? AS_PURPOSE : AS_NUMBER;
}

static const Layout *layout_of(Writer *writer, EventKind kind) {
    Layout *layout = &writer->layouts[kind];
    if (layout->count)
        return layout;
    for (Word rest = word_from(descriptions[kind].fields), field; (field = word_take(&rest)).size; layout->count++) {
        layout->names[layout->count] = field;
        layout->formats[layout->count] = format_of(field);
    }
    return layout;
}

static Word nth_word(const char *list, int32_t index) {
    Word rest = word_from(list);
    while (index--)
        word_take(&rest);
    return word_take(&rest);
}

static void write_field(Buffer *out, const Event *event, int index, const Layout *layout) {
    static const char *const templates[] = {[AS_NUMBER] = "%w:%d", [AS_UNITS] = "%w:%u", [AS_FLAG] = "%w:%b"};
    Word name = layout->names[index];
    int32_t value = event->values[index];
    switch (layout->formats[index]) {
    case AS_RESULT:
        json_print(out, "%w:%w", name, nth_word(result_names[event->kind], value));
        break;
    case AS_PURPOSE:
        json_print(out, "%w:%s", name, trace_purpose_names[value]);
        break;
    case AS_HIGH_WORD:
        json_print(out, *name.text == 'n' ? "trueNumerator:" : "trueDenominator:");
        buffer_add_number(out, value * (1LL << 32) + event->values[index - 1]);
        break;
    default:
        json_print(out, templates[layout->formats[index]], name, value);
    }
}

static void write_event(void *context, const World *world, const Event *event) {
    (void)world;
    Writer *writer = context;
    if (!patience_spend(&writer->patience) || writer->count == BUGLAB_MAX_EVENTS)
        return;
    writer->count++;
    char name[LONGEST_NAME];
    json_print(&writer->out, "{kind:%w function:%s tic:%d action:%d", public_name(event->kind, name),
               descriptions[event->kind].function, writer->cursor->frame, writer->action);
    const Layout *layout = layout_of(writer, event->kind);
    for (int i = 0; i < layout->count; i++)
        write_field(&writer->out, event, i, layout);
    json_print(&writer->out, "}");
}

static void note_action(void *context, int32_t command, const Step *step) {
    (void)step;
    Writer *writer = context;
    writer->action = command == NONE ? NONE : writer->run->commands[command].action;
}

static uint32_t kinds_named(Word word) {
    char name[LONGEST_NAME];
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        if (words_equal(word, public_name(kind, name)))
            return EVENT_BIT(kind);
    return word_is(word, "detail") ? DETAIL_EVENTS : word_is(word, "main") ? ALL_EVENTS & ~DETAIL_EVENTS : 0;
}

char *buglab_events(BuglabRun *run, int32_t from, int32_t to, const char *kinds, BuglabError *error) {
    uint32_t wanted = 0;
    for (Word rest = word_from(kinds), word; (word = word_take(&rest)).size; wanted |= kinds_named(word)) {
        Error reason = {0};
        if (!kinds_named(word) && !fail(&reason, "'%.*s' is not a kind of event", WORD_ARGS(word)))
            return api_refuse(error, &reason);
    }
    Cursor *cursor = run_seek(run, FOR_EVENTS, greater(from, 0) - 1);
    Writer writer = {.run = run, .cursor = cursor, .patience = {.options = &run->options}};
    cursor->runner.world->listener = (Listener){write_event, &writer, wanted};
    json_print(&writer.out, "[");
    while (cursor->frame < lesser(to, run->end_tic) && writer.count < BUGLAB_MAX_EVENTS &&
           patience_spend(&writer.patience))
        cursor_advance(cursor, note_action, &writer);
    json_print(&writer.out, "]");
    cursor->runner.world->listener = (Listener){0};
    return buffer_release(&writer.out);
}
