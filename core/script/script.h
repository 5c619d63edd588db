/* Scripts: the command language shared with the reference engine (docs/scenes.md). */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "base/words.h"
#include "sim/laboratory.h"

/* X(kind, name, arguments). One letter per argument; after `[` they may be left out.
 * t thing, y editor number, m missile kind, l line, s sector: the ones that a scene may give by name.
 * u units, a angle, r range, v speed, d damage, n tics, i input, o volley, k line type or tag: numbers.
 * f floor|ceiling, w up|down, c crush|nocrush, e lines|forces|things. */
#define COMMAND_KINDS(X)                                                                                               \
    X(SPAWN, "spawn", "yuu") /* then optionally: as NAME */                                                            \
    X(REMOVE, "remove", "t")                                                                                           \
    X(KILL, "kill", "t")                                                                                               \
    X(PLACE, "place", "tuu")                                                                                           \
    X(STEP, "step", "tuu")                                                                                             \
    X(WALK, "walk", "nai[i")                                                                                           \
    X(FIRE, "fire", "mtt")                                                                                             \
    X(LAUNCH, "launch", "mta[u")                                                                                       \
    X(VOLLEY, "volley", "ott")                                                                                         \
    X(HITSCAN, "hitscan", "ta[urd")                                                                                    \
    X(TRIGGER, "trigger", "l[t")                                                                                       \
    X(SECTOR, "sector", "suu")                                                                                         \
    X(PLANE, "plane", "sfwvu[c")                                                                                       \
    X(TIC, "tic", "[n")                                                                                                \
    X(DUMP, "dump", "")                                                                                                \
    X(RESET, "reset", "")                                                                                              \
    /* Modelled from the engine's source: the reference engine cannot replay the rest. */                              \
    X(USE, "use", "ta")                                                                                                \
    X(AIM, "aim", "ta[r")                                                                                              \
    X(AUTOAIM, "autoaim", "ta")                                                                                        \
    X(RELOAD, "reload", "")                                                                                            \
    X(REACH, "reach", "t[t") /* the item, then who reaches for it */                                                   \
    X(RESPAWN, "respawn", "t")                                                                                         \
    BOOM_COMMAND_KINDS(X)

#ifdef LABORATORY_ONLY
#define BOOM_COMMAND_KINDS(X)
#else
#define BOOM_COMMAND_KINDS(X) X(ENABLE, "enable", "e") X(BOSS, "boss", "kk")
#endif

typedef enum {
#define X(kind, name, arguments) COMMAND_##kind,
    COMMAND_KINDS(X)
#undef X
        COMMAND_KIND_COUNT
} CommandKind;

extern const char *const command_names[COMMAND_KIND_COUNT];
extern const char *const command_arguments[COMMAND_KIND_COUNT];

enum { ENABLE_LINES, ENABLE_FORCES, ENABLE_THINGS };
enum { MAX_COMMAND_ARGUMENTS = 6, MAX_TICS_PER_COMMAND = 1000000, MAX_NAMES = 4096 };
enum { MAX_SCRIPT_COMMANDS = 1000000, MAX_SCRIPT_TICS = 20000000, MAX_SCRIPT_CREATIONS = 200000 };
/* A thing argument is an id, or this, or below it a name given by `spawn ... as`. */
enum { REFERENCE_PLAYER = -1, REFERENCE_FIRST_NAME = -2 };

typedef struct {
    CommandKind kind;
    int32_t arguments[MAX_COMMAND_ARGUMENTS]; /* `y` and `m` hold thing types; a spawn's fourth is its name, or 0 */
    int32_t source_line;
    int32_t text_start, text_size; /* its words, in Script.text */
} Command;

typedef struct {
    LIST(Command) commands;
    Buffer text;
    int32_t name_count;
} Script;

/* Checks the whole text against a level and its definitions. Free the script whether or not this succeeds. */
bool script_parse(Script *script, Bytes text, const Level *level, const Defs *defs, Error *error);
void script_free(Script *script);
/* Whether a line of the text begins so. It tells what to load before parsing. The argument may be NULL. */
bool script_mentions(Bytes text, const char *command, const char *argument);
/* Whether it uses only commands and missiles that the reference engine has. */
bool script_is_replayable(const Script *script);

/* Exact conversions, as scripts read and write them. What is printed reads back as the same value; for an angle,
 * as one with the same sine and cosine. */
bool word_to_units(Word word, int32_t low, int32_t high, Fixed *value, Error *error);
bool word_to_angle(Word word, Angle *angle, Error *error);
void print_units(Buffer *out, Fixed value);
void print_angle(Buffer *out, Angle angle);

#endif
