/* Work that is shared among the processor's cores. */
#ifndef CLI_PARALLEL_H
#define CLI_PARALLEL_H

#include <stdint.h>

int32_t count_cores(void);
/* Calls `task` once for each index below `count`, lowest first, on up to that many threads. Returns when all have. */
void run_in_parallel(int32_t count, int32_t threads, void (*task)(void *context, int32_t index), void *context);

#endif
