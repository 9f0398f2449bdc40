#include "app/home.h"

#include "core/mount.h"
#include "core/text.h"

#include <stdio.h>

/* A program that is built by hand lies in its project, in build/ or in build/bin/. */
enum { MOST_FOLDERS_UP = 2 };

static bool exists(const char *folder, const char *name) {
    return eggs_file_info(eggs_path_join(folder, name).text).exists;
}

bool eggs_home_is_packed(void) {
    EggsPath folder = eggs_path_program_folder();
    return exists(folder.text, EGGS_PACK_FILE) || exists(folder.text, EGGS_PACK_RECEIPT);
}

static EggsPath look_for(const char *name) {
    EggsPath folder = eggs_path_program_folder();
    if (eggs_home_is_packed()) {
        return eggs_path_join(folder.text, EGGS_PACK_FILE);
    }
    EggsPath shared = eggs_path_join(eggs_path_join(folder.text, "../share/eggs").text, name);
    shared = eggs_path_clean(shared.text);
    char pack[EGGS_PATH_MAX + sizeof ".zip"];
    snprintf(pack, sizeof pack, "%s.zip", shared.text);
    if (name[0] != '/' && eggs_file_info(pack).exists) {
        return eggs_path_from(pack);
    }
    bool settled = name[0] == '/' || eggs_file_info(shared.text).exists;
    for (int up = 0; up <= MOST_FOLDERS_UP && !settled; up++) {
        if (exists(folder.text, EGGS_PROJECT_FILE)) {
            return folder;
        }
        folder = eggs_path_folder(folder.text);
    }
    return shared;
}

EggsProject *eggs_home_open(const char *name, const char *given, EggsPack **pack, EggsLog *log,
                            EggsError *error) {
    EggsPath path = given ? eggs_path_from(given) : look_for(name);
    *pack = NULL;
    if (eggs_text_ends_any_case(path.text, ".zip") && !eggs_file_info(path.text).folder) {
        path = eggs_path_absolute(path.text);
        if (!eggs_mount_find(path.text) && !(*pack = eggs_pack_open(path.text, error))) {
            return NULL;
        }
    }
    return eggs_project_open(path.text, log, error);
}
