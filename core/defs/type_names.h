/* What the types of the whole game are called. A patch does not rename them. */
#ifndef DEFS_TYPE_NAMES_H
#define DEFS_TYPE_NAMES_H

#include "base/buffer.h"
#include "defs/defs.h"

/* The laboratory's type that stands for one of Doom's, or NONE. */
int32_t laboratory_type_of(int32_t type);
/* As the laboratory writes it, so a projectile has its monster's name. */
const char *name_of_type(int32_t type);
/* A puff, blood, smoke or fog, which the laboratory does not count as things. */
bool is_effect_type(int32_t type);

/* "shotgun-guy" as "shotgun guy". */
void print_name_as_words(Buffer *out, const char *name);
/* As people say it: "mancubus fireball". */
void print_type_as_words(Buffer *out, int32_t type);

#endif
