/* Loads a map from a WAD into what the engine would hold. docs/maps.md lists the formats and the repairs. */
#ifndef MAP_LOAD_H
#define MAP_LOAD_H

#include "map/level.h"
#include "wad/wad.h"

/* The engines differ in how they read block lists, and MBF moves vertices. */
typedef enum { LOAD_AS_VANILLA, LOAD_AS_BOOM, LOAD_AS_MBF, LOAD_AS_MBF21, LOAD_AS_COUNT } LoadAs;

/* Zeroed, it loads strictly, as vanilla, with no texture heights but the WAD's own. */
typedef struct {
    bool lenient; /* repair what can be repaired; otherwise refuse whatever the oracle refuses */
    LoadAs as;
    const Wad *iwad; /* supplies the TEXTURE1 or TEXTURE2 that the WAD lacks; may be NULL */
    /* A level of the same shape, or NULL. Where nodes would be built, its tree is taken, without the segs: that will do
     * to find a point's sector, but not for sight or pictures. */
    const Level *lender;
} LoadOptions;

typedef enum {
    NOTE_ODD_NAME,
    NOTE_LUMPS,           /* missing, misnamed, foreign or out of order */
    NOTE_SIDES_REPAIRED,  /* missing sidedefs, sectors or vertices */
    NOTE_NODES_BUILT,     /* so points in the void, or on a line, may fall in another sector than in a released build */
    NOTE_BLOCKMAP_BUILT,  /* so whatever depends on its origin or order may differ in a released build */
    NOTE_BLOCKMAP_PORTS,  /* too large for vanilla: built as the oracle's engine builds it */
    NOTE_NO_LEADING_ZERO, /* Boom and MBF lose the first line of each block */
    NOTE_NO_PLAYER_START, /* the level has no thing of type 1 */
    NOTE_MBF_MOVES_LINES, /* a level loaded as MBF differs from one loaded otherwise */
    NOTE_OPTIONS_LUMP,    /* it changes the rules of MBF and MBF21 */
    NOTE_TEXTURE_HEIGHTS, /* a line of type 30 or 96 needs heights that are unknown */
    NOTE_KIND_COUNT
} LoadNoteKind;

typedef struct {
    LoadNoteKind kind;
    char text[200]; /* lower case, no full stop, printable ASCII */
} LoadNote;

typedef struct {
    LoadNote notes[2 * NOTE_KIND_COUNT];
    int32_t note_count;
    bool oracle_runs[LOAD_AS_COUNT]; /* by LoadAs: a strict load succeeds, and holds the same map */
} LoadReport;

/* The level keeps no pointer into the WAD. On failure it is left zeroed, and the error says why the map cannot be
 * used, without naming it: "it is in Hexen format". The report may be NULL. */
bool level_load(Level *level, const Wad *wad, const WadMap *map, const LoadOptions *options, LoadReport *report,
                Error *error);

static inline bool load_noted(const LoadReport *report, LoadNoteKind kind) {
    for (int32_t i = 0; i < report->note_count; i++)
        if (report->notes[i].kind == kind)
            return true;
    return false;
}

#endif
