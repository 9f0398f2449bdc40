#include "eggs/core/hash.h"

#include <string.h>

enum { LANES = 4 };

/* Odd, with its bits well spread: 2^64 over the golden ratio. */
#define MULTIPLIER UINT64_C(0x9e3779b97f4a7c15)

/* For any one `word` this is a bijection of `hash`, and the reverse, so one change always shows. */
static uint64_t fold(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * MULTIPLIER;
    hash = (hash ^ hash >> 32) * MULTIPLIER + 1;
    return hash ^ hash >> 29;
}

static uint64_t read_word(const unsigned char *bytes, size_t size) {
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

uint64_t eggs_hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    const size_t word = sizeof(uint64_t);
    hash = fold(hash, size);
    if (size >= LANES * word) {
        /* Separate lanes let the multiplications overlap. */
        uint64_t lanes[LANES] = {1, 2, 3, 4};
        for (; size >= LANES * word; size -= LANES * word) {
            for (int lane = 0; lane < LANES; lane++, next += word) {
                lanes[lane] = fold(lanes[lane], read_word(next, word));
            }
        }
        for (int lane = 0; lane < LANES; lane++) {
            hash = fold(hash, lanes[lane]);
        }
    }
    for (; size >= word; size -= word, next += word) {
        hash = fold(hash, read_word(next, word));
    }
    return size ? fold(hash, read_word(next, size)) : hash;
}

uint64_t eggs_hash_text(uint64_t hash, const char *text) {
    return eggs_hash_bytes(hash, text, strlen(text));
}

uint64_t eggs_hash_int(uint64_t hash, int64_t value) {
    return fold(hash, (uint64_t)value);
}

uint64_t eggs_hash_float(uint64_t hash, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return fold(hash, bits);
}
