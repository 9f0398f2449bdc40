/* From a reference to an asset, by way of the cache. */
#include "content/importer.h"
#include "content/kinds.h"
#include "content/pack.h"
#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"

static const double failure_memory_seconds = 5;

void eggs_store_watch(EggsWatch *watch, const EggsCacheEntry *entry) {
    if (entry->dependencies.count > 0) {
        eggs_watch_free(watch);
    }
    for (int i = 0; i < entry->dependencies.count; i++) {
        const EggsCacheDependency *dependency = &entry->dependencies.items[i];
        eggs_watch_add(watch, dependency->path, dependency->stamp);
    }
}

const EggsCacheMessage *eggs_store_damage(const EggsCacheEntry *entry) {
    for (int i = 0; i < entry->warnings.count; i++) {
        if (entry->warnings.items[i].code != EGGS_ERROR_NONE) {
            return &entry->warnings.items[i];
        }
    }
    return NULL;
}

void eggs_store_keep_entry(EggsAssetSlot *slot, EggsCacheEntry *entry) {
    eggs_store_watch(&slot->watch, entry);
    slot->damaged = eggs_store_damage(entry) != NULL;
    eggs_buffer_free(&slot->cooked);
    slot->cooked = entry->file;
    entry->file = (EggsBuffer){0};
    eggs_cache_entry_free(entry);
}

void eggs_store_warn(EggsContent *content, uint64_t key, const EggsCacheEntry *entry) {
    if (entry->warnings.count == 0 ||
        eggs_map_get(&content->warned, &key, sizeof key) != EGGS_MAP_ABSENT) {
        return;
    }
    eggs_map_set(&content->warned, &key, sizeof key, 1);
    for (int i = 0; i < entry->warnings.count; i++) {
        EggsError warning;
        eggs_cache_message_to_error(&entry->warnings.items[i], &warning);
        eggs_log_report(content->log, EGGS_LOG_WARNING, &warning);
    }
}

static const EggsFailedLoad *find_failure(const EggsContent *content, uint64_t key) {
    for (int i = 0; i < EGGS_CONTENT_FAILED_LOADS; i++) {
        const EggsFailedLoad *failure = &content->failed_loads[i];
        bool holds =
            failure->key == key && eggs_clock_seconds() - failure->time < failure_memory_seconds;
        for (int j = 0; holds && j < failure->watch.count; j++) {
            const EggsWatchedFile *file = &failure->watch.items[j];
            holds = eggs_watch_stamp(file->path) == file->stamp;
        }
        if (holds) {
            return failure;
        }
    }
    return NULL;
}

static bool cook(EggsContent *content, const char *kind, const char *path, EggsCacheEntry *entry,
                 EggsError *error) {
    uint64_t key = eggs_cache_key(kind, path);
    const EggsFailedLoad *known = find_failure(content, key);
    if (known) {
        *error = known->error;
        return false;
    }
    uint64_t stamp = eggs_watch_stamp(path);
    EggsProcess process;
    if (eggs_importer_start(content, path, &process, error) &&
        eggs_importer_finish(content, kind, path, &process, entry, error)) {
        return true;
    }
    EggsFailedLoad *failure = &content->failed_loads[content->next_failed_load];
    content->next_failed_load = (content->next_failed_load + 1) % EGGS_CONTENT_FAILED_LOADS;
    eggs_watch_free(&failure->watch);
    *failure = (EggsFailedLoad){.key = key, .time = eggs_clock_seconds(), .error = *error};
    eggs_watch_add(&failure->watch, path, stamp);
    eggs_store_watch(&failure->watch, entry);
    return false;
}

static void *load_packed(EggsContent *content, const EggsAssetKind *kind, const char *path,
                         EggsCacheEntry *entry, EggsError *error) {
    EggsPath cooked = eggs_pack_cooked_path(path);
    if (!cooked.text[0]) {
        eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, path, 0,
                       "it is outside the pack, and a packed game cooks nothing");
        return NULL;
    }
    if (!eggs_file_read(cooked.text, INT32_MAX, &entry->file, error)) {
        return NULL;
    }
    return kind->load(content, entry->file.bytes, entry->file.size, path, error);
}

/* An entry that is current may still not load, if one of its objects is damaged. */
static void *load_data(EggsContent *content, const EggsAssetKind *kind, const char *path,
                       EggsCacheEntry *entry, EggsError *error) {
    if (content->packed) {
        return load_packed(content, kind, path, entry, error);
    }
    uint64_t key = eggs_cache_key(kind->name, path);
    if (eggs_cache_read_current(content->cache_folder, key, content->folder, entry)) {
        void *data = kind->load(content, entry->cooked, (size_t)entry->cooked_size, path, error);
        if (data) {
            return data;
        }
        eggs_cache_entry_free(entry);
    }
    if (!cook(content, kind->name, path, entry, error)) {
        return NULL;
    }
    return kind->load(content, entry->cooked, (size_t)entry->cooked_size, path, error);
}

static bool check_ending(const EggsAssetKind *kind, const char *path, EggsError *error) {
    const char *actual = eggs_asset_kind_of(path);
    if (actual && strcmp(actual, kind->name) == 0) {
        return true;
    }
    bool vowel = strchr("aeiou", kind->name[0]) != NULL;
    return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, path, 0,
                          "not %s %s; those have names that end in one of: %s", vowel ? "an" : "a",
                          kind->name, eggs_kind_endings(kind->name));
}

EggsAsset eggs_asset_load(EggsContent *content, const EggsAssetKind *kind, const char *reference,
                          const char *named_by, EggsError *error) {
    EggsError spare;
    error = error ? error : &spare;
    EggsPath path;
    if (!eggs_content_resolve(content, reference, named_by, path.text, error) ||
        !check_ending(kind, path.text, error)) {
        return (EggsAsset){0};
    }
    uint64_t key = eggs_cache_key(kind->name, path.text);
    EggsAsset asset = eggs_store_find(content, key);
    if (asset.generation != 0) {
        return asset;
    }
    EggsCacheEntry entry = {0};
    void *data = load_data(content, kind, path.text, &entry, error);
    if (!data) {
        eggs_cache_entry_free(&entry);
        return asset;
    }
    eggs_store_warn(content, key, &entry);
    asset = eggs_store_add(content, kind, data, key);
    EggsAssetSlot *slot = eggs_store_slot(content, asset);
    slot->path = eggs_copy_text(path.text);
    eggs_store_keep_entry(slot, &entry);
    return asset;
}
