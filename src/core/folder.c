#include "core/file.h"

#include "core/mount.h"
#include "core/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

bool eggs_folder_create(const char *path, EggsError *error) {
    EggsPath partial = eggs_path_from(path);
    size_t length = strlen(partial.text);
    for (size_t end = 1; end < length; end++) {
        if (partial.text[end] == '/') {
            partial.text[end] = '\0';
            mkdir(partial.text, 0777);
            partial.text[end] = '/';
        }
    }
    if (mkdir(path, 0777) == 0 || (errno == EEXIST && eggs_file_info(path).folder)) {
        return true;
    }
    return eggs_file_fail(error, path, "make the folder");
}

/* A folder that is being listed, and those that hold it. */
typedef struct Visit {
    const struct Visit *outer;
    dev_t device;
    ino_t inode;
} Visit;

static bool is_being_visited(const Visit *visit, const struct stat *status) {
    for (; visit; visit = visit->outer) {
        if (visit->device == status->st_dev && visit->inode == status->st_ino) {
            return true;
        }
    }
    return false;
}

/* The length of a path bounds the recursion. */
static bool list_folder(const char *folder, const Visit *outer, EggsFileList *files,
                        EggsError *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return eggs_file_fail(error, folder, "list the folder");
    }
    struct stat status;
    fstat(dirfd(listing), &status);
    const Visit visit = {outer, status.st_dev, status.st_ino};
    bool done = true;
    for (struct dirent *entry = readdir(listing); entry && done; entry = readdir(listing)) {
        EggsPath path = eggs_path_join(folder, entry->d_name);
        if (entry->d_name[0] == '.' || stat(path.text, &status) != 0) {
            continue;
        }
        if (S_ISREG(status.st_mode)) {
            EGGS_ARRAY_PUSH(files, eggs_copy_text(path.text));
        } else if (S_ISDIR(status.st_mode) && !is_being_visited(&visit, &status)) {
            done = list_folder(path.text, &visit, files, error);
        }
    }
    closedir(listing);
    return done;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool eggs_folder_list(const char *folder, EggsFileList *files, EggsError *error) {
    const EggsMount *mount = eggs_mount_find(folder);
    if (mount) {
        return eggs_mount_list(mount, folder, files, error);
    }
    int first = files->count;
    bool done = list_folder(folder, NULL, files, error);
    if (files->count > first) {
        qsort(files->items + first, (size_t)(files->count - first), sizeof(char *), compare_paths);
    }
    return done;
}

void eggs_folder_names(const char *folder, EggsFileList *names) {
    const EggsMount *mount = eggs_mount_find(folder);
    DIR *listing = mount ? NULL : opendir(folder);
    if (mount) {
        eggs_mount_names(mount, folder, names);
    } else if (listing) {
        for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
                EGGS_ARRAY_PUSH(names, eggs_copy_text(entry->d_name));
            }
        }
        closedir(listing);
    }
    if (names->count > 0) {
        qsort(names->items, (size_t)names->count, sizeof(char *), compare_paths);
    }
}

void eggs_file_list_free(EggsFileList *files) {
    for (int i = 0; i < files->count; i++) {
        eggs_free(files->items[i]);
    }
    EGGS_ARRAY_FREE(files);
}
