#include "core/file.h"

#include "core/clock.h"
#include "core/mount.h"
#include "core/number.h"
#include "core/path.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK_BYTES = 1 << 16, PERMISSION_BITS = 07777 };

bool eggs_file_fail(EggsError *error, const char *path, const char *doing) {
    int number = errno;
    char reason[128];
    return eggs_error_set(error, number == ENOENT ? EGGS_ERROR_NOT_FOUND : EGGS_ERROR_IO, path, 0,
                          "cannot %s: %s", doing, strerror_r(number, reason, sizeof reason));
}

EggsFileInfo eggs_file_info(const char *path) {
    const EggsMount *mount = eggs_mount_find(path);
    if (mount) {
        return eggs_mount_info(mount, path);
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return (EggsFileInfo){0};
    }
    uint64_t modified =
        (uint64_t)status.st_mtim.tv_sec * 1000000000U + (uint64_t)status.st_mtim.tv_nsec;
    return (EggsFileInfo){true, S_ISDIR(status.st_mode), status.st_size, (int64_t)modified};
}

static bool refuse_size(const char *path, size_t most, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                          "the file is larger than the limit of %zu bytes", most);
}

static bool read_all(int file, const char *path, size_t most, EggsBuffer *contents,
                     EggsError *error) {
    struct stat status;
    size_t expected = fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
    if (expected > most) {
        return refuse_size(path, most, error);
    }
    /* A pipe has no size, and a file may grow, so only a read of nothing marks the end. */
    while (contents->size <= most) {
        size_t before = contents->size;
        size_t wanted = before <= expected && expected ? expected - before + 1 : READ_CHUNK_BYTES;
        ssize_t got = read(file, eggs_buffer_extend(contents, wanted), wanted);
        eggs_buffer_truncate(contents, before + (got > 0 ? (size_t)got : 0));
        if (got == 0) {
            return true;
        }
        if (got < 0 && errno != EINTR) {
            return eggs_file_fail(error, path, "read");
        }
    }
    return refuse_size(path, most, error);
}

bool eggs_file_read(const char *path, size_t most, EggsBuffer *contents, EggsError *error) {
    eggs_buffer_truncate(contents, 0);
    EggsMount *mount = eggs_mount_find(path);
    if (mount) {
        return eggs_mount_read(mount, path, most, contents, error);
    }
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool done = file >= 0 ? read_all(file, path, most, contents, error)
                          : eggs_file_fail(error, path, "read");
    if (file >= 0) {
        close(file);
    }
    if (!done) {
        eggs_buffer_free(contents);
    }
    return done;
}

/* Closes the file either way, and leaves the first failure in errno. */
static bool write_and_close(int file, const char *bytes, size_t size, bool sync) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            break;
        }
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    if (size > 0 || (sync && fsync(file) != 0)) {
        int number = errno;
        close(file);
        errno = number;
        return false;
    }
    return close(file) == 0;
}

/* Makes the rename itself last through a power cut. Some file systems cannot, which is harmless. */
static void sync_folder(const char *folder) {
    int file = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file >= 0) {
        fsync(file);
        close(file);
    }
}

static bool replace(const char *path, const struct stat *old, const void *bytes, size_t size,
                    bool sync) {
    EggsPath target = eggs_path_absolute(path);
    EggsPath folder = eggs_path_folder(target.text);
    char name[64];
    snprintf(name, sizeof name, ".eggs-%016" PRIx64 ".tmp", eggs_clock_entropy());
    EggsPath temporary = eggs_path_join(folder.text, name);
    int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    if (old) {
        fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    if (!write_and_close(file, bytes, size, sync) || rename(temporary.text, target.text) != 0) {
        int number = errno;
        unlink(temporary.text);
        errno = number;
        return false;
    }
    if (sync) {
        sync_folder(folder.text);
    }
    return true;
}

/* Renaming over a link that leads to no named file would destroy the link itself. */
static bool is_unresolved_link(const char *path) {
    struct stat status;
    return lstat(eggs_path_absolute(path).text, &status) == 0 && S_ISLNK(status.st_mode);
}

/* The descriptor that a path such as /dev/stdout names, or -1. Such a path may lead to a socket,
 * which cannot be opened, or to a file that others are writing too, which must not be replaced. */
static int named_descriptor(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    for (int i = 0; i < EGGS_COUNT(folders); i++) {
        size_t length = strlen(folders[i]);
        int64_t number = 0;
        const char *end = strncmp(path, folders[i], length) == 0
                              ? eggs_number_read_int(path + length, &number)
                              : NULL;
        if (end && !*end && number >= 0 && number <= INT_MAX) {
            return (int)number;
        }
    }
    if (strcmp(path, "/dev/stdout") == 0) {
        return STDOUT_FILENO;
    }
    return strcmp(path, "/dev/stderr") == 0 ? STDERR_FILENO : -1;
}

static bool save(const char *path, const void *bytes, size_t size, bool sync, EggsError *error) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    bool done = false;
    int stream = named_descriptor(path);
    if (stream >= 0 || (exists && !S_ISREG(old.st_mode))) {
        int file =
            stream >= 0 ? fcntl(stream, F_DUPFD_CLOEXEC, 0) : open(path, O_WRONLY | O_CLOEXEC);
        done = file >= 0 && write_and_close(file, bytes, size, false);
    } else if (is_unresolved_link(path)) {
        int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        done = file >= 0 && write_and_close(file, bytes, size, sync);
    } else if (!exists || access(path, W_OK) == 0) {
        done = replace(path, exists ? &old : NULL, bytes, size, sync);
    }
    return done || eggs_file_fail(error, path, "write");
}

bool eggs_file_save(const char *path, const void *bytes, size_t size, EggsError *error) {
    return save(path, bytes, size, true, error);
}

bool eggs_file_save_unsynced(const char *path, const void *bytes, size_t size, EggsError *error) {
    return save(path, bytes, size, false, error);
}

bool eggs_file_can_save(const char *path, EggsError *error) {
    if (named_descriptor(path) >= 0) {
        return true;
    }
    EggsFileInfo info = eggs_file_info(path);
    if (info.folder || !path[0]) {
        errno = info.folder ? EISDIR : ENOENT;
        return eggs_file_fail(error, path, "write");
    }
    EggsPath folder = eggs_path_folder(path);
    EggsPath inside = eggs_path_join(folder.text, ".");
    return access(info.exists ? path : inside.text, W_OK) == 0 ||
           eggs_file_fail(error, path, "write");
}
