/* The store's life, and its handles. */
#include "content/store.h"

#include "content/pack.h"
#include "core/check.h"
#include "core/file.h"
#include "core/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FOLDERS_UP = 3 };

EggsContentDesc eggs_content_defaults(void) {
    return (EggsContentDesc){
        .from_defaults = EGGS_FROM_DEFAULTS, .import_seconds = 120, .import_megabytes = 4096};
}

static bool is_private_folder(const char *path) {
    struct stat status;
    mkdir(path, S_IRWXU);
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
}

/* A game must start although its player's home cannot be written. */
static EggsPath default_cache_folder(EggsLog *log) {
    EggsPath user = eggs_path_user_folder(EGGS_USER_CACHE);
    EggsPath folder = eggs_path_join(user.text, "eggs");
    if (eggs_folder_create(folder.text, NULL) && access(folder.text, W_OK) == 0) {
        return folder;
    }
    char name[32];
    snprintf(name, sizeof name, "eggs-cache-%u", (unsigned)geteuid());
    const char *temporary = getenv("TMPDIR");
    EggsPath spare = eggs_path_join(temporary && temporary[0] == '/' ? temporary : "/tmp", name);
    if (!is_private_folder(spare.text)) {
        return folder;
    }
    eggs_log_write(log, EGGS_LOG_WARNING, folder.text, 0, "cannot write the cache here; using %s",
                   spare.text);
    return spare;
}

static EggsPath default_importer(void) {
    /* The second is for programs that lie in a folder beside bin/. */
    static const char *const places[] = {"eggs-import", "../bin/eggs-import"};
    EggsPath folder = eggs_path_program_folder();
    for (int i = 0; i < EGGS_COUNT(places); i++) {
        EggsPath path = eggs_path_join(folder.text, places[i]);
        if (access(path.text, X_OK) == 0) {
            return path;
        }
    }
    /* find_package(eggs) leaves its path at the top of a game's build folder. */
    EggsBuffer note = {0};
    for (int up = 0; up <= MOST_FOLDERS_UP && !note.bytes; up++) {
        /* The search may reach a folder such as /tmp, where anyone can leave a file. */
        EggsPath path = eggs_path_join(folder.text, "eggs-importer.txt");
        struct stat status;
        if (stat(path.text, &status) == 0 && status.st_uid == geteuid()) {
            eggs_file_read(path.text, EGGS_PATH_MAX, &note, NULL);
        }
        folder = eggs_path_folder(folder.text);
    }
    EggsPath noted = eggs_path_from(eggs_buffer_text(&note));
    eggs_buffer_free(&note);
    noted.text[strcspn(noted.text, "\n")] = '\0';
    return access(noted.text, X_OK) == 0 ? noted : eggs_path_from("eggs-import");
}

static int count_importers(const EggsJobs *jobs) {
    long count = jobs ? eggs_jobs_threads(jobs) : sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > EGGS_JOBS_MAX_THREADS ? EGGS_JOBS_MAX_THREADS : (int)count;
}

EggsContent *eggs_content_create(const EggsContentDesc *desc, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->import_seconds > 0 && desc->import_megabytes > 0, "a limit is not positive");
    if (desc->folder && !eggs_file_info(desc->folder).folder) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, desc->folder, 0, "no such content folder");
        return NULL;
    }
    EggsContent *content = EGGS_NEW(EggsContent, 1);
    if (desc->folder) {
        EggsPath folder = eggs_path_absolute(desc->folder);
        content->folder = eggs_copy_text(folder.text);
    }
    EggsPath cache = eggs_pack_cache_folder(content->folder ? content->folder : "");
    content->packed = cache.text[0] != '\0';
    if (!content->packed) {
        cache = desc->cache_folder ? eggs_path_absolute(desc->cache_folder)
                                   : default_cache_folder(desc->log);
    }
    EggsPath importer = desc->importer ? eggs_path_from(desc->importer) : default_importer();
    content->cache_folder = eggs_copy_text(cache.text);
    content->importer = eggs_copy_text(importer.text);
    content->log = desc->log;
    content->most_importers = count_importers(desc->jobs);
    content->import_seconds = desc->import_seconds;
    content->import_megabytes = desc->import_megabytes;
    return content;
}

static void remove_slot(EggsContent *content, uint32_t index) {
    EggsAssetSlot *slot = content->slots.items[index];
    content->slots.items[index] = NULL;
    eggs_slots_release(&content->handles, index);
    eggs_map_remove(&content->by_key, &slot->key, sizeof slot->key);
    slot->kind->unload(content, slot->data);
    eggs_store_set_problem(content, slot, NULL);
    eggs_process_free(&slot->importer);
    eggs_watch_free(&slot->watch);
    eggs_buffer_free(&slot->cooked);
    eggs_free(slot->path);
    eggs_free(slot);
}

