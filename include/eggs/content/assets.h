/* The store of loaded assets. One thread at a time may change it; while none does, any number may
 * read from it. */
#ifndef EGGS_CONTENT_ASSETS_H
#define EGGS_CONTENT_ASSETS_H

#include "eggs/core/arena.h"
#include "eggs/core/jobs.h"
#include "eggs/core/log.h"

EGGS_BEGIN_C

typedef struct EggsContent EggsContent;

/* A model, an image, a sound or a font. Zero is none. A handle stays the same through reloads, and
 * goes stale when its last reference is released. `index` is small, and fit to index an array. */
typedef struct EggsAsset {
    uint32_t index, generation;
} EggsAsset;

/* Text is copied. The log and the jobs must outlive the content. */
typedef struct EggsContentDesc {
    uint32_t from_defaults;
    const char *folder;       /* the project's content folder; NULL for loose files */
    const char *cache_folder; /* NULL: eggs/ under XDG_CACHE_HOME */
    const char *importer; /* NULL: eggs-import beside this program, its build's, or the PATH's */
    EggsLog *log;
    EggsJobs *jobs;       /* as many importers run at once as it has threads; NULL: one a core */
    float import_seconds; /* the limits for cooking one file: 120 */
    int import_megabytes; /* 4096 */
} EggsContentDesc;

EggsContentDesc eggs_content_defaults(void);

/* Fails if the content folder does not exist. */
EggsContent *eggs_content_create(const EggsContentDesc *desc, EggsError *error);

/* Frees every asset, referenced or not. NULL is allowed. */
void eggs_content_destroy(EggsContent *content);

/* The content folder as an absolute path, or NULL. It lives as long as the content. */
const char *eggs_content_folder(const EggsContent *content);

/* Finds the file that `reference` means, and writes its path. It looks beside the file `named_by`,
 * and then in the content folder. With no `named_by` it looks in the content folder, and then in
 * the current one. Backslashes and another letter case are forgiven. The error suggests a near
 * name. Every eggs_..._load finds its file in this way. */
bool eggs_content_resolve(const EggsContent *content, const char *reference, const char *named_by,
                          char path[EGGS_PATH_MAX], EggsError *error);

/* Looks for changed files, cooks them in the background, and reloads those that are done. It does
 * not wait, so call it once a frame; it looks at the disk four times a second. A broken edit is
 * logged and keeps the last good version. Returns how many assets were reloaded: pointers into
 * those are no longer valid. */
int eggs_content_poll(EggsContent *content);

/* Loading or making an asset gives the caller one reference to it, and the last release frees it.
 * Retaining returns the handle. Both ignore a zero or stale handle. */
EggsAsset eggs_asset_retain(EggsContent *content, EggsAsset asset);
void eggs_asset_release(EggsContent *content, EggsAsset asset);

/* 1 when loaded, and one more after each change; 0 for a zero or stale handle. */
uint32_t eggs_asset_revision(const EggsContent *content, EggsAsset asset);

/* The asset's source file; "" if it has none. It lives as long as the asset. */
const char *eggs_asset_path(const EggsContent *content, EggsAsset asset);

/* Why the latest edit of some loaded file could not be used, or NULL if all is well. It lasts until
 * the content is next changed. */
const EggsError *eggs_content_problem(const EggsContent *content);

static inline bool eggs_asset_equal(EggsAsset a, EggsAsset b) {
    return a.index == b.index && a.generation == b.generation;
}

EGGS_END_C

#endif
