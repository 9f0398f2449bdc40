/* Getting and setting one property by its name. */
#include "schema/value.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"
#include "eggs/schema/data.h"
#include "schema/numbers.h"

#include <string.h>

static const EggsProperty *find_step(const EggsTable *table, const char *name, size_t length,
                                     EggsError *error) {
    char step[EGGS_IDENTIFIER_MAX + 2] = "";
    memcpy(step, name, length < sizeof step ? length : sizeof step - 1);
    const EggsProperty *property = eggs_table_find(table, step);
    if (!property && error) {
        EggsNearName near = {.wanted = step};
        eggs_table_offer_names(table, &near);
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0, "there is no property \"%s\"%s", step,
                       eggs_suggestion(near.best).text);
    }
    return property;
}

/* Goes from a record or a list into it by ".", or by "[INDEX].", and returns the rest. */
static const char *enter(EggsField *field, const char *rest, EggsError *error) {
    const EggsProperty *property = field->property;
    void *member = eggs_member(property, field->record);
    if (property->kind == EGGS_KIND_RECORD && *rest == '.') {
        field->record = member;
        return rest + 1;
    }
    int64_t index = 0;
    const char *end = *rest == '[' ? eggs_number_read_int(rest + 1, &index) : NULL;
    if (property->kind != EGGS_KIND_LIST || !end || strncmp(end, "].", 2) != 0) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0, "%s is a %s, and has no \"%.40s\"",
                       property->name, eggs_kind_name(property->kind), rest);
        return NULL;
    }
    EggsAnyList list = eggs_list_load(member);
    if (index < 0 || index >= list.count) {
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0, "%s has %d items, so no item %lld",
                       property->name, list.count, (long long)index);
        return NULL;
    }
    field->record = eggs_list_item(property->table, list, (int)index);
    return end + 2;
}

bool eggs_record_field(const EggsTable *table, const void *record, const char *name,
                       EggsField *field, EggsError *error) {
    field->record = (void *)record;
    while (name) {
        size_t length = strcspn(name, ".[");
        field->property = find_step(table, name, length, error);
        if (!field->property) {
            return false;
        }
        if (!name[length]) {
            return true;
        }
        name = enter(field, name + length, error);
        table = field->property->table;
    }
    return false;
}

static bool name_the_property(const char *name, EggsError *error) {
    return error && eggs_error_set(error, error->code, NULL, 0, "%s: %s", name, error->cause);
}

static bool refuse_whole(const EggsProperty *property, EggsError *error) {
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                          "%s is a %s: name a property in it, as in %s%s.NAME", property->name,
                          eggs_kind_name(property->kind), property->name,
                          property->kind == EGGS_KIND_LIST ? "[0]" : "");
}

bool eggs_record_get(const EggsTable *table, const void *record, const char *name, EggsValue *value,
                     EggsError *error) {
    EggsField field;
    if (!eggs_record_field(table, record, name, &field, error)) {
        return false;
    }
    if (field.property->kind == EGGS_KIND_RECORD) {
        return refuse_whole(field.property, error);
    }
    if (field.property->kind == EGGS_KIND_LIST) {
        int count = eggs_list_load(eggs_member(field.property, field.record)).count;
        *value = (EggsValue){EGGS_KIND_LIST, .as.integer = count};
    } else {
        *value = eggs_value_load(field.property, field.record);
    }
    return true;
}

static bool resize_list(EggsField field, int count, EggsError *error) {
    if (count < 0 || count > EGGS_XML_MAX_ELEMENTS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0, "a list has from 0 to %d items",
                              EGGS_XML_MAX_ELEMENTS);
    }
    void *list = eggs_member(field.property, field.record);
    for (int held = eggs_list_load(list).count; held < count; held++) {
        eggs_list_insert(field.property->table, list, held);
    }
    for (int held = eggs_list_load(list).count; held > count; held--) {
        eggs_list_remove(field.property->table, list, held - 1);
    }
    return true;
}

