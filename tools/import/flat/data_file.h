/* Reads the job's source as a data file, for fonts, atlases and themes. */
#ifndef TOOLS_IMPORT_FLAT_DATA_FILE_H
#define TOOLS_IMPORT_FLAT_DATA_FILE_H

#include "eggs/schema.h"
#include "import.h"
#include "schema/xml.h"

/* Fills a zeroed record, and returns the document, which tells the lines of its parts; or NULL. The
 * caller frees both. Warnings are kept with the result. */
EggsXml *eggs_import_data_file(EggsImport *job, const EggsTable *table, void *record,
                               EggsError *error);

/* Moves an error to the line of the attribute that led to it, or of its element. Returns false. */
bool eggs_import_blame(const EggsImport *job, const EggsElement *element, const char *attribute,
                       EggsError *error);

/* Adds bytes to the cooked data, aligned for any type, and returns their offset. */
uint32_t eggs_import_append(EggsImport *job, const void *bytes, size_t size);

#endif
