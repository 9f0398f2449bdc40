/* The cache: the only code that reads or writes cooked data. A source file has an entry, with what
 * it cooked to and what that depended on. Data that entries may share, such as pixels, is an object
 * named by its hash. Every file ends in a checksum and is put in place by a rename, so any number
 * of programs may cook at once, and be killed. */
#ifndef EGGS_CONTENT_CACHE_H
#define EGGS_CONTENT_CACHE_H

#include "content/stream.h"
#include "core/array.h"
#include "eggs/core/error.h"

typedef struct EggsCacheDependency {
    const char *path;
    uint64_t stamp; /* from eggs_watch_stamp: while it is the same, the file need not be read */
    uint64_t hash;  /* from eggs_cache_hash_path */
} EggsCacheDependency;

typedef struct EggsCacheMessage {
    EggsErrorCode code;
    int line;
    const char *file, *cause;
} EggsCacheMessage;

/* Zeroed memory is an empty entry. One that was read points into its own `file`. */
typedef struct EggsCacheEntry {
    EGGS_ARRAY(EggsCacheDependency) dependencies;
    EGGS_ARRAY(uint64_t) objects;
    EGGS_ARRAY(EggsCacheMessage) warnings; /* one with a code is about a damaged dependency */
    EggsCacheMessage failure;              /* if it has a code, the cook failed */
    bool used_content_folder;
    const char *content_folder; /* "" for none */
    const char *cooked;
    int cooked_size;
    EggsBuffer file;
} EggsCacheEntry;

/* The name of a source's entry. */
uint64_t eggs_cache_key(const char *kind, const char *source);

/* False if it is absent or damaged. */
bool eggs_cache_read_entry(const char *cache, uint64_t key, EggsCacheEntry *entry);
bool eggs_cache_write_entry(const char *cache, uint64_t key, EggsCacheEntry *entry,
                            EggsError *error);
void eggs_cache_entry_free(EggsCacheEntry *entry);

/* Reads an entry if its cook succeeded and nothing that it depended on has changed. */
bool eggs_cache_read_current(const char *cache, uint64_t key, const char *content_folder,
                             EggsCacheEntry *entry);

/* False if it is absent or damaged. */
bool eggs_cache_read_object(const char *cache, uint64_t key, EggsBuffer *contents);

/* Stores the bytes unless they are there, and returns their key, or 0 on failure. */
uint64_t eggs_cache_write_object(const char *cache, EggsBuffer *contents, EggsError *error);

/* A hash of a file's bytes or of the names in a folder; 0 if there is no such thing. */
uint64_t eggs_cache_hash_path(const char *path);

/* Removes entries whose sources are gone, objects that no entry uses, and what killed cooks left,
 * but nothing younger than `seconds`, which another cook may be about to use. */
void eggs_cache_prune(const char *cache, double seconds);

void eggs_cache_message_to_error(const EggsCacheMessage *message, EggsError *error);

#endif
