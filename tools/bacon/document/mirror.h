/* A document's nodes as actors on a stage that never ticks, and where each can be picked. The
 * document keeps it in step, at a cost that depends only on what changed. */
#ifndef BACON_MIRROR_H
#define BACON_MIRROR_H

#include "core/map.h"
#include "core/watch.h"
#include "document/document.h"
#include "eggs/geometry.h"

typedef struct MirrorItem {
    EggsActor actor;
    EggsOctreeItem item;
    EggsBox3 box; /* in the node's space; empty if it shows only as an icon */
} MirrorItem;

/* Nodes that stand in for one of the document's: a linked scene's, or the model of a game's type.
 * All nodes that need the same ones share them. */
typedef struct StandIns {
    EggsScene *scene;
    const EggsNode *holder; /* their parent; NULL if they did not load */
} StandIns;

struct Mirror {
    Document *document;
    EggsLog *log;
    EggsStage *stage;
    EggsOctree *octree;
    EGGS_ARRAY(MirrorItem) items; /* by node index */
    EGGS_ARRAY(EggsActor) leaving;
    EGGS_ARRAY(uint32_t) found;

    EGGS_ARRAY(StandIns) stand_ins;
    EggsMap stand_ins_by_key;
    EggsWatch watch; /* the files behind those */

    EGGS_ARRAY(EggsAsset) icons;
    EggsMap icons_by_reference;
};

/* mirror.c */

Mirror *mirror_create(Document *document);
void mirror_destroy(Mirror *mirror);

void mirror_add(Mirror *mirror, const EggsNode *top);
void mirror_move(Mirror *mirror, const EggsNode *top);
void mirror_refresh(Mirror *mirror, const EggsNode *node);

/* Removed actors stay until the sweep, so that a node that comes back finds its assets loaded. */
void mirror_remove(Mirror *mirror, const EggsNode *top);
void mirror_sweep(Mirror *mirror);

/* Whether any node has failed to be staged. */
bool mirror_had_trouble(const Mirror *mirror);

EggsActor mirror_actor(const Mirror *mirror, const EggsNode *node);
EggsMat4 mirror_matrix(const Mirror *mirror, const EggsNode *node);
EggsBox3 mirror_box(const Mirror *mirror, const EggsNode *node);

/* In the world, around the node and all under it. */
EggsBox3 mirror_bounds(const Mirror *mirror, const EggsNode *top);

/* Adds the nodes that are not hidden and may be in the frustum. */
void mirror_find(Mirror *mirror, const EggsFrustum *frustum, NodeList *nodes);

/* stand_ins.c */

/* The parent of the nodes to stage for this one, or NULL. */
const EggsNode *mirror_stand_ins(Mirror *mirror, const EggsNode *node);

/* The same for the tileset's own nodes, such as its EnvironmentNode. */
const EggsNode *mirror_tileset_nodes(Mirror *mirror);

/* The image that the node's type wants as its icon, or zero. */
EggsAsset mirror_icon(Mirror *mirror, const EggsNode *node);
void mirror_free_stand_ins(Mirror *mirror);

#endif
