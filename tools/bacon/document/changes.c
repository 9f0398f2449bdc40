/* The three things that can change in a scene: a node's contents, its place, and the whole. */
#include "core/text.h"
#include "document/mirror.h"
#include "scene/scene.h"
#include "scene/tooling.h"

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) held = (a);                                                                  \
        (a) = (b);                                                                                 \
        (b) = held;                                                                                \
    } while (0)

typedef struct Contents {
    EggsNode *node;
    const EggsTable *table;
    EggsNode other; /* a record of eggs_node_table, with `file` and `data` */
    bool unnamed;
} Contents;

typedef struct Place {
    EggsNode *node;
    EggsNode *parent; /* NULL: out of the tree */
    EggsNode *before;
} Place;

/* What comes back from the history may date from before a Save As. */
static void follow_path(const Document *document, EggsNode *node) {
    if (strcmp(node->file, document_path(document)) != 0) {
        eggs_node_rebase(node, node->file, document_path(document));
        node->file = document_path(document);
    }
}

static void swap_members(EggsNode *node, Contents *contents) {
    SWAP(node->name, contents->other.name);
    SWAP(node->id, contents->other.id);
    SWAP(node->tags, contents->other.tags);
    SWAP(node->transform, contents->other.transform);
    SWAP(node->file, contents->other.file);
    SWAP(eggs_node_state(node)->unnamed, contents->unnamed);
    char *mine = node->data;
    char *others = contents->other.data;
    for (size_t i = 0; i < contents->table->size; i++) {
        SWAP(mine[i], others[i]);
    }
}

static void swap_contents(Document *document, void *data) {
    Contents *contents = data;
    EggsNode *node = contents->node;
    if (!node->parent) {
        swap_members(node, contents);
        return;
    }
    eggs_node_withdraw(node);
    swap_members(node, contents);
    eggs_node_enrol(node);
    follow_path(document, node);
    document->tree_revision += strcmp(node->name, contents->other.name) != 0;
    mirror_move(document->mirror, node);
    if (!eggs_record_equal(contents->table, node->data, contents->other.data)) {
        mirror_refresh(document->mirror, node);
    }
}

static void destroy_contents(void *data) {
    Contents *contents = data;
    eggs_record_free(contents->table, contents->other.data);
    eggs_record_free(&eggs_node_table, &contents->other);
    eggs_free(contents->other.data);
    eggs_free(contents);
}

static bool same_contents(const void *data) {
    const Contents *contents = data;
    return contents->unnamed == eggs_node_state(contents->node)->unnamed &&
           eggs_record_equal(&eggs_node_table, contents->node, &contents->other) &&
           eggs_record_equal(contents->table, contents->node->data, contents->other.data);
}

static void record_contents(Document *document, EggsNode *node) {
    Contents *contents = EGGS_NEW(Contents, 1);
    contents->node = node;
    contents->table = node->type->table;
    contents->unnamed = eggs_node_state(node)->unnamed;
    contents->other.file = node->file;
    contents->other.data = eggs_alloc(1, contents->table->size + 1);
    eggs_record_copy(&eggs_node_table, &contents->other, node);
    eggs_record_copy(contents->table, contents->other.data, node->data);
    document_record(document, (Change){contents, swap_contents, destroy_contents, same_contents});
}

void document_touch(Document *document, EggsNode *node) {
    NodeMarks *marks = document_marks(document, node);
    if (marks->touched_in != document->touches) {
        marks->touched_in = document->touches;
        record_contents(document, node);
    }
}

void document_changed(Document *document, EggsNode *node) {
    mirror_refresh(document->mirror, node);
    document->revision++;
}

bool document_set_text(Document *document, EggsNode *node, const char *name, const char *text,
                       EggsError *error) {
    /* Names and Ids are undone in strict order, or two nodes could hold one for a moment. */
    if (eggs_text_equal_any_case(name, "Name") || eggs_text_equal_any_case(name, "Id")) {
        record_contents(document, node);
        document->tree_revision++;
        return eggs_node_set_text(node, name, text, error);
    }
    document_touch(document, node);
    if (!eggs_node_set_text(node, name, text, error)) {
        return false;
    }
    if (eggs_table_find(&eggs_node_table, name)) {
        mirror_move(document->mirror, node);
    } else {
        document_changed(document, node);
    }
    return true;
}

