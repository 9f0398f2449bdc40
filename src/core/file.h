/* Whole files and folders. */
#ifndef EGGS_CORE_FILE_H
#define EGGS_CORE_FILE_H

#include "core/array.h"
#include "core/buffer.h"
#include "eggs/core/error.h"

typedef struct EggsFileInfo {
    bool exists;
    bool folder;
    int64_t size;
    int64_t modified_nanoseconds;
} EggsFileInfo;

/* Follows links. All zero if there is no such file. */
EggsFileInfo eggs_file_info(const char *path);

/* Replaces the buffer's contents with the file's; `bytes` is then never NULL. A file of more than
 * `most` bytes is refused. On failure the buffer is freed. */
bool eggs_file_read(const char *path, size_t most, EggsBuffer *contents, EggsError *error);

/* Writes beside the file, checks every write, syncs, and only then renames, so that a failure or a
 * kill leaves the old file whole. It keeps the file's permissions and writes through a link. A
 * device or a pipe, such as /dev/stdout, is written directly. */
bool eggs_file_save(const char *path, const void *bytes, size_t size, EggsError *error);

/* The same without the sync, for caches, which can be rebuilt. */
bool eggs_file_save_unsynced(const char *path, const void *bytes, size_t size, EggsError *error);

/* Fails as saving there would, without changing anything: for refusing before long work. */
bool eggs_file_can_save(const char *path, EggsError *error);

/* Fills `error` from errno, as "PATH: cannot DOING: reason", and returns false. */
bool eggs_file_fail(EggsError *error, const char *path, const char *doing);

/* Makes the folder and those above it. */
bool eggs_folder_create(const char *path, EggsError *error);

typedef EGGS_ARRAY(char *) EggsFileList;

/* Adds the path of every file in the folder and its subfolders, sorted by bytes. Names that start
 * with a dot are left out, and a link back to an enclosing folder is not followed. */
bool eggs_folder_list(const char *folder, EggsFileList *files, EggsError *error);

/* Fills an empty list with the names directly in a folder, sorted by bytes; none if it cannot. */
void eggs_folder_names(const char *folder, EggsFileList *names);
void eggs_file_list_free(EggsFileList *files);

#endif
