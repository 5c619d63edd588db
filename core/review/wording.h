/* Bugs and hurts in a player's terms. */
#ifndef REVIEW_WORDING_H
#define REVIEW_WORDING_H

#include "review/bug_log.h"

/* The checker's names, by IncidentKind. */
extern const char *const bug_kind_names[INCIDENT_KIND_COUNT];

/* As speedrunners write it: 1:23.46. */
void print_time(Buffer *out, int32_t tics);
/* With no article: "dead imp". */
void print_thing_of_bug(Buffer *out, const Bug *bug);
/* Each is one whole sentence. */
void print_bug(Buffer *out, const Bug *bug);
void print_hurt(Buffer *out, const Hurt *hurt, bool has_several_players);

#endif
