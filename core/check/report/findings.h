/* From what was seen to what is reported: one finding for each bug, proved again, judged, worded and given fixes. */
#ifndef CHECK_REPORT_FINDINGS_H
#define CHECK_REPORT_FINDINGS_H

#include "check/search/clearance.h"
#include "check/search/plan.h"
#include "map/load.h"

struct Check {
    MapReport report;
    const Wad *wad; /* these three are what check_map was given */
    const WadMap *map;
    CheckOptions options;
    Level level, mbf_level;
    Definitions definitions;
    LoadReport load;
    bool has_stand_in; /* another start was made player 1's, so everything is for multiplayer */
    MapSearch search;
    SightingList seen; /* in the order of compare_sightings */
};

typedef enum { HARM_NONE, HARM_JAM, HARM_OUT_OF_REACH, HARM_STRANDED } Harm;

/* What a sighting means for the player. */
typedef struct {
    Harm harm;
    bool is_lasting;   /* the thing is still off its floor when all is over, and nothing will bring it down */
    bool is_helpful;   /* an item that was out of reach no longer is */
    bool needs_a_jump; /* an item that was within reach now takes a running jump */
    bool can_leave;    /* a blocker could take a step */
    Thing thing;       /* at the time */
    Clearance clearance;
    int32_t shield;                      /* one of those that had to go first, or NONE */
    int32_t holding_line, holding_thing; /* that a stuck monster overlaps, or NONE */
} Verdict;

/* Fills the report from the sightings, ranked by harm. */
void make_findings(Check *check);
/* Plays a sighting again, up to the moment itself. Returns its thing in that world, or NULL. */
const Thing *revisit(MapSearch *search, const Sighting *sighting);
Verdict judge(MapSearch *search, const Sighting *sighting);
/* Sets the key, title, message, place and view. */
void describe_finding(Check *check, Finding *finding, const Sighting *sighting, const Verdict *verdict);
/* "shotgun guy", with which the title of a finding about that thing begins. */
void print_thing_type(Buffer *out, const MapSearch *search, int32_t thing);
void describe_fix(const Level *level, Fix *fix);

/* Tries the fixes that need only the surroundings of one thing to be played again. */
void find_local_fixes(Check *check, int32_t leader);
/* These build the map again for each candidate, and an origin is followed by a whole new check. */
void find_split(Check *check, int32_t leader);
void find_origin(Check *check, int32_t leader);
bool may_have_origin(const Check *check, int32_t leader);
/* Adds the fix to every finding with that cause if what was seen with it in place shows that the cause is gone and
 * nothing is new. `may_stay_latent` is for a fix that only hides it. */
bool offer_fix(Check *check, int32_t leader, Fix fix, const SightingList *seen, bool may_stay_latent);
/* Whether the map showed the same before any fix. */
bool is_known(const Check *check, const Sighting *sighting);
/* The first sighting with the same subject, or the place where it would be. */
int32_t first_with_cause(const SightingList *seen, const Sighting *sighting);

static inline bool share_a_cause(const Sighting *a, const Sighting *b) {
    return a->subject == b->subject && is_about_a_thing(a->outcome.kind) == is_about_a_thing(b->outcome.kind);
}

static inline const Sighting *lead_of(const Check *check, int32_t finding) {
    return &check->seen.items[check->report.findings.items[finding].lead];
}

#endif
