/* Keeps the cache from growing for ever. */
#include "content/cache.h"

#include "core/file.h"
#include "core/map.h"
#include "core/path.h"

#include <dirent.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { KEY_DIGITS = 16 };

typedef struct Pruning {
    const char *cache;
    double seconds;
    EggsMap used_objects;
} Pruning;

typedef bool KeepFunction(Pruning *pruning, uint64_t key);

/* An entry's first dependency is its source. */
static bool keep_entry(Pruning *pruning, uint64_t key) {
    EggsCacheEntry entry;
    bool keep = eggs_cache_read_entry(pruning->cache, key, &entry) &&
                entry.dependencies.count > 0 &&
                eggs_file_info(entry.dependencies.items[0].path).exists;
    for (int i = 0; keep && i < entry.objects.count; i++) {
        eggs_map_set(&pruning->used_objects, &entry.objects.items[i], sizeof(uint64_t), 1);
    }
    eggs_cache_entry_free(&entry);
    return keep;
}

static bool keep_object(Pruning *pruning, uint64_t key) {
    return eggs_map_get(&pruning->used_objects, &key, sizeof key) != EGGS_MAP_ABSENT;
}

/* Our files, and the temporary ones that become them, have a key in their names. */
static bool has_key(const char *name) {
    static const char temporary_prefix[] = ".eggs-";
    size_t length = strlen(temporary_prefix);
    name += strncmp(name, temporary_prefix, length) == 0 ? length : 0;
    return strspn(name, "0123456789abcdef") >= KEY_DIGITS;
}

static void prune_folder(Pruning *pruning, const char *name, KeepFunction *keep) {
    EggsPath folder_path = eggs_path_join(pruning->cache, name);
    DIR *folder = opendir(folder_path.text);
    if (!folder) {
        return;
    }
    for (const struct dirent *item = readdir(folder); item; item = readdir(folder)) {
        bool temporary = strlen(item->d_name) != KEY_DIGITS;
        if (!has_key(item->d_name) ||
            (!temporary && keep(pruning, strtoull(item->d_name, NULL, KEY_DIGITS)))) {
            continue;
        }
        EggsPath path = eggs_path_join(folder_path.text, item->d_name);
        double written = (double)eggs_file_info(path.text).modified_nanoseconds * 1e-9;
        if ((double)time(NULL) + 1 - written >= pruning->seconds) {
            unlink(path.text);
        }
    }
    closedir(folder);
}

void eggs_cache_prune(const char *cache, double seconds) {
    Pruning pruning = {.cache = cache, .seconds = seconds};
    prune_folder(&pruning, "entries", keep_entry);
    prune_folder(&pruning, "objects", keep_object);
    eggs_map_free(&pruning.used_objects);
}
