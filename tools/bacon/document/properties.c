/* Reading and writing the properties of all selected nodes at once, as text. */
#include "document/edit.h"
#include "document/outline.h"
#include "eggs/content/model.h"
#include "scene/scene.h"

#include <stdio.h>

static const char *skip_parts(const char *text, int parts) {
    for (int i = 0; i < parts; i++) {
        text += strcspn(text, " ");
        text += strspn(text, " ");
    }
    return text;
}

const char *text_part(const char *text, int part, EggsArena *arena) {
    if (!text || part == WHOLE_VALUE) {
        return text;
    }
    text = skip_parts(text, part);
    return eggs_arena_format(arena, "%.*s", (int)strcspn(text, " "), text);
}

const char *text_with_part(const char *text, int part, const char *word, EggsArena *arena) {
    if (!text || part == WHOLE_VALUE) {
        return word;
    }
    const char *start = skip_parts(text, part);
    /* In one number a comma can only be a decimal one, whatever its neighbours have. */
    int whole = (int)strcspn(word, ",");
    return eggs_arena_format(arena, "%.*s%.*s%s%s%s", (int)(start - text), text, whole, word,
                             word[whole] ? "." : "", word[whole] ? word + whole + 1 : "",
                             start + strcspn(start, " "));
}

static bool find_field(const EggsNode *node, const char *name, EggsField *field, EggsError *error) {
    bool common = eggs_table_find(&eggs_node_table, name);
    return eggs_record_field(common ? &eggs_node_table : node->type->table,
                             common ? node : node->data, name, field, error);
}

/* A rotation that a file would give as a quaternion is shown in degrees all the same. */
static const char *text_of(const EggsNode *node, const char *name, EggsArena *arena) {
    const char *text = eggs_node_get_text(node, name, arena, NULL);
    EggsValue value;
    if (text && eggs_node_get(node, name, &value, NULL) && value.kind == EGGS_KIND_ROTATION &&
        skip_parts(text, 3)[0]) {
        EggsVec3 angles = eggs_vec3_scale(eggs_quat_to_euler(value.as.rotation), 1 / EGGS_DEGREES);
        const float degrees[] = {tidy_number(angles.x), tidy_number(angles.y),
                                 tidy_number(angles.z)};
        EggsBuffer buffer = {0};
        eggs_floats_format(degrees, EGGS_COUNT(degrees), &buffer);
        text = eggs_arena_copy_text(arena, buffer.bytes);
        eggs_buffer_free(&buffer);
    }
    return text;
}

const char *edit_get_property(Document *document, const char *name, int part, EggsArena *arena) {
    const char *first = NULL;
    for (int i = 0; i < document->selection.count; i++) {
        const char *text =
            text_part(text_of(document->selection.items[i], name, arena), part, arena);
        if (!text || (first && strcmp(first, text) != 0)) {
            return NULL;
        }
        first = text;
    }
    return first;
}

static int begin_named(Document *document, const char *verb, const char *name) {
    char label[sizeof document->open.label];
    snprintf(label, sizeof label, "%s %s", verb, name);
    return document_begin(document, label);
}

bool edit_set_property(Document *document, const char *name, int part, const char *text,
                       EggsError *error) {
    /* Two numbers for one angle would make the rotation read as a quaternion. */
    const char *word = text + strspn(text, " ");
    if (part != WHOLE_VALUE && (!word[0] || skip_parts(word, 1)[0] || strchr(word, ';') ||
                                strchr(word, ',') != strrchr(word, ','))) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s: give one number here", name);
    }
    EggsArena *arena = eggs_arena_create();
    int mark = begin_named(document, "Set", name);
    bool done = true;
    for (int i = 0; i < document->selection.count && done; i++) {
        EggsNode *node = document->selection.items[i];
        const char *whole = text_with_part(text_of(node, name, arena), part, text, arena);
        done = document_set_text(document, node, name, whole, error);
    }
    eggs_arena_destroy(arena);
    return document_end(document, mark, done);
}

