/* Paths. Results come back by value; one that would not fit in EGGS_PATH_MAX is empty, which names
 * no file. */
#ifndef EGGS_CORE_PATH_H
#define EGGS_CORE_PATH_H

#include "eggs/core/base.h"

typedef struct EggsPath {
    char text[EGGS_PATH_MAX];
} EggsPath;

EggsPath eggs_path_from(const char *text);

/* `name` inside `folder`, or `name` alone if it is absolute or the folder is empty. */
EggsPath eggs_path_join(const char *folder, const char *name);

/* What holds `path`: "." if it names no folder. */
EggsPath eggs_path_folder(const char *path);

/* Without ".", ".." and doubled or trailing slashes, by the text alone. */
EggsPath eggs_path_clean(const char *path);

/* Absolute, and with links followed if the file exists. */
EggsPath eggs_path_absolute(const char *path);

/* The last part, and its ending with the dot ("" if none). Both point into `path`. */
const char *eggs_path_name(const char *path);
const char *eggs_path_extension(const char *path);

/* The last part without its ending. */
EggsPath eggs_path_stem(const char *path);

/* The folder of the running program. */
EggsPath eggs_path_program_folder(void);

typedef enum EggsUserFolder {
    EGGS_USER_CACHE,
    EGGS_USER_CONFIG,
    EGGS_USER_DATA,
    EGGS_USER_STATE
} EggsUserFolder;

/* One of the XDG base folders, such as ~/.cache. It may not exist yet. */
EggsPath eggs_path_user_folder(EggsUserFolder folder);

#endif
