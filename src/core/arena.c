#include "eggs/core/arena.h"

#include "core/check.h"
#include "core/memory.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 1024, LARGEST_ORDINARY_BLOCK_BYTES = 1 << 20 };

typedef struct Block {
    struct Block *next;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} Block;

struct EggsArena {
    Block *first;
    Block *current;
};

static Block *create_block(size_t capacity) {
    Block *block = eggs_resize(NULL, 1, sizeof(Block) + capacity);
    block->next = NULL;
    block->used = 0;
    block->capacity = capacity;
    return block;
}

EggsArena *eggs_arena_create(void) {
    EggsArena *arena = EGGS_NEW(EggsArena, 1);
    arena->first = create_block(FIRST_BLOCK_BYTES);
    arena->current = arena->first;
    return arena;
}

void eggs_arena_destroy(EggsArena *arena) {
    if (!arena) {
        return;
    }
    while (arena->first) {
        Block *next = arena->first->next;
        eggs_free(arena->first);
        arena->first = next;
    }
    eggs_free(arena);
}

void eggs_arena_reset(EggsArena *arena) {
    for (Block *block = arena->first; block; block = block->next) {
        block->used = 0;
    }
    arena->current = arena->first;
}

static Block *block_with_room(EggsArena *arena, size_t size) {
    Block *block = arena->current;
    while (block->capacity - block->used < size) {
        if (!block->next) {
            size_t capacity = block->capacity < LARGEST_ORDINARY_BLOCK_BYTES
                                  ? block->capacity * 2
                                  : LARGEST_ORDINARY_BLOCK_BYTES;
            block->next = create_block(size > capacity ? size : capacity);
        }
        block = block->next;
    }
    arena->current = block;
    return block;
}

void *eggs_arena_alloc(EggsArena *arena, size_t count, size_t size) {
    size_t total = 0;
    EGGS_CHECK(!__builtin_mul_overflow(count, size, &total) && total < SIZE_MAX / 2,
               "out of memory");
    total = (total + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    Block *block = block_with_room(arena, total);
    void *memory = block->bytes + block->used;
    block->used += total;
    return memset(memory, 0, total);
}

char *eggs_arena_copy_text(EggsArena *arena, const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(eggs_arena_alloc(arena, size, 1), text, size);
}

char *eggs_arena_format(EggsArena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = eggs_arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}
