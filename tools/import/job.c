#include "job.h"

#include "content/image_format.h"
#include "content/resolve.h"
#include "core/watch.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>

enum { MOST_WARNINGS = 100 };

EggsImport eggs_import_begin(const char *source, const char *content_folder,
                             const char *cache_folder) {
    EggsImport job = {.source = source,
                      .content_folder = content_folder,
                      .cache_folder = cache_folder,
                      .arena = eggs_arena_create(),
                      .entry = EGGS_NEW(EggsCacheEntry, 1)};
    job.entry->content_folder = content_folder ? content_folder : "";
    eggs_import_depend(&job, source);
    return job;
}

void eggs_import_end(EggsImport *job) {
    eggs_cache_entry_free(job->entry);
    eggs_free(job->entry);
    eggs_buffer_free(&job->cooked);
    eggs_arena_destroy(job->arena);
}

static bool cook(EggsImport *job, const char *kind, EggsError *error) {
#define KIND(name, version, endings)                                                               \
    if (strcmp(kind, #name) == 0) {                                                                \
        return eggs_import_##name(job, error);                                                     \
    }
#include "content/kinds.def"
#undef KIND
    return false;
}

bool eggs_import_run(EggsImport *job, const char *kind, EggsError *error) {
    EggsError failure = {.code = EGGS_ERROR_SYNTAX, .cause = "cannot be cooked"};
    bool cooked = cook(job, kind, &failure);
    if (cooked && job->cooked.size > EGGS_IMPORT_MAX_FILE_BYTES) {
        cooked = eggs_error_set(&failure, EGGS_ERROR_LIMIT, NULL, 0,
                                "cooked, it is past the limit of 1 GiB");
    }
    if (cooked) {
        job->entry->cooked = job->cooked.bytes;
        job->entry->cooked_size = (int)job->cooked.size;
    } else {
        job->entry->failure = (EggsCacheMessage){
            failure.code, failure.line,
            failure.file[0] ? eggs_arena_copy_text(job->arena, failure.file) : job->source,
            eggs_arena_copy_text(job->arena, failure.cause)};
    }
    return eggs_cache_write_entry(job->cache_folder, eggs_cache_key(kind, job->source), job->entry,
                                  error);
}

bool eggs_import_depend(EggsImport *job, const char *path) {
    for (int i = 0; i < job->entry->dependencies.count; i++) {
        if (strcmp(job->entry->dependencies.items[i].path, path) == 0) {
            return job->entry->dependencies.items[i].stamp != 0;
        }
    }
    /* The stamp comes first: an edit from here on leaves the entry out of date, never wrong. */
    EggsCacheDependency *dependency = EGGS_ARRAY_ADD(&job->entry->dependencies);
    dependency->path = eggs_arena_copy_text(job->arena, path);
    dependency->stamp = eggs_watch_stamp(path);
    dependency->hash = eggs_cache_hash_path(path);
    return dependency->stamp != 0;
}

bool eggs_import_read(EggsImport *job, const char *path, EggsBuffer *contents, EggsError *error) {
    eggs_import_depend(job, path);
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return eggs_error_set(error, EGGS_ERROR_IO, path, 0, "is not an ordinary file");
    }
    return eggs_file_read(path, EGGS_IMPORT_MAX_FILE_BYTES, contents, error);
}

bool eggs_import_list(EggsImport *job, const char *folder, EggsFileList *files, EggsError *error) {
    eggs_import_depend(job, folder);
    int first = files->count;
    if (!eggs_folder_list(folder, files, error)) {
        return false;
    }
    for (int i = first; i < files->count; i++) {
        EggsPath above = eggs_path_folder(files->items[i]);
        while (strlen(above.text) > strlen(folder)) {
            eggs_import_depend(job, above.text);
            above = eggs_path_folder(above.text);
        }
    }
    return true;
}

const char *eggs_import_content_folder(EggsImport *job) {
    job->entry->used_content_folder = true;
    return job->content_folder;
}

bool eggs_import_resolve(EggsImport *job, const char *reference, EggsPath *path, EggsError *error) {
    EggsPath folder = eggs_path_folder(job->source);
    EggsPath beside = eggs_path_join(folder.text, reference);
    if (reference[0]) {
        eggs_import_depend(job, beside.text);
    }
    if (eggs_resolve(NULL, reference, job->source, path, NULL)) {
        return true;
    }
    const char *content_folder = eggs_import_content_folder(job);
    if (content_folder && reference[0]) {
        EggsPath inside = eggs_path_join(content_folder, reference);
        eggs_import_depend(job, inside.text);
    }
    return eggs_resolve(content_folder, reference, job->source, path, error);
}

static void add_warning(EggsImport *job, EggsCacheMessage warning) {
    if (job->entry->warnings.count >= MOST_WARNINGS) {
        return;
    }
    for (int i = 0; i < job->entry->warnings.count; i++) {
        const EggsCacheMessage *known = &job->entry->warnings.items[i];
        if (strcmp(known->cause, warning.cause) == 0 && strcmp(known->file, warning.file) == 0) {
            return;
        }
    }
    warning.file = eggs_arena_copy_text(job->arena, warning.file);
    warning.cause = eggs_arena_copy_text(job->arena, warning.cause);
    EGGS_ARRAY_PUSH(&job->entry->warnings, warning);
}

void eggs_import_warn(EggsImport *job, const char *file, int line, const char *format, ...) {
    char cause[sizeof((EggsError *)NULL)->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    add_warning(job, (EggsCacheMessage){EGGS_ERROR_NONE, line, file ? file : job->source, cause});
}

void eggs_import_warn_damaged(EggsImport *job, const EggsError *damage) {
    add_warning(job, (EggsCacheMessage){damage->code, damage->line, damage->file, damage->cause});
}

uint64_t eggs_import_store_image(EggsImport *job, EggsImage image, EggsError *error) {
    if (!job->cache_folder) {
        return 1;
    }
    EggsBuffer bytes = {0};
    eggs_image_stream(&(EggsStream){.output = &bytes}, &image);
    uint64_t key = eggs_cache_write_object(job->cache_folder, &bytes, error);
    eggs_buffer_free(&bytes);
    if (key != 0) {
        EGGS_ARRAY_PUSH(&job->entry->objects, key);
    }
    return key;
}
