/* Open addressing with linear probing, at most half full. */
#include "core/map.h"

#include "core/memory.h"
#include "eggs/core/hash.h"

#include <string.h>

enum { FIRST_CAPACITY = 8, INLINE_KEY_BYTES = 16 };

typedef struct EggsMapEntry {
    uint64_t hash; /* zero in an empty entry */
    uint32_t size;
    int value;
    union {
        char bytes[INLINE_KEY_BYTES];
        char *copy;
    } key;
} Entry;

static const char *key_of(const Entry *entry) {
    return entry->size <= INLINE_KEY_BYTES ? entry->key.bytes : entry->key.copy;
}

static void free_key(Entry *entry) {
    if (entry->size > INLINE_KEY_BYTES) {
        eggs_free(entry->key.copy);
    }
}

static uint64_t hash_of(const void *key, size_t size) {
    return eggs_hash_bytes(EGGS_HASH_START, key, size) | UINT64_C(1) << 63;
}

/* The key's entry, or the empty one where it would go. */
static Entry *find(const EggsMap *map, uint64_t hash, const void *key, size_t size) {
    size_t mask = map->capacity - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        Entry *entry = &map->entries[i];
        if (!entry->hash ||
            (entry->hash == hash && entry->size == size && memcmp(key_of(entry), key, size) == 0)) {
            return entry;
        }
    }
}

static void grow(EggsMap *map) {
    EggsMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    map->entries = EGGS_NEW(Entry, map->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        const Entry *entry = &old.entries[i];
        if (entry->hash) {
            *find(map, entry->hash, key_of(entry), entry->size) = *entry;
        }
    }
    eggs_free(old.entries);
}

int eggs_map_get(const EggsMap *map, const void *key, size_t size) {
    if (!map->count) {
        return EGGS_MAP_ABSENT;
    }
    const Entry *entry = find(map, hash_of(key, size), key, size);
    return entry->hash ? entry->value : EGGS_MAP_ABSENT;
}

void eggs_map_set(EggsMap *map, const void *key, size_t size, int value) {
    if (2 * (map->count + 1) > map->capacity) {
        grow(map);
    }
    uint64_t hash = hash_of(key, size);
    Entry *entry = find(map, hash, key, size);
    if (!entry->hash) {
        *entry = (Entry){.hash = hash, .size = (uint32_t)size};
        if (size <= INLINE_KEY_BYTES) {
            memcpy(entry->key.bytes, key, size);
        } else {
            entry->key.copy = eggs_copy(key, size, 1);
        }
        map->count++;
    }
    entry->value = value;
}

void eggs_map_remove(EggsMap *map, const void *key, size_t size) {
    Entry *entry = map->count ? find(map, hash_of(key, size), key, size) : NULL;
    if (!entry || !entry->hash) {
        return;
    }
    free_key(entry);
    /* Later entries of the run move back, so that no search stops early at the gap. */
    size_t mask = map->capacity - 1;
    size_t gap = (size_t)(entry - map->entries);
    for (size_t i = (gap + 1) & mask; map->entries[i].hash; i = (i + 1) & mask) {
        if (((i - map->entries[i].hash) & mask) >= ((i - gap) & mask)) {
            map->entries[gap] = map->entries[i];
            gap = i;
        }
    }
    map->entries[gap] = (Entry){0};
    map->count--;
}

void eggs_map_free(EggsMap *map) {
    for (size_t i = 0; i < map->capacity; i++) {
        free_key(&map->entries[i]);
    }
    eggs_free(map->entries);
    *map = (EggsMap){0};
}

int eggs_map_get_text(const EggsMap *map, const char *key) {
    return eggs_map_get(map, key, strlen(key));
}

void eggs_map_set_text(EggsMap *map, const char *key, int value) {
    eggs_map_set(map, key, strlen(key), value);
}
