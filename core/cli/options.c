/* Reading options, and complaining. */
#include "cli/cli.h"

#include "base/printable.h"

#include <stdio.h>
#include <string.h>

/* File names and arguments are the user's text, so they must not reach the terminal as control codes. */
static int print_complaint(Buffer *message) {
    make_printable(message->data, message->size);
    fprintf(stderr, "buglab: %s\n", buffer_text(message));
    buffer_free(message);
    return EXIT_BAD_INPUT;
}

int complain_that(const char *format, ...) {
    Buffer message = {0};
    va_list values;
    va_start(values, format);
    buffer_print_list(&message, format, values);
    va_end(values);
    return print_complaint(&message);
}

int complain(const char *origin, const Error *error) {
    if (origin && error->line)
        return complain_that("%s:%d: %s", origin, error->line, error->message);
    return origin ? complain_that("%s: %s", origin, error->message) : complain_that("%s", error->message);
}

static const Option *find_option(const char *word, size_t size, const Option *options, int count) {
    for (const Option *option = options; option < options + count; option++)
        if ((strlen(option->name) == size && !strncmp(word, option->name, size)) ||
            (option->letter && !strcmp(word, option->letter)))
            return option;
    return NULL;
}

int read_options(int count, char **words, const Option *options, int option_count) {
    int kept = 0;
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        if (options_ended || word[0] != '-' || !word[1]) {
            words[kept++] = word;
            continue;
        }
        options_ended = !strcmp(word, "--");
        if (options_ended)
            continue;
        size_t size = strcspn(word, "=");
        const Option *option = find_option(word, size, options, option_count);
        const char *fault = !option                                          ? "is not an option of this command"
                            : option->flag && word[size]                     ? "takes no value"
                            : !option->flag && !word[size] && i + 1 == count ? "needs a value"
                                                                             : NULL;
        if (fault) {
            complain_that("%.*s %s; see --help", (int)size, word, fault);
            return -1;
        }
        const char *value = option->flag ? NULL : word[size] ? word + size + 1 : words[++i];
        if (option->flag)
            *option->flag = true;
        else if (option->values)
            LIST_PUSH(*option->values, value);
        else
            *option->value = value;
    }
    return kept;
}

int read_own_and_shared_options(int count, char **words, const Option *own, int own_count, const Option *shared,
                                int shared_count) {
    LIST(Option) all = {0};
    for (int i = 0; i < own_count + shared_count; i++)
        LIST_PUSH(all, i < own_count ? own[i] : shared[i - own_count]);
    int left = read_options(count, words, all.items, all.count);
    free(all.items);
    return left;
}
