/* Asks the caller, after every so much work, whether to go on. */
#ifndef REPLAY_WORK_METER_H
#define REPLAY_WORK_METER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool (*keep_going)(void *context); /* may be NULL */
    void *context;
    uint32_t work;
    bool is_over;
} WorkMeter;

enum { WORK_BETWEEN_QUESTIONS = 512 };

void meter_ask(WorkMeter *meter);

/* False once the caller has said no. */
static inline bool meter_spend(WorkMeter *meter) {
    if (++meter->work % WORK_BETWEEN_QUESTIONS == 0)
        meter_ask(meter);
    return !meter->is_over;
}

#endif
