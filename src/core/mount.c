#include "core/mount.h"

#include "core/path.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static EggsMount *mounts;

static int compare_files(const void *a, const void *b) {
    return strcmp(((const EggsMountedFile *)a)->name, ((const EggsMountedFile *)b)->name);
}

void eggs_mount_add(EggsMount *mount) {
    if (mount->files.count > 0) {
        qsort(mount->files.items, (size_t)mount->files.count, sizeof(EggsMountedFile),
              compare_files);
    }
    pthread_mutex_lock(&lock);
    mount->next = mounts;
    mounts = mount;
    pthread_mutex_unlock(&lock);
}

void eggs_mount_remove(EggsMount *mount) {
    pthread_mutex_lock(&lock);
    EggsMount **link = &mounts;
    while (*link && *link != mount) {
        link = &(*link)->next;
    }
    if (*link) {
        *link = mount->next;
    }
    pthread_mutex_unlock(&lock);
}

static bool holds(const EggsMount *mount, const char *path) {
    size_t length = strlen(mount->root);
    return strncmp(path, mount->root, length) == 0 && (path[length] == '/' || !path[length]);
}

EggsMount *eggs_mount_find(const char *path) {
    pthread_mutex_lock(&lock);
    EggsMount *mount = mounts;
    while (mount && !holds(mount, eggs_path_clean(path).text)) {
        mount = mount->next;
    }
    pthread_mutex_unlock(&lock);
    return mount;
}

static EggsPath name_of(const EggsMount *mount, const char *path) {
    EggsPath clean = eggs_path_clean(path);
    const char *rest = clean.text + strlen(mount->root);
    return eggs_path_from(rest + (*rest == '/'));
}

static int first_not_before(const EggsMount *mount, const char *name) {
    int low = 0;
    for (int high = mount->files.count; low < high;) {
        int middle = (low + high) / 2;
        bool before = strcmp(mount->files.items[middle].name, name) < 0;
        low = before ? middle + 1 : low;
        high = before ? high : middle;
    }
    return low;
}

static const EggsMountedFile *find_file(const EggsMount *mount, const char *path) {
    EggsPath name = name_of(mount, path);
    int index = first_not_before(mount, name.text);
    bool found =
        index < mount->files.count && strcmp(mount->files.items[index].name, name.text) == 0;
    return found ? &mount->files.items[index] : NULL;
}

/* The files under a folder, whose names share their first `skipped` bytes. */
typedef struct Range {
    int first, end;
    size_t skipped;
} Range;

static Range find_folder(const EggsMount *mount, const char *path) {
    EggsPath start = eggs_path_join(name_of(mount, path).text, "");
    Range range = {.first = first_not_before(mount, start.text), .skipped = strlen(start.text)};
    range.end = range.first;
    while (range.end < mount->files.count &&
           strncmp(mount->files.items[range.end].name, start.text, range.skipped) == 0) {
        range.end++;
    }
    return range;
}

EggsFileInfo eggs_mount_info(const EggsMount *mount, const char *path) {
    const EggsMountedFile *file = find_file(mount, path);
    if (file) {
        return (EggsFileInfo){.exists = true, .size = file->size};
    }
    Range range = find_folder(mount, path);
    return (EggsFileInfo){.exists = range.end > range.first, .folder = range.end > range.first};
}

bool eggs_mount_read(EggsMount *mount, const char *path, size_t most, EggsBuffer *contents,
                     EggsError *error) {
    const EggsMountedFile *file = find_file(mount, path);
    bool done = false;
    if (!file) {
        errno = ENOENT;
        eggs_file_fail(error, path, "read");
    } else if ((size_t)file->size > most) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                       "the file is larger than the limit of %zu bytes", most);
    } else {
        void *bytes = eggs_buffer_extend(contents, (size_t)file->size);
        pthread_mutex_lock(&lock);
        done = mount->read(mount, file, bytes, error);
        pthread_mutex_unlock(&lock);
    }
    if (!done) {
        eggs_buffer_free(contents);
    }
    return done;
}

bool eggs_mount_list(const EggsMount *mount, const char *folder, EggsFileList *files,
                     EggsError *error) {
    Range range = find_folder(mount, folder);
    for (int i = range.first; i < range.end; i++) {
        const char *name = mount->files.items[i].name + range.skipped;
        if (name[0] != '.' && !strstr(name, "/.")) {
            EGGS_ARRAY_PUSH(files, eggs_copy_text(eggs_path_join(folder, name).text));
        }
    }
    errno = ENOENT;
    return range.end > range.first || eggs_file_fail(error, folder, "list the folder");
}

void eggs_mount_names(const EggsMount *mount, const char *folder, EggsFileList *names) {
    Range range = find_folder(mount, folder);
    for (int i = range.first; i < range.end; i++) {
        EggsPath name = eggs_path_from(mount->files.items[i].name + range.skipped);
        name.text[strcspn(name.text, "/")] = '\0';
        if (names->count == 0 || strcmp(names->items[names->count - 1], name.text) != 0) {
            EGGS_ARRAY_PUSH(names, eggs_copy_text(name.text));
        }
    }
}
