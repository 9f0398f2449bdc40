/* Growing arrays. Zeroed memory is an empty one. The macros take the array's address, and evaluate
 * it more than once. Growing moves the items; setting `count` to 0 keeps the memory. */
#ifndef EGGS_CORE_ARRAY_H
#define EGGS_CORE_ARRAY_H

#include "core/memory.h"

#include <string.h>

#define EGGS_ARRAY(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

__attribute__((returns_nonnull)) void *eggs_array_grow(void *items, int *capacity, int wanted,
                                                       size_t size);

/* Makes room for `wanted` items in all. New room is zeroed. */
#define EGGS_ARRAY_RESERVE(array, wanted)                                                          \
    ((wanted) > (array)->capacity                                                                  \
         ? (void)((array)->items = eggs_array_grow((array)->items, &(array)->capacity, (wanted),   \
                                                   sizeof *(array)->items))                        \
         : (void)0)

/* Adds a zeroed item and gives its address. */
#define EGGS_ARRAY_ADD(array)                                                                      \
    (EGGS_ARRAY_RESERVE(array, (array)->count + 1),                                                \
     (__typeof__((array)->items))memset(&(array)->items[(array)->count++], 0,                      \
                                        sizeof *(array)->items))

#define EGGS_ARRAY_PUSH(array, ...)                                                                \
    do {                                                                                           \
        __typeof__(*(array)->items) pushed_item = __VA_ARGS__;                                     \
        EGGS_ARRAY_RESERVE(array, (array)->count + 1);                                             \
        (array)->items[(array)->count++] = pushed_item;                                            \
    } while (0)

/* Removes an item by moving the last one into its place. */
#define EGGS_ARRAY_SWAP_OUT(array, index)                                                          \
    ((void)((array)->items[index] = (array)->items[(array)->count - 1]), (void)(array)->count--)

/* Removes an item and keeps the order of the rest. */
#define EGGS_ARRAY_REMOVE(array, index)                                                            \
    ((void)memmove(&(array)->items[index], &(array)->items[(index) + 1],                           \
                   (size_t)((array)->count - (index)-1) * sizeof *(array)->items),                 \
     (void)(array)->count--)

#define EGGS_ARRAY_FREE(array) (eggs_free((array)->items), (void)memset(array, 0, sizeof *(array)))

#endif
