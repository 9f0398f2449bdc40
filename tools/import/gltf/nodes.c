/* Nodes and skins. Every node is kept, since a joint may lie outside the default scene, but only
 * that scene's meshes are drawn. */
#include "gltf/gltf.h"

typedef struct Tree {
    int *parents; /* in the file; -1 for a root */
    bool *animated;
    EGGS_ARRAY(int) order; /* parents first, and the default scene's before the rest */
    int drawn_count;
} Tree;

static json_t *node_at(const EggsGltf *gltf, int index) {
    return json_array_get(json_object_get(gltf->root, "nodes"), (size_t)index);
}

static bool find_parents(EggsGltf *gltf, Tree *tree) {
    int count = eggs_gltf_count(gltf, "nodes");
    memset(tree->parents, -1, (size_t)count * sizeof *tree->parents);
    for (int node = 0; node < count; node++) {
        const json_t *children = json_object_get(node_at(gltf, node), "children");
        for (size_t i = 0; i < json_array_size(children); i++) {
            int child = 0;
            if (!eggs_gltf_item(gltf, "nodes", json_array_get(children, i), &child)) {
                return false;
            }
            if (tree->parents[child] >= 0) {
                return eggs_gltf_fail(gltf, "nodes[%d] has two parents, or is in a cycle", child);
            }
            tree->parents[child] = node;
        }
    }
    return true;
}

static void find_animated(const EggsGltf *gltf, Tree *tree) {
    const json_t *animations = json_object_get(gltf->root, "animations");
    for (size_t i = 0; i < json_array_size(animations); i++) {
        const json_t *channels = json_object_get(json_array_get(animations, i), "channels");
        for (size_t j = 0; j < json_array_size(channels); j++) {
            const json_t *target = json_object_get(json_array_get(channels, j), "target");
            size_t node = eggs_gltf_size(target, "node", INT32_MAX);
            if (node < (size_t)eggs_gltf_count(gltf, "nodes")) {
                tree->animated[node] = true;
            }
        }
    }
}

static int add_node(EggsGltf *gltf, const Tree *tree, int index) {
    const json_t *node = node_at(gltf, index);
    const char *name = eggs_gltf_text(node, "name", "");
    int above = tree->parents[index];
    int parent = above >= 0 && gltf->nodes[above] > 0 ? gltf->nodes[above] - 1 : EGGS_DRAFT_ROOT;
    if (json_array_size(json_object_get(node, "matrix")) == 16) {
        EggsMat4 matrix = eggs_mat4_identity();
        eggs_gltf_numbers(node, "matrix", matrix.m, 16);
        return eggs_draft_add_matrix_node(gltf->draft, name, parent, matrix, tree->animated[index]);
    }
    float position[3] = {0, 0, 0};
    float rotation[4] = {0, 0, 0, 1};
    float scale[3] = {1, 1, 1};
    eggs_gltf_numbers(node, "translation", position, 3);
    eggs_gltf_numbers(node, "rotation", rotation, 4);
    eggs_gltf_numbers(node, "scale", scale, 3);
    const EggsTransform rest = {
        {position[0], position[1], position[2]},
        eggs_quat_normalize((EggsQuat){rotation[0], rotation[1], rotation[2], rotation[3]}),
        {scale[0], scale[1], scale[2]}};
    return eggs_draft_add_node(gltf->draft, name, parent, rest);
}

/* Depth first, with a stack of its own: chains of bones can be long. */
static void add_branch(EggsGltf *gltf, Tree *tree, int root) {
    EGGS_ARRAY(int) stack = {0};
    EGGS_ARRAY_PUSH(&stack, root);
    while (stack.count > 0) {
        int node = stack.items[--stack.count];
        if (gltf->nodes[node] > 0) {
            continue;
        }
        gltf->nodes[node] = add_node(gltf, tree, node) + 1;
        EGGS_ARRAY_PUSH(&tree->order, node);
        const json_t *children = json_object_get(node_at(gltf, node), "children");
        for (size_t i = json_array_size(children); i > 0; i--) {
            EGGS_ARRAY_PUSH(&stack, (int)json_number_value(json_array_get(children, i - 1)));
        }
    }
    EGGS_ARRAY_FREE(&stack);
}

static bool refuse_cycles(EggsGltf *gltf, const Tree *tree) {
    int count = eggs_gltf_count(gltf, "nodes");
    int *first_walk = EGGS_DRAFT_NEW(gltf->draft, int, count);
    for (int start = 0; start < count; start++) {
        int node = start;
        for (; node >= 0 && first_walk[node] == 0; node = tree->parents[node]) {
            first_walk[node] = start + 1;
        }
        if (node >= 0 && first_walk[node] == start + 1) {
            return eggs_gltf_fail(gltf, "nodes[%d] is in a cycle: it is its own ancestor", node);
        }
    }
    return true;
}

