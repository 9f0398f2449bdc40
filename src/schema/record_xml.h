/* Records as elements. Reading leaves the element alone, and writing goes back to it for the
 * comments, the unknown parts and the order. */
#ifndef EGGS_SCHEMA_RECORD_XML_H
#define EGGS_SCHEMA_RECORD_XML_H

#include "schema/value.h"
#include "schema/xml.h"

/* One element's attributes can belong to two records, such as a node and its data. */
typedef struct EggsRecordPair {
    const EggsTable *tables[2];
    void *records[2];
} EggsRecordPair;

/* A table with no properties, and one that maps Version onto an int. */
extern const EggsTable eggs_empty_table;
extern const EggsTable eggs_version_table;

typedef struct EggsRecordReader {
    const char *path;
    EggsLog *log;
    EggsError *error; /* never NULL */
    bool quiet;       /* no warnings */
    bool keep_going;  /* log each fault as an error, and leave the default */
    int messages;
    int faults; /* counted apart, so that many warnings cannot hide one */
} EggsRecordReader;

/* Counts a message, and says whether to log it: a file's first thousand are enough. */
bool eggs_reader_may_log(EggsRecordReader *reader);
bool eggs_reader_has_room(const EggsRecordReader *reader);

/* Call it with the reader's error filled in. Returns true if reading goes on. */
bool eggs_reader_fault(EggsRecordReader *reader);

/* Warns that an element or text is kept without being understood. */
void eggs_reader_warn_kept(EggsRecordReader *reader, const EggsElement *item, const char *near);

bool eggs_record_read_attributes(EggsRecordReader *reader, EggsRecordPair pair,
                                 const EggsElement *element);

/* Reads the children that are not claimed. */
bool eggs_record_read_children(EggsRecordReader *reader, const EggsTable *table, void *record,
                               const EggsElement *element);
bool eggs_record_read_element(EggsRecordReader *reader, const EggsTable *table, void *record,
                              const EggsElement *element);

/* The record or list property that this child stands for, or NULL. */
const EggsProperty *eggs_table_find_nested(const EggsTable *table, const EggsElement *child);

/* `source` is the element that was read, or NULL. Errors have a cause alone. */
bool eggs_record_write_attributes(EggsXmlWriter *writer, EggsRecordPair pair,
                                  const EggsElement *source, EggsError *error);

/* Goes through the children of `source` that are not claimed, up to `end`. */
bool eggs_record_write_children(EggsXmlWriter *writer, const EggsTable *table, const void *record,
                                const EggsElement *source, const EggsElement *end,
                                EggsError *error);

/* Migrates a data file and reads it. With no `record`, it only finds out whether it reads. */
bool eggs_data_read_document(const EggsTable *table, EggsXml *document, void *record,
                             EggsRecordReader *reader);

/* Whether the file there loads. It logs nothing. */
bool eggs_data_probe(const EggsTable *table, const char *path, EggsError *error);

#endif
