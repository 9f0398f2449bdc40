/* The life of scenes and nodes, and walking the tree. */
#include "scene/scene.h"

#include "core/check.h"
#include "core/text.h"

static const EggsProperty node_properties[] = {
    {EGGS_PROPERTY(EggsNode, name, TEXT), "Name", "", "Unique among its siblings."},
    {EGGS_PROPERTY(EggsNode, id, TEXT), "Id", "",
     "Unique in its file. References that use it survive renaming."},
    {EGGS_PROPERTY(EggsNode, tags, TEXT), "Tags", "",
     "Words, between spaces, by which a game finds it."},
    {EGGS_PROPERTY(EggsNode, transform.position, VEC3), "Position", "0 0 0",
     "In metres, in its parent's space."},
    {EGGS_PROPERTY(EggsNode, transform.rotation, ROTATION), "Rotation", "",
     "Degrees about X, Y and Z, or a quaternion."},
    {EGGS_PROPERTY(EggsNode, transform.scale, VEC3), "Scale", "1 1 1", "Along its own axes."},
};

const EggsTable eggs_node_table = {EGGS_TABLE(EggsNode, node_properties)};

static const EggsNodeType *stand_in(EggsScene *scene, const char *name) {
    int index = eggs_map_get_text(&scene->stand_in_names, name);
    if (index != EGGS_MAP_ABSENT) {
        return scene->stand_ins.items[index];
    }
    EggsNodeType *type = EGGS_ARENA_NEW(scene->arena, EggsNodeType, 1);
    *type = eggs_node_type_defaults();
    type->name = eggs_arena_copy_text(scene->arena, name);
    type->table = &eggs_empty_table;
    eggs_map_set_text(&scene->stand_in_names, name, scene->stand_ins.count);
    EGGS_ARRAY_PUSH(&scene->stand_ins, type);
    return type;
}

/* The node's data follows it in one block. */
static EggsNode *allocate(EggsScene *scene, const EggsNodeType *type) {
    size_t alignment = _Alignof(max_align_t);
    size_t head = (sizeof(EggsNodeState) + alignment - 1) / alignment * alignment;
    char *block = eggs_alloc(1, head + type->table->size);
    EggsNode *node = (void *)block;
    node->type = type;
    node->data = block + head;
    node->scene = scene;
    node->file = scene->path;
    if (scene->unused.count > 0) {
        node->index = scene->unused.items[--scene->unused.count];
        scene->nodes.items[node->index] = node;
    } else {
        node->index = scene->nodes.count;
        EGGS_ARRAY_PUSH(&scene->nodes, node);
    }
    return node;
}

static void free_node(EggsNode *node) {
    eggs_record_free(node->type->table, node->data);
    eggs_record_free(&eggs_node_table, node);
    eggs_xml_release(eggs_node_state(node)->document);
    eggs_free(node);
}

EggsScene *eggs_scene_create(const EggsNodeTypes *types, const char *path) {
    EggsScene *scene = EGGS_NEW(EggsScene, 1);
    scene->types = types;
    scene->arena = eggs_arena_create();
    scene->path = eggs_arena_copy_text(scene->arena, path ? path : "");
    eggs_record_init(&eggs_node_table, allocate(scene, stand_in(scene, "Scene")));
    return scene;
}

void eggs_scene_destroy(EggsScene *scene) {
    if (!scene) {
        return;
    }
    for (int i = 0; i < scene->nodes.count; i++) {
        if (scene->nodes.items[i]) {
            free_node(scene->nodes.items[i]);
        }
    }
    EGGS_ARRAY_FREE(&scene->nodes);
    EGGS_ARRAY_FREE(&scene->unused);
    EGGS_ARRAY_FREE(&scene->stand_ins);
    EGGS_ARRAY_FREE(&scene->linked_files);
    eggs_map_free(&scene->names);
    eggs_map_free(&scene->ids);
    eggs_map_free(&scene->numbers);
    eggs_map_free(&scene->stand_in_names);
    eggs_arena_destroy(scene->arena);
    eggs_free(scene);
}

EggsNode *eggs_scene_root(const EggsScene *scene) {
    return scene->nodes.items[0];
}

const char *eggs_scene_path(const EggsScene *scene) {
    return scene->path;
}

int eggs_scene_count(const EggsScene *scene) {
    return scene->nodes.count - scene->unused.count - 1;
}

int eggs_scene_index_limit(const EggsScene *scene) {
    return scene->nodes.count;
}

EggsNode *eggs_scene_node(const EggsScene *scene, int index) {
    return index >= 0 && index < scene->nodes.count ? scene->nodes.items[index] : NULL;
}

