/* Events as JSON, by replaying the frames asked for. */
#include "api/json.h"
#include "api/run.h"
#include "sim/whole_game.h"

#include <string.h>

// clang-format off
/* Each field is a letter for its type, its name and a space. The letter of a choice is its place in EVENT_CHOICES. */
#ifdef LABORATORY_ONLY
#define LETTER_Slot "d"
#else
#define LETTER_Slot "t"
#endif
#define LETTER_Index "d"
#define LETTER_Count "d"
#define LETTER_Fixed "u"
#define LETTER_Flag "b"
#define LETTER_Product "p"
#define LETTER_Contact "0"
#define LETTER_MoveResult "1"
#define LETTER_MissileEnd "2"
#define LETTER_TracePurpose "3"
#define LETTER_TraceEnd "4"
#define LETTER_Squeeze "5"
#define LETTER_PlaneResult "6"

#define F(Type, name) LETTER_##Type #name " "
#define X(KIND, Struct, member, function, fields) {#member, function, fields},
static const struct {
    const char *name, *function, *fields;
} descriptions[EVENT_KIND_COUNT] = {EVENT_KINDS(X, F)};
#undef X

#define V(constant, word) word " "
#define X(Type, values) values,
static const char *const choices[] = {EVENT_CHOICES(X, V)};
// clang-format on

typedef struct {
    const BuglabRun *run;
    const Cursor *cursor;
    Buffer out;
    int32_t count, action;
    WorkMeter meter;
} Writer;

enum { LONGEST_NAME = 32 };

/* move_tried is "move-tried". */
static Word public_name(int kind, char text[LONGEST_NAME]) {
    int size = 0;
    for (const char *letter = descriptions[kind].name; *letter; letter++)
        text[size++] = (char)(*letter == '_' ? '-' : *letter);
    return (Word){text, size};
}

/* from_x is "fromX". */
static Word key_of(Word field, char text[LONGEST_NAME]) {
    int size = 0;
    for (int i = 1; i < field.size; i++)
        text[size++] = (char)(field.text[i] == '_' ? field.text[++i] - 'a' + 'A' : field.text[i]);
    return (Word){text, size};
}

static Word nth_word(const char *list, int32_t index) {
    Word rest = word_from(list);
    while (index--)
        word_take(&rest);
    return word_take(&rest);
}

/* Every field is made of 32-bit words. */
static void write_fields(Buffer *out, const World *world, const Event *event) {
    int32_t words[sizeof *event / sizeof(int32_t)];
    memcpy(words, event, sizeof words);
    const int32_t *value = words + 1;
    char text[LONGEST_NAME];
    for (Word rest = word_from(descriptions[event->kind].fields), field; (field = word_take(&rest)).size; value++) {
        char letter = *field.text;
        Word key = key_of(field, text);
        if (is_digit(letter))
            json_print(out, "%w:%w", key, nth_word(choices[letter - '0'], *value));
        else if (!IS_SMALL_BUILD && letter == 't')
            json_print(out, "%w:%d", key, lasting_id(world, *value));
        else
            json_print(out, letter == 'u' ? "%w:%u" : letter == 'b' ? "%w:%b" : "%w:%d", key, *value);
        if (letter == 'p') {
            json_print(out, *key.text == 'n' ? "trueNumerator:" : "trueDenominator:");
            buffer_add_number(out, value[1] * (1LL << 32) + value[0]);
            value++;
        }
    }
}

static void write_event(void *context, const World *world, const Event *event) {
    Writer *writer = context;
    if (!meter_spend(&writer->meter) || writer->count == BUGLAB_MAX_EVENTS)
        return;
    writer->count++;
    char name[LONGEST_NAME];
    json_print(&writer->out, "{kind:%w function:%s tic:%d action:%d", public_name(event->kind, name),
               descriptions[event->kind].function, writer->cursor->frame, writer->action);
    write_fields(&writer->out, world, event);
    json_print(&writer->out, "}");
}

static void note_action(void *context, int32_t command, const Step *step) {
    (void)step;
    Writer *writer = context;
    writer->action = command == NONE ? NONE : writer->run->recording.commands[command].action;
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
    Cursor *cursor = recording_seek(&run->recording, FOR_EVENTS, greater(from, 0) - 1);
    Writer writer = {.run = run, .cursor = cursor, .meter = meter_for(run)};
    cursor->runner.world->listener = (Listener){write_event, &writer, wanted};
    json_print(&writer.out, "[");
    while (cursor->frame < lesser(to, run->recording.end_tic) && writer.count < BUGLAB_MAX_EVENTS &&
           meter_spend(&writer.meter))
        cursor_advance(cursor, note_action, &writer);
    json_print(&writer.out, "]");
    cursor->runner.world->listener = (Listener){0};
    return buffer_release(&writer.out);
}
