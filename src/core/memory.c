#include "core/memory.h"

#include "core/array.h"
#include "core/check.h"

#include <limits.h>
#include <stdlib.h>

/* At least one byte, so that the C library never answers a good request with NULL. */
static size_t total_size(size_t count, size_t size) {
    size_t total = 0;
    EGGS_CHECK(!__builtin_mul_overflow(count, size, &total), "out of memory");
    return total ? total : 1;
}

void *eggs_alloc(size_t count, size_t size) {
    void *memory = calloc(1, total_size(count, size));
    EGGS_CHECK(memory, "out of memory");
    return memory;
}

void *eggs_resize(void *memory, size_t count, size_t size) {
    void *resized = realloc(memory, total_size(count, size));
    EGGS_CHECK(resized, "out of memory");
    return resized;
}

void eggs_free(void *memory) {
    free(memory);
}

void *eggs_copy(const void *memory, size_t count, size_t size) {
    void *copy = eggs_resize(NULL, count, size);
    if (count && size) {
        memcpy(copy, memory, count * size);
    }
    return copy;
}

char *eggs_copy_text(const char *text) {
    return eggs_copy(text, strlen(text) + 1, 1);
}

void *eggs_array_grow(void *items, int *capacity, int wanted, size_t size) {
    enum { LEAST_CAPACITY = 4 };
    int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    int grown = doubled > LEAST_CAPACITY ? doubled : LEAST_CAPACITY;
    grown = wanted > grown ? wanted : grown;
    char *bytes = eggs_resize(items, (size_t)grown, size);
    memset(bytes + (size_t)*capacity * size, 0, (size_t)(grown - *capacity) * size);
    *capacity = grown;
    return bytes;
}
