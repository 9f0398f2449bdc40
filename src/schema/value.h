/* One property's value: in a record, in text, and against its range. None of this is for records or
 * lists. Errors have a cause alone. */
#ifndef EGGS_SCHEMA_VALUE_H
#define EGGS_SCHEMA_VALUE_H

#include "core/buffer.h"
#include "eggs/schema/record.h"

/* The most properties in a table, and the most tables within tables. */
#define EGGS_TABLE_MAX_PROPERTIES 200
#define EGGS_TABLE_MAX_DEPTH 16

/* Whether this can name a property or a type. */
#define EGGS_IDENTIFIER_MAX 63
bool eggs_is_identifier(const char *name);

/* What every EGGS_LIST looks like. Its own type differs, so it is copied in and out. */
typedef EGGS_LIST(char) EggsAnyList;

EggsAnyList eggs_list_load(const void *member);
void eggs_list_store(void *member, EggsAnyList list);
void eggs_list_clear(const EggsTable *item_table, void *member);

/* Calls `visit` for each member of this kind, those in records and lists included. */
typedef void EggsMemberVisitor(void *user, const EggsProperty *property, void *member);
void eggs_record_visit(const EggsTable *table, void *record, EggsKind kind,
                       EggsMemberVisitor *visit, void *user);

/* A property, and the innermost record that holds it. */
typedef struct EggsField {
    const EggsProperty *property;
    void *record;
} EggsField;

/* Follows a name such as "Point[2].Position". */
bool eggs_record_field(const EggsTable *table, const void *record, const char *name,
                       EggsField *field, EggsError *error);

static inline void *eggs_member(const EggsProperty *property, const void *record) {
    return (char *)record + property->offset;
}

static inline void *eggs_list_item(const EggsTable *item_table, EggsAnyList list, int index) {
    return list.items + (size_t)index * item_table->size;
}

static inline bool eggs_kind_is_text(EggsKind kind) {
    return kind == EGGS_KIND_TEXT || kind == EGGS_KIND_ASSET || kind == EGGS_KIND_NODE;
}

static inline bool eggs_kind_is_nested(EggsKind kind) {
    return kind == EGGS_KIND_RECORD || kind == EGGS_KIND_LIST;
}

/* The size of the kind's member (0 for a record), and how many floats it is made of. */
size_t eggs_kind_size(EggsKind kind);
int eggs_kind_floats(EggsKind kind);

EggsValue eggs_value_load(const EggsProperty *property, const void *record);

/* Copies text, and frees what was there. */
void eggs_value_store(const EggsProperty *property, void *record, EggsValue value);

EggsValue eggs_value_default(const EggsProperty *property);
bool eggs_value_equal(EggsValue a, EggsValue b);

/* Holds a value to the property's range, and makes a rotation's length 1. */
bool eggs_value_check(const EggsProperty *property, EggsValue *value, EggsError *error);

/* Reads and checks. A text value points into `text`. */
bool eggs_value_parse(const EggsProperty *property, const char *text, EggsValue *value,
                      EggsError *error);

/* Appends text that reads back as exactly `value`. An angle or a rotation has many such texts, so
 * the numbers of `spelling`, which may be NULL, are kept if they are among them. */
void eggs_value_format(const EggsProperty *property, EggsValue value, const char *spelling,
                       EggsBuffer *text);

/* The word at this place in a choice, and its length; NULL past the last. */
const char *eggs_choice_word(const char *choices, int index, size_t *length);

/* Offers a table's names for "did you mean". */
struct EggsNearName;
void eggs_table_offer_names(const EggsTable *table, struct EggsNearName *near);

/* "; did you mean NAME?", or nothing for NULL. */
typedef struct EggsSuggestion {
    char text[300];
} EggsSuggestion;

EggsSuggestion eggs_suggestion(const char *name);

/* Conversions that files use. */
float eggs_radians_from_degrees(double degrees);
bool eggs_rotation_parse(const char *text, EggsQuat *rotation, EggsError *error);
bool eggs_rotation_check(EggsQuat *rotation, EggsError *error);
void eggs_rotation_format(EggsQuat rotation, const char *spelling, EggsBuffer *text);
void eggs_angle_format(float radians, const char *spelling, EggsBuffer *text);
void eggs_floats_format(const float *values, int count, EggsBuffer *text);

#endif
