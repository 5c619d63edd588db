/* What the texts of both kinds of proof are made with. */
#ifndef PROOF_PROSE_H
#define PROOF_PROSE_H

#include "proof/screen.h"

void print_seconds(Buffer *out, int32_t tic);
/* "left of centre" */
const char *side_of_screen(Glimpse where);
/* As one word of a command. */
void print_file_word(Buffer *out, const char *name, const char *ending);
/* Each line of the text becomes an indented paragraph, after the mark. Empties the text. */
void print_paragraphs(Buffer *out, const char *mark, Buffer *text);

#endif
