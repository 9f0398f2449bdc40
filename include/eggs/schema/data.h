/* Data files: versioned XML that a table describes, for tuning, fonts, themes and the like.
 *
 *     <Lamp Version="1" Radius="8">
 *       <Point Position="0 0"/>
 *     </Lamp>
 */
#ifndef EGGS_SCHEMA_DATA_H
#define EGGS_SCHEMA_DATA_H

#include "eggs/core/arena.h"
#include "eggs/core/log.h"
#include "eggs/schema/table.h"

EGGS_BEGIN_C

/* Limits of every XML file, scenes included. */
#define EGGS_XML_MAX_BYTES (64 * 1024 * 1024)
#define EGGS_XML_MAX_DEPTH 256
#define EGGS_XML_MAX_ELEMENTS 1000000
#define EGGS_XML_MAX_ATTRIBUTES 256
#define EGGS_XML_MAX_VALUE_BYTES (1024 * 1024)

/* Reads a file into `record`, which must be zeroed or hold a record already: that one is freed on
 * success and untouched on failure. What the file omits gets its default; what the table does not
 * know gets a warning. Free the result with eggs_record_free. */
bool eggs_data_load(const EggsTable *table, const char *path, void *record, EggsLog *log,
                    EggsError *error);

/* The same from memory. `path` is for messages. */
bool eggs_data_read(const EggsTable *table, const char *path, const void *bytes, size_t size,
                    void *record, EggsLog *log, EggsError *error);

/* Saves what differs from the defaults, keeping the comments and unknown parts of the file that it
 * replaces. A failure or a kill leaves that file whole. A value that would not load again, such as
 * NaN, is refused, and so is replacing a file of a newer version. */
bool eggs_data_save(const EggsTable *table, const char *path, const void *record, EggsError *error);

/* The text of a new file, in `arena`, or NULL for such a value. */
const char *eggs_data_write(const EggsTable *table, const void *record, EggsArena *arena,
                            EggsError *error);

/* For migrations. Names match in any letter case, text is copied, and all that is returned lasts
 * until the migration does. */

/* An attribute's text, or NULL. Setting NULL removes it. */
const char *eggs_element_get(const EggsElement *element, const char *name);
void eggs_element_set(EggsElement *element, const char *name, const char *text);

/* The first child of this name after `previous`, or from the start if that is NULL; or NULL. */
EggsElement *eggs_element_next(EggsElement *parent, const char *name, const EggsElement *previous);
EggsElement *eggs_element_add(EggsElement *parent, const char *name);
void eggs_element_rename(EggsElement *element, const char *name);
void eggs_element_remove(EggsElement *element);

EGGS_END_C

#endif
