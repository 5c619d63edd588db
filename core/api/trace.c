#include "script/trace.h"
#include "api/json.h"
#include "api/run.h"

enum { MAX_TRACE_BYTES = 256 << 20 };

char *buglab_trace(const BuglabRun *run) {
    Buffer out = {0};
    Runner runner;
    runner_open(&runner, &run->scene.script, run->recording.start);
    Tracer *tracer = tracer_open(&runner, &out);
    WorkMeter meter = meter_for(run);
    bool is_whole = false;
    while (!is_whole && out.size <= MAX_TRACE_BYTES && meter_spend(&meter))
        is_whole = !tracer_step(tracer);
    tracer_close(tracer);
    runner_close(&runner);
    if (is_whole)
        return buffer_release(&out);
    buffer_free(&out);
    return NULL;
}
