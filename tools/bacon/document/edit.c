/* Edits of the tree. */
#include "document/edit.h"

#include "content/kind.h"
#include "core/text.h"
#include "document/mirror.h"
#include "document/outline.h"
#include "scene/scene.h"

#include <ctype.h>

NodeList edit_targets(Document *document) {
    NodeList targets = selection_tops(document);
    int kept = 0;
    for (int i = 0; i < targets.count; i++) {
        if (!document_is_locked(document, targets.items[i])) {
            targets.items[kept++] = targets.items[i];
        }
    }
    targets.count = kept;
    return targets;
}

static bool check_some(const Document *document, const NodeList *nodes, EggsError *error) {
    const char *cause =
        document->selection.count ? "the selection is locked" : "nothing is selected";
    return nodes->count > 0 || eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "%s", cause);
}

/* "PointLightNode" becomes "point_light". */
static EggsNodeName name_for_type(const char *type) {
    EggsNodeName name = {""};
    size_t length = strlen(type);
    length -= length > strlen("Node") && eggs_text_ends_any_case(type, "Node") ? strlen("Node") : 0;
    for (size_t i = 0, size = 0; i < length && size + 2 < sizeof name.text; i++) {
        if (i > 0 && isupper((unsigned char)type[i]) && islower((unsigned char)type[i - 1])) {
            name.text[size++] = '_';
        }
        name.text[size++] = eggs_text_lower(type[i]);
    }
    return name;
}

static EggsNode *create(EggsNode *parent, const char *type, const char *name,
                        EggsTransform transform, EggsError *error) {
    EggsNode *node = eggs_node_add(parent, type, eggs_node_free_name(parent, name).text, error);
    if (node) {
        node->transform = transform;
    }
    return node;
}

static EggsNode *adopt_as_step(Document *document, EggsNode *node, const char *label) {
    if (node) {
        int mark = document_begin(document, label);
        document_adopt(document, node);
        selection_set(document, node);
        document_end(document, mark, true);
    }
    return node;
}

/* At that place in the world, but turned and scaled as its parent is. */
static EggsTransform placed_under(const EggsNode *parent, EggsTransform transform) {
    transform.position = transform_under(parent, eggs_mat4_from_transform(transform)).position;
    return transform;
}

EggsNode *edit_add(Document *document, EggsNode *parent, const char *type, EggsVec3 position,
                   EggsError *error) {
    static const EggsVec2 square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    EggsTransform transform = eggs_transform_identity();
    transform.position = position;
    EggsNode *node =
        create(parent, type, name_for_type(type).text, placed_under(parent, transform), error);
    Outline *outline = node ? node_outline(node) : NULL;
    for (int i = 0; outline && i < EGGS_COUNT(square); i++) {
        outline_insert(outline, i, square[i]);
    }
    return adopt_as_step(document, node, "Add");
}

/* Fails if the scene does not load, or if linking it would make a cycle. */
static bool try_link(const Document *document, const char *path, EggsError *error) {
    const Workspace *workspace = document->workspace;
    EggsScene *single = eggs_scene_create(workspace->types, document_path(document));
    eggs_node_set_text(eggs_node_add(eggs_scene_root(single), EGGS_SCENE_NODE, NULL, NULL), "Scene",
                       path, NULL);
    EggsLog *log = silent_log_create();
    EggsScene *expanded =
        eggs_scene_expand(single, workspace_content_folder(workspace), log, error);
    bool sound = expanded;
    eggs_scene_destroy(expanded);
    eggs_scene_destroy(single);
    eggs_log_destroy(log);
    return sound;
}

static bool fill(const Document *document, EggsNode *node, const char *path, EggsError *error) {
    const Workspace *workspace = document->workspace;
    if (eggs_node_is(node, "ObjectNode")) {
        EggsScene *scene = eggs_scene_load(workspace->types, path, workspace->log, error);
        bool copied = scene && eggs_node_copy(eggs_scene_root(scene), node, NULL, error);
        eggs_scene_destroy(scene);
        return copied;
    }
    bool link = eggs_node_is_link(node);
    EggsPath reference = workspace_reference(workspace, path, document_path(document));
    return (!link || try_link(document, path, error)) &&
           eggs_node_set_text(node, link ? "Scene" : "Model", reference.text, error);
}

EggsNode *edit_place_file(Document *document, EggsNode *parent, const char *path, bool as_copy,
                          EggsTransform transform, EggsError *error) {
    const char *kind = eggs_asset_kind_of(path);
    bool scene = eggs_text_ends_any_case(path, ".xml") || eggs_text_ends_any_case(path, ".scene");
    if (kind ? strcmp(kind, "model") != 0 : !scene) {
        eggs_error_set(error, EGGS_ERROR_VALUE, path, 0, "only models and scenes can be placed");
        return NULL;
    }
    const char *scene_type = as_copy ? "ObjectNode" : EGGS_SCENE_NODE;
    EggsNode *node = create(parent, kind ? "ModelNode" : scene_type, eggs_path_stem(path).text,
                            placed_under(parent, transform), error);
    if (node && !fill(document, node, path, error)) {
        eggs_node_remove(node);
        return NULL;
    }
    return adopt_as_step(document, node, "Place");
}

