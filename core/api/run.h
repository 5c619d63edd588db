/* The inside of the API's handles. */
#ifndef API_RUN_H
#define API_RUN_H

#include "api/refusal.h"
#include "buglab.h"
#include "replay/recording.h"
#include "sim/whole_game.h"

typedef struct {
    Level level;
    const Defs *defs;   /* NULL unless the file's DEHACKED lumps change them */
    bool is_replayable; /* the reference engine would load the very same */
} SuppliedMap;

/* A pointer, not a call, so that a program which opens no WAD links no WAD loader. */
struct BuglabWad {
    char hash[9];
    const SuppliedMap *(*load)(BuglabWad *wad, const char *map, Rules rules, Error *error);
};

struct BuglabRun {
    Scene scene;
    BuglabOptions options;
    const SuppliedMap *map; /* NULL if the scene holds its own */
    Recording recording;

    /* Only for a clip of a demo. */
    int32_t viewer; /* a player */
    bool is_modelled;
    void (*close_clip)(BuglabRun *run);
};

static inline WorkMeter meter_for(const BuglabRun *run) {
    return (WorkMeter){.keep_going = run->options.keep_going, .context = run->options.context};
}

static inline bool is_clip(const BuglabRun *run) {
    return !IS_SMALL_BUILD && run->close_clip;
}

static inline int32_t watched_player(const BuglabRun *run, const World *world) {
    return IS_SMALL_BUILD ? first_player(world) : lasting_id(world, world->state.players[run->viewer].body);
}

/* For the page alone: a frame of a clip as view/game_view.h lays it out. */
int32_t *clip_view(BuglabRun *clip, int32_t frame);
void describe_incidents(Buffer *out, const BuglabRun *run);

#endif
