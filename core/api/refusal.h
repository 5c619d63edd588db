/* Hands an error to the caller of the API. */
#ifndef API_REFUSAL_H
#define API_REFUSAL_H

#include "base/error.h"
#include "buglab.h"

#include <string.h>

/* Returns NULL. */
static inline void *api_refuse(BuglabError *error, const Error *reason) {
    if (error) {
        *error = (BuglabError){.line = reason->line};
        memcpy(error->message, reason->message, sizeof error->message);
    }
    return NULL;
}

#endif
