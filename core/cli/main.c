#include "cli/cli.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const CliCommand *const commands[] = {&check_command,  &fix_command,   &run_command,    &demo_command,
                                             &export_command, &prove_command, &render_command, NULL};

static bool asks_for_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h");
}

static void print_overview(FILE *out) {
    fputs("Doom Bug Lab: five bugs of the Doom engine, replayed bit for bit.\n\n"
          "usage: buglab COMMAND [OPTIONS]\n\n",
          out);
    for (int i = 0; commands[i]; i++)
        fprintf(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nexamples:\n"
          "  buglab check mymap.wad\n"
          "  buglab fix mymap.wad\n"
          "  buglab run lift.scene\n"
          "  buglab check --help\n"
          "  buglab --version\n",
          out);
}

static int dispatch(int count, char **words) {
    bool wants_help = count > 0 && !strcmp(words[0], "help");
    const char *name = count > wants_help ? words[wants_help] : "";
    const CliCommand *command = NULL;
    for (int i = 0; commands[i]; i++)
        if (!strcmp(name, commands[i]->name))
            command = commands[i];
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        wants_help |= asks_for_help(words[i]);
        if (!strcmp(words[i], "--version")) {
            puts("buglab " BUGLAB_VERSION);
            return EXIT_CLEAN;
        }
    }
    if (command && !wants_help)
        return command->run(count - 1, words + 1);
    if (command)
        fputs(command->help, stdout);
    else if (*name && !asks_for_help(name))
        return complain_that("unknown command '%s'; 'buglab --help' lists them", name);
    else
        print_overview(wants_help ? stdout : stderr);
    return wants_help ? EXIT_CLEAN : EXIT_BAD_INPUT;
}

static void give_up(void) {
    fputs("buglab: there is not enough memory for this\n", stderr);
    exit(EXIT_BAD_INPUT);
}

int main(int count, char **words) {
    on_out_of_memory = give_up;
    /* A write past the limit on a file's size then fails as on a full disk, and is cleared up. */
    signal(SIGXFSZ, SIG_IGN);
    int status = dispatch(count - 1, words + 1);
    return fflush(stdout) || ferror(stdout) ? complain_that("cannot write to standard output") : status;
}
