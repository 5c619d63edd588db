/* What the shim's files offer each other. */
#pragma once
#include "engine.h"
#include <stdbool.h>
#include <stdio.h>

typedef enum { MODE_TRACE, MODE_TIME, MODE_NOTES } Mode;

/* One line of the job file: a script command with its numbers already converted. */
typedef struct Command {
    char name[12];
    int32_t arg[6];
    char *text;
    void (*run)(const int32_t *arg);
} Command;

/* Records of the map's lumps, as the WAD stores them. */
typedef struct {
    int16_t x, y, angle, type, options;
} WadThing;
typedef struct {
    uint16_t from, to, flags, special;
    int16_t tag;
    uint16_t front, back;
} WadLine;
typedef struct {
    int16_t floor, ceiling;
    char flats[16];
    int16_t light, special, tag;
} WadSector;
enum { LUMP_THINGS = 1, LUMP_LINEDEFS = 2, LUMP_SECTORS = 8 };

/* main.c */
extern Mode mode;
extern FILE *out;
#define TRACE(...) (mode == MODE_TRACE ? (void)fprintf(out, __VA_ARGS__) : (void)0)
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* patch.c */
void replace_function(void *original, void *replacement);
void redirect_calls(void *original, void *replacement);

/* selfcheck.c */
void check_tables(int complevel);
void check_level(int map_lump);

/* condition.c */
void condition_before_load(void);
void condition_after_load(int map_lump);

/* things.c */
typedef enum { ALIVE, IS_SOLID, LOOSE, IS_CORPSE, GIBS, FLYING, EXPLODED, REMOVED } Status;
typedef struct {
    Fixed x, y, z, floorz, ceilingz;
    Status status;
    int health;
} View;
typedef struct {
    Thing *thing;
    int id;
    bool announced;
    View shown;
} Entry;
extern Entry *entries; /* things still being followed, in id order */
extern int entry_count, map_entry_count, map_thing_count;
void things_on_spawn(Thing *);
void things_number_map(int map_lump);
Thing *thing_by_id(int id);
bool thing_exists(const Thing *);
View thing_view(const Thing *);
const char *type_name(int type);
Thing *newest_effect(void);
void things_tidy(void);
void print_thing_types(void);

/* trace.c */
void trace_start(void);
void trace_tic_heading(void);
void trace_changes(bool during_tic);
void trace_dump(void);

/* commands.c */
void bind_command(Command *);

/* notes.c */
void notes_install(void);
PlaneMove noted_floor_move, noted_ceiling_move;
void note_missiles(void);
void note_wall_hit(const Line *, const Thing *puff);
