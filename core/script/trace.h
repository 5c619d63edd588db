/* The trace of a run, byte for byte as the reference engine prints it. */
#ifndef SCRIPT_TRACE_H
#define SCRIPT_TRACE_H

#include "script/runner.h"

typedef struct Tracer Tracer;

/* Writes the `level` line. Takes over the runner's listener; the runner must be at its start. */
Tracer *tracer_open(Runner *runner, Buffer *out);
/* Runs one step and appends what it prints. The caller may empty the buffer between steps. False at the end. */
bool tracer_step(Tracer *tracer);
void tracer_close(Tracer *tracer);

void trace_level(Buffer *out, const Level *level);
void trace_dump(Buffer *out, const World *world);
/* The whole trace at once. */
void trace_script(Buffer *out, const Script *script, const World *start);

#endif
