/* One run of the importer. */
#ifndef TOOLS_IMPORT_JOB_H
#define TOOLS_IMPORT_JOB_H

#include "content/cache.h"
#include "import.h"

/* The paths must outlive the job. With no cache folder, nothing is stored. */
EggsImport eggs_import_begin(const char *source, const char *content_folder,
                             const char *cache_folder);
void eggs_import_end(EggsImport *job);

/* Cooks the source and stores its entry. A file that cannot be cooked gets an entry that says why,
 * so this fails only if the cache cannot be written. */
bool eggs_import_run(EggsImport *job, const char *kind, EggsError *error);

/* The content folder or NULL, noting that the result depends on which it is. */
const char *eggs_import_content_folder(EggsImport *job);

/* Warns that a file which the source names is damaged, and that something stands in for it. */
void eggs_import_warn_damaged(EggsImport *job, const EggsError *damage);

/* Stores pixels in the cache, once however often they come, and returns their key or 0. */
uint64_t eggs_import_store_image(EggsImport *job, EggsImage image, EggsError *error);

#endif
