/* Noticing that files have changed, by looking at them again. That works on every file system, and
 * for files that do not exist yet. Zeroed memory is an empty watch. */
#ifndef EGGS_CORE_WATCH_H
#define EGGS_CORE_WATCH_H

#include "core/array.h"

typedef struct EggsWatchedFile {
    char *path;
    uint64_t stamp;  /* as last reported */
    uint64_t latest; /* as last seen */
} EggsWatchedFile;

typedef EGGS_ARRAY(EggsWatchedFile) EggsWatch;

/* A number that changes whenever the file is written or replaced; 0 if there is no such file. */
uint64_t eggs_watch_stamp(const char *path);

/* Watches for the file to differ from `stamp`. Take that before reading the file, so that an edit
 * during the read is not missed. */
void eggs_watch_add(EggsWatch *watch, const char *path, uint64_t stamp);

/* True once for each change to any of the files, when two calls in a row have seen them the same,
 * so that a file is not read while it is being written. */
bool eggs_watch_changed(EggsWatch *watch);

void eggs_watch_free(EggsWatch *watch);

#endif
