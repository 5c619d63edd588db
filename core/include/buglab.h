/* Doom Bug Lab's public API: run a scene or play a demo, then ask what happened. docs/api.md lists the fields of each
 * answer.
 *
 * Link with -lbuglab -lm -lz. There is no global state: different handles may be used on different threads, except
 * that a WAD and the runs made from it belong to one. Bad input is reported; running out of memory aborts.
 *
 * A function that returns `char *` or another pointer to non-const data gives it to the caller, who releases it with
 * free(). Text is UTF-8. In JSON, lengths are map units, angles are degrees, and -1 stands for no thing, line or
 * sector. Later versions add functions, enumerators and fields, so zero a struct before filling it in. */
#ifndef BUGLAB_H
#define BUGLAB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BuglabRun BuglabRun;
typedef struct BuglabWad BuglabWad;
typedef struct BuglabDemo BuglabDemo;
typedef struct BuglabReview BuglabReview;
typedef struct BuglabProof BuglabProof;

/* Why a call returned NULL. Wherever one is asked for, NULL may be given. */
typedef struct {
    int32_t line;      /* of the scene, from 1; 0 if no line is at fault */
    char message[256]; /* lower case, with no full stop or control character */
    /* Set if the scene takes place in a WAD that was not supplied: the two words of its `map` statement. */
    char map_name[12], map_hash[44];
} BuglabError;

/* Whatever is zero is left as the scene has it. */
typedef struct {
    const char *values; /* replaces `let` values: "wall=81 kind=imp" */
    const char *rules;  /* such as "boom+torque" */
    bool has_shift;
    int32_t shift_x, shift_y; /* of the blockmap origin: 0 to 127 */
    BuglabWad *wad;           /* for a scene with a `map` statement; it must outlive the run */
    int32_t max_tics;
    /* Asked now and then during any long call on the run. Once it says no, the call finishes the tic in hand and
     * returns what it has. */
    bool (*keep_going)(void *context);
    void *context;
} BuglabOptions;

const char *buglab_version(void);
/* JSON: the types of things and the names of the rule switches. */
char *buglab_catalogue(void);
/* JSON: the shortest text for these rules, and their switches. */
char *buglab_rules(const char *text, BuglabError *error);

/* Compiles a scene and runs it to its end. The text and the options are copied. The options may be NULL. */
BuglabRun *buglab_run(const char *scene, size_t size, const BuglabOptions *options, BuglabError *error);
void buglab_run_close(BuglabRun *run);

typedef enum {
    /* JSON */
    BUGLAB_SUMMARY,   /* title, settings, values, length, blockmap grid */
    BUGLAB_LEVEL,     /* lines and sectors */
    BUGLAB_THINGS,    /* every thing that ever exists */
    BUGLAB_ACTIONS,   /* the timeline's commands and their results */
    BUGLAB_INCIDENTS, /* the bugs that happened */
    /* Plain text */
    BUGLAB_FLAT_SCENE, /* the scene without values, conditions or expressions */
    BUGLAB_SCRIPT,     /* the timeline in the reference engine's language */
} BuglabPart;

char *buglab_describe(const BuglabRun *run, BuglabPart part);
/* Plain text: what `buglab run` prints. NULL if it was stopped, or would pass 256 MB. */
char *buglab_trace(const BuglabRun *run);
/* JSON: one block's list of lines as stored; empty off the grid. */
char *buglab_block(const BuglabRun *run, int32_t column, int32_t row);
/* The sector that the engine finds under a point, given in raw 16.16. */
int32_t buglab_sector_at(const BuglabRun *run, int32_t x, int32_t y);

/* Frame N is the state after N tics and the actions `at N`. Frames run from BUGLAB_START, the level as loaded, to
 * buglab_end_tic, and numbers outside are clamped. Any order is cheap, and ascending order is cheapest. */
enum { BUGLAB_START = -1, BUGLAB_MAX_EVENTS = 100000 };

int32_t buglab_end_tic(const BuglabRun *run);

/* JSON: the first BUGLAB_MAX_EVENTS events that led to the frames `from` to `to`, both included. `kinds` names them,
 * separated by spaces: "move-tried plane-moved". "detail" stands for the inside of every check, "main" for the rest.
 * NULL if a name is unknown. */
char *buglab_events(BuglabRun *run, int32_t from, int32_t to, const char *kinds, BuglabError *error);

/* The states below are exact: lengths are raw 16.16 and a full turn is 2^32. Every field is 32 bits wide. */
typedef enum {
    BUGLAB_EXPLODED,
    BUGLAB_REMOVED, /* or not yet made, or never spawned: the other fields are then 0 */
    BUGLAB_GIBS,
    BUGLAB_CORPSE,
    BUGLAB_FLYING,
    BUGLAB_ALIVE,
    BUGLAB_SOLID,
    BUGLAB_LOOSE,
} BuglabStatus;

