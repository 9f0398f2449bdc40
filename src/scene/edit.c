/* Changing a tree: properties by name, adding and moving. */
#include "scene/scene.h"

#include "core/check.h"
#include "core/text.h"

typedef struct Record {
    const EggsTable *table;
    void *members;
} Record;

/* Picks the record that has the property, or has the nearest name for the error to suggest. */
static Record record_for(const EggsNode *node, const char *name) {
    Record common = {&eggs_node_table, (void *)node};
    Record own = {node->type->table, node->data};
    if (eggs_table_find(own.table, name) || strpbrk(name, ".[")) {
        return own;
    }
    if (eggs_table_find(common.table, name)) {
        return common;
    }
    EggsNearName near = {.wanted = name};
    eggs_table_offer_names(own.table, &near);
    eggs_table_offer_names(common.table, &near);
    return near.best && eggs_table_find(common.table, near.best) ? common : own;
}

bool eggs_node_get(const EggsNode *node, const char *name, EggsValue *value, EggsError *error) {
    Record record = record_for(node, name);
    return eggs_record_get(record.table, record.members, name, value, error);
}

const char *eggs_node_get_text(const EggsNode *node, const char *name, EggsArena *arena,
                               EggsError *error) {
    Record record = record_for(node, name);
    return eggs_record_get_text(record.table, record.members, name, arena, error);
}

static bool check_understood(const EggsNode *node, EggsError *error) {
    return !eggs_node_state(node)->verbatim ||
           eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0,
                          "<%s> is not understood, so it is kept as it is", node->type->name);
}

static bool check_writable(const EggsNode *node, EggsError *error) {
    if (!node->parent) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "the root has no properties");
    }
    return check_understood(node, error);
}

static bool is_identity(const char *name) {
    return eggs_text_equal_any_case(name, "Name") || eggs_text_equal_any_case(name, "Id");
}

static bool set_identity(EggsNode *node, const char *name, const char *text, EggsError *error) {
    bool id = eggs_text_equal_any_case(name, "Id");
    if (id ? !eggs_node_check_id(node, text, error)
           : !eggs_node_check_name(node, node->parent, text, error)) {
        return false;
    }
    eggs_node_withdraw(node);
    bool set = eggs_record_set_text(&eggs_node_table, node, name, text, error);
    eggs_node_enrol(node);
    eggs_node_state(node)->unnamed &= id || !set;
    return set;
}

bool eggs_node_set(EggsNode *node, const char *name, EggsValue value, EggsError *error) {
    if (eggs_kind_is_text(value.kind) && is_identity(name)) {
        return eggs_node_set_text(node, name, value.as.text ? value.as.text : "", error);
    }
    Record record = record_for(node, name);
    return check_writable(node, error) &&
           eggs_record_set(record.table, record.members, name, value, error);
}

bool eggs_node_set_text(EggsNode *node, const char *name, const char *text, EggsError *error) {
    if (!check_writable(node, error)) {
        return false;
    }
    if (is_identity(name)) {
        return set_identity(node, name, text, error);
    }
    Record record = record_for(node, name);
    return eggs_record_set_text(record.table, record.members, name, text, error);
}

bool eggs_node_check_room(const EggsNode *parent, int count, int levels, EggsError *error) {
    if (eggs_scene_count(parent->scene) + count > EGGS_SCENE_MAX_NODES) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "past the limit of %d nodes in a scene", EGGS_SCENE_MAX_NODES);
    }
    if (eggs_node_depth(parent) + levels > EGGS_SCENE_MAX_DEPTH) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "past the limit of %d levels of nesting in a scene",
                              EGGS_SCENE_MAX_DEPTH);
    }
    return check_understood(parent, error);
}

const EggsNodeType *eggs_node_types_require(const EggsNodeTypes *types, const char *name,
                                            EggsError *error) {
    const EggsNodeType *type = eggs_node_types_find(types, name);
    if (!type) {
        EggsNearName near = {.wanted = name};
        eggs_node_types_offer_names(types, &near);
        eggs_error_set(error, EGGS_ERROR_NOT_FOUND, NULL, 0, "there is no node type \"%s\"%s", name,
                       eggs_suggestion(near.best).text);
    }
    return type;
}

EggsNode *eggs_node_add(EggsNode *parent, const char *type, const char *name, EggsError *error) {
    const EggsNodeType *found = eggs_node_types_require(parent->scene->types, type, error);
    if (!found || !eggs_node_check_room(parent, 1, 1, error)) {
        return NULL;
    }
    if (name && !eggs_node_check_name(NULL, parent, name, error)) {
        return NULL;
    }
    EggsNode *node = eggs_node_create(parent, NULL, found, true);
    eggs_record_init(&eggs_node_table, node);
    eggs_record_init(found->table, node->data);
    EggsNodeName chosen = eggs_node_free_name(parent, name ? name : found->name);
    if (!eggs_record_set_text(&eggs_node_table, node, "Name", chosen.text, error)) {
        eggs_node_remove(node);
        return NULL;
    }
    eggs_node_enrol(node);
    return node;
}

int eggs_node_height(const EggsNode *node) {
    int tallest = 0;
    for (const EggsNode *child = node->first_child; child; child = child->next) {
        int height = eggs_node_height(child);
        tallest = height > tallest ? height : tallest;
    }
    return tallest + 1;
}

bool eggs_node_move(EggsNode *node, EggsNode *parent, EggsNode *before, EggsError *error) {
    EGGS_CHECK(node->scene == parent->scene, "a node moves only within its scene");
    for (const EggsNode *above = parent; above; above = above->parent) {
        if (above == node) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "a node cannot be moved into itself");
        }
    }
    if (eggs_node_link(node) || eggs_node_link(parent)) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "the nodes of a linked scene are arranged in its own file");
    }
    if (!eggs_node_check_name(node, parent, node->name, error) ||
        !eggs_node_check_room(parent, 0, eggs_node_height(node), error)) {
        return false;
    }
    if (before != node) {
        eggs_node_withdraw(node);
        eggs_node_detach(node);
        eggs_node_attach(node, parent, before);
        eggs_node_enrol(node);
    }
    return true;
}
