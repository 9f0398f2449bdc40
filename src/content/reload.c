/* Reloading what changes while a game runs. */
#include "content/importer.h"
#include "core/clock.h"

/* Every file is looked at once in this time, a share of them in each call. */
static const double round_seconds = 0.25;

static void look_for_changes(EggsContent *content) {
    int count = content->slots.count;
    double now = eggs_clock_seconds();
    double share = (now - content->poll_time) / round_seconds;
    int wanted = share >= 1 ? count : (int)(share * count);
    if (wanted > 0) {
        content->poll_time = share >= 1 ? now : content->poll_time + round_seconds * wanted / count;
    }
    for (int i = 0; i < wanted; i++) {
        content->poll_cursor = (content->poll_cursor + 1) % count;
        EggsAssetSlot *slot = content->slots.items[content->poll_cursor];
        if (slot && slot->importer.id == 0 && eggs_watch_changed(&slot->watch)) {
            slot->outdated = true;
        }
    }
}

static void report(EggsContent *content, EggsAssetSlot *slot, const EggsError *error) {
    eggs_store_set_problem(content, slot, error);
    eggs_log_report(content->log, EGGS_LOG_ERROR, error);
}

/* The cooked bytes are the last thing in an entry's file. */
static bool is_loaded(const EggsAssetSlot *slot, const EggsCacheEntry *entry) {
    size_t size = (size_t)entry->cooked_size;
    return size > 0 && size <= slot->cooked.size &&
           memcmp(slot->cooked.bytes + slot->cooked.size - size, entry->cooked, size) == 0;
}

static void *load_entry(EggsContent *content, const EggsAssetSlot *slot,
                        const EggsCacheEntry *entry, EggsError *error) {
    /* The last good texture is better than a stand-in. */
    const EggsCacheMessage *damage = eggs_store_damage(entry);
    if (damage && !slot->damaged) {
        eggs_cache_message_to_error(damage, error);
        return NULL;
    }
    return slot->kind->load(content, entry->cooked, (size_t)entry->cooked_size, slot->path, error);
}

/* Returns whether the asset changed. */
static bool finish_reload(EggsContent *content, EggsAssetSlot *slot) {
    EggsCacheEntry entry;
    EggsError error;
    bool cooked = eggs_importer_finish(content, slot->kind->name, slot->path, &slot->importer,
                                       &entry, &error);
    bool same = cooked && is_loaded(slot, &entry);
    void *data = cooked && !same ? load_entry(content, slot, &entry, &error) : NULL;
    if (same || data) {
        eggs_store_set_problem(content, slot, NULL);
    } else {
        report(content, slot, &error);
    }
    if (!data) {
        eggs_store_watch(&slot->watch, &entry);
        eggs_cache_entry_free(&entry);
        return false;
    }
    eggs_store_warn(content, slot->key, &entry);
    if (slot->kind->inherit) {
        slot->kind->inherit(content, data, slot->data);
    }
    eggs_store_replace(content, slot, data);
    eggs_store_keep_entry(slot, &entry);
    return true;
}

static void start_reload(EggsContent *content, EggsAssetSlot *slot) {
    EggsError error;
    slot->outdated = false;
    if (!eggs_importer_start(content, slot->path, &slot->importer, &error)) {
        report(content, slot, &error);
    }
}

int eggs_content_poll(EggsContent *content) {
    look_for_changes(content);
    int reloaded = 0;
    int running = 0;
    for (int i = 0; i < content->slots.count; i++) {
        EggsAssetSlot *slot = content->slots.items[i];
        if (!slot || slot->importer.id == 0) {
            continue;
        }
        if (eggs_process_wait(&slot->importer, 0)) {
            reloaded += finish_reload(content, slot);
        } else {
            running++;
        }
    }
    for (int i = 0; i < content->slots.count && running < content->most_importers; i++) {
        EggsAssetSlot *slot = content->slots.items[i];
        if (slot && slot->outdated) {
            start_reload(content, slot);
            running++;
        }
    }
    return reloaded;
}
