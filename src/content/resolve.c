#include "content/resolve.h"

#include "content/store.h"
#include "core/mount.h"
#include "core/text.h"

static bool is_file(const char *path) {
    EggsFileInfo info = eggs_file_info(path);
    return info.exists && !info.folder;
}

EggsPath eggs_resolve_slashes(const char *reference) {
    EggsPath path = eggs_path_from(reference);
    for (char *slash = strchr(path.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return path;
}

/* Finds a name in a folder that differs only in case, or else, if `near` is set, by a slip. */
static bool find_name(const char *folder, const char *wanted, bool near, EggsPath *name) {
    EggsFileList names = {0};
    eggs_folder_names(folder, &names);
    EggsNearName nearest = {.wanted = wanted};
    const char *best = NULL;
    for (int i = 0; i < names.count && !best; i++) {
        if (eggs_resolve_same_name(names.items[i], wanted)) {
            best = names.items[i];
        } else if (near && names.items[i][0] != '.') {
            eggs_near_name_offer(&nearest, names.items[i]);
        }
    }
    best = best ? best : nearest.best;
    bool found = best != NULL;
    if (found) {
        *name = eggs_path_from(best);
    }
    eggs_file_list_free(&names);
    return found;
}

static bool walk(const char *folder, const char *reference, bool near, EggsPath *found) {
    EggsPath parts = eggs_resolve_slashes(reference);
    *found = eggs_path_from(parts.text[0] == '/' ? "/" : folder);
    char *rest = NULL;
    for (char *part = strtok_r(parts.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
        EggsPath next = eggs_path_join(found->text, part);
        if (!eggs_file_info(next.text).exists) {
            if (!find_name(found->text, part, near, &next)) {
                return false;
            }
            next = eggs_path_join(found->text, next.text);
        }
        *found = next;
    }
    return is_file(found->text);
}

bool eggs_resolve_in(const char *folder, const char *reference, EggsPath *found) {
    return walk(folder, reference, false, found);
}

static bool fail_to_find(const char *const folders[2], const char *reference, const char *named_by,
                         EggsError *error) {
    const char *file = named_by ? named_by : reference;
    EggsPath near;
    for (int i = 0; error && i < 2; i++) {
        if (folders[i] && walk(folders[i], reference, true, &near)) {
            size_t skipped = reference[0] == '/' ? 0 : strlen(folders[i]);
            const char *name = near.text + skipped + (skipped > 0 && near.text[skipped] == '/');
            return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0,
                                  "cannot find '%s'; did you mean '%s'?", reference, name);
        }
    }
    if (folders[0] && eggs_mount_find(folders[0])) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0,
                              "'%s' is not in the pack; a <Keep> in project.xml would put it there",
                              reference);
    }
    if (named_by) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0, "cannot find '%s'", reference);
    }
    return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, file, 0, "%s",
                          eggs_file_info(reference).folder ? "is a folder" : "no such file");
}

bool eggs_resolve(const char *content_folder, const char *reference, const char *named_by,
                  EggsPath *found, EggsError *error) {
    named_by = named_by && named_by[0] ? named_by : NULL;
    if (!reference || !reference[0]) {
        return eggs_error_set(error, EGGS_ERROR_NOT_FOUND, named_by, 0, "no file is named");
    }
    EggsPath beside = eggs_path_folder(named_by ? named_by : "");
    /* A packed game is the same from any current folder. */
    const char *current = content_folder && eggs_mount_find(content_folder) ? NULL : ".";
    const char *const folders[2] = {named_by ? beside.text : content_folder,
                                    named_by ? content_folder : current};
    for (int i = 0; i < 2; i++) {
        if (folders[i]) {
            *found = eggs_path_join(folders[i], reference);
            if (is_file(found->text)) {
                return true;
            }
        }
    }
    for (int i = 0; i < 2; i++) {
        if (folders[i] && eggs_resolve_in(folders[i], reference, found)) {
            return true;
        }
    }
    return fail_to_find(folders, reference, named_by, error);
}

EggsPath eggs_resolve_source(const char *path) {
    EggsPath folder = eggs_path_folder(path);
    folder = eggs_path_absolute(folder.text);
    return eggs_path_join(folder.text, eggs_path_name(path));
}

bool eggs_content_resolve(const EggsContent *content, const char *reference, const char *named_by,
                          char path[EGGS_PATH_MAX], EggsError *error) {
    EggsPath found;
    path[0] = '\0';
    if (!eggs_resolve(content->folder, reference, named_by, &found, error)) {
        return false;
    }
    found = eggs_resolve_source(found.text);
    eggs_text_copy(path, EGGS_PATH_MAX, found.text);
    return true;
}
