#include "eggs/schema/storage.h"

#include "core/file.h"
#include "core/path.h"
#include "schema/record_xml.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_MAX_BYTES = 200, MOST_SET_ASIDE = 10000 };

static const char extension[] = ".xml";

static bool check_name(const char *name, EggsError *error) {
    if (!name[0] || name[0] == '.' || strchr(name, '/') || strlen(name) > NAME_MAX_BYTES) {
        return eggs_error_set(
            error, EGGS_ERROR_VALUE, NULL, 0,
            "\"%.80s\" cannot name stored data: a name has 1 to %d bytes, no '/', "
            "and no '.' first",
            name, NAME_MAX_BYTES);
    }
    return true;
}

static EggsPath folder_of(const char *game, EggsStoragePlace place) {
    EggsUserFolder base = place == EGGS_STORAGE_SETTINGS ? EGGS_USER_CONFIG : EGGS_USER_DATA;
    return eggs_path_join(eggs_path_user_folder(base).text, game);
}

static bool find_path(const char *game, EggsStoragePlace place, const char *name, EggsPath *path,
                      EggsError *error) {
    if (!check_name(game, error) || !check_name(name, error)) {
        return false;
    }
    char file[NAME_MAX_BYTES + sizeof extension];
    (void)snprintf(file, sizeof file, "%s%s", name, extension);
    *path = eggs_path_join(folder_of(game, place).text, file);
    return true;
}

/* Renames the file to the first free NAME.xml.damaged-N, and says so in `fault`. */
static bool set_aside(const char *path, EggsError *fault) {
    EggsBuffer aside = {0};
    struct stat status;
    int number = 0;
    do {
        eggs_buffer_truncate(&aside, 0);
        eggs_buffer_format(&aside, "%s.damaged-%d", path, ++number);
    } while (number < MOST_SET_ASIDE && lstat(aside.bytes, &status) == 0);
    bool moved = number < MOST_SET_ASIDE && rename(path, aside.bytes) == 0;
    if (moved) {
        eggs_error_set(fault, fault->code, path, fault->line,
                       "the file was damaged, and has been set aside as %s (%s)",
                       eggs_path_name(aside.bytes), fault->cause);
    } else {
        eggs_error_set(fault, EGGS_ERROR_IO, path, fault->line,
                       "the file is damaged, and cannot be set aside (%s)", fault->cause);
    }
    eggs_buffer_free(&aside);
    return moved;
}

/* Deals with a file that would not load. */
static EggsStorageResult recover(const char *path, EggsError *fault) {
    if (fault->code == EGGS_ERROR_NOT_FOUND && !eggs_file_info(path).exists) {
        return EGGS_STORAGE_ABSENT;
    }
    bool damaged = fault->code != EGGS_ERROR_VERSION && fault->code != EGGS_ERROR_IO;
    return damaged && set_aside(path, fault) ? EGGS_STORAGE_SET_ASIDE : EGGS_STORAGE_UNUSABLE;
}

EggsStorageResult eggs_storage_load(const char *game, EggsStoragePlace place, const char *name,
                                    const EggsTable *table, void *record, EggsLog *log,
                                    EggsError *notice) {
    EggsError fault = {0};
    EggsPath path;
    EggsStorageResult result = EGGS_STORAGE_UNUSABLE;
    if (find_path(game, place, name, &path, &fault)) {
        bool loaded = eggs_data_load(table, path.text, record, log, &fault);
        result = loaded ? EGGS_STORAGE_LOADED : recover(path.text, &fault);
    }
    if (result != EGGS_STORAGE_LOADED) {
        eggs_record_free(table, record);
        eggs_record_init(table, record);
    }
    bool trouble = result == EGGS_STORAGE_SET_ASIDE || result == EGGS_STORAGE_UNUSABLE;
    if (trouble) {
        eggs_log_report(log, EGGS_LOG_WARNING, &fault);
    }
    if (notice) {
        *notice = trouble ? fault : (EggsError){0};
    }
    return result;
}

bool eggs_storage_save(const char *game, EggsStoragePlace place, const char *name,
                       const EggsTable *table, const void *record, EggsLog *log, EggsError *error) {
    EggsPath path;
    if (!find_path(game, place, name, &path, error) ||
        !eggs_folder_create(folder_of(game, place).text, error)) {
        return false;
    }
    EggsError fault = {0};
    EggsStorageResult found = eggs_data_probe(table, path.text, &fault)
                                  ? EGGS_STORAGE_LOADED
                                  : recover(path.text, &fault);
    if (found == EGGS_STORAGE_UNUSABLE) {
        return eggs_error_set(error, fault.code, path.text, fault.line, "not saved: %s",
                              fault.cause);
    }
    if (found == EGGS_STORAGE_SET_ASIDE) {
        eggs_log_report(log, EGGS_LOG_WARNING, &fault);
    }
    return eggs_data_save(table, path.text, record, error);
}

bool eggs_storage_remove(const char *game, EggsStoragePlace place, const char *name,
                         EggsError *error) {
    EggsPath path;
    return find_path(game, place, name, &path, error) &&
           (unlink(path.text) == 0 || errno == ENOENT ||
            eggs_file_fail(error, path.text, "remove"));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *const *eggs_storage_list(const char *game, EggsStoragePlace place, EggsArena *arena) {
    EggsPath folder = eggs_path_clean(folder_of(game, place).text);
    EggsFileList files = {0};
    if (check_name(game, NULL)) {
        eggs_folder_list(folder.text, &files, NULL);
    }
    const char **names = EGGS_ARENA_NEW(arena, const char *, files.count + 1);
    size_t count = 0;
    for (int i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        if (strcmp(eggs_path_extension(file), extension) == 0 &&
            strcmp(eggs_path_folder(file).text, folder.text) == 0) {
            names[count++] = eggs_arena_copy_text(arena, eggs_path_stem(file).text);
        }
    }
    eggs_file_list_free(&files);
    qsort(names, count, sizeof *names, compare_names);
    return names;
}
