/* Kinds, and the check of a table. */
#include "schema/value.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    size_t size;
    int floats;
} kinds[] = {
    [EGGS_KIND_BOOL] = {"bool", sizeof(bool), 0},
    [EGGS_KIND_INT] = {"int", sizeof(int), 0},
    [EGGS_KIND_SEED] = {"seed", sizeof(uint64_t), 0},
    [EGGS_KIND_FLOAT] = {"float", sizeof(float), 1},
    [EGGS_KIND_ANGLE] = {"angle", sizeof(float), 1},
    [EGGS_KIND_VEC2] = {"vec2", sizeof(EggsVec2), 2},
    [EGGS_KIND_VEC3] = {"vec3", sizeof(EggsVec3), 3},
    [EGGS_KIND_VEC4] = {"vec4", sizeof(EggsVec4), 4},
    [EGGS_KIND_ROTATION] = {"rotation", sizeof(EggsQuat), 4},
    [EGGS_KIND_COLOR] = {"color", sizeof(EggsColor), 4},
    [EGGS_KIND_CHOICE] = {"choice", sizeof(int), 0},
    [EGGS_KIND_TEXT] = {"text", sizeof(char *), 0},
    [EGGS_KIND_ASSET] = {"asset", sizeof(char *), 0},
    [EGGS_KIND_NODE] = {"node", sizeof(char *), 0},
    [EGGS_KIND_RECORD] = {"record", 0, 0},
    [EGGS_KIND_LIST] = {"list", sizeof(EggsAnyList), 0},
};

static const EggsProperty point_properties[] = {
    {EGGS_KIND_VEC2, 0, sizeof(EggsVec2), "Position", "0 0", "X and Z, in its node's space.",
     .always_saved = true},
};

const EggsTable eggs_point_table = {EGGS_TABLE(EggsVec2, point_properties), "Point"};

const char *eggs_kind_name(EggsKind kind) {
    return (unsigned)kind < (unsigned)EGGS_COUNT(kinds) ? kinds[kind].name : NULL;
}

size_t eggs_kind_size(EggsKind kind) {
    return kinds[kind].size;
}

int eggs_kind_floats(EggsKind kind) {
    return kinds[kind].floats;
}

const EggsProperty *eggs_table_find(const EggsTable *table, const char *name) {
    for (int i = 0; i < table->count; i++) {
        const char *known = table->properties[i].name;
        /* Most names differ in their first letter, in either case. */
        if ((known[0] | ' ') == (name[0] | ' ') && eggs_text_equal_any_case(known, name)) {
            return &table->properties[i];
        }
    }
    return NULL;
}

void eggs_table_offer_names(const EggsTable *table, EggsNearName *near) {
    for (int i = 0; i < table->count; i++) {
        eggs_near_name_offer(near, table->properties[i].name);
    }
}

EggsSuggestion eggs_suggestion(const char *name) {
    EggsSuggestion suggestion = {""};
    if (name) {
        (void)snprintf(suggestion.text, sizeof suggestion.text, "; did you mean %.256s?", name);
    }
    return suggestion;
}

bool eggs_is_identifier(const char *name) {
    static const char allowed[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    size_t length = name ? strspn(name, allowed) : 0;
    return length > 0 && length <= EGGS_IDENTIFIER_MAX && !name[length] && name[0] > '9';
}

static const char *layout_fault(const EggsTable *table, const EggsProperty *property) {
    if (!eggs_kind_name(property->kind)) {
        return "its kind is unknown";
    }
    if (eggs_table_find(table, property->name) != property) {
        return "the name is used twice";
    }
    if (eggs_kind_is_nested(property->kind) && !property->table) {
        return "it needs a .table";
    }
    if (eggs_kind_is_nested(property->kind) && property->initial && property->initial[0]) {
        return "a record or a list cannot have a default";
    }
    bool record = property->kind == EGGS_KIND_RECORD;
    if (property->size != (record ? property->table->size : eggs_kind_size(property->kind))) {
        return "its member does not have the type that its kind needs";
    }
    if (property->offset + property->size > table->size) {
        return "its member lies outside the table's struct";
    }
    if (property->kind == EGGS_KIND_CHOICE && (!property->choices || !property->choices[0])) {
        return "it needs .choices";
    }
    return property->low <= property->high ? NULL : "its .low is above its .high";
}

static bool check_default(const EggsProperty *property, EggsError *error) {
    EggsValue value = eggs_value_default(property);
    if (property->initial && property->initial[0]) {
        return eggs_value_parse(property, property->initial, &value, error);
    }
    return eggs_value_check(property, &value, error);
}

static bool check_table(const EggsTable *table, int depth, EggsError *error);

static bool check_property(const EggsTable *table, const EggsProperty *property, int depth,
                           EggsError *error) {
    const char *fault = layout_fault(table, property);
    if (fault) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "property %s: %s", property->name,
                              fault);
    }
    bool nested = eggs_kind_is_nested(property->kind);
    if (nested ? check_table(property->table, depth + 1, error) : check_default(property, error)) {
        return true;
    }
    return error && eggs_error_set(error, error->code, NULL, 0, "property %s: %s%s", property->name,
                                   nested ? "" : "its default: ", error->cause);
}

static bool check_table(const EggsTable *table, int depth, EggsError *error) {
    if (table->count > EGGS_TABLE_MAX_PROPERTIES || depth > EGGS_TABLE_MAX_DEPTH) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "past the limit of %d properties in a table or %d tables in another",
                              EGGS_TABLE_MAX_PROPERTIES, EGGS_TABLE_MAX_DEPTH);
    }
    for (int i = 0; i < table->count; i++) {
        const char *name = table->properties[i].name;
        if (!eggs_is_identifier(name)) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "property \"%s\": a name is up to %d letters, digits and '_', "
                                  "and does not start with a digit",
                                  name ? name : "", EGGS_IDENTIFIER_MAX);
        }
        if (!check_property(table, &table->properties[i], depth, error)) {
            return false;
        }
    }
    return true;
}

bool eggs_table_check(const EggsTable *table, EggsError *error) {
    return check_table(table, 0, error);
}
