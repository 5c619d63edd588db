/* A whole run in sixteen bits: which bugs happened. */
#ifndef ANALYSIS_OUTCOME_H
#define ANALYSIS_OUTCOME_H

#include "analysis/incidents.h"

/* INCIDENT_BITs, and these. */
typedef uint16_t Outcome;
enum {
    OUTCOME_EMERGED = 1 << 14, /* a projectile came out of a wall's far side */
    OUTCOME_UNKNOWN = 1 << 15, /* not run yet */
};

static inline Outcome outcome_of(const Incident *incident) {
    return (Outcome)(INCIDENT_BIT(incident->kind) | (incident->flags & INCIDENT_EMERGED ? OUTCOME_EMERGED : 0));
}

#endif