static bool add_nodes(EggsGltf *gltf, Tree *tree) {
    int scene_count = eggs_gltf_count(gltf, "scenes");
    const json_t *chosen = json_object_get(gltf->root, "scene");
    int index = 0;
    const json_t *scene = chosen && scene_count > 0
                              ? eggs_gltf_item(gltf, "scenes", chosen, &index)
                              : json_array_get(json_object_get(gltf->root, "scenes"), 0);
    if (scene_count > 0 && !scene) {
        return false;
    }
    const json_t *roots = json_object_get(scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots); i++) {
        if (!eggs_gltf_item(gltf, "nodes", json_array_get(roots, i), &index)) {
            return false;
        }
        add_branch(gltf, tree, index);
    }
    int in_scene = tree->order.count;
    for (int node = 0; node < eggs_gltf_count(gltf, "nodes"); node++) {
        if (tree->parents[node] < 0) {
            add_branch(gltf, tree, node);
        }
    }
    tree->drawn_count = scene ? in_scene : tree->order.count;
    if (scene_count > 1) {
        eggs_import_warn(gltf->draft->job, NULL, 0, "left out: every scene but the default one");
    }
    return true;
}

static bool read_skin(EggsGltf *gltf, const json_t *source, int index) {
    const json_t *joints = json_object_get(source, "joints");
    const json_t *reference = json_object_get(source, "inverseBindMatrices");
    int count = (int)json_array_size(joints);
    EggsGltfFloats matrices = {0};
    if (reference && !eggs_gltf_floats(gltf, reference, &matrices)) {
        return false;
    }
    if (count == 0 || (reference && (matrices.width != 16 || matrices.count < count))) {
        return eggs_gltf_fail(gltf, "skins[%d] has no joints, or too few matrices for them", index);
    }
    EggsDraftSkin skin = {count, EGGS_DRAFT_NEW(gltf->draft, int, count),
                          EGGS_DRAFT_NEW(gltf->draft, EggsMat4, count)};
    for (int i = 0; i < count; i++) {
        int node = 0;
        if (!eggs_gltf_item(gltf, "nodes", json_array_get(joints, (size_t)i), &node)) {
            return false;
        }
        skin.nodes[i] = gltf->nodes[node] - 1;
        skin.offsets[i] = reference ? ((const EggsMat4 *)matrices.values)[i] : eggs_mat4_identity();
    }
    EGGS_ARRAY_PUSH(&gltf->draft->skins, skin);
    gltf->skins[index] = gltf->draft->skins.count;
    return true;
}

static void read_morph_weights(EggsGltf *gltf, const json_t *source, EggsDraftNode *node) {
    int index = 0;
    const json_t *mesh = eggs_gltf_item(gltf, "meshes", json_object_get(source, "mesh"), &index);
    const json_t *names = json_object_get(json_object_get(mesh, "extras"), "targetNames");
    float *weights = EGGS_DRAFT_NEW(gltf->draft, float, node->morph_count);
    eggs_gltf_numbers(mesh, "weights", weights, node->morph_count);
    eggs_gltf_numbers(source, "weights", weights, node->morph_count);
    node->morphs = EGGS_DRAFT_NEW(gltf->draft, EggsModelMorph, node->morph_count);
    for (int i = 0; i < node->morph_count; i++) {
        const char *name = json_string_value(json_array_get(names, (size_t)i));
        node->morphs[i] = (EggsModelMorph){
            eggs_arena_copy_text(gltf->draft->job->arena, name ? name : ""), weights[i]};
    }
}

static bool add_parts(EggsGltf *gltf, const json_t *source, int node) {
    EggsDraft *draft = gltf->draft;
    const json_t *reference = json_object_get(source, "skin");
    int skin = -1;
    if (reference) {
        const json_t *item = eggs_gltf_item(gltf, "skins", reference, &skin);
        if (!item || (gltf->skins[skin] == 0 && !read_skin(gltf, item, skin))) {
            return false;
        }
        skin = gltf->skins[skin] - 1;
    }
    const EggsGltfMesh *meshes = eggs_gltf_mesh(gltf, json_object_get(source, "mesh"), skin >= 0);
    if (!meshes) {
        return false;
    }
    EggsDraftNode *holder = &draft->nodes.items[node];
    for (int i = meshes->first; i < meshes->first + meshes->count; i++) {
        const EggsDraftMesh *mesh = &draft->meshes.items[i];
        EGGS_ARRAY_PUSH(&draft->parts, (EggsDraftPart){node, i, mesh->skin ? skin : -1});
        if (mesh->morph_count > holder->morph_count) {
            holder->morph_count = mesh->morph_count;
        }
    }
    if (holder->morph_count > 0) {
        read_morph_weights(gltf, source, holder);
    }
    return true;
}

bool eggs_gltf_read_nodes(EggsGltf *gltf) {
    int count = eggs_gltf_count(gltf, "nodes");
    if (count > EGGS_DRAFT_MAX_NODES) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_LIMIT, "it has %d nodes; the limit is %d",
                               count, EGGS_DRAFT_MAX_NODES);
    }
    Tree tree = {EGGS_DRAFT_NEW(gltf->draft, int, count), EGGS_DRAFT_NEW(gltf->draft, bool, count)};
    find_animated(gltf, &tree);
    bool read = find_parents(gltf, &tree) && refuse_cycles(gltf, &tree) && add_nodes(gltf, &tree);
    for (int i = 0; read && i < tree.drawn_count; i++) {
        const json_t *node = node_at(gltf, tree.order.items[i]);
        if (json_object_get(node, "mesh")) {
            read = add_parts(gltf, node, gltf->nodes[tree.order.items[i]] - 1);
        }
    }
    EGGS_ARRAY_FREE(&tree.order);
    return read;
}
