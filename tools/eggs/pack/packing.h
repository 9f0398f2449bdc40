/* The steps of `eggs pack`. */
#ifndef TOOLS_EGGS_PACK_PACKING_H
#define TOOLS_EGGS_PACK_PACKING_H

#include "content/cache.h"
#include "core/file.h"
#include "core/path.h"
#include "eggs/content/assets.h"
#include "eggs/schema/project.h"

typedef struct Packing {
    const EggsProject *project;
    EggsContent *content;
    EggsPath program;       /* as it was built */
    EggsPath name;          /* of the packed program */
    EggsPath staging;       /* the folder that is being filled */
    EggsFileList used;      /* absolute paths in the project, sorted */
    int glibc_minor;        /* the newest that anything shipped needs */
    EggsFileList libraries; /* the files that were copied, where they came from */
    const char *libraries_name, *licences_name; /* of the two folders */
} Packing;

/* used.c: finds the content that the project, its program, its scenes and its scripts name. */
bool find_used_content(Packing *packing, EggsError *error);

/* An absolute, clean path from the project's folder on, or NULL if it is outside. */
const char *name_in_project(const EggsProject *project, const char *path);

/* archive.c: cooks that, and writes the zip. */
bool write_archive(const Packing *packing, const char *path, EggsError *error);

/* Reads a source's entry in the cache, cooking it if need be. Free the entry either way. */
bool read_cooked(const Packing *packing, const char *path, EggsCacheEntry *entry, EggsError *error);

/* libraries.c: copies the program and the libraries that it needs. */
bool copy_program(Packing *packing, EggsError *error);

/* notices.c: writes the licences, the credits and the README. */
bool write_notices(const Packing *packing, EggsError *error);

/* output.c */

/* Writes or copies a file into the staging folder, making the folders on its way. */
bool stage_bytes(const Packing *packing, const char *name, const EggsBuffer *bytes,
                 EggsError *error);
bool stage_copy(const Packing *packing, const char *name, const char *source, EggsError *error);

/* Makes an empty staging folder inside `out`; and removes it with all that it holds. */
bool staging_create(Packing *packing, const char *out, EggsError *error);
void staging_remove(const Packing *packing);

/* Moves what is staged into `out`, in place of what an earlier pack put there. It fails, and
 * changes nothing, if anything else is in the way. */
bool staging_deliver(const Packing *packing, const char *out, EggsError *error);

/* Runs a program, and keeps what it prints in `output`, which may be NULL. */
bool run_helper(const char *const *arguments, const char *variable, EggsBuffer *output,
                EggsError *error);

#endif
