/* Running the importer on one file. */
#ifndef EGGS_CONTENT_IMPORTER_H
#define EGGS_CONTENT_IMPORTER_H

#include "content/store.h"

bool eggs_importer_start(const EggsContent *content, const char *source, EggsProcess *process,
                         EggsError *error);

/* Waits for the process, frees it, and reads what it wrote. Free the entry on failure too: it may
 * say what the failure depended on. */
bool eggs_importer_finish(EggsContent *content, const char *kind, const char *source,
                          EggsProcess *process, EggsCacheEntry *entry, EggsError *error);

#endif
