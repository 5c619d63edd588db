/* Boom's generalized line types, whose numbers are rows of bit fields. */
#ifndef SIM_SPECIALS_GENERALIZED_H
#define SIM_SPECIALS_GENERALIZED_H

#include "sim/specials/specials.h"

enum { FIRST_GENERALIZED = 0x2f80, LAST_GENERALIZED = 0x7fff, GENERALIZED_STAIRS_RISE = 1 << 8 };

Special generalized_special(int32_t line_type);

static inline bool is_generalized_type(int32_t line_type) {
    return line_type >= FIRST_GENERALIZED && line_type <= LAST_GENERALIZED;
}

#endif