bool edit_reset_property(Document *document, const char *name, EggsError *error) {
    int mark = begin_named(document, "Reset", name);
    bool done = true;
    for (int i = 0; i < document->selection.count && done; i++) {
        EggsNode *node = document->selection.items[i];
        EggsField field;
        done = find_field(node, name, &field, error);
        if (done && !eggs_kind_is_nested(field.property->kind)) {
            EggsBuffer text = {0};
            eggs_value_format(field.property, eggs_value_default(field.property), NULL, &text);
            done = document_set_text(document, node, name, eggs_buffer_text(&text), error);
            eggs_buffer_free(&text);
        }
    }
    return document_end(document, mark, done);
}

bool edit_property_is_default(Document *document, const char *name) {
    for (int i = 0; i < document->selection.count; i++) {
        EggsField field;
        if (find_field(document->selection.items[i], name, &field, NULL) &&
            !eggs_kind_is_nested(field.property->kind) &&
            !eggs_value_equal(eggs_value_load(field.property, field.record),
                              eggs_value_default(field.property))) {
            return false;
        }
    }
    return true;
}

bool edit_set_reference(Document *document, const char *name, EggsNode *target, EggsError *error) {
    int mark = begin_named(document, "Set", name);
    EggsNodeName id = eggs_node_free_id(document_root(document), "id1");
    bool done = (target->id[0] || document_set_text(document, target, "Id", id.text, error)) &&
                edit_set_property(document, name, WHOLE_VALUE, target->id, error);
    return document_end(document, mark, done);
}

/* `index` is below 0 to add an item. */
static bool resize_list(Document *document, EggsNode *node, const char *name, int index,
                        EggsError *error) {
    EggsField field;
    if (!find_field(node, name, &field, error)) {
        return false;
    }
    void *list = eggs_member(field.property, field.record);
    int count = field.property->kind == EGGS_KIND_LIST ? eggs_list_load(list).count : -1;
    if (index >= count) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s has no such item", name);
    }
    Outline *outline = list == (void *)node_outline(node) ? list : NULL;
    if (index >= 0 && outline && count <= OUTLINE_LEAST_POINTS) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "a polygon needs three points");
    }
    document_touch(document, node);
    if (index >= 0) {
        eggs_list_remove(field.property->table, list, index);
    } else if (outline && count > 0) {
        outline_insert(outline, count,
                       eggs_vec2_lerp(outline->items[count - 1], outline->items[0], 0.5f));
    } else {
        eggs_list_insert(field.property->table, list, count);
    }
    document_changed(document, node);
    return true;
}

static bool resize_lists(Document *document, const char *name, int index, EggsError *error) {
    int mark = begin_named(document, index < 0 ? "Add" : "Remove", name);
    bool done = true;
    for (int i = 0; i < document->selection.count && done; i++) {
        done = resize_list(document, document->selection.items[i], name, index, error);
    }
    return document_end(document, mark, done);
}

WordList edit_list_clips(const Document *document, EggsArena *arena) {
    const EggsNode *node = selection_last(document);
    const char *property = node ? node->type->model_property : NULL;
    const char *reference = property ? eggs_node_get_text(node, property, arena, NULL) : NULL;
    EggsContent *content = document->workspace->content;
    EggsAsset asset = reference && reference[0]
                          ? eggs_model_load(content, reference, node->file, NULL)
                          : (EggsAsset){0};
    const EggsModel *model = eggs_model_get(content, asset);
    WordList names = {0};
    for (int i = 0; model && i < model->clip_count; i++) {
        if (model->clips[i].name[0]) {
            EGGS_ARRAY_PUSH(&names, eggs_arena_copy_text(arena, model->clips[i].name));
        }
    }
    eggs_asset_release(content, asset);
    return names;
}

bool edit_add_item(Document *document, const char *list, EggsError *error) {
    return resize_lists(document, list, -1, error);
}

bool edit_remove_item(Document *document, const char *list, int index, EggsError *error) {
    return resize_lists(document, list, index, error);
}

bool edit_shares_property(const Document *document, const EggsProperty *property) {
    for (int i = 0; i < document->selection.count; i++) {
        const EggsTable *table = document->selection.items[i]->type->table;
        const EggsProperty *own = eggs_table_find(table, property->name);
        if (!own || own->kind != property->kind) {
            return false;
        }
    }
    return true;
}
