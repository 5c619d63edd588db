#include "base/printable.h"

int character_size(Bytes text) {
    uint8_t lead = text.data[0];
    int size = lead < 0x80 ? 1 : lead < 0xc2 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf5 ? 4 : 0;
    /* The second byte rules out overlong forms, surrogates and numbers past the last character. */
    uint8_t least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int i = 1; i < size; i++, least = 0x80, most = 0xbf)
        if ((size_t)i == text.size || text.data[i] < least || text.data[i] > most)
            return 0;
    return size;
}

static bool is_control(const uint8_t *character) {
    return character[0] < ' ' || character[0] == 0x7f || (character[0] == 0xc2 && character[1] < 0xa0);
}

void make_printable(char *text, size_t size) {
    for (size_t at = 0; at < size;) {
        Bytes rest = {(const uint8_t *)text + at, size - at};
        int step = character_size(rest);
        if (step && !is_control(rest.data))
            at += (size_t)step;
        else
            text[at++] = '?';
    }
}
