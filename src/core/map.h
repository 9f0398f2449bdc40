/* A hash table from bytes to a number, usually an index into an array that keeps the order. It
 * cannot be walked, because no order may come from a hash table. Keys are copied. Zeroed memory is
 * an empty map. */
#ifndef EGGS_CORE_MAP_H
#define EGGS_CORE_MAP_H

#include "eggs/core/base.h"

typedef struct EggsMap {
    struct EggsMapEntry *entries;
    size_t capacity;
    size_t count;
} EggsMap;

#define EGGS_MAP_ABSENT (-1)

/* The key's value, or EGGS_MAP_ABSENT. */
int eggs_map_get(const EggsMap *map, const void *key, size_t size);
void eggs_map_set(EggsMap *map, const void *key, size_t size, int value);
void eggs_map_remove(EggsMap *map, const void *key, size_t size);
void eggs_map_free(EggsMap *map);

int eggs_map_get_text(const EggsMap *map, const char *key);
void eggs_map_set_text(EggsMap *map, const char *key, int value);

#endif
