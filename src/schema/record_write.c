#include "schema/record_xml.h"

#include "core/memory.h"

#include <string.h>

/* How far the writing of one record or list property has come. */
typedef struct Progress {
    int in_source; /* how many elements the source has for it */
    int unchanged; /* how many at the start still stand for the same items */
    int passed;    /* elements of the source */
    int written;   /* items */
} Progress;

static bool write_attribute(EggsXmlWriter *writer, const EggsProperty *property, const void *record,
                            const EggsElement *source, EggsError *error) {
    EggsValue value = eggs_value_load(property, record);
    if (!property->always_saved && eggs_value_equal(value, eggs_value_default(property))) {
        return true;
    }
    if (!eggs_value_check(property, &value, error)) {
        return error && eggs_error_set(error, error->code, NULL, 0, "cannot save %s: %s",
                                       property->name, error->cause);
    }
    bool spelled = property->kind == EGGS_KIND_ANGLE || property->kind == EGGS_KIND_ROTATION;
    eggs_buffer_truncate(&writer->scratch, 0);
    eggs_value_format(property, value, spelled ? eggs_element_get(source, property->name) : NULL,
                      &writer->scratch);
    eggs_xml_write_attribute(writer, property->name, eggs_buffer_text(&writer->scratch));
    return true;
}

static bool is_read(const EggsTable *table, const char *attribute) {
    const EggsProperty *property = eggs_table_find(table, attribute);
    return property && !eggs_kind_is_nested(property->kind);
}

bool eggs_record_write_attributes(EggsXmlWriter *writer, EggsRecordPair pair,
                                  const EggsElement *source, EggsError *error) {
    for (int part = 0; part < 2; part++) {
        for (int i = 0; i < pair.tables[part]->count; i++) {
            const EggsProperty *property = &pair.tables[part]->properties[i];
            if (!eggs_kind_is_nested(property->kind) &&
                !write_attribute(writer, property, pair.records[part], source, error)) {
                return false;
            }
        }
    }
    for (int i = 0; source && i < source->attribute_count; i++) {
        const EggsXmlAttribute *kept = &source->attributes[i];
        if (!is_read(pair.tables[0], kept->name) && !is_read(pair.tables[1], kept->name)) {
            eggs_xml_write_attribute(writer, kept->name, kept->value);
        }
    }
    return true;
}

/* A record that has nothing to say is left out; an item of a list never is. */
static bool write_element(EggsXmlWriter *writer, const EggsProperty *property, const void *record,
                          const EggsElement *source, EggsError *error) {
    EggsXmlWriter before = *writer;
    eggs_xml_write_open(writer, property->name);
    size_t opened = writer->text.size;
    EggsRecordPair pair = {{property->table, &eggs_empty_table}, {(void *)record}};
    if (!eggs_record_write_attributes(writer, pair, source, error) ||
        !eggs_record_write_children(writer, property->table, record, source, NULL, error)) {
        return false;
    }
    if (property->kind == EGGS_KIND_RECORD && writer->text.size == opened) {
        eggs_buffer_truncate(&writer->text, before.text.size);
        writer->in_tag = before.in_tag;
        writer->depth = before.depth;
        writer->elements = before.elements;
    } else {
        eggs_xml_write_close(writer, property->name);
    }
    return true;
}

/* A record is written as a list of one. */
static EggsAnyList items_of(const EggsProperty *property, const void *record) {
    void *member = eggs_member(property, record);
    return property->kind == EGGS_KIND_LIST ? eggs_list_load(member) : (EggsAnyList){member, 1};
}

static bool stands_for(const EggsElement *element, const EggsTable *table, const void *item) {
    EggsError ignored;
    EggsRecordReader reader = {.error = &ignored, .quiet = true};
    void *original = eggs_alloc(1, table->size);
    eggs_record_init(table, original);
    bool same = eggs_record_read_element(&reader, table, original, element) &&
                eggs_record_equal(table, original, item);
    eggs_record_free(table, original);
    eggs_free(original);
    return same;
}

static bool write_new_items(EggsXmlWriter *writer, const EggsProperty *property, EggsAnyList items,
                            Progress *progress, int count, EggsError *error) {
    for (int i = 0; i < count; i++) {
        const void *item = eggs_list_item(property->table, items, progress->written++);
        if (!write_element(writer, property, item, NULL, error)) {
            return false;
        }
    }
    return true;
}

/* When a list's length has changed, the items are taken to have come or gone at the first
 * difference, so that comments and unknown attributes stay with the others. */
static bool write_in_place_of(EggsXmlWriter *writer, const EggsProperty *property,
                              const void *record, const EggsElement *source, Progress *progress,
                              EggsError *error) {
    EggsAnyList items = items_of(property, record);
    int surplus = (items.count - progress->written) - (progress->in_source - progress->passed);
    if (surplus != 0 && progress->unchanged == progress->passed &&
        progress->written < items.count &&
        stands_for(source, property->table,
                   eggs_list_item(property->table, items, progress->written))) {
        progress->unchanged++;
        surplus = 0;
    }
    progress->passed++;
    if (surplus < 0) {
        return true;
    }
    if (!write_new_items(writer, property, items, progress, surplus, error)) {
        return false;
    }
    const void *item = eggs_list_item(property->table, items, progress->written++);
    int appended = progress->passed == progress->in_source ? items.count - progress->written : 0;
    return write_element(writer, property, item, source, error) &&
           write_new_items(writer, property, items, progress, appended, error);
}

bool eggs_record_write_children(EggsXmlWriter *writer, const EggsTable *table, const void *record,
                                const EggsElement *source, const EggsElement *end,
                                EggsError *error) {
    Progress progress[EGGS_TABLE_MAX_PROPERTIES];
    memset(progress, 0, (size_t)table->count * sizeof *progress);
    const EggsElement *first = source ? source->first : NULL;
    for (const EggsElement *child = first; child && child != end; child = child->next) {
        const EggsProperty *property = eggs_table_find_nested(table, child);
        if (property) {
            progress[property - table->properties].in_source++;
        }
    }
    bool written = true;
    for (const EggsElement *child = first; child && child != end && written; child = child->next) {
        const EggsProperty *property = eggs_table_find_nested(table, child);
        if (property) {
            written = write_in_place_of(writer, property, record, child,
                                        &progress[property - table->properties], error);
        } else if (!child->claimed) {
            eggs_xml_write_kept(writer, child);
        }
    }
    for (int i = 0; i < table->count && written; i++) {
        const EggsProperty *property = &table->properties[i];
        if (eggs_kind_is_nested(property->kind) && progress[i].in_source == 0) {
            EggsAnyList items = items_of(property, record);
            written = write_new_items(writer, property, items, &progress[i], items.count, error);
        }
    }
    return written;
}
