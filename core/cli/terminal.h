/* Wrapped and coloured text on standard output, for the reports of `check` and `fix`. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "check/report/report.h"

enum { MARGIN = 11, LABEL = 8 };

typedef struct {
    bool has_colour, lists_notes;
    int32_t width;
} TextStyle;

typedef enum { PLAIN, BOLD, FAINT, GREEN, CYAN, YELLOW, RED } Colour;
extern const Colour severity_colours[SEVERITY_COUNT];

/* Sets the width and whether there is colour. */
void fit_terminal(TextStyle *style);
void paint(const TextStyle *style, Colour colour);
void print_in(const TextStyle *style, Colour colour, int width, const char *text);
/* The cursor is already at the margin. */
void print_wrapped(const TextStyle *style, int margin, const char *text);
/* The first puts its label at the margin, and the second before it. */
void print_labelled(const TextStyle *style, Colour colour, const char *label, const char *text);
void print_aside(const TextStyle *style, Colour colour, const char *label, const char *text);
/* "1 map", "2 maps" */
void add_count(Buffer *out, int32_t count, const char *noun);

#endif
