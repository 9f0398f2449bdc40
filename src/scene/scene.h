/* What scenes and nodes hold besides their public members. */
#ifndef EGGS_SCENE_PRIVATE_H
#define EGGS_SCENE_PRIVATE_H

#include "content/resolve.h"
#include "core/array.h"
#include "core/map.h"
#include "core/path.h"
#include "eggs/scene.h"
#include "schema/record_xml.h"

typedef struct EggsNodeState {
    EggsNode node;
    EggsNode *link; /* the SceneNode that brought it in */
    bool known;
    bool unnamed;  /* its name was made up, and is not saved */
    bool verbatim; /* an unknown element that does not read as a node; it is saved as it was */

    /* Where it was read from: its element, the first of the comments before that, and the first of
     * those after its last child. It keeps the document alive. */
    EggsXml *document;
    const EggsElement *source, *lead, *tail;
} EggsNodeState;

struct EggsScene {
    const EggsNodeTypes *types;
    EggsArena *arena; /* paths, and stand-ins for unknown types */
    const char *path;
    EGGS_ARRAY(EggsNode *) nodes; /* by index */
    EGGS_ARRAY(int) unused;
    EggsMap names;   /* a parent's index and a name, to an index */
    EggsMap ids;     /* a scope's index and an Id, to an index */
    EggsMap numbers; /* the like, to the last number that made a name free */
    EGGS_ARRAY(const EggsNodeType *) stand_ins;
    EggsMap stand_in_names;
    EGGS_ARRAY(const char *) linked_files;
};

typedef struct EggsNodeName {
    char text[EGGS_NODE_NAME_MAX + 1];
} EggsNodeName;

static inline EggsNodeState *eggs_node_state(const EggsNode *node) {
    return (EggsNodeState *)node;
}

static inline EggsRecordPair eggs_node_records(const EggsNode *node) {
    return (EggsRecordPair){{&eggs_node_table, node->type->table}, {(void *)node, node->data}};
}

/* What stands for the root of the node's file: its SceneNode, or the scene's root. */
EggsNode *eggs_node_scope(const EggsNode *node);
bool eggs_node_is_link(const EggsNode *node);
int eggs_node_depth(const EggsNode *node);
int eggs_node_height(const EggsNode *node); /* 1 for a leaf */

/* A node that is in the tree, but whose properties are zero and which no map knows yet. `type` is
 * the registry's, or else only its name is used. */
EggsNode *eggs_node_create(EggsNode *parent, EggsNode *before, const EggsNodeType *type,
                           bool known);

/* The same with the properties and the source of `original`. */
EggsNode *eggs_node_clone(const EggsNode *original, EggsNode *parent, EggsNode *before);

void eggs_node_attach(EggsNode *node, EggsNode *parent, EggsNode *before);
void eggs_node_detach(EggsNode *node);

/* Enter the node's Name and Id in the maps, and take them out. */
void eggs_node_enrol(EggsNode *node);
void eggs_node_withdraw(EggsNode *node);

/* Look up the first `length` bytes of a name among children, and of an Id in a scope. */
EggsNode *eggs_node_child(const EggsNode *parent, const char *name, size_t length);
EggsNode *eggs_node_with_id(const EggsNode *scope, const char *id, size_t length);

/* `wanted`, or that with a number, whichever is free among the children or in the scope. */
EggsNodeName eggs_node_free_name(const EggsNode *parent, const char *wanted);
EggsNodeName eggs_node_free_id(const EggsNode *scope, const char *wanted);

/* Whether the node may take this Name or Id. The error has a cause alone. */
bool eggs_node_check_name(const EggsNode *node, const EggsNode *parent, const char *name,
                          EggsError *error);
bool eggs_node_check_id(const EggsNode *node, const char *id, EggsError *error);

/* Whether `parent` has room for `count` more nodes in `levels` levels. */
bool eggs_node_check_room(const EggsNode *parent, int count, int levels, EggsError *error);

/* How far a reference leads. `rest` is empty if it leads all the way. */
typedef struct EggsReach {
    EggsNode *node;
    const char *rest;
} EggsReach;

/* From one scope alone, and as eggs_node_resolve goes. */
EggsReach eggs_node_reach_in(const EggsNode *scope, const char *reference);
EggsReach eggs_node_reach(const EggsNode *from, const char *reference);

/* A child's name, or an Id, that is near the next step of a reference that fell short; or NULL. */
const char *eggs_reach_near_name(EggsReach reach);

/* The line of one of the node's attributes, or else its own. */
int eggs_node_line_of(const EggsNode *node, const char *property);

/* Builds a scene from a document, whose claims it sets. */
EggsScene *eggs_scene_from_xml(const EggsNodeTypes *types, EggsXml *document,
                               EggsRecordReader *reader);

/* Rewrites the node's references to files beside `from`, so that they hold in the file `to`. */
void eggs_node_rebase(EggsNode *node, const char *from, const char *to);

/* Applies a SceneNode's overrides to the nodes that it brought in. */
void eggs_node_apply_overrides(EggsNode *link, const char *content_folder,
                               EggsRecordReader *reader);

void eggs_node_types_offer_names(const EggsNodeTypes *types, struct EggsNearName *near);

/* Like eggs_node_types_find, with an error that suggests a near name. */
const EggsNodeType *eggs_node_types_require(const EggsNodeTypes *types, const char *name,
                                            EggsError *error);

#define EGGS_DESCRIPTION_VERSION 1

/* For the memory of described types. */
EggsArena *eggs_node_types_arena(EggsNodeTypes *types);

/* Frees the names of all but the first `count` types. Nodes of the others stay valid. */
void eggs_node_types_truncate(EggsNodeTypes *types, int count);

#endif
