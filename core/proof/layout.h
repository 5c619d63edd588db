/* One way to make a scene playable: its map with what is built on to it, and what the player is to do there. */
#ifndef PROOF_LAYOUT_H
#define PROOF_LAYOUT_H

#include "proof/cues.h"
#include "proof/frame.h"
#include "proof/pilot.h"
#include "scene/additions.h"

/* Editor numbers. */
enum { AN_IMP = 3001, A_CANDLE = 34, A_MEGASPHERE = 83, A_CHAINGUN = 2002, A_BOX_OF_BULLETS = 2048 };
/* In tics. The first lets a port's wipe finish and the watcher settle. */
enum { OPENING_PAUSE = 2 * TICS_PER_SECOND, CLOSING_PAUSE = 3 * TICS_PER_SECOND };

typedef struct {
    const Rehearsal *rehearsal;
    const Cues *cues;
    Scene scene; /* a copy to build on */
    LIST(MapThing) things;
    /* REJECT keeps every monster from seeing the player, so that they stay as still as in the laboratory; but not those
     * in this sector, which may be NONE. */
    int32_t sighted_sector;
    Goal goal;
    Routine routine;
    Buffer actions, changes; /* sentences for the text, one to a line */
} Layout;

/* Numbers the layouts for some kinds of bug. Those of one rank are equally true to the scene, and all are tried before
 * any of the next. */
typedef struct {
    int32_t count, per_rank;
    /* False if this one cannot be had. */
    bool (*arrange)(Layout *layout, int32_t number);
} Arranger;

extern const Arranger fireball_arranger, bullet_arranger, plane_arranger;

/* The scene's things are there, but deaf, and without its player. */
void layout_open(Layout *layout, const Rehearsal *rehearsal, const Cues *cues);
void layout_close(Layout *layout);
/* Appends the WAD. Its blocks lie where the scene's do. */
bool layout_write(Buffer *wad, Layout *layout, Error *error);

/* Returns its number in THINGS. */
int32_t add_map_thing(Layout *layout, int32_t editor_number, Point spot, Angle facing);
void move_map_thing(MapThing *thing, Point spot, Angle facing);
/* A sector that the scene lacks, marked by its floor. */
int32_t add_gallery(Layout *layout, Fixed floor, Fixed ceiling);
void paint_area(Layout *layout, int32_t sector, Frame frame, int32_t back, int32_t front, int32_t near_side,
                int32_t far_side, Paint paint);
/* Four lines that no monster crosses. */
void add_pen(Layout *layout, Box box);
void add_task(Layout *layout, TaskKind kind, int32_t amount);
void add_task_at(Layout *layout, TaskKind kind, Point spot);

/* Takes the next of a layout's choices out of its number. */
static inline int32_t take_choice(int32_t *number, int32_t count) {
    int32_t choice = *number % count;
    *number /= count;
    return choice;
}
#define TAKE_FROM(number, choices) (choices)[take_choice(number, COUNT_OF(choices))]

#endif
