/* What the playback shim's files offer each other. */
#pragma once
#include "../shim/shim.h"

enum { MAX_PLAYERS = 4 };

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is declared as a variable.
#define FOR_EACH_THING(thing)                                                                                          \
    for (Thing *thing = (Thing *)thinkerclasscap[4].next; &thing->thinker != &thinkerclasscap[4];                      \
         thing = (Thing *)thing->thinker.next)                                                                         \
        if (thing->thinker.run == (void *)P_MobjThinker)
// NOLINTEND(bugprone-macro-parentheses)

/* state.c */
void print_digests(void);
void print_state(void);

/* sightings.c */
void watch_for_bugs(bool all);
void sighting(const char *bug, const char *place, int number, int type, Fixed x, Fixed y);
bool passes_through(const Line *wall, Vertex from, Vertex to);
bool touches(const Thing *t, const Sector *sector);

/* rarer_sightings.c */
void note_reversal(const Thing *t, const Sector *sector, bool rose);
void note_squeeze(const Thing *t, const Sector *sector, bool is_crushing);
void note_things_left(const Sector *sector, Fixed old_floor);
void watch_for_lost_walls(void);

/* tables.c */
void print_tables(void);