/* Gives the value the property's kind, where that loses nothing. */
static bool convert(const EggsProperty *property, EggsValue *value, EggsError *error) {
    EggsKind wanted = property->kind;
    if (value->kind == EGGS_KIND_TEXT && wanted == EGGS_KIND_CHOICE) {
        return eggs_value_parse(property, value->as.text ? value->as.text : "", value, error);
    }
    if (value->kind == EGGS_KIND_INT && eggs_kind_floats(wanted) == 1) {
        *value = (EggsValue){wanted, .as.number = (float)value->as.integer};
    }
    bool counts = wanted == EGGS_KIND_CHOICE || wanted == EGGS_KIND_LIST;
    if (value->kind == wanted || (value->kind == EGGS_KIND_FLOAT && wanted == EGGS_KIND_ANGLE) ||
        (value->kind == EGGS_KIND_INT && counts) ||
        (eggs_kind_is_text(value->kind) && eggs_kind_is_text(wanted))) {
        value->kind = wanted;
        return true;
    }
    const char *given = eggs_kind_name(value->kind);
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "expected the kind %s, not %s",
                          eggs_kind_name(wanted), given ? given : "an unknown one");
}

bool eggs_record_set(const EggsTable *table, void *record, const char *name, EggsValue value,
                     EggsError *error) {
    EggsField field;
    if (!eggs_record_field(table, record, name, &field, error)) {
        return false;
    }
    if (field.property->kind == EGGS_KIND_RECORD) {
        return refuse_whole(field.property, error);
    }
    if (!convert(field.property, &value, error)) {
        return name_the_property(name, error);
    }
    if (field.property->kind == EGGS_KIND_LIST) {
        return resize_list(field, value.as.integer, error) || name_the_property(name, error);
    }
    if (!eggs_value_check(field.property, &value, error)) {
        return name_the_property(name, error);
    }
    eggs_value_store(field.property, field.record, value);
    return true;
}

/* The one property of a list's items, if the list has a form as text. */
static const EggsProperty *item_property(const EggsProperty *property) {
    if (property->kind != EGGS_KIND_LIST || property->table->count != 1) {
        return NULL;
    }
    const EggsProperty *only = property->table->properties;
    return eggs_kind_floats(only->kind) > 0 || only->kind == EGGS_KIND_INT ? only : NULL;
}

static void format_list(EggsField field, EggsBuffer *text) {
    const EggsProperty *only = item_property(field.property);
    EggsAnyList list = eggs_list_load(eggs_member(field.property, field.record));
    for (int i = 0; i < list.count; i++) {
        eggs_buffer_append_text(text, i > 0 ? "; " : "");
        const void *item = eggs_list_item(field.property->table, list, i);
        eggs_value_format(only, eggs_value_load(only, item), NULL, text);
    }
}

const char *eggs_record_get_text(const EggsTable *table, const void *record, const char *name,
                                 EggsArena *arena, EggsError *error) {
    EggsField field;
    if (!eggs_record_field(table, record, name, &field, error)) {
        return NULL;
    }
    EggsBuffer text = {0};
    if (!eggs_kind_is_nested(field.property->kind)) {
        eggs_value_format(field.property, eggs_value_load(field.property, field.record), NULL,
                          &text);
    } else if (item_property(field.property)) {
        format_list(field, &text);
    } else {
        refuse_whole(field.property, error);
        return NULL;
    }
    const char *copy = eggs_arena_copy_text(arena, eggs_buffer_text(&text));
    eggs_buffer_free(&text);
    return copy;
}

static bool parse_list(EggsField field, const char *text, EggsError *error) {
    const EggsProperty *only = item_property(field.property);
    const EggsTable *table = field.property->table;
    char *words = eggs_copy_text(text);
    EggsAnyList list = {0};
    bool parsed = true;
    for (char *item = words; parsed && item[eggs_numbers_space(item)];) {
        char *end = item + strcspn(item, ";");
        char *next = *end ? end + 1 : end;
        *end = 0;
        EggsValue value;
        parsed = eggs_value_parse(only, item, &value, error);
        eggs_value_store(only, eggs_list_insert(table, &list, list.count), value);
        item = next;
    }
    eggs_free(words);
    void *member = eggs_member(field.property, field.record);
    eggs_list_clear(table, parsed ? member : (void *)&list);
    if (parsed) {
        eggs_list_store(member, list);
    }
    return parsed;
}

bool eggs_record_set_text(const EggsTable *table, void *record, const char *name, const char *text,
                          EggsError *error) {
    EggsField field;
    if (!eggs_record_field(table, record, name, &field, error)) {
        return false;
    }
    if (item_property(field.property)) {
        return parse_list(field, text, error) || name_the_property(name, error);
    }
    if (eggs_kind_is_nested(field.property->kind)) {
        return refuse_whole(field.property, error);
    }
    EggsValue value;
    if (!eggs_value_parse(field.property, text, &value, error)) {
        return name_the_property(name, error);
    }
    eggs_value_store(field.property, field.record, value);
    return true;
}
