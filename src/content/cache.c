#include "content/cache.h"

#include "content/kinds.h"
#include "core/file.h"
#include "core/path.h"
#include "core/watch.h"
#include "eggs/core/hash.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>

enum { ENTRY_VERSION = 1 };

static const size_t most_bytes = INT32_MAX;

static EggsPath path_of(const char *cache, const char *folder, uint64_t key) {
    char name[64];
    snprintf(name, sizeof name, "%s/%016" PRIx64, folder, key);
    return eggs_path_join(cache, name);
}

/* The key is part of the checksum, so that a sound file under the wrong name is refused too. */
static uint64_t checksum(uint64_t key, const char *bytes, size_t size) {
    return eggs_hash_bytes(eggs_hash_int(EGGS_HASH_START, (int64_t)key), bytes, size);
}

static bool read_checked(const char *path, uint64_t key, EggsBuffer *contents) {
    uint64_t stored = 0;
    if (eggs_file_read(path, most_bytes, contents, NULL) && contents->size >= sizeof stored) {
        size_t size = contents->size - sizeof stored;
        memcpy(&stored, contents->bytes + size, sizeof stored);
        if (stored == checksum(key, contents->bytes, size)) {
            eggs_buffer_truncate(contents, size);
            return true;
        }
    }
    eggs_buffer_free(contents);
    return false;
}

static bool write_checked(const char *path, uint64_t key, EggsBuffer *contents, EggsError *error) {
    size_t size = contents->size;
    uint64_t sum = checksum(key, contents->bytes, size);
    eggs_buffer_append(contents, &sum, sizeof sum);
    EggsPath folder = eggs_path_folder(path);
    bool written = eggs_folder_create(folder.text, error) &&
                   eggs_file_save_unsynced(path, contents->bytes, contents->size, error);
    eggs_buffer_truncate(contents, size);
    return written;
}

uint64_t eggs_cache_key(const char *kind, const char *source) {
    uint64_t key = eggs_hash_text(EGGS_HASH_START, EGGS_VERSION);
    key = eggs_hash_int(key, ENTRY_VERSION);
    key = eggs_hash_int(eggs_hash_text(key, kind), eggs_kind_version(kind));
    return eggs_hash_text(key, source);
}

static void stream_message(EggsStream *stream, EggsCacheMessage *message) {
    if (!message->cause) {
        *message = (EggsCacheMessage){.file = "", .cause = ""};
    }
    EGGS_STREAM_VALUE(stream, message->code);
    EGGS_STREAM_VALUE(stream, message->line);
    eggs_stream_text(stream, &message->file);
    eggs_stream_text(stream, &message->cause);
}

#define STREAM_LENGTH(stream, array)                                                               \
    (eggs_stream_count(stream, &(array)->count), EGGS_ARRAY_RESERVE(array, (array)->count))

static void stream_entry(EggsStream *stream, EggsCacheEntry *entry) {
    STREAM_LENGTH(stream, &entry->dependencies);
    for (int i = 0; i < entry->dependencies.count; i++) {
        EggsCacheDependency *dependency = &entry->dependencies.items[i];
        eggs_stream_text(stream, &dependency->path);
        EGGS_STREAM_VALUE(stream, dependency->stamp);
        EGGS_STREAM_VALUE(stream, dependency->hash);
    }
    STREAM_LENGTH(stream, &entry->objects);
    for (int i = 0; i < entry->objects.count; i++) {
        EGGS_STREAM_VALUE(stream, entry->objects.items[i]);
    }
    STREAM_LENGTH(stream, &entry->warnings);
    for (int i = 0; i < entry->warnings.count; i++) {
        stream_message(stream, &entry->warnings.items[i]);
    }
    stream_message(stream, &entry->failure);
    eggs_stream_flag(stream, &entry->used_content_folder);
    eggs_stream_text(stream, &entry->content_folder);
    eggs_stream_count(stream, &entry->cooked_size);
    EGGS_STREAM_ARRAY(stream, entry->cooked, entry->cooked_size);
}

bool eggs_cache_read_entry(const char *cache, uint64_t key, EggsCacheEntry *entry) {
    *entry = (EggsCacheEntry){0};
    EggsPath path = path_of(cache, "entries", key);
    if (!read_checked(path.text, key, &entry->file)) {
        return false;
    }
    EggsStream stream = {.bytes = entry->file.bytes, .size = entry->file.size};
    stream_entry(&stream, entry);
    if (stream.failed) {
        eggs_cache_entry_free(entry);
    }
    return !stream.failed;
}

