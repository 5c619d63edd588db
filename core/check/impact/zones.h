/* The places where the player's centre can be, in zones: connected areas in which the player's box touches the same
 * sectors. A gap between two bars that is too narrow for the player is in the bars' zone, though it is the room's
 * sector. Places are sampled on a grid, with a box so much smaller that no gap which the player fits is missed. */
#ifndef CHECK_IMPACT_ZONES_H
#define CHECK_IMPACT_ZONES_H

#include "check/search/map_search.h"

enum { CELL = 8 }; /* units between the points of the grid */

/* Part of a list. */
typedef struct {
    int32_t first, end;
} Span;

typedef struct {
    Span sectors, neighbours;
    bool is_fenced; /* by a line that stops the player and lets shots through */
} Zone;

/* Neighbouring points of one row, by column, both included. */
typedef struct {
    int32_t west, east, zone;
} Run;

typedef struct {
    LIST(Zone) list;
    IndexList sectors, neighbours;
    Span *of_sector; /* in sector_zones */
    IndexList sector_zones;
    LIST(Run) runs;
    int32_t first_row, row_count;
    Span *rows; /* in runs */
} Zones;

/* False if the search's work ran out. Free them either way. */
bool zones_make(Zones *zones, MapSearch *search);
void zones_free(Zones *zones);

/* Lengths are whole units. NONE in a wall. */
int32_t zone_at(const Zones *zones, int32_t x, int32_t y);
/* Appends, each once, the zones that are no further than `reach` east or west, and north or south. */
void zones_around(const Zones *zones, int32_t x, int32_t y, int32_t reach, IndexList *found);

#endif
