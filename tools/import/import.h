/* What the code that cooks one kind of file is given. Each kind in src/content/kinds.def has a
 * function eggs_import_NAME, which reads `job->source` and appends to `job->cooked`. The importer
 * cooks one file and ends, under limits of time and memory. */
#ifndef TOOLS_IMPORT_IMPORT_H
#define TOOLS_IMPORT_IMPORT_H

#include "core/file.h"
#include "core/path.h"
#include "eggs/content/image.h"
#include "eggs/core/arena.h"

#define EGGS_IMPORT_MAX_FILE_BYTES ((size_t)1 << 30)

typedef struct EggsImport {
    const char *source;         /* absolute */
    const char *content_folder; /* absolute, or NULL */
    const char *cache_folder;
    EggsArena *arena; /* lasts for the job */
    EggsBuffer cooked;
    struct EggsCacheEntry *entry;
} EggsImport;

#define KIND(name, version, endings) bool eggs_import_##name(EggsImport *job, EggsError *error);
#include "content/kinds.def"
#undef KIND

/* Reads a file, and notes that the result depends on it. The caller frees the buffer. */
bool eggs_import_read(EggsImport *job, const char *path, EggsBuffer *contents, EggsError *error);

/* Notes that the result depends on a file that a library reads, or on its absence; for a folder, on
 * the names in it. Call it before reading. Returns whether there is such a thing. */
bool eggs_import_depend(EggsImport *job, const char *path);

/* eggs_folder_list, noting that the result depends on what the folder and its subfolders hold. */
bool eggs_import_list(EggsImport *job, const char *folder, EggsFileList *files, EggsError *error);

/* Finds a file that the source names, beside it or in the content folder. */
bool eggs_import_resolve(EggsImport *job, const char *reference, EggsPath *path, EggsError *error);

/* A warning, kept with the result. `file` may be NULL for the source. Repeats are dropped. */
void eggs_import_warn(EggsImport *job, const char *file, int line, const char *format, ...)
    EGGS_PRINTF(4, 5);

/* Decodes any of the image formats; `path` is for errors. The pixels last for the job. */
bool eggs_import_decode_image(EggsImport *job, const void *bytes, size_t size, const char *path,
                              EggsImage *image, EggsError *error);

#endif
