#include "cli/terminal.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NARROWEST = 60, WIDEST = 100 };

const Colour severity_colours[SEVERITY_COUNT] = {CYAN, YELLOW, RED};

void fit_terminal(TextStyle *style) {
    const char *terminal = getenv("TERM"), *no_colour = getenv("NO_COLOR");
    bool is_capable = !terminal || strcmp(terminal, "dumb") != 0;
    struct winsize size = {0};
    bool has_width = isatty(STDOUT_FILENO) && !ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) && size.ws_col;
    style->width = has_width ? clamp(size.ws_col - 1, NARROWEST, WIDEST) : WIDEST;
    style->has_colour = is_capable && isatty(STDOUT_FILENO) && !(no_colour && no_colour[0]);
}

void paint(const TextStyle *style, Colour colour) {
    static const char *const codes[] = {"0", "1", "2", "32", "36", "1;33", "1;31"};
    if (style->has_colour)
        printf("\033[%sm", codes[colour]);
}

void print_in(const TextStyle *style, Colour colour, int width, const char *text) {
    paint(style, colour);
    printf("%-*s", width, text);
    paint(style, PLAIN);
}

/* The size of the next piece that is not to be broken. A short bracket stays whole: (1024, -512). */
static int unbroken_size(const char *text) {
    enum { SHORT_BRACKET = 24 };
    size_t bracket = text[0] == '(' ? strcspn(text, ")") : 0;
    size_t size = bracket < SHORT_BRACKET ? bracket : 0;
    return (int)(size + strcspn(text + size, " "));
}

void print_wrapped(const TextStyle *style, int margin, const char *text) {
    for (int column = margin; *text;) {
        int size = unbroken_size(text);
        if (column > margin && column + 1 + size > style->width)
            column = printf("\n%*s", margin, "") - 1;
        column += printf("%s%.*s", column > margin ? " " : "", size, text);
        text += size + (text[size] == ' ');
    }
    putchar('\n');
}

void print_labelled(const TextStyle *style, Colour colour, const char *label, const char *text) {
    printf("%*s", MARGIN, "");
    print_in(style, colour, LABEL, label);
    print_wrapped(style, MARGIN + LABEL, text);
}

void print_aside(const TextStyle *style, Colour colour, const char *label, const char *text) {
    printf("  ");
    print_in(style, colour, MARGIN - 2, label);
    print_wrapped(style, MARGIN, text);
}

void add_count(Buffer *out, int32_t count, const char *noun) {
    buffer_print(out, "%d %s%s", count, noun, count == 1 ? "" : "s");
}
