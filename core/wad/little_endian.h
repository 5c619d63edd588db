/* Numbers as WAD and ZIP files store them. The caller has checked that the bytes are there. */
#ifndef WAD_LITTLE_ENDIAN_H
#define WAD_LITTLE_ENDIAN_H

#include "base/buffer.h"
#include "math/fixed.h"

#include <string.h>

static inline uint16_t read_u16(const uint8_t *at) {
    return (uint16_t)(at[0] | at[1] << 8);
}

static inline int16_t read_i16(const uint8_t *at) {
    return (int16_t)read_u16(at);
}

static inline uint32_t read_u32(const uint8_t *at) {
    return read_u16(at) | (uint32_t)read_u16(at + 2) << 16;
}

static inline Fixed read_units(const uint8_t *at) {
    return from_units(read_i16(at));
}

static inline void write_16(Buffer *out, uint32_t value) {
    buffer_append(out, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

static inline void write_32(Buffer *out, uint32_t value) {
    write_16(out, value);
    write_16(out, value >> 16);
}

/* Over what is there. */
static inline void store_16(void *at, uint32_t value) {
    memcpy(at, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
}

static inline void store_32(void *at, uint32_t value) {
    store_16(at, value);
    store_16((uint8_t *)at + 2, value >> 16);
}

static inline bool bytes_begin_with(Bytes bytes, const char *text) {
    return bytes.size >= strlen(text) && !memcmp(bytes.data, text, strlen(text));
}

static inline bool bytes_hold(Bytes bytes, uint64_t start, uint64_t size) {
    return start <= bytes.size && size <= bytes.size - start;
}

#endif
