/* What any scene that is cut out of a map needs, beside its outlines. */
#ifndef CHECK_REPORT_SCENE_PARTS_H
#define CHECK_REPORT_SCENE_PARTS_H

#include "analysis/incidents.h"

enum { MOST_CUT_SECTORS = 32 };

/* Names line 12 `l12`. */
void print_named_line(Buffer *out, const Level *level, int32_t number);
/* The same for the wall of a shot's bug, which stays line 0 only if it was. `bounds` are the outlines'. */
void print_wall(Buffer *out, const Level *level, int32_t number, Box bounds);
/* A small room beyond the outlines, for a player who is needed nowhere. Returns its centre. */
Point print_booth(Buffer *out, Box bounds);
/* The shift that puts the scene's grid where the map's is, along one axis. */
int32_t shift_to_match(Fixed lowest, Fixed origin);

/* Runs a scene until `shows` says yes after some step. The error says why it did not. */
typedef bool ShowsBug(const void *context, const World *world, const IncidentList *found);
bool scene_shows_bug(Bytes text, ShowsBug *shows, const void *context, Error *error);

#endif
