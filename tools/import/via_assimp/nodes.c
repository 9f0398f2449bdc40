/* The tree of nodes.
 *
 * For FBX, Assimp splits a node that has pivots or a pre-rotation into a chain of helpers, which is
 * exact. A clip then moves either the helpers, or the node itself with keys that already hold the
 * whole chain. So helpers that no clip moves are folded into the node below them, which is right in
 * both cases, and leaves most skeletons as their authors made them. */
#include "via_assimp/reader.h"

static const char helper_mark[] = "_$AssimpFbx$_";

static size_t length_without_helper(const char *name) {
    const char *mark = strstr(name, helper_mark);
    return mark ? (size_t)(mark - name) : strlen(name);
}

static bool is_animated(const EggsMap *animated, const struct aiNode *node) {
    return eggs_map_get_text(animated, node->mName.data) != EGGS_MAP_ABSENT;
}

static bool folds_into_child(const EggsMap *animated, const struct aiNode *node) {
    if (!strstr(node->mName.data, helper_mark) || is_animated(animated, node) ||
        node->mNumChildren != 1 || node->mNumMeshes > 0) {
        return false;
    }
    const struct aiNode *child = node->mChildren[0];
    size_t length = length_without_helper(node->mName.data);
    bool same_chain = length == length_without_helper(child->mName.data) &&
                      strncmp(node->mName.data, child->mName.data, length) == 0;
    return same_chain && !(strstr(child->mName.data, helper_mark) && is_animated(animated, child));
}

/* In the keys of a whole node, Assimp 5.2.5 applies the post-rotation where its inverse belongs.
 * The helper holds that inverse, so twice that makes up for it. */
static EggsQuat correct_keys(EggsQuat correction, const struct aiNode *helper) {
    if (!strstr(helper->mName.data, "$_PostRotation")) {
        return correction;
    }
    EggsQuat inverse =
        eggs_mat4_to_transform(eggs_assimp_matrix(&helper->mTransformation)).rotation;
    return eggs_quat_multiply(inverse, inverse);
}

static void add_branch(EggsAssimp *reader, const EggsMap *animated, const struct aiNode *node,
                       int parent) {
    EggsMat4 matrix = eggs_assimp_matrix(&node->mTransformation);
    EggsQuat correction = eggs_quat_identity();
    while (folds_into_child(animated, node)) {
        correction = correct_keys(correction, node);
        node = node->mChildren[0];
        matrix = eggs_mat4_multiply(matrix, eggs_assimp_matrix(&node->mTransformation));
    }
    const char *name = node->mName.data;
    /* An OBJ file's root has the made-up name that Assimp was given. */
    bool unnamed = !node->mParent && reader->format == EGGS_ASSIMP_OBJ;
    int index = eggs_draft_add_matrix_node(reader->draft, unnamed ? "" : name, parent, matrix,
                                           is_animated(animated, node));
    while (reader->key_corrections.count <= index) {
        EGGS_ARRAY_PUSH(&reader->key_corrections, correction);
    }
    if (eggs_map_get_text(&reader->nodes, name) == EGGS_MAP_ABSENT) {
        eggs_map_set_text(&reader->nodes, name, index);
    }
    if (node->mNumMeshes > 0) {
        EGGS_ARRAY_PUSH(&reader->holders, (EggsAssimpHolder){node, index});
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        add_branch(reader, animated, node->mChildren[i], index);
    }
}

void eggs_assimp_read_nodes(EggsAssimp *reader) {
    const struct aiScene *scene = reader->scene;
    EggsMap animated = {0};
    for (unsigned i = 0; i < scene->mNumAnimations; i++) {
        const struct aiAnimation *animation = scene->mAnimations[i];
        for (unsigned j = 0; j < animation->mNumChannels; j++) {
            eggs_map_set_text(&animated, animation->mChannels[j]->mNodeName.data, 1);
        }
    }
    add_branch(reader, &animated, scene->mRootNode, EGGS_DRAFT_ROOT);
    eggs_map_free(&animated);
}
