/* Names and Ids: keeping them unique, and finding nodes by them in constant time. */
#include "scene/scene.h"

#include "core/text.h"

#include <stdio.h>

/* So many numbers are tried from the start before going on from the last one that was used. */
enum { LOW_NUMBERS = 16, NUMBER_BYTES = 12 };

typedef struct Key {
    char bytes[sizeof(int) + EGGS_NODE_NAME_MAX];
    size_t size;
} Key;

static void make_key(Key *key, const EggsNode *owner, const char *name, size_t length) {
    memcpy(key->bytes, &owner->index, sizeof(int));
    memcpy(key->bytes + sizeof(int), name, length);
    key->size = sizeof(int) + length;
}

static EggsNode *look_up(const EggsMap *map, const EggsNode *owner, const char *name,
                         size_t length) {
    if (length > EGGS_NODE_NAME_MAX) {
        return NULL;
    }
    Key key;
    make_key(&key, owner, name, length);
    return eggs_scene_node(owner->scene, eggs_map_get(map, key.bytes, key.size));
}

EggsNode *eggs_node_child(const EggsNode *parent, const char *name, size_t length) {
    return look_up(&parent->scene->names, parent, name, length);
}

EggsNode *eggs_node_with_id(const EggsNode *scope, const char *id, size_t length) {
    return look_up(&scope->scene->ids, scope, id, length);
}

void eggs_node_enrol(EggsNode *node) {
    Key key;
    make_key(&key, node->parent, node->name, strlen(node->name));
    eggs_map_set(&node->scene->names, key.bytes, key.size, node->index);
    if (node->id[0]) {
        make_key(&key, eggs_node_scope(node), node->id, strlen(node->id));
        eggs_map_set(&node->scene->ids, key.bytes, key.size, node->index);
    }
}

void eggs_node_withdraw(EggsNode *node) {
    Key key;
    make_key(&key, node->parent, node->name, strlen(node->name));
    eggs_map_remove(&node->scene->names, key.bytes, key.size);
    if (node->id[0]) {
        make_key(&key, eggs_node_scope(node), node->id, strlen(node->id));
        eggs_map_remove(&node->scene->ids, key.bytes, key.size);
    }
}

static EggsNodeName free_in(const EggsMap *map, const EggsNode *owner, const char *wanted) {
    EggsNodeName name;
    if (eggs_text_copy(name.text, sizeof name.text, wanted) &&
        !look_up(map, owner, wanted, strlen(wanted))) {
        return name;
    }
    eggs_text_copy(name.text, sizeof name.text - NUMBER_BYTES, wanted);
    size_t stem = strlen(name.text);
    while (stem > 0 && name.text[stem - 1] >= '0' && name.text[stem - 1] <= '9') {
        stem--;
    }
    Key key;
    make_key(&key, owner, name.text, stem);
    EggsMap *numbers = &owner->scene->numbers;
    int last = eggs_map_get(numbers, key.bytes, key.size);
    for (int number = 2;; number = number == LOW_NUMBERS && last > number ? last : number + 1) {
        (void)snprintf(name.text + stem, NUMBER_BYTES, "%d", number);
        if (!look_up(map, owner, name.text, strlen(name.text))) {
            if (number > LOW_NUMBERS) {
                eggs_map_set(numbers, key.bytes, key.size, number);
            }
            return name;
        }
    }
}

EggsNodeName eggs_node_free_name(const EggsNode *parent, const char *wanted) {
    return free_in(&parent->scene->names, parent, wanted);
}

EggsNodeName eggs_node_free_id(const EggsNode *scope, const char *wanted) {
    return free_in(&scope->scene->ids, scope, wanted);
}

static bool check_spelling(const char *what, const char *name, EggsError *error) {
    if (strlen(name) > EGGS_NODE_NAME_MAX) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "the %s is past the limit of %d bytes", what, EGGS_NODE_NAME_MAX);
    }
    if (!name[0] || strchr(name, '/') || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "\"%s\" cannot be a node's %s, which is a step of a path: not empty, "
                              "not \".\" or \"..\", and without '/'",
                              name, what);
    }
    return true;
}

static bool refuse_taken(const char *what, const char *name, const char *among,
                         const EggsNode *holder, EggsError *error) {
    if (holder->line > 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "duplicate %s \"%s\": the %s on line %d has it, and it must be "
                              "unique %s",
                              what, name, holder->type->name, holder->line, among);
    }
    return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                          "duplicate %s \"%s\": it must be unique %s", what, name, among);
}

bool eggs_node_check_name(const EggsNode *node, const EggsNode *parent, const char *name,
                          EggsError *error) {
    const EggsNode *holder = eggs_node_child(parent, name, strlen(name));
    return check_spelling("Name", name, error) &&
           (!holder || holder == node ||
            refuse_taken("Name", name, "among siblings", holder, error));
}

bool eggs_node_check_id(const EggsNode *node, const char *id, EggsError *error) {
    if (!id[0]) {
        return true;
    }
    const EggsNode *holder = eggs_node_with_id(eggs_node_scope(node), id, strlen(id));
    return check_spelling("Id", id, error) &&
           (!holder || holder == node || refuse_taken("Id", id, "in its file", holder, error));
}

const char *eggs_node_ensure_id(EggsNode *node) {
    if (node->parent && !node->id[0] && !eggs_node_state(node)->verbatim) {
        /* Not its name: that would capture the paths that start with the same word. */
        eggs_record_assign_text(&node->id, eggs_node_free_id(eggs_node_scope(node), "id1").text);
        eggs_node_enrol(node);
    }
    return node->id;
}
