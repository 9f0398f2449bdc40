/* What the parts of the store share. */
#ifndef EGGS_CONTENT_STORE_H
#define EGGS_CONTENT_STORE_H

#include "content/cache.h"
#include "content/kind.h"
#include "core/map.h"
#include "core/process.h"
#include "core/slots.h"
#include "core/watch.h"

typedef struct EggsAssetSlot {
    const EggsAssetKind *kind;
    void *data;
    int references;
    uint32_t revision;
    uint64_t key; /* of its entry or object; 0 if it was made at run time */
    char *path;   /* NULL unless it has an entry */
    EggsBuffer cooked;
    bool damaged; /* it was cooked with a stand-in for a damaged file */
    EggsWatch watch;
    bool outdated;
    EggsProcess importer; /* while it is being cooked again */
    EggsError *problem;
} EggsAssetSlot;

/* A recent load that failed, so that a thousand nodes which name it start one importer. */
typedef struct EggsFailedLoad {
    uint64_t key;
    double time;
    EggsWatch watch;
    EggsError error;
} EggsFailedLoad;

enum { EGGS_CONTENT_FAILED_LOADS = 8 };

struct EggsContent {
    char *folder;
    char *cache_folder;
    char *importer;
    bool packed; /* the folder and the cache are in a pack */
    EggsLog *log;
    int most_importers;
    float import_seconds;
    int import_megabytes;
    EggsSlots handles;
    EGGS_ARRAY(EggsAssetSlot *) slots; /* NULL where there is no asset */
    EggsMap by_key;
    EggsMap warned; /* the keys of entries whose warnings have been logged */
    EggsFailedLoad failed_loads[EGGS_CONTENT_FAILED_LOADS];
    int next_failed_load;
    double poll_time;
    int poll_cursor;
    int problem_count;
};

/* NULL for a zero or stale handle. */
EggsAssetSlot *eggs_store_slot(const EggsContent *content, EggsAsset asset);

/* A new reference to the asset with this key, or zero. */
EggsAsset eggs_store_find(EggsContent *content, uint64_t key);
EggsAsset eggs_store_add(EggsContent *content, const EggsAssetKind *kind, void *data, uint64_t key);

/* Unloads the slot's data in favour of `data`, and raises its revision. */
void eggs_store_replace(EggsContent *content, EggsAssetSlot *slot, void *data);

/* NULL clears it. */
void eggs_store_set_problem(EggsContent *content, EggsAssetSlot *slot, const EggsError *problem);

/* Gives the slot the bytes that its data points into, and frees the rest of the entry. */
void eggs_store_keep_entry(EggsAssetSlot *slot, EggsCacheEntry *entry);

/* Replaces the watch with one on the entry's dependencies, if it has any. */
void eggs_store_watch(EggsWatch *watch, const EggsCacheEntry *entry);

/* The first warning about a damaged dependency, or NULL. */
const EggsCacheMessage *eggs_store_damage(const EggsCacheEntry *entry);

/* Logs an entry's warnings, unless they have been since it was last cooked. */
void eggs_store_warn(EggsContent *content, uint64_t key, const EggsCacheEntry *entry);

#endif
