/* What the parts of the API that play the whole game share. */
#ifndef API_DEMO_H
#define API_DEMO_H

#include "api/refusal.h"
#include "game/playback.h"

/* `role` is its name in messages if it has none. */
static inline NamedFile named_file(const BuglabNamedFile *file, const char *role) {
    return (NamedFile){file->name ? file->name : role, {file->bytes, file->size}};
}

/* The demo and then the files, or NULL if there is no IWAD among them. The caller frees it. */
NamedFile *list_given_files(const BuglabNamedFile *demo, const BuglabNamedFile *files, int32_t file_count,
                            BuglabError *error);
/* One JSON object. */
void describe_playback(Buffer *out, const Playback *playback);

#endif
