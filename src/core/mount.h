/* Read-only folders that are not on the disk, such as the inside of a pack. While one is mounted,
 * the functions of core/file.h see it at its root, from any thread. Mounts belong to the process,
 * as the files themselves do: each has a path of its own, so any number can be open at once. */
#ifndef EGGS_CORE_MOUNT_H
#define EGGS_CORE_MOUNT_H

#include "core/file.h"

typedef struct EggsMountedFile {
    char *name; /* from the root, clean */
    int64_t size;
    int64_t number; /* for `read` */
} EggsMountedFile;

typedef struct EggsMount {
    const char *root; /* absolute and clean */
    EGGS_ARRAY(EggsMountedFile) files;
    /* Fills `size` bytes. Calls never overlap. */
    bool (*read)(struct EggsMount *mount, const EggsMountedFile *file, void *bytes,
                 EggsError *error);
    struct EggsMount *next;
} EggsMount;

/* Adding sorts its files. No thread may be using a mount that is removed. */
void eggs_mount_add(EggsMount *mount);
void eggs_mount_remove(EggsMount *mount);

/* The mount that a path lies in, or NULL. */
EggsMount *eggs_mount_find(const char *path);

/* As in core/file.h, for a path in that mount. */
EggsFileInfo eggs_mount_info(const EggsMount *mount, const char *path);
bool eggs_mount_read(EggsMount *mount, const char *path, size_t most, EggsBuffer *contents,
                     EggsError *error);
bool eggs_mount_list(const EggsMount *mount, const char *folder, EggsFileList *files,
                     EggsError *error);
void eggs_mount_names(const EggsMount *mount, const char *folder, EggsFileList *names);

#endif
