/* Node types as the JSON of --describe-types. described.c reads it back. */
#include "scene/scene.h"

#include "core/number.h"

static void write_text(EggsBuffer *json, const char *key, const char *text) {
    if (text) {
        eggs_buffer_format(json, ", \"%s\": ", key);
        eggs_buffer_append_json(json, text);
    }
}

/* JSON has no infinity, so an open end is left out. Its numbers always have a fraction or an
 * exponent, because readers hold whole ones to 64 bits. */
static void write_bound(EggsBuffer *json, const char *key, double bound) {
    if (isfinite(bound)) {
        EggsNumberText number = eggs_number_double_text(bound);
        eggs_buffer_format(json, ", \"%s\": %s%s", key, number.text,
                           strpbrk(number.text, ".e") ? "" : ".0");
    }
}

static void start_item(EggsBuffer *json, int index, int depth, const char *name) {
    eggs_buffer_format(json, "%s\n%*s{\"name\": ", index > 0 ? "," : "", 2 * depth, "");
    eggs_buffer_append_json(json, name);
}

static void write_properties(EggsBuffer *json, const EggsTable *table, int depth) {
    eggs_buffer_append_text(json, ", \"properties\": [");
    for (int i = 0; i < table->count; i++) {
        const EggsProperty *property = &table->properties[i];
        start_item(json, i, depth, property->name);
        write_text(json, "kind", eggs_kind_name(property->kind));
        write_text(json, "default", property->initial);
        write_text(json, "help", property->help);
        if (property->low != 0 || property->high != 0) {
            write_bound(json, "low", property->low);
            write_bound(json, "high", property->high);
        }
        write_text(json, "choices", property->choices);
        write_text(json, "asset", property->asset);
        eggs_buffer_append_text(json, property->always_saved ? ", \"always_saved\": true" : "");
        if (eggs_kind_is_nested(property->kind)) {
            write_properties(json, property->table, depth + 1);
        }
        eggs_buffer_append_text(json, "}");
    }
    eggs_buffer_append_text(json, "]");
}

static void write_type(EggsBuffer *json, const EggsNodeType *type, int index) {
    start_item(json, index, 1, type->name);
    write_text(json, "help", type->help);
    write_text(json, "model_property", type->model_property);
    write_text(json, "icon_property", type->icon_property);
    write_text(json, "icon", type->icon);
    write_properties(json, type->table, 2);
    eggs_buffer_append_text(json, ", \"previews\": [");
    for (int i = 0; i < type->preview_count; i++) {
        start_item(json, i, 2, type->previews[i].name);
        write_text(json, "property", type->previews[i].property);
        write_text(json, "with", type->previews[i].with);
        eggs_buffer_append_text(json, "}");
    }
    eggs_buffer_append_text(json, "]}");
}

const char *eggs_node_types_describe(const EggsNodeTypes *types, int first, EggsArena *arena) {
    EggsBuffer json = {0};
    eggs_buffer_format(&json, "{\"version\": %d, \"types\": [", EGGS_DESCRIPTION_VERSION);
    for (int i = 0; eggs_node_types_at(types, first + i); i++) {
        write_type(&json, eggs_node_types_at(types, first + i), i);
    }
    eggs_buffer_append_text(&json, "\n]}\n");
    const char *text = eggs_arena_copy_text(arena, json.bytes);
    eggs_buffer_free(&json);
    return text;
}
