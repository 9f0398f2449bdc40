#include "document/mirror.h"

#include "document/outline.h"
#include "stage/editing.h"

/* How far an icon counts as reaching, in metres. */
static const float icon_reach = 0.5f;

static MirrorItem *item_of(Mirror *mirror, const EggsNode *node) {
    EGGS_ARRAY_RESERVE(&mirror->items, node->index + 1);
    return &mirror->items.items[node->index];
}

EggsActor mirror_actor(const Mirror *mirror, const EggsNode *node) {
    return mirror->items.items[node->index].actor;
}

EggsMat4 mirror_matrix(const Mirror *mirror, const EggsNode *node) {
    return eggs_actor_matrix(mirror->stage, mirror_actor(mirror, node));
}

EggsBox3 mirror_box(const Mirror *mirror, const EggsNode *node) {
    return mirror->items.items[node->index].box;
}

/* A light's bounds are how far it shines, which is nothing to click on. */
static EggsBox3 own_box(const Mirror *mirror, const EggsNode *node, EggsActor actor) {
    const Outline *outline = node_outline(node);
    bool solid = outline || !node->type->icon || node->type->model_property;
    EggsBox3 box = solid ? eggs_actor_bounds(mirror->stage, actor) : eggs_box3_empty();
    for (int i = 0; outline && i < outline->count; i++) {
        box = eggs_box3_add_point(box, eggs_vec3_from_plane(outline->items[i], 0));
    }
    return box;
}

static EggsBox3 add_borrowed(Mirror *mirror, const EggsNode *holder, EggsActor parent);

/* Stages one node with its stand-ins, and gives the box around them in its own space. */
static EggsActor add_actor(Mirror *mirror, const EggsNode *node, EggsActor parent, EggsBox3 *box) {
    EggsActor actor = eggs_actor_add(mirror->stage, node, parent, NULL);
    *box = own_box(mirror, node, actor);
    *box = eggs_box3_union(*box, add_borrowed(mirror, mirror_stand_ins(mirror, node), actor));
    return actor;
}

static EggsBox3 add_borrowed(Mirror *mirror, const EggsNode *holder, EggsActor parent) {
    EggsBox3 all = eggs_box3_empty();
    for (const EggsNode *node = holder ? holder->first_child : NULL; node; node = node->next) {
        EggsBox3 box;
        EggsActor actor = add_actor(mirror, node, parent, &box);
        box = eggs_box3_union(box, add_borrowed(mirror, node, actor));
        box = eggs_box3_transform(box, eggs_mat4_from_transform(node->transform));
        all = eggs_box3_union(all, box);
    }
    return all;
}

static EggsBox3 world_box(const Mirror *mirror, const EggsNode *node) {
    EggsMat4 matrix = mirror_matrix(mirror, node);
    EggsBox3 box = mirror_box(mirror, node);
    if (!eggs_box3_is_empty(box)) {
        return eggs_box3_transform(box, matrix);
    }
    return eggs_box3_expand(eggs_box3_add_point(box, eggs_mat4_position(matrix)), icon_reach);
}

void mirror_add(Mirror *mirror, const EggsNode *top) {
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        MirrorItem *item = item_of(mirror, node);
        item->actor = add_actor(mirror, node, mirror_actor(mirror, node->parent), &item->box);
        item->item =
            eggs_octree_add(mirror->octree, world_box(mirror, node), (uint32_t)node->index);
        bool hidden = document_marks(mirror->document, node)->hidden;
        eggs_actor_set_hidden(mirror->stage, item->actor, hidden);
    }
}

void mirror_remove(Mirror *mirror, const EggsNode *top) {
    EGGS_ARRAY_PUSH(&mirror->leaving, mirror_actor(mirror, top));
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        MirrorItem *item = item_of(mirror, node);
        eggs_octree_remove(mirror->octree, item->item);
        *item = (MirrorItem){.box = eggs_box3_empty()};
    }
}

void mirror_sweep(Mirror *mirror) {
    for (int i = 0; i < mirror->leaving.count; i++) {
        eggs_actor_destroy(mirror->stage, mirror->leaving.items[i]);
    }
    mirror->leaving.count = 0;
}

void mirror_move(Mirror *mirror, const EggsNode *top) {
    eggs_actor_take_transform(mirror->stage, mirror_actor(mirror, top));
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        eggs_octree_move(mirror->octree, item_of(mirror, node)->item, world_box(mirror, node));
    }
}

void mirror_refresh(Mirror *mirror, const EggsNode *node) {
    if (!node->type->hooks) {
        /* It may need other stand-ins. */
        mirror_remove(mirror, node);
        mirror_add(mirror, node);
        mirror_sweep(mirror);
        return;
    }
    MirrorItem *item = item_of(mirror, node);
    eggs_actor_take_properties(mirror->stage, item->actor);
    item->box = own_box(mirror, node, item->actor);
    eggs_octree_move(mirror->octree, item->item, world_box(mirror, node));
}

Mirror *mirror_create(Document *document) {
    Mirror *mirror = EGGS_NEW(Mirror, 1);
    mirror->document = document;
    mirror->log = silent_log_create();
    mirror->octree = eggs_octree_create();
    EggsStageDesc stage = eggs_stage_defaults();
    stage.content = document->workspace->content;
    stage.types = document->workspace->types;
    stage.log = mirror->log;
    stage.lenient = true;
    mirror->stage = eggs_stage_create(&stage);

    const EggsNode *root = document_root(document);
    EggsActor actor = eggs_actor_add(mirror->stage, root, (EggsActor){0}, &document->tileset);
    *item_of(mirror, root) = (MirrorItem){actor, .box = eggs_box3_empty()};
    add_borrowed(mirror, document->tileset_path.text[0] ? mirror_tileset_nodes(mirror) : NULL,
                 actor);
    for (const EggsNode *node = root->first_child; node; node = node->next) {
        mirror_add(mirror, node);
    }
    return mirror;
}

void mirror_destroy(Mirror *mirror) {
    if (!mirror) {
        return;
    }
    eggs_stage_destroy(mirror->stage);
    mirror_free_stand_ins(mirror);
    eggs_octree_destroy(mirror->octree);
    eggs_log_destroy(mirror->log);
    EGGS_ARRAY_FREE(&mirror->items);
    EGGS_ARRAY_FREE(&mirror->leaving);
    EGGS_ARRAY_FREE(&mirror->found);
    eggs_free(mirror);
}

bool mirror_had_trouble(const Mirror *mirror) {
    return eggs_log_count(mirror->log, EGGS_LOG_ERROR) > 0 ||
           eggs_log_count(mirror->log, EGGS_LOG_WARNING) > 0;
}

EggsBox3 mirror_bounds(const Mirror *mirror, const EggsNode *top) {
    EggsBox3 box = eggs_box3_empty();
    for (const EggsNode *node = top; node; node = eggs_node_walk(node, top)) {
        box = node->parent ? eggs_box3_union(box, world_box(mirror, node)) : box;
    }
    return box;
}

void mirror_find(Mirror *mirror, const EggsFrustum *frustum, NodeList *nodes) {
    EGGS_ARRAY_RESERVE(&mirror->found, eggs_octree_count(mirror->octree));
    int count = eggs_octree_in_frustum(mirror->octree, frustum, mirror->found.items,
                                       mirror->found.capacity);
    for (int i = 0; i < count; i++) {
        EggsNode *node = eggs_scene_node(mirror->document->scene, (int)mirror->found.items[i]);
        if (!document_is_hidden(mirror->document, node)) {
            EGGS_ARRAY_PUSH(nodes, node);
        }
    }
}