bool edit_delete(Document *document, EggsError *error) {
    NodeList nodes = edit_targets(document);
    bool any = check_some(document, &nodes, error);
    int mark = document_begin(document, "Delete");
    selection_clear(document);
    for (int i = 0; i < nodes.count; i++) {
        document_remove(document, nodes.items[i]);
    }
    EGGS_ARRAY_FREE(&nodes);
    return document_end(document, mark, any);
}

bool edit_duplicate(Document *document, EggsError *error) {
    NodeList nodes = selection_tops(document);
    bool done = check_some(document, &nodes, error);
    int mark = document_begin(document, "Duplicate");
    selection_clear(document);
    for (int i = 0; i < nodes.count && done; i++) {
        const EggsNode *node = nodes.items[i];
        EggsNode *copy = eggs_node_copy(node, node->parent, node->next, error);
        done = copy;
        if (copy) {
            document_adopt(document, copy);
            selection_add(document, copy);
        }
    }
    EGGS_ARRAY_FREE(&nodes);
    return document_end(document, mark, done);
}

static bool same_matrix(EggsMat4 a, EggsMat4 b) {
    bool same = true;
    for (int i = 0; i < EGGS_COUNT(a.m); i++) {
        same = same && a.m[i] == b.m[i];
    }
    return same;
}

static bool reparent_one(Document *document, EggsNode *node, EggsNode *parent, EggsNode *before,
                         EggsError *error) {
    bool same_space = same_matrix(eggs_node_matrix(node->parent), eggs_node_matrix(parent));
    EggsMat4 world = eggs_node_matrix(node);
    return document_move(document, node, parent, before, error) &&
           (same_space ||
            document_set_transform(document, node, transform_under(parent, world), error));
}

static bool reparent_all(Document *document, const NodeList *nodes, EggsNode *parent,
                         EggsNode *before, EggsError *error) {
    while (selection_has(document, before)) {
        before = before->next;
    }
    bool done = check_some(document, nodes, error);
    for (int i = 0; i < nodes->count && done; i++) {
        done = reparent_one(document, nodes->items[i], parent, before, error);
    }
    document_marks(document, parent)->expanded = true;
    return done;
}

bool edit_reparent(Document *document, EggsNode *parent, EggsNode *before, EggsError *error) {
    NodeList nodes = edit_targets(document);
    int mark = document_begin(document, "Move in the Tree");
    bool done = reparent_all(document, &nodes, parent, before, error);
    EGGS_ARRAY_FREE(&nodes);
    return document_end(document, mark, done);
}

bool edit_group(Document *document, EggsError *error) {
    NodeList nodes = edit_targets(document);
    int mark = document_begin(document, "Group");
    EggsNode *group = NULL;
    if (check_some(document, &nodes, error)) {
        EggsTransform transform = eggs_transform_identity();
        transform.position = nodes.items[0]->transform.position;
        group = create(nodes.items[0]->parent, "ObjectNode", "group", transform, error);
    }
    bool done =
        adopt_as_step(document, group, "") && reparent_all(document, &nodes, group, NULL, error);
    EGGS_ARRAY_FREE(&nodes);
    return document_end(document, mark, done);
}

EggsScene *edit_copy(Document *document) {
    NodeList nodes = selection_tops(document);
    EggsScene *clipboard =
        nodes.count ? eggs_scene_create(document->workspace->types, document_path(document)) : NULL;
    for (int i = 0; i < nodes.count; i++) {
        const EggsNode *node = nodes.items[i];
        EggsNode *copy = eggs_node_copy(node, eggs_scene_root(clipboard), NULL, NULL);
        if (copy && !same_matrix(eggs_node_matrix(node->parent), eggs_mat4_identity())) {
            copy->transform = transform_under(copy->parent, eggs_node_matrix(node));
        }
    }
    EGGS_ARRAY_FREE(&nodes);
    return clipboard;
}

bool edit_paste(Document *document, const EggsScene *clipboard, EggsError *error) {
    EggsNode *root = document_root(document);
    const EggsNode *last = root->last_child;
    if (!eggs_node_copy(eggs_scene_root(clipboard), root, NULL, error)) {
        return false;
    }
    int mark = document_begin(document, "Paste");
    selection_clear(document);
    for (EggsNode *node = last ? last->next : root->first_child; node; node = node->next) {
        document_adopt(document, node);
        selection_add(document, node);
    }
    return document_end(document, mark, true);
}
