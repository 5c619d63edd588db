/* The checker's report as JSON (docs/checker.md). */
#ifndef API_CHECK_JSON_H
#define API_CHECK_JSON_H

#include "check/report/ignore.h"
#include "wad/wad.h"

/* Opens a file's object, up to the start of its list of maps. The path may be NULL. */
void json_begin_report(Buffer *out, const char *path, Bytes file);
void json_map_report(Buffer *out, const MapReport *report);
/* `error` is NULL, or why the file could not be read. */
/* `ignored` is given once every map has been held against it, and is otherwise NULL. */
void json_end_report(Buffer *out, const Wad *wad, const IgnoreList *ignored, const char *error);
void json_fix(Buffer *out, const Fix *fix);
void json_fixes(Buffer *out, const Finding *finding);

#endif
