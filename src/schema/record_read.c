#include "schema/record_xml.h"

#include "core/text.h"

#include <string.h>

enum { MOST_MESSAGES = 1000, SHOWN_VALUE_BYTES = 80 };

static const EggsProperty version_properties[] = {
    {EGGS_KIND_INT, 0, sizeof(int), "Version", "0", "The version of the file's format."},
};

const EggsTable eggs_version_table = {EGGS_TABLE(int, version_properties)};
const EggsTable eggs_empty_table = {0};

bool eggs_reader_may_log(EggsRecordReader *reader) {
    if (reader->quiet) {
        return false;
    }
    if (reader->messages++ == MOST_MESSAGES) {
        eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, 0,
                       "problems after the first %d are not shown", MOST_MESSAGES);
    }
    return reader->messages <= MOST_MESSAGES;
}

bool eggs_reader_has_room(const EggsRecordReader *reader) {
    return !reader->quiet && reader->messages < MOST_MESSAGES;
}

bool eggs_reader_fault(EggsRecordReader *reader) {
    if (reader->keep_going && !reader->quiet && reader->faults++ < MOST_MESSAGES) {
        eggs_log_report(reader->log, EGGS_LOG_ERROR, reader->error);
    }
    return reader->keep_going;
}

static void warn_attribute(EggsRecordReader *reader, EggsRecordPair pair,
                           const EggsElement *element, const EggsXmlAttribute *attribute,
                           const EggsProperty *nested) {
    /* Tools add these, and they mean nothing to us. */
    bool foreign = strncmp(attribute->name, "xmlns", 5) == 0 || strchr(attribute->name, ':');
    if (foreign || !eggs_reader_may_log(reader)) {
        return;
    }
    if (nested) {
        eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, attribute->line,
                       "the attribute %s is kept but not used; write it as a child, <%s .../>",
                       attribute->name, nested->name);
        return;
    }
    EggsNearName near = {.wanted = attribute->name};
    eggs_table_offer_names(pair.tables[0], &near);
    eggs_table_offer_names(pair.tables[1], &near);
    eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, attribute->line,
                   "unknown attribute %s of %s is kept but not used%s", attribute->name,
                   element->name, eggs_suggestion(near.best).text);
}

static bool read_attribute(EggsRecordReader *reader, const EggsProperty *property, void *record,
                           const EggsElement *element, const EggsXmlAttribute *attribute) {
    EggsValue value;
    if (eggs_xml_attribute(element, property->name) != attribute) {
        eggs_error_set(reader->error, EGGS_ERROR_VALUE, NULL, 0, "%s is given twice",
                       property->name);
    } else if (eggs_value_parse(property, attribute->value, &value, reader->error)) {
        eggs_value_store(property, record, value);
        return true;
    }
    char shown[SHOWN_VALUE_BYTES];
    bool whole = eggs_text_copy(shown, sizeof shown, attribute->value);
    eggs_error_set(reader->error, reader->error->code, reader->path, attribute->line,
                   "%s=\"%s%s\": %s", property->name, shown, whole ? "" : "...",
                   reader->error->cause);
    return eggs_reader_fault(reader);
}

bool eggs_record_read_attributes(EggsRecordReader *reader, EggsRecordPair pair,
                                 const EggsElement *element) {
    for (int i = 0; i < element->attribute_count; i++) {
        const EggsXmlAttribute *attribute = &element->attributes[i];
        const EggsProperty *property = eggs_table_find(pair.tables[0], attribute->name);
        void *record = pair.records[property ? 0 : 1];
        property = property ? property : eggs_table_find(pair.tables[1], attribute->name);
        if (!property || eggs_kind_is_nested(property->kind)) {
            warn_attribute(reader, pair, element, attribute, property);
        } else if (!read_attribute(reader, property, record, element, attribute)) {
            return false;
        }
    }
    return true;
}

const EggsProperty *eggs_table_find_nested(const EggsTable *table, const EggsElement *child) {
    const EggsProperty *property =
        child->kind == EGGS_XML_ELEMENT ? eggs_table_find(table, child->name) : NULL;
    return property && eggs_kind_is_nested(property->kind) ? property : NULL;
}

void eggs_reader_warn_kept(EggsRecordReader *reader, const EggsElement *item, const char *near) {
    if (item->kind == EGGS_XML_ELEMENT) {
        eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, item->line,
                       "unknown element <%s> is kept but not used%s", item->name,
                       eggs_suggestion(near).text);
    } else {
        eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path,
                       item->line ? item->line : item->parent->line,
                       "text in <%s> is kept but not used", item->parent->name);
    }
}

static void warn_child(EggsRecordReader *reader, const EggsTable *table, const EggsElement *child) {
    bool blank = !child->name[strspn(child->name, " \t\r\n")];
    if (child->kind == EGGS_XML_MARKUP || blank || !eggs_reader_may_log(reader)) {
        return;
    }
    if (child->kind == EGGS_XML_ELEMENT && eggs_table_find(table, child->name)) {
        eggs_log_write(reader->log, EGGS_LOG_WARNING, reader->path, child->line,
                       "<%s> is kept but not used; write it as an attribute of <%s>", child->name,
                       child->parent->name);
        return;
    }
    EggsNearName near = {.wanted = child->name};
    eggs_table_offer_names(table, &near);
    eggs_reader_warn_kept(reader, child, near.best);
}

bool eggs_record_read_children(EggsRecordReader *reader, const EggsTable *table, void *record,
                               const EggsElement *element) {
    bool seen[EGGS_TABLE_MAX_PROPERTIES] = {0};
    bool read = true;
    for (const EggsElement *child = element->first; child && read; child = child->next) {
        const EggsProperty *property = eggs_table_find_nested(table, child);
        if (child->claimed) {
            continue;
        }
        if (!property) {
            warn_child(reader, table, child);
            continue;
        }
        void *member = eggs_member(property, record);
        if (property->kind == EGGS_KIND_LIST) {
            member = eggs_list_insert(property->table, member, eggs_list_load(member).count);
        } else if (seen[property - table->properties]) {
            eggs_error_set(reader->error, EGGS_ERROR_VALUE, reader->path, child->line,
                           "<%s> is given twice", property->name);
            read = eggs_reader_fault(reader);
            continue;
        }
        seen[property - table->properties] = true;
        read = eggs_record_read_element(reader, property->table, member, child);
    }
    return read;
}

bool eggs_record_read_element(EggsRecordReader *reader, const EggsTable *table, void *record,
                              const EggsElement *element) {
    EggsRecordPair pair = {{table, &eggs_empty_table}, {record, record}};
    return eggs_record_read_attributes(reader, pair, element) &&
           (!element->first || eggs_record_read_children(reader, table, record, element));
}