void eggs_node_attach(EggsNode *node, EggsNode *parent, EggsNode *before) {
    EGGS_CHECK(!before || before->parent == parent, "`before` is not a child of `parent`");
    node->parent = parent;
    node->next = before;
    node->previous = before ? before->previous : parent->last_child;
    *(node->previous ? &node->previous->next : &parent->first_child) = node;
    *(before ? &before->previous : &parent->last_child) = node;
}

void eggs_node_detach(EggsNode *node) {
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
}

EggsNode *eggs_node_create(EggsNode *parent, EggsNode *before, const EggsNodeType *type,
                           bool known) {
    EggsNode *node = allocate(parent->scene, known ? type : stand_in(parent->scene, type->name));
    eggs_node_state(node)->known = known;
    eggs_node_attach(node, parent, before);
    return node;
}

EggsNode *eggs_node_clone(const EggsNode *original, EggsNode *parent, EggsNode *before) {
    const EggsNodeState *from = eggs_node_state(original);
    EggsNode *node = eggs_node_create(parent, before, original->type, from->known);
    EggsNodeState *state = eggs_node_state(node);
    eggs_record_copy(&eggs_node_table, node, original);
    eggs_record_copy(node->type->table, node->data, original->data);
    node->line = original->line;
    state->unnamed = from->unnamed;
    state->verbatim = from->verbatim;
    state->document = eggs_xml_keep(from->document);
    state->source = from->source;
    state->lead = from->lead;
    state->tail = from->tail;
    return node;
}

void eggs_node_remove(EggsNode *node) {
    EGGS_CHECK(node->parent, "the root cannot be removed");
    for (EggsNode *child = node->first_child; child;) {
        EggsNode *next = child->next;
        eggs_node_remove(child);
        child = next;
    }
    eggs_node_withdraw(node);
    eggs_node_detach(node);
    node->scene->nodes.items[node->index] = NULL;
    EGGS_ARRAY_PUSH(&node->scene->unused, node->index);
    free_node(node);
}

EggsNode *eggs_node_walk(const EggsNode *node, const EggsNode *top) {
    if (node->first_child) {
        return node->first_child;
    }
    while (node && node != top && !node->next) {
        node = node->parent;
    }
    return node && node != top ? node->next : NULL;
}

EggsNode *eggs_node_next_tagged(const EggsNode *node, const EggsNode *top, const char *tag) {
    EggsNode *next = eggs_node_walk(node, top);
    while (next && !eggs_node_has_tag(next, tag)) {
        next = eggs_node_walk(next, top);
    }
    return next;
}

EggsNode *eggs_node_next_of_type(const EggsNode *node, const EggsNode *top, const char *type) {
    EggsNode *next = eggs_node_walk(node, top);
    while (next && !eggs_node_is(next, type)) {
        next = eggs_node_walk(next, top);
    }
    return next;
}

bool eggs_node_has_tag(const EggsNode *node, const char *tag) {
    static const char separators[] = " ,;\t\r\n";
    size_t wanted = strlen(tag);
    const char *word = node->tags + strspn(node->tags, separators);
    while (*word) {
        size_t length = strcspn(word, separators);
        if (length == wanted && memcmp(word, tag, length) == 0) {
            return true;
        }
        word += length + strspn(word + length, separators);
    }
    return false;
}

bool eggs_node_is(const EggsNode *node, const char *type) {
    return eggs_node_known(node) && eggs_text_equal_any_case(node->type->name, type);
}

bool eggs_node_known(const EggsNode *node) {
    return eggs_node_state(node)->known;
}

EggsNode *eggs_node_link(const EggsNode *node) {
    return eggs_node_state(node)->link;
}

EggsNode *eggs_node_scope(const EggsNode *node) {
    return eggs_node_link(node) ? eggs_node_link(node) : eggs_scene_root(node->scene);
}

int eggs_node_depth(const EggsNode *node) {
    int depth = 0;
    for (; node->parent; node = node->parent) {
        depth++;
    }
    return depth;
}

EggsMat4 eggs_node_matrix(const EggsNode *node) {
    EggsMat4 local = eggs_mat4_from_transform(node->transform);
    return node->parent ? eggs_mat4_multiply(eggs_node_matrix(node->parent), local) : local;
}

int eggs_node_line_of(const EggsNode *node, const char *property) {
    const EggsXmlAttribute *attribute = eggs_xml_attribute(eggs_node_state(node)->source, property);
    return attribute ? attribute->line : node->line;
}
