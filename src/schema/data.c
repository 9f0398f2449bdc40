/* Whole data files: their version, migrations, loading and saving. */
#include "schema/record_xml.h"

#include "core/check.h"
#include "core/file.h"

static int newest_version(const EggsTable *table) {
    return table->version > 1 ? table->version : 1;
}

static void check_table(const EggsTable *table) {
    EGGS_CHECK(eggs_is_identifier(table->name), "a data file's table needs a name");
    EggsError error;
    EGGS_CHECK(eggs_table_check(table, &error), error.cause);
    EGGS_CHECK(!eggs_table_find(table, "Version"), "Version is the file's, not a property");
}

static bool migrate(const EggsTable *table, EggsXml *document, EggsError *error) {
    int version = 0;
    if (!eggs_xml_check_root(document, table->name, newest_version(table), &version, error)) {
        return false;
    }
    for (; table->migrate && version < newest_version(table); version++) {
        EggsError fault = {EGGS_ERROR_VALUE, .cause = "the migration failed"};
        if (!table->migrate(document->root, version, &fault)) {
            return eggs_error_set(error, fault.code, document->path, document->root->line,
                                  "cannot upgrade from version %d: %s", version, fault.cause);
        }
    }
    return true;
}

/* Moves what the table describes, and leaves the struct's other members alone. */
static void move_record(const EggsTable *table, void *to, const void *from) {
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        if (property->kind == EGGS_KIND_RECORD) {
            move_record(property->table, eggs_member(property, to), eggs_member(property, from));
        } else {
            memcpy(eggs_member(property, to), eggs_member(property, from), property->size);
        }
    }
}

bool eggs_data_read_document(const EggsTable *table, EggsXml *document, void *record,
                             EggsRecordReader *reader) {
    if (!migrate(table, document, reader->error)) {
        return false;
    }
    void *fresh = eggs_alloc(1, table->size);
    eggs_record_init(table, fresh);
    int version = 0;
    EggsRecordPair pair = {{&eggs_version_table, table}, {&version, fresh}};
    bool read = eggs_record_read_attributes(reader, pair, document->root) &&
                eggs_record_read_children(reader, table, fresh, document->root);
    eggs_record_free(table, read && record ? record : fresh);
    if (read && record) {
        move_record(table, record, fresh);
    }
    eggs_free(fresh);
    return read;
}

static bool read_document(const EggsTable *table, EggsXml *document, void *record, EggsLog *log,
                          EggsError *error) {
    if (!document) {
        return false;
    }
    EggsError ignored;
    EggsRecordReader reader = {document->path, log, error ? error : &ignored, .quiet = !record};
    return eggs_data_read_document(table, document, record, &reader);
}

bool eggs_data_load(const EggsTable *table, const char *path, void *record, EggsLog *log,
                    EggsError *error) {
    check_table(table);
    EggsXml *document = eggs_xml_load(path, error);
    bool read = read_document(table, document, record, log, error);
    eggs_xml_release(document);
    return read;
}

bool eggs_data_read(const EggsTable *table, const char *path, const void *bytes, size_t size,
                    void *record, EggsLog *log, EggsError *error) {
    check_table(table);
    EggsXml *document = eggs_xml_read(path, bytes, size, error);
    bool read = read_document(table, document, record, log, error);
    eggs_xml_release(document);
    return read;
}

bool eggs_data_probe(const EggsTable *table, const char *path, EggsError *error) {
    return eggs_data_load(table, path, NULL, NULL, error);
}

static bool write_document(EggsXmlWriter *writer, const EggsTable *table, const void *record,
                           const EggsXml *source, const char *path, EggsError *error) {
    int version = newest_version(table);
    EggsRecordPair pair = {{&eggs_version_table, table}, {&version, (void *)record}};
    const EggsElement *root = source ? source->root : NULL;
    eggs_xml_write_start(writer, source);
    eggs_xml_write_open(writer, table->name);
    if (!eggs_record_write_attributes(writer, pair, root, error) ||
        !eggs_record_write_children(writer, table, record, root, NULL, error)) {
        return error && eggs_error_set(error, error->code, path, 0, "%s", error->cause);
    }
    eggs_xml_write_close(writer, table->name);
    return eggs_xml_write_finish(writer, source, path, error);
}

const char *eggs_data_write(const EggsTable *table, const void *record, EggsArena *arena,
                            EggsError *error) {
    check_table(table);
    EggsXmlWriter writer = {0};
    bool written = write_document(&writer, table, record, NULL, NULL, error);
    const char *text = written ? eggs_arena_copy_text(arena, writer.text.bytes) : NULL;
    eggs_xml_writer_free(&writer);
    return text;
}

bool eggs_data_save(const EggsTable *table, const char *path, const void *record,
                    EggsError *error) {
    check_table(table);
    EggsError fault = {0};
    EggsXml *source = eggs_file_info(path).size > 0 ? eggs_xml_load(path, &fault) : NULL;
    bool usable = read_document(table, source, NULL, NULL, &fault);
    EggsXmlWriter writer = {0};
    bool saved = false;
    if (fault.code == EGGS_ERROR_VERSION) {
        eggs_error_set(error, fault.code, path, fault.line, "not saved: %s", fault.cause);
    } else {
        saved = write_document(&writer, table, record, usable ? source : NULL, path, error) &&
                eggs_file_save(path, writer.text.bytes, writer.text.size, error);
    }
    eggs_xml_writer_free(&writer);
    eggs_xml_release(source);
    return saved;
}
