#include "share/packing.h"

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

static bool is_number(Word word) {
    for (int i = 0; i < word.size; i++)
        if (!is_link_digit(word.text[i]))
            return false;
    return true;
}

static uint64_t read_number(const char *digits, int count) {
    uint64_t number = 0;
    for (int i = 0; i < count; i++)
        number = number * BASE + (uint64_t)(strchr(digit_letters, digits[i]) - digit_letters);
    return number;
}

LinkCheck link_check(Word text) {
    uint64_t sum = 0;
    for (int i = 0; i < text.size; i++)
        sum = (sum * CHECK_FACTOR + (uint8_t)text.text[i]) % CHECK_PRIME;
    LinkCheck check;
    for (int i = LINK_CHECK_SIZE; i--; sum /= BASE)
        check.digits[i] = digit_letters[sum % BASE];
    return check;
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
    if (!is_number(digits))
        return false;
    Buffer packed = {0};
    read_bytes(digits, &packed);
    uint8_t *unpacked = allocate(LINK_MAX_UNPACKED, 1);
    z_stream stream = {.next_in = buffer_bytes(&packed).data,
                       .avail_in = (uInt)packed.size,
                       .next_out = unpacked,
                       .avail_out = LINK_MAX_UNPACKED};
    bool is_whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK &&
                    inflateSetDictionary(&stream, dictionary.data, (uInt)dictionary.size) == Z_OK &&
                    inflate(&stream, Z_FINISH) == Z_STREAM_END && !stream.avail_in;
    if (is_whole)
        buffer_append(text, unpacked, stream.total_out);
    inflateEnd(&stream);
    free(unpacked);
    buffer_free(&packed);
    return is_whole;
}
