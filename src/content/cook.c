#include "eggs/content/cook.h"

#include "content/importer.h"
#include "content/resolve.h"
#include "core/clock.h"
#include "core/file.h"

static const double nap_seconds = 0.001;

typedef struct Worker {
    EggsProcess importer;
    const char *source; /* NULL while it is idle */
} Worker;

struct EggsCook {
    EggsContent *content;
    EggsFileList sources;
    int next;
    Worker workers[EGGS_JOBS_MAX_THREADS];
    EggsMap sound_objects;
    EggsCookProgress progress;
};

EggsCook *eggs_cook_create(EggsContent *content, const char *folder, EggsError *error) {
    folder = folder ? folder : content->folder;
    EggsFileList files = {0};
    if (folder && eggs_asset_kind_of(folder) && !eggs_file_info(folder).folder) {
        EGGS_ARRAY_PUSH(&files, eggs_copy_text(folder));
    } else if (folder && !eggs_folder_list(folder, &files, error)) {
        eggs_file_list_free(&files);
        return NULL;
    }
    EggsCook *cook = EGGS_NEW(EggsCook, 1);
    cook->content = content;
    for (int i = 0; i < files.count && !content->packed; i++) {
        if (eggs_asset_kind_of(files.items[i])) {
            EggsPath source = eggs_resolve_source(files.items[i]);
            EGGS_ARRAY_PUSH(&cook->sources, eggs_copy_text(source.text));
        }
    }
    eggs_file_list_free(&files);
    cook->progress = (EggsCookProgress){.total = cook->sources.count, .file = ""};
    return cook;
}

void eggs_cook_destroy(EggsCook *cook) {
    if (!cook) {
        return;
    }
    for (int i = 0; i < EGGS_COUNT(cook->workers); i++) {
        eggs_process_free(&cook->workers[i].importer);
    }
    eggs_file_list_free(&cook->sources);
    eggs_map_free(&cook->sound_objects);
    eggs_free(cook);
}

static bool object_is_sound(EggsCook *cook, uint64_t key) {
    if (eggs_map_get(&cook->sound_objects, &key, sizeof key) != EGGS_MAP_ABSENT) {
        return true;
    }
    EggsBuffer contents = {0};
    if (!eggs_cache_read_object(cook->content->cache_folder, key, &contents)) {
        return false;
    }
    eggs_buffer_free(&contents);
    eggs_map_set(&cook->sound_objects, &key, sizeof key, 1);
    return true;
}

static bool is_cooked(EggsCook *cook, const char *source) {
    const EggsContent *content = cook->content;
    uint64_t key = eggs_cache_key(eggs_asset_kind_of(source), source);
    EggsCacheEntry entry;
    bool sound = eggs_cache_read_current(content->cache_folder, key, content->folder, &entry);
    for (int i = 0; sound && i < entry.objects.count; i++) {
        sound = object_is_sound(cook, entry.objects.items[i]);
    }
    eggs_cache_entry_free(&entry);
    return sound;
}

static void count_failure(EggsCook *cook, const EggsError *error) {
    eggs_log_report(cook->content->log, EGGS_LOG_ERROR, error);
    cook->progress.failed++;
    cook->progress.done++;
}

static void take_next(EggsCook *cook, Worker *worker) {
    const char *source = cook->sources.items[cook->next++];
    cook->progress.file = source;
    EggsError error;
    if (is_cooked(cook, source)) {
        cook->progress.done++;
    } else if (eggs_importer_start(cook->content, source, &worker->importer, &error)) {
        worker->source = source;
    } else {
        count_failure(cook, &error);
    }
}

static void finish(EggsCook *cook, Worker *worker) {
    const char *source = worker->source;
    const char *kind = eggs_asset_kind_of(source);
    worker->source = NULL;
    EggsCacheEntry entry;
    EggsError error;
    if (eggs_importer_finish(cook->content, kind, source, &worker->importer, &entry, &error)) {
        eggs_store_warn(cook->content, eggs_cache_key(kind, source), &entry);
        cook->progress.cooked++;
        cook->progress.done++;
    } else {
        count_failure(cook, &error);
    }
    eggs_cache_entry_free(&entry);
}

/* Returns whether there was anything to do but wait. */
static bool tend_workers(EggsCook *cook) {
    bool worked = false;
    for (int i = 0; i < cook->content->most_importers; i++) {
        Worker *worker = &cook->workers[i];
        if (worker->source && eggs_process_wait(&worker->importer, 0)) {
            finish(cook, worker);
            worked = true;
        }
        if (!worker->source && cook->next < cook->sources.count) {
            take_next(cook, worker);
            worked = true;
        }
    }
    return worked;
}

bool eggs_cook_step(EggsCook *cook, float seconds) {
    double end = eggs_clock_seconds() + (double)seconds;
    while (cook->progress.done < cook->progress.total) {
        bool worked = tend_workers(cook);
        if (!(eggs_clock_seconds() < end)) {
            break;
        }
        if (!worked) {
            eggs_clock_sleep(nap_seconds);
        }
    }
    return cook->progress.done < cook->progress.total;
}

EggsCookProgress eggs_cook_progress(const EggsCook *cook) {
    return cook->progress;
}
