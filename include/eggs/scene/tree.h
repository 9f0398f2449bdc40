/* The tree of nodes. Any number of threads may read a scene while none changes it. */
#ifndef EGGS_SCENE_TREE_H
#define EGGS_SCENE_TREE_H

#include "eggs/scene/types.h"

EGGS_BEGIN_C

/* The most nodes in a scene and the most above any one, with links expanded. */
#define EGGS_SCENE_MAX_NODES 1000000
#define EGGS_SCENE_MAX_DEPTH 200

typedef struct EggsScene EggsScene;
typedef struct EggsNode EggsNode;

/* The longest Name or Id, in bytes. */
#define EGGS_NODE_NAME_MAX 255

/* Only a scene makes nodes, and they stay at one address until removed. Read the members freely.
 * Write only `transform` and through `data`; eggs_node_set checks what it writes. */
struct EggsNode {
    const char *name; /* unique among siblings, without '/'; empty for the root */
    const char *id;   /* unique in its file; empty for none */
    const char *tags; /* words between spaces */
    EggsTransform transform;

    /* Never NULL. The root and nodes of unknown types have stand-ins with no properties. */
    const EggsNodeType *type;
    void *data; /* a record of type->table */

    const char *file; /* where it comes from, and what its asset references lie beside */
    int line;         /* 0 if it was made in code */
    int index; /* below eggs_scene_index_limit, for arrays beside the tree; the root's is 0 */

    EggsScene *scene;
    EggsNode *parent;
    EggsNode *first_child, *last_child;
    EggsNode *previous, *next; /* siblings */
};

/* Name, Id, Tags, Position, Rotation and Scale, as members of EggsNode. For reading only. */
extern const EggsTable eggs_node_table;

/* A scene with only a root. `path` is where it would be saved; it is copied, and may be NULL. */
EggsScene *eggs_scene_create(const EggsNodeTypes *types, const char *path);
void eggs_scene_destroy(EggsScene *scene);

EggsNode *eggs_scene_root(const EggsScene *scene);
const char *eggs_scene_path(const EggsScene *scene);

/* The nodes besides the root. */
int eggs_scene_count(const EggsScene *scene);

/* A removed node's index is used again. In a scene fresh from loading or expanding, the indices
 * count up in the order of eggs_node_walk. An unused one gives NULL. */
int eggs_scene_index_limit(const EggsScene *scene);
EggsNode *eggs_scene_node(const EggsScene *scene, int index);

/* The node after `node` among those under `top`, parents first, or NULL at the end:
 *
 *     for (EggsNode *node = top; (node = eggs_node_walk(node, top));)
 */
EggsNode *eggs_node_walk(const EggsNode *node, const EggsNode *top);

/* The node at a path of names under `from`, such as "turbine/lamp", or NULL. ".." is a parent. */
EggsNode *eggs_node_find(const EggsNode *from, const char *path);

/* The node that a reference held by `from` names, or NULL: an Id in its file, or a path from that
 * file's root or from an Id, or a path from `from` itself if it starts with "." or "..". Failing
 * that, the scenes that link the file are tried, from the nearest outward. */
EggsNode *eggs_node_resolve(const EggsNode *from, const char *reference);

/* Like eggs_node_walk, but only nodes with this tag, or of this type. */
EggsNode *eggs_node_next_tagged(const EggsNode *node, const EggsNode *top, const char *tag);
EggsNode *eggs_node_next_of_type(const EggsNode *node, const EggsNode *top, const char *type);

bool eggs_node_has_tag(const EggsNode *node, const char *tag);
bool eggs_node_is(const EggsNode *node, const char *type);

/* False for the root, and for a node that is kept although its type is not registered. */
bool eggs_node_known(const EggsNode *node);

/* Its path from the root, in `arena`, and its matrix in the root's space. */
const char *eggs_node_path(const EggsNode *node, EggsArena *arena);
EggsMat4 eggs_node_matrix(const EggsNode *node);

/* As in eggs/schema/record.h, for the node's own properties and those of eggs_node_table. A Name or
 * an Id that is taken is refused. */
bool eggs_node_get(const EggsNode *node, const char *name, EggsValue *value, EggsError *error);
bool eggs_node_set(EggsNode *node, const char *name, EggsValue value, EggsError *error);
const char *eggs_node_get_text(const EggsNode *node, const char *name, EggsArena *arena,
                               EggsError *error);
bool eggs_node_set_text(EggsNode *node, const char *name, const char *text, EggsError *error);

/* The node's Id, which is made up first if it has none. */
const char *eggs_node_ensure_id(EggsNode *node);

/* Adds a last child with its defaults. A name that is taken is refused; NULL picks a free one. */
EggsNode *eggs_node_add(EggsNode *parent, const char *type, const char *name, EggsError *error);

/* Frees the node and all under it. Not for the root. */
void eggs_node_remove(EggsNode *node);

/* Moves the node within its scene to stand before `before`, or last if that is NULL, keeping its
 * local transform. Fails if its name is taken there or it would hold itself. */
bool eggs_node_move(EggsNode *node, EggsNode *parent, EggsNode *before, EggsError *error);

/* Copies a node and all under it, with comments and unknown parts, from any scene of the same
 * registry. A name or Id that is taken gets a number, and references to files and among the copied
 * nodes are rewritten to mean what they did. Returns the copy. Copying a root places that scene as
 * a copy: its children are copied, and `parent` is returned. */
EggsNode *eggs_node_copy(const EggsNode *node, EggsNode *parent, EggsNode *before,
                         EggsError *error);

EGGS_END_C

#endif
