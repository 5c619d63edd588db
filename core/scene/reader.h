/* Takes words and numbers off a statement, with values put in, and copies them to the scene's flat text.
 * The first failure is kept and later reads give nothing, so a statement is read in a row and checked once. */
#ifndef SCENE_READER_H
#define SCENE_READER_H

#include "scene/draft.h"

typedef struct {
    Scene *scene;
    Draft *draft;
    Word rest; /* of the statement */
    int32_t line;
    bool failed;
    Error *error;
} Reader;

void reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2);
/* Fails if a count has reached its limit. */
void reader_limit(Reader *reader, int32_t count, int32_t limit, const char *things);

/* Empty at the end of the statement. */
Word peek_word(Reader *reader);
/* `what` names it in the error, if it is missing: "a name". */
Word read_word(Reader *reader, const char *what);
/* Takes the next word only if it is this one. */
bool read_keyword(Reader *reader, const char *keyword);
int32_t read_choice(Reader *reader, const char *what, const char *const *options, int count);
Word read_name(Reader *reader);
int64_t read_number(Reader *reader, const char *what);
int32_t read_whole(Reader *reader, const char *what, int32_t low, int32_t high);
Spot read_spot(Reader *reader);
/* A sector, line or thing, by name or by number. */
Argument read_reference(Reader *reader, const char *what);
/* An editor number, or a type's name. */
int32_t read_thing_type(Reader *reader);

/* In expression.c. */
SceneValue *find_value(const Scene *scene, Word name);
/* The name that the text begins with, if any. */
Word leading_name(const char *text, int size);
int64_t evaluate(Reader *reader, Word text);

/* The statements, in the files of their subjects. Each starts after its first word. */
void read_let(Reader *reader, Word overrides);
bool read_condition(Reader *reader);
void read_sector(Reader *reader);
void read_area(Reader *reader);
void read_shape(Reader *reader, int32_t sector);
void read_line(Reader *reader);
void read_vertex(Reader *reader);
void read_thing(Reader *reader);
void read_action(Reader *reader);
/* Once all is read. A negative end is none. */
void settle_end(Scene *scene, int32_t stated_end);
void check_overrides(Reader *reader, Word overrides);

#endif
