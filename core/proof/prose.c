#include "proof/prose.h"

#include "base/printable.h"
#include "base/shell.h"

#include <string.h>

enum { LINE_WIDTH = 78, MIDDLE_OF_SCREEN = 15 };

void print_seconds(Buffer *out, int32_t tic) {
    int32_t tenths = 10 * tic / TICS_PER_SECOND;
    buffer_print(out, "%d.%d seconds", tenths / 10, tenths % 10);
}

const char *side_of_screen(Glimpse where) {
    return abs(where.across) < MIDDLE_OF_SCREEN ? "straight ahead"
           : where.across < 0                   ? "left of centre"
                                                : "right of centre";
}

void print_file_word(Buffer *out, const char *name, const char *ending) {
    Buffer file = {0};
    /* A port would take it for an option. */
    buffer_print(&file, "%s%s%s", *name == '-' ? "./" : "", name, ending);
    make_printable(file.data, file.size);
    buffer_add_shell_word(out, buffer_text(&file));
    buffer_free(&file);
}

void print_paragraphs(Buffer *out, const char *mark, Buffer *text) {
    int column = 0, indent = (int)strlen(mark);
    for (const char *word = buffer_text(text); *word;) {
        int size = (int)strcspn(word, " \n");
        bool wraps = column && column + 1 + size > LINE_WIDTH;
        buffer_print(out, "%s%.*s%.*s", !column ? mark : wraps ? "\n" : " ", wraps ? indent : 0, "    ", size, word);
        column = (!column || wraps ? indent : column + 1) + size;
        if (word[size] != ' ') {
            buffer_add_char(out, '\n');
            column = 0;
        }
        word += size + (word[size] != 0);
    }
    buffer_clear(text);
}