bool document_set_transform(Document *document, EggsNode *node, EggsTransform transform,
                            EggsError *error) {
    EggsMat4 matrix = eggs_mat4_from_transform(transform);
    for (int i = 0; i < EGGS_COUNT(matrix.m); i++) {
        if (!isfinite(matrix.m[i])) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0, "that is too far or too large");
        }
    }
    if (eggs_node_state(node)->verbatim) {
        return eggs_error_set(error, EGGS_ERROR_UNSUPPORTED, NULL, 0,
                              "<%s> is not understood, so it is kept as it is", node->type->name);
    }
    document_touch(document, node);
    node->transform = transform;
    mirror_move(document->mirror, node);
    document->revision++;
    return true;
}

static void take_out(Document *document, EggsNode *top) {
    mirror_remove(document->mirror, top);
    for (EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        eggs_node_withdraw(node);
    }
    eggs_node_detach(top);
    top->parent = NULL;
    top->previous = NULL;
    top->next = NULL;
}

static void put_in(Document *document, EggsNode *top, EggsNode *parent, EggsNode *before) {
    eggs_node_attach(top, parent, before);
    for (EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        eggs_node_enrol(node);
        follow_path(document, node);
    }
    mirror_add(document->mirror, top);
}

static void swap_place(Document *document, void *data) {
    Place *place = data;
    Place old = {place->node, place->node->parent, place->node->next};
    if (old.parent) {
        take_out(document, place->node);
    }
    if (place->parent) {
        put_in(document, place->node, place->parent, place->before);
    }
    *place = old;
    document->tree_revision++;
}

static Place *record_place(Document *document, Place place) {
    Place *kept = eggs_copy(&place, 1, sizeof place);
    document_record(document, (Change){kept, swap_place, eggs_free});
    return kept;
}

void document_adopt(Document *document, EggsNode *node) {
    record_place(document, (Place){node});
    mirror_add(document->mirror, node);
    document->tree_revision++;
}

void document_remove(Document *document, EggsNode *node) {
    swap_place(document, record_place(document, (Place){node}));
}

bool document_move(Document *document, EggsNode *node, EggsNode *parent, EggsNode *before,
                   EggsError *error) {
    for (const EggsNode *above = parent; above; above = above->parent) {
        if (above == node) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "a node cannot be moved into itself");
        }
    }
    if (!eggs_node_check_room(parent, 0, eggs_node_height(node), error)) {
        return false;
    }
    if (node->parent == parent && (before == node || before == node->next)) {
        return true;
    }
    document_remove(document, node);
    record_contents(document, node);
    eggs_record_assign_text(&node->name, eggs_node_free_name(parent, node->name).text);
    swap_place(document, record_place(document, (Place){node, parent, before}));
    return true;
}

/* Nodes of the same name stay selected, hidden, locked and expanded. */
static void carry_marks(Document *document, const NodeMarks *old_marks, const EggsNode *old_parent,
                        const EggsNode *parent) {
    for (const EggsNode *old = old_parent->first_child; old; old = old->next) {
        EggsNode *node = eggs_node_find(parent, old->name);
        if (node) {
            NodeMarks marks = old_marks[old->index];
            *document_marks(document, node) =
                (NodeMarks){false, marks.hidden, marks.locked, marks.expanded};
            if (marks.selected) {
                selection_add(document, node);
            }
            carry_marks(document, old_marks, old, node);
        }
    }
}

static void swap_scene(Document *document, void *data) {
    EggsScene **other = data;
    if (strcmp(eggs_scene_path(*other), document_path(document)) != 0) {
        eggs_scene_set_path(*other, document_path(document));
    }
    EGGS_ARRAY_RESERVE(&document->marks, eggs_scene_index_limit(document->scene));
    NodeMarks *old_marks = document->marks.items;
    memset(&document->marks, 0, sizeof document->marks);
    document->selection.count = 0;
    SWAP(document->scene, *other);
    carry_marks(document, old_marks, eggs_scene_root(*other), document_root(document));
    eggs_free(old_marks);
    document_restage(document);
    document->tree_revision++;
    document->selection_revision++;
}

static void destroy_scene(void *data) {
    eggs_scene_destroy(*(EggsScene **)data);
    eggs_free(data);
}

void document_replace(Document *document, EggsScene *scene) {
    EggsScene **other = eggs_copy(&scene, 1, sizeof scene);
    document_record(document, (Change){other, swap_scene, destroy_scene});
    swap_scene(document, other);
}