bool eggs_cache_write_entry(const char *cache, uint64_t key, EggsCacheEntry *entry,
                            EggsError *error) {
    EggsBuffer contents = {0};
    stream_entry(&(EggsStream){.output = &contents}, entry);
    EggsPath path = path_of(cache, "entries", key);
    bool written = write_checked(path.text, key, &contents, error);
    eggs_buffer_free(&contents);
    return written;
}

void eggs_cache_entry_free(EggsCacheEntry *entry) {
    EGGS_ARRAY_FREE(&entry->dependencies);
    EGGS_ARRAY_FREE(&entry->objects);
    EGGS_ARRAY_FREE(&entry->warnings);
    eggs_buffer_free(&entry->file);
    *entry = (EggsCacheEntry){0};
}

/* A file that was only touched, or checked out again, keeps its entry, with the new stamp. */
static bool dependencies_hold(EggsCacheEntry *entry, bool *restamped) {
    for (int i = 0; i < entry->dependencies.count; i++) {
        EggsCacheDependency *dependency = &entry->dependencies.items[i];
        uint64_t stamp = eggs_watch_stamp(dependency->path);
        if (stamp != dependency->stamp) {
            if (eggs_cache_hash_path(dependency->path) != dependency->hash) {
                return false;
            }
            dependency->stamp = stamp;
            *restamped = true;
        }
    }
    return true;
}

bool eggs_cache_read_current(const char *cache, uint64_t key, const char *content_folder,
                             EggsCacheEntry *entry) {
    if (!eggs_cache_read_entry(cache, key, entry)) {
        return false;
    }
    bool restamped = false;
    bool same_folder = strcmp(entry->content_folder, content_folder ? content_folder : "") == 0;
    if (entry->failure.code != EGGS_ERROR_NONE || (entry->used_content_folder && !same_folder) ||
        !dependencies_hold(entry, &restamped)) {
        eggs_cache_entry_free(entry);
        return false;
    }
    if (restamped) {
        eggs_cache_write_entry(cache, key, entry, NULL);
    }
    return true;
}

bool eggs_cache_read_object(const char *cache, uint64_t key, EggsBuffer *contents) {
    EggsPath path = path_of(cache, "objects", key);
    return read_checked(path.text, key, contents);
}

uint64_t eggs_cache_write_object(const char *cache, EggsBuffer *contents, EggsError *error) {
    uint64_t key = eggs_hash_bytes(EGGS_HASH_START, contents->bytes, contents->size) | 1;
    EggsBuffer stored = {0};
    EggsPath path = path_of(cache, "objects", key);
    bool there = read_checked(path.text, key, &stored);
    eggs_buffer_free(&stored);
    return there || write_checked(path.text, key, contents, error) ? key : 0;
}

/* A sum, because the system lists names in any order. */
static uint64_t hash_names(const char *path) {
    uint64_t sum = 0;
    DIR *folder = opendir(path);
    if (folder) {
        for (const struct dirent *item = readdir(folder); item; item = readdir(folder)) {
            sum += item->d_name[0] == '.' ? 0 : eggs_hash_text(EGGS_HASH_START, item->d_name);
        }
        closedir(folder);
    }
    return sum;
}

uint64_t eggs_cache_hash_path(const char *path) {
    EggsFileInfo info = eggs_file_info(path);
    if (!info.exists) {
        return 0;
    }
    if (info.folder) {
        return hash_names(path) | 1;
    }
    uint64_t hash = EGGS_HASH_START;
    /* A pipe or a device has no size, and might never end. */
    FILE *file = info.size > 0 && (size_t)info.size <= most_bytes ? fopen(path, "rbe") : NULL;
    if (file) {
        char bytes[1 << 16];
        size_t size = sizeof bytes;
        while (size == sizeof bytes) {
            size = fread(bytes, 1, sizeof bytes, file);
            hash = eggs_hash_bytes(hash, bytes, size);
        }
        fclose(file);
    }
    return hash | 1;
}

void eggs_cache_message_to_error(const EggsCacheMessage *message, EggsError *error) {
    eggs_error_set(error, message->code, message->file, message->line, "%s", message->cause);
}
