/* Makes node types from the JSON of --describe-types, laying out a struct for each. */
#include "scene/scene.h"

#include "scene/tooling.h"

#include <jansson.h>

/* Enough for every kind's member. */
enum { MEMBER_ALIGNMENT = 8 };

static const char *text_of(EggsArena *arena, const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? eggs_arena_copy_text(arena, text) : NULL;
}

static bool read_kind(const json_t *object, EggsProperty *property, EggsError *error) {
    const char *name = json_string_value(json_object_get(object, "kind"));
    for (EggsKind kind = EGGS_KIND_BOOL; name && eggs_kind_name(kind); kind++) {
        if (strcmp(eggs_kind_name(kind), name) == 0) {
            property->kind = kind;
            return true;
        }
    }
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                          "property %s has the unknown kind \"%s\"",
                          property->name ? property->name : "", name ? name : "");
}

static void read_range(const json_t *object, EggsProperty *property) {
    const json_t *low = json_object_get(object, "low");
    const json_t *high = json_object_get(object, "high");
    if (json_is_number(low) || json_is_number(high)) {
        property->low = json_is_number(low) ? json_number_value(low) : -HUGE_VAL;
        property->high = json_is_number(high) ? json_number_value(high) : HUGE_VAL;
    }
}

static const EggsTable *read_table(EggsArena *arena, const json_t *owner, int depth,
                                   EggsError *error);

static bool read_property(EggsArena *arena, const json_t *object, EggsProperty *property, int depth,
                          EggsError *error) {
    property->name = text_of(arena, object, "name");
    property->initial = text_of(arena, object, "default");
    property->help = text_of(arena, object, "help");
    property->choices = text_of(arena, object, "choices");
    property->asset = text_of(arena, object, "asset");
    property->always_saved = json_is_true(json_object_get(object, "always_saved"));
    read_range(object, property);
    if (!read_kind(object, property, error)) {
        return false;
    }
    property->size = eggs_kind_size(property->kind);
    if (!eggs_kind_is_nested(property->kind)) {
        return true;
    }
    property->table = read_table(arena, object, depth + 1, error);
    if (property->table && property->kind == EGGS_KIND_RECORD) {
        property->size = property->table->size;
    }
    return property->table != NULL;
}

static const EggsTable *read_table(EggsArena *arena, const json_t *owner, int depth,
                                   EggsError *error) {
    const json_t *list = json_object_get(owner, "properties");
    if (json_array_size(list) > EGGS_TABLE_MAX_PROPERTIES || depth > EGGS_TABLE_MAX_DEPTH) {
        eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                       "past the limit of %d properties in a table or %d tables in another",
                       EGGS_TABLE_MAX_PROPERTIES, EGGS_TABLE_MAX_DEPTH);
        return NULL;
    }
    EggsTable *table = EGGS_ARENA_NEW(arena, EggsTable, 1);
    table->count = (int)json_array_size(list);
    EggsProperty *properties = EGGS_ARENA_NEW(arena, EggsProperty, table->count);
    table->properties = properties;
    for (int i = 0; i < table->count; i++) {
        if (!read_property(arena, json_array_get(list, (size_t)i), &properties[i], depth, error)) {
            return NULL;
        }
        properties[i].offset = table->size;
        table->size +=
            (properties[i].size + MEMBER_ALIGNMENT - 1) / MEMBER_ALIGNMENT * MEMBER_ALIGNMENT;
    }
    table->size = table->size ? table->size : MEMBER_ALIGNMENT;
    return table;
}

static void read_previews(EggsArena *arena, const json_t *list, EggsNodeType *type) {
    type->preview_count = (int)json_array_size(list);
    EggsNodePreview *previews = EGGS_ARENA_NEW(arena, EggsNodePreview, type->preview_count);
    for (int i = 0; i < type->preview_count; i++) {
        const json_t *object = json_array_get(list, (size_t)i);
        previews[i].name = text_of(arena, object, "name");
        previews[i].property = text_of(arena, object, "property");
        previews[i].with = text_of(arena, object, "with");
    }
    type->previews = previews;
}

static bool add_type(EggsNodeTypes *types, const json_t *object, EggsError *error) {
    EggsArena *arena = eggs_node_types_arena(types);
    EggsNodeType type = eggs_node_type_defaults();
    type.name = text_of(arena, object, "name");
    if (type.name && eggs_node_types_find(types, type.name)) {
        return true;
    }
    type.help = text_of(arena, object, "help");
    type.model_property = text_of(arena, object, "model_property");
    type.icon_property = text_of(arena, object, "icon_property");
    type.icon = text_of(arena, object, "icon");
    read_previews(arena, json_object_get(object, "previews"), &type);
    type.table = read_table(arena, object, 0, error);
    return type.table && eggs_node_types_add(types, &type, error);
}

static bool add_types(EggsNodeTypes *types, const json_t *root, EggsError *error) {
    if (json_number_value(json_object_get(root, "version")) > EGGS_DESCRIPTION_VERSION) {
        return eggs_error_set(error, EGGS_ERROR_VERSION, NULL, 0,
                              "the description of types is from a newer release");
    }
    const json_t *list = json_object_get(root, "types");
    if (!json_is_array(list)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the description has no list of \"types\"");
    }
    bool added = true;
    for (size_t i = 0; i < json_array_size(list) && added; i++) {
        added = add_type(types, json_array_get(list, i), error);
    }
    return added;
}

bool eggs_node_types_add_described(EggsNodeTypes *types, const char *json, const char *source,
                                   EggsError *error) {
    json_error_t syntax;
    json_t *root = json_loads(json, 0, &syntax);
    if (!root) {
        return eggs_error_set(error, EGGS_ERROR_SYNTAX, source, syntax.line > 0 ? syntax.line : 0,
                              "the description of types is not JSON: %s", syntax.text);
    }
    EggsError fault;
    bool added = add_types(types, root, &fault);
    json_decref(root);
    return added || eggs_error_set(error, fault.code, source, 0, "%s", fault.cause);
}