enum { BUGLAB_FLAG_SOLID = 2 };

typedef struct {
    int32_t status; /* a BuglabStatus */
    int32_t type;   /* in the catalogue */
    int32_t x, y, z;
    uint32_t angle;
    int32_t radius, height;
    int32_t floor, ceiling; /* remembered from its last check, so possibly stale */
    int32_t dx, dy, dz;
    int32_t health;
    int32_t sector; /* under its centre */
    uint32_t flags; /* only the BUGLAB_FLAG bits are promised */
} BuglabThing;

typedef struct {
    int32_t floor, ceiling;
    int32_t floor_texture; /* a sector that began with this floor's flat */
    int32_t busy;          /* whether a mover has it */
} BuglabSector;

/* Followed in memory by its sectors and then its things, by number. */
typedef struct {
    int32_t tic, player, sector_count, thing_count;
} BuglabSnapshot;

BuglabSnapshot *buglab_snapshot(BuglabRun *run, int32_t frame);

static inline const BuglabSector *buglab_sectors_of(const BuglabSnapshot *snapshot) {
    return (const BuglabSector *)(snapshot + 1);
}

static inline const BuglabThing *buglab_things_of(const BuglabSnapshot *snapshot) {
    return (const BuglabThing *)(buglab_sectors_of(snapshot) + snapshot->sector_count);
}

/* One entry for each frame from 0 to buglab_end_tic. They are zero for a sector that the map lacks. */
BuglabThing *buglab_track_thing(BuglabRun *run, int32_t thing);
BuglabSector *buglab_track_sector(BuglabRun *run, int32_t sector);

/* An outcome says which bugs happened in a run. */
enum {
    BUGLAB_FIREBALL = 1 << 0,
    BUGLAB_BARRIER = 1 << 1,
    BUGLAB_LOST_WALL = 1 << 2,
    BUGLAB_BLOCKED = 1 << 3,
    BUGLAB_REMOTE_CRUSH = 1 << 4,
    BUGLAB_SNAP = 1 << 5,
    BUGLAB_LEFT_HANGING = 1 << 6,
    BUGLAB_FLICKER = 1 << 7,
    BUGLAB_EMERGED = 1 << 14, /* a projectile came out of a wall's far side */
    BUGLAB_UNKNOWN = 1 << 15, /* not run */
    /* Three of them under the names that the JSON has. */
    BUGLAB_WALL_CROSSED = BUGLAB_FIREBALL,
    BUGLAB_GHOST_HIT = BUGLAB_BARRIER,
    BUGLAB_WRONG_BLOCK = BUGLAB_BLOCKED,
};

uint16_t buglab_outcome(const BuglabRun *run);

/* Sweeps do not ask keep_going: bound them by their counts, each of which is from 1 to 8192. */
enum { BUGLAB_ORIGINS = 128 * 128 };

/* Fills in the outcomes, by shift_y * 128 + shift_x, that are still BUGLAB_UNKNOWN. One run settles all the origins
 * that provably repeat it. Returns how many runs it made: fewer than `max_runs` means that it has finished. */
int32_t buglab_sweep_origins(const BuglabRun *run, uint16_t outcomes[BUGLAB_ORIGINS], int32_t max_runs);

enum { BUGLAB_FAST = 1, BUGLAB_WALL_RUNS_NORTH = 2 };

/* For each of `headings`, evenly spaced from east: the share of distances from which a projectile, such as "mancubus",
 * passes a long wall that runs east. A chance under 1 / samples may be missed. */
float *buglab_sweep_headings(const char *rules, const char *missile, uint32_t flags, int32_t headings, int32_t samples,
                             BuglabError *error);
/* JSON: level bullets from a thing, evenly spaced from east. */
char *buglab_sweep_fan(BuglabRun *run, int32_t frame, int32_t shooter, int32_t count, BuglabError *error);
/* JSON: for each of a row of places, in whole units, a bullet that goes wrong when the thing fires it from there. */
char *buglab_sweep_places(BuglabRun *run, int32_t frame, int32_t shooter, int32_t west, int32_t y, int32_t spacing,
                          int32_t count, BuglabError *error);

/* Opens a WAD, ZIP or PK3. The bytes are not copied and must outlive it. Its DEHACKED lumps apply; a run whose things
 * they change has a table of types of its own in its summary. */
BuglabWad *buglab_wad_open(const void *bytes, size_t size, BuglabError *error);
/* Applies a DEHACKED patch after the file's own and any given before. Call it before the first run on the file. The
 * bytes are not copied and must outlive it. */
