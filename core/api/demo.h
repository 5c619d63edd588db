/* What the API's demos and reviews share. */
#ifndef API_DEMO_H
#define API_DEMO_H

#include "api/refusal.h"
#include "game/playback.h"

/* The demo and then the files, or NULL if there is no IWAD among them. The caller frees it. */
NamedFile *list_given_files(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                            BuglabError *error);
/* One JSON object. */
void describe_playback(Buffer *out, const Playback *playback);

#endif
