/* The text that goes with a finding's demo: how to play it, and where and when to look. Each takes a proof that has
 * been confirmed. The files are NAME.wad and NAME.lmp. */
#ifndef PROOF_FINDING_FINDING_NOTES_H
#define PROOF_FINDING_FINDING_NOTES_H

#include "proof/finding/finding_proof.h"

typedef enum { IN_DSDA_DOOM, IN_CHOCOLATE_DOOM } PortName;

/* "map15-blocked-62-530", which no other finding of the file is likely to have. */
void print_finding_name(Buffer *out, const FindingProof *proof);
void print_finding_notes(Buffer *out, const FindingProof *proof, const char *name);
/* A sentence or two, with the time. */
void print_finding_sight(Buffer *out, const FindingProof *proof);
/* The user's files are named without their folders, unless `with_folders`. */
void print_finding_command(Buffer *out, const FindingProof *proof, PortName port, const char *name, bool with_folders);

static inline bool suits_chocolate_doom(const FindingProof *proof) {
    return proof->brief.engine == ENGINE_VANILLA;
}

#endif
