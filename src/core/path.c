#include "core/path.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static EggsPath path_from_start(const char *text, size_t length) {
    EggsPath path;
    length = length < sizeof path.text ? length : 0;
    memcpy(path.text, text, length);
    path.text[length] = '\0';
    return path;
}

EggsPath eggs_path_from(const char *text) {
    return path_from_start(text, strlen(text));
}

EggsPath eggs_path_join(const char *folder, const char *name) {
    if (name[0] == '/' || !folder[0]) {
        return eggs_path_from(name);
    }
    EggsPath path;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (snprintf(path.text, sizeof path.text, "%s%s%s", folder, slash, name) >= EGGS_PATH_MAX) {
        path.text[0] = '\0';
    }
    return path;
}

EggsPath eggs_path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return eggs_path_from(".");
    }
    return path_from_start(path, slash == path ? 1 : (size_t)(slash - path));
}

EggsPath eggs_path_clean(const char *path) {
    EggsPath clean = eggs_path_from(path);
    if (!clean.text[0]) {
        return clean;
    }
    size_t root = path[0] == '/';
    size_t length = root;
    int removable = 0; /* parts that a ".." can take away */
    for (const char *part = path; *part; part += *part == '/') {
        size_t size = strcspn(part, "/");
        bool up = size == 2 && part[0] == '.' && part[1] == '.';
        bool idle = size == 0 || (size == 1 && part[0] == '.') || (up && root);
        if (up && removable > 0) {
            const char *slash = memrchr(clean.text + root, '/', length - root);
            length = slash ? (size_t)(slash - clean.text) : root;
            removable--;
        } else if (!idle) {
            if (length > root) {
                clean.text[length++] = '/';
            }
            memcpy(clean.text + length, part, size);
            length += size;
            removable += !up;
        }
        part += size;
    }
    clean.text[length] = '\0';
    return length ? clean : eggs_path_from(".");
}

EggsPath eggs_path_absolute(const char *path) {
    EggsPath found;
    if (realpath(path, found.text)) {
        return found;
    }
    if (!path[0] || !getcwd(found.text, sizeof found.text)) {
        found.text[0] = '\0';
    }
    found = eggs_path_join(found.text, path);
    return eggs_path_clean(found.text);
}

const char *eggs_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *eggs_path_extension(const char *path) {
    const char *name = eggs_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

EggsPath eggs_path_stem(const char *path) {
    const char *name = eggs_path_name(path);
    return path_from_start(name, (size_t)(eggs_path_extension(path) - name));
}

EggsPath eggs_path_program_folder(void) {
    EggsPath program = eggs_path_absolute("/proc/self/exe");
    return eggs_path_folder(program.text);
}

static EggsPath home_folder(void) {
    const char *home = getenv("HOME");
    if (home && home[0]) {
        return eggs_path_from(home);
    }
    struct passwd entry;
    struct passwd *found = NULL;
    char strings[EGGS_PATH_MAX];
    getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
    return eggs_path_from(found ? found->pw_dir : "/");
}

EggsPath eggs_path_user_folder(EggsUserFolder folder) {
    static const struct {
        const char *variable;
        const char *under_home;
    } folders[] = {
        [EGGS_USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
        [EGGS_USER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [EGGS_USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [EGGS_USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    /* The specification says to ignore a relative path. */
    const char *chosen = getenv(folders[folder].variable);
    if (chosen && chosen[0] == '/') {
        return eggs_path_from(chosen);
    }
    EggsPath home = home_folder();
    return eggs_path_join(home.text, folders[folder].under_home);
}
