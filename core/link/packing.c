#include "link/packing.h"

#include "base/memory.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    BASE = 62,
    GROUP_DIGITS = 7,
    GROUP_BYTES = 5,
    CHECK_FACTOR = 257,
    CHECK_PRIME = 14776331, /* the largest that four digits hold */
};

static const char digit_letters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

bool is_link_digit(char letter) {
    return letter && strchr(digit_letters, letter);
}

static uint64_t read_number(const char *digits, int count) {
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = number * BASE + (uint64_t)(strchr(digit_letters, digits[i]) - digit_letters);
    return number;
}

bool link_check_matches(Word text, Word check) {
    uint64_t sum = 0;
    for (int i = 0; i < text.size; i++)
        sum = (sum * CHECK_FACTOR + (uint8_t)text.text[i]) % CHECK_PRIME;
    return sum == read_number(check.text, check.size);
}

static void read_bytes(Word digits, Buffer *bytes) {
    for (int at = 0; at < digits.size; at += GROUP_DIGITS) {
        int count = digits.size - at < GROUP_DIGITS ? digits.size - at : GROUP_DIGITS;
        uint64_t group = read_number(digits.text + at, count);
        for (int left = count * GROUP_BYTES / GROUP_DIGITS; left--;)
            buffer_add_char(bytes, (char)(group >> (8 * left)));
    }
}

bool link_unpack(Word digits, Bytes dictionary, Buffer *text) {
    Buffer packed = {0};
    read_bytes(digits, &packed);
    uint8_t *unpacked = allocate(LINK_MAX_UNPACKED, 1);
    z_stream stream = {.next_in = buffer_bytes(&packed).data,
                       .avail_in = (uInt)packed.size,
                       .next_out = unpacked,
                       .avail_out = LINK_MAX_UNPACKED};
    bool is_whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK &&
                    inflateSetDictionary(&stream, dictionary.data, (uInt)dictionary.size) == Z_OK &&
                    inflate(&stream, Z_FINISH) == Z_STREAM_END;
    if (is_whole)
        buffer_append(text, unpacked, stream.total_out);
    inflateEnd(&stream);
    free(unpacked);
    buffer_free(&packed);
    return is_whole;
}
