/* What MBF21's actions take: how many arguments, their defaults, and which name a type. */
#ifndef DEFS_ARGUMENTS_H
#define DEFS_ARGUMENTS_H

#include "base/error.h"
#include "defs/edited.h"

/* After the last patch. Fails, as the engine does, on a frame with more arguments than its action takes. */
bool settle_arguments(EditedDefs *edited, Error *error);

#endif