void buglab_wad_patch(BuglabWad *wad, const void *bytes, size_t size);
void buglab_wad_close(BuglabWad *wad);
/* JSON: its hash and the names of its maps. */
char *buglab_wad_describe(const BuglabWad *wad);

typedef struct {
    uint32_t size;
    uint8_t bytes[];
} BuglabFile;

/* The run's map as a WAD that Doom can play. NULL if it does not fit the original format. */
BuglabFile *buglab_export(const BuglabRun *run, BuglabError *error);
/* Plain text: the `at` statements, one to a line, that a player of that WAD cannot do. */
char *buglab_left_out(const BuglabRun *run);

/* The name appears in messages. The bytes are not copied, and must outlive the demo. */
typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} BuglabNamedFile;

/* Opens a recorded demo at its first tic. `files` are the IWAD and then any WADs and DEHACKED patches, in load order.
 * For a Doom 1.9 demo the complevel is 2, 3 or 4; with 0, its footer or else the IWAD decides. A later demo sets its
 * own, and the complevel is 0 or that: 9, 11 or 21. */
BuglabDemo *buglab_demo_open(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                             int32_t complevel, BuglabError *error);
void buglab_demo_close(BuglabDemo *demo);
/* Plays that many more tics, or to the end. It fails, then and ever after, if the game cannot go on. */
bool buglab_demo_play(BuglabDemo *demo, int32_t tics, BuglabError *error);
/* The same, and gives as plain text what `buglab demo --trace` prints for those tics. */
char *buglab_demo_trace(BuglabDemo *demo, int32_t tics, BuglabError *error);
/* Plain text: what `buglab demo --dump` prints, for the latest tic of a level. */
char *buglab_demo_dump(const BuglabDemo *demo);
/* JSON: its header, how far it has played, the levels finished and the warnings. */
char *buglab_demo_describe(const BuglabDemo *demo);
/* JSON: what a demo says about itself, with the files that its footer names. */
char *buglab_demo_header(const void *bytes, size_t size, BuglabError *error);

/* A review plays a demo, opened as above, and keeps its bugs. Its tics are those of the trace. A review and its clips
 * belong to one thread, and it must outlive them. */
BuglabReview *buglab_review_open(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                                 int32_t complevel, BuglabError *error);
void buglab_review_close(BuglabReview *review);
/* Plays that many more tics, and gives the JSON of buglab_demo_describe. The functions below play whatever is left. */
char *buglab_review_play(BuglabReview *review, int32_t tics);
/* JSON: what `buglab demo --json` prints. */
char *buglab_review_describe(BuglabReview *review);
/* JSON: what hurt a player in the tics `from` to `to`, both included. */
char *buglab_review_hits(BuglabReview *review, int32_t from, int32_t to);
/* Plain text: a scene that needs no file, in which that one of the JSON's bugs happens. NULL if none was found. */
char *buglab_review_cut_out(BuglabReview *review, int32_t bug, BuglabError *error);
/* Up to `tics` tics, and at most a minute, of one level as a run. It has frames, events and incidents, but no scene to
 * trace, sweep or export. `rules` is NULL, or those of another engine to press the same keys under. */
BuglabRun *buglab_review_clip(BuglabReview *review, int32_t tic, int32_t tics, const char *rules, BuglabError *error);
/* The demo's tic that leads to frame 1. It differs from the one asked for if that was between levels. */
int32_t buglab_clip_first_tic(const BuglabRun *clip);
/* Plain text: what `buglab demo --dump` prints, for the tic that led to a frame. */
char *buglab_clip_dump(BuglabRun *clip, int32_t frame);

/* Begins the search for a map and a demo that show a run's bug in a real port (docs/demos.md). The IWAD is Doom II or
 * Freedoom 2. It and the run must outlive the proof. An error here or below says why the scene has no proof. */
BuglabProof *buglab_proof_open(const BuglabRun *run, const BuglabNamedFile *iwad, BuglabError *error);
void buglab_proof_close(BuglabProof *proof);
/* Tries that many more maps, and returns the hundredths done: 100 when the search is over. The functions below do
 * whatever is left of it, and give nothing that was not played back and confirmed. */
int32_t buglab_proof_search(BuglabProof *proof, int32_t tries);
BuglabFile *buglab_proof_wad(BuglabProof *proof, BuglabError *error);
BuglabFile *buglab_proof_demo(BuglabProof *proof, BuglabError *error);
/* JSON: the bug, its tic, the commands to play NAME.wad and NAME.lmp, and the text of NAME.txt. */
char *buglab_proof_describe(BuglabProof *proof, const char *name, BuglabError *error);

#ifdef __cplusplus
}
#endif

#endif
