/* Lists what can set a map's sectors moving. */
#ifndef CHECK_SEARCH_TRIGGERS_H
#define CHECK_SEARCH_TRIGGERS_H

#include "check/search/map_search.h"

enum { TELEPORT_EXIT = 14 }; /* its editor number */

/* Fills the search's triggers, and counts those that cannot be tried. */
void list_triggers(MapSearch *search);
/* The line may be NONE. */
void count_as_untried(MapSearch *search, UntriedKind kind, int32_t line);
bool acts_on_untagged(const MapSearch *search, int32_t trigger);

static inline bool moves_planes(const Trigger *trigger) {
    return trigger->kind != TRIGGER_TELEPORT && trigger->kind != TRIGGER_BOOM_TELEPORT &&
           trigger->kind != TRIGGER_LINE_TELEPORT;
}

/* The trigger may be NONE. */
static inline bool is_trigger_of_kind(const MapSearch *search, int32_t trigger, TriggerKind kind) {
    return trigger != NONE && search->triggers.items[trigger].kind == kind;
}

static inline bool works_in(const Trigger *trigger, Engine engine) {
    return engine >= trigger->first_engine;
}

#endif