void eggs_content_destroy(EggsContent *content) {
    if (!content) {
        return;
    }
    for (int i = 0; i < content->slots.count; i++) {
        if (content->slots.items[i]) {
            remove_slot(content, (uint32_t)i);
        }
    }
    for (int i = 0; i < EGGS_CONTENT_FAILED_LOADS; i++) {
        eggs_watch_free(&content->failed_loads[i].watch);
    }
    EGGS_ARRAY_FREE(&content->slots);
    eggs_slots_free(&content->handles);
    eggs_map_free(&content->by_key);
    eggs_map_free(&content->warned);
    eggs_free(content->folder);
    eggs_free(content->cache_folder);
    eggs_free(content->importer);
    eggs_free(content);
}

const char *eggs_content_folder(const EggsContent *content) {
    return content->folder;
}

EggsAssetSlot *eggs_store_slot(const EggsContent *content, EggsAsset asset) {
    bool live = eggs_slots_live(&content->handles, asset.index, asset.generation);
    return live ? content->slots.items[asset.index] : NULL;
}

EggsAsset eggs_store_find(EggsContent *content, uint64_t key) {
    int index = eggs_map_get(&content->by_key, &key, sizeof key);
    if (index == EGGS_MAP_ABSENT) {
        return (EggsAsset){0};
    }
    EggsAsset asset = {(uint32_t)index, content->handles.generations.items[index]};
    return eggs_asset_retain(content, asset);
}

EggsAsset eggs_store_add(EggsContent *content, const EggsAssetKind *kind, void *data,
                         uint64_t key) {
    EggsAsset asset = {0};
    asset.index = eggs_slots_take(&content->handles, &asset.generation);
    if ((int)asset.index == content->slots.count) {
        EGGS_ARRAY_PUSH(&content->slots, NULL);
    }
    EggsAssetSlot *slot = EGGS_NEW(EggsAssetSlot, 1);
    *slot = (EggsAssetSlot){.kind = kind, .data = data, .references = 1, .revision = 1, .key = key};
    content->slots.items[asset.index] = slot;
    if (key != 0) {
        eggs_map_set(&content->by_key, &key, sizeof key, (int)asset.index);
    }
    return asset;
}

void eggs_store_replace(EggsContent *content, EggsAssetSlot *slot, void *data) {
    slot->kind->unload(content, slot->data);
    slot->data = data;
    slot->revision++;
}

void eggs_store_set_problem(EggsContent *content, EggsAssetSlot *slot, const EggsError *problem) {
    content->problem_count += (problem != NULL) - (slot->problem != NULL);
    eggs_free(slot->problem);
    slot->problem = problem ? eggs_copy(problem, 1, sizeof *problem) : NULL;
}

const EggsError *eggs_content_problem(const EggsContent *content) {
    for (int i = 0; content->problem_count > 0 && i < content->slots.count; i++) {
        if (content->slots.items[i] && content->slots.items[i]->problem) {
            return content->slots.items[i]->problem;
        }
    }
    return NULL;
}

EggsAsset eggs_asset_adopt(EggsContent *content, const EggsAssetKind *kind, void *data) {
    return eggs_store_add(content, kind, data, 0);
}

void *eggs_asset_data(const EggsContent *content, const EggsAssetKind *kind, EggsAsset asset) {
    const EggsAssetSlot *slot = eggs_store_slot(content, asset);
    return slot && slot->kind == kind ? slot->data : NULL;
}

EggsAsset eggs_asset_retain(EggsContent *content, EggsAsset asset) {
    EggsAssetSlot *slot = eggs_store_slot(content, asset);
    if (slot) {
        slot->references++;
    }
    return asset;
}

void eggs_asset_release(EggsContent *content, EggsAsset asset) {
    EggsAssetSlot *slot = eggs_store_slot(content, asset);
    if (slot && --slot->references == 0) {
        remove_slot(content, asset.index);
    }
}

uint32_t eggs_asset_revision(const EggsContent *content, EggsAsset asset) {
    const EggsAssetSlot *slot = eggs_store_slot(content, asset);
    return slot ? slot->revision : 0;
}

const char *eggs_asset_path(const EggsContent *content, EggsAsset asset) {
    const EggsAssetSlot *slot = eggs_store_slot(content, asset);
    return slot && slot->path ? slot->path : "";
}
