/* The text that goes with a proof: how to play it, and where and when to look. */
#ifndef PROOF_NOTES_H
#define PROOF_NOTES_H

#include "proof/proof.h"

/* Each takes a proof that has been confirmed. The files are NAME.wad and NAME.lmp. */
void print_proof_notes(Buffer *out, const Proof *proof, const char *name);
/* One sentence, with the time. */
void print_what_to_see(Buffer *out, const Proof *proof);
void print_port_command(Buffer *out, const char *port, const char *name);

static inline bool plays_in_vanilla(const Proof *proof) {
    return proof->challenge.setup.complevel == COMPLEVEL_DOOM_2;
}

#endif
