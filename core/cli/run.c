/* buglab run */
#include "cli/input.h"
#include "script/trace.h"

#include <stdio.h>

static bool is_at_reset(const Runner *runner) {
    return runner_peek(runner) && runner_peek(runner)->kind == COMMAND_RESET;
}

/* These two return whether a texture's height had to be guessed. */
static bool print_trace(Runner *runner, Buffer *out) {
    bool guessed = false;
    Tracer *tracer = tracer_open(runner, out);
    while (tracer_step(tracer) && flush_if_long(out))
        guessed |= runner->world->state.guessed_texture_height;
    tracer_close(tracer);
    flush_output(out);
    return guessed;
}

static bool print_time(Runner *runner, Buffer *out) {
    bool guessed = false;
    double seconds = 0;
    trace_level(out, runner->world->level);
    Step step;
    do {
        double start = seconds_now();
        while (!is_at_reset(runner) && runner_step(runner, &step)) {
            if (step.command->kind == COMMAND_DUMP) {
                trace_dump(out, runner->world);
                flush_output(out);
            }
        }
        seconds += seconds_now() - start;
        guessed |= runner->world->state.guessed_texture_height;
    } while (runner_step(runner, &step));
    flush_output(out);
    printf("seconds %.6f\n", seconds);
    return guessed;
}

static void run_input(const Input *input, bool times) {
    World *start = world_create(input->level, input->blockmap, input->settings);
    Buffer out = {0};
    Runner runner;
    runner_open(&runner, input->script, start);
    if ((times ? print_time : print_trace)(&runner, &out))
        complain_that("warning: a line of type 30 or 96 needs a texture's height, which is unknown, so 64 was used; "
                      "give the game with --iwad");
    runner_close(&runner);
    buffer_free(&out);
    world_free(start);
}

static int run(int count, char **words) {
    InputOptions options = {0};
    bool times = false;
    const Option own[] = {{.name = "--time", .flag = &times}};
    count = input_read_options(count, words, &options, own, COUNT_OF(own));
    if (count != 1) {
        buffer_free(&options.overrides);
        return count < 0 ? EXIT_BAD_INPUT : complain_that("run takes one script, scene or link; see --help");
    }
    Input input;
    bool is_open = input_open(&input, &options, words[0]);
    if (is_open)
        run_input(&input, times);
    input_close(&input);
    return is_open ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

const CliCommand run_command = {
    "run",
    "run a script, scene or link, and print its trace",
    "usage: buglab run --wad FILE --map NAME [OPTIONS] SCRIPT\n"
    "       buglab run [OPTIONS] SCENE|LINK\n"
    "\n"
    "Runs it and prints what changed on each tic, byte for byte as the real engine does. `-` is standard input.\n"
    "\n" INPUT_OPTIONS_HELP "  --time             print only the dumps and the seconds spent running commands\n"
    "\n"
    "examples:\n"
    "  buglab run lift.scene\n"
    "  buglab run --rules vanilla+touch-lists lift.scene\n"
    "  printf 'trigger 3342\\ntic 2\\n' | buglab run --wad freedoom2.wad --map MAP15 -\n",
    run,
};
