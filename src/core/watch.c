#include "core/watch.h"

#include "eggs/core/hash.h"

#include <sys/stat.h>

uint64_t eggs_watch_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    /* Copying tools can set the time of modification, but not the time of change. */
    const int64_t facts[] = {status.st_size,        (int64_t)status.st_ino,
                             status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                             status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return eggs_hash_bytes(EGGS_HASH_START, facts, sizeof facts) | 1;
}

void eggs_watch_add(EggsWatch *watch, const char *path, uint64_t stamp) {
    EGGS_ARRAY_PUSH(watch, (EggsWatchedFile){eggs_copy_text(path), stamp, stamp});
}

bool eggs_watch_changed(EggsWatch *watch) {
    bool differs = false;
    bool settled = true;
    for (int i = 0; i < watch->count; i++) {
        EggsWatchedFile *file = &watch->items[i];
        uint64_t now = eggs_watch_stamp(file->path);
        differs = differs || now != file->stamp;
        settled = settled && now == file->latest;
        file->latest = now;
    }
    if (!differs || !settled) {
        return false;
    }
    for (int i = 0; i < watch->count; i++) {
        watch->items[i].stamp = watch->items[i].latest;
    }
    return true;
}

void eggs_watch_free(EggsWatch *watch) {
    for (int i = 0; i < watch->count; i++) {
        eggs_free(watch->items[i].path);
    }
    EGGS_ARRAY_FREE(watch);
}
