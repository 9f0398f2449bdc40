/* What the nodes that collide have in common. */
#ifndef EGGS_NODES_SOLID_H
#define EGGS_NODES_SOLID_H

#include "nodes/types.h"

typedef EGGS_LIST(EggsVec2) EggsOutline;

/* The data of a wall and of a physics polygon start with this. */
typedef struct EggsSolid {
    EggsOutline points;
    int layer, mask;
} EggsSolid;

/* And their state starts with this. */
typedef struct EggsSolidState {
    EggsAsset model;
    EggsCrowdPolygon polygon;
    EggsVec2 x_axis, z_axis; /* of the matrix that the polygon was made with */
} EggsSolidState;

#define EGGS_OUTLINE_PROPERTY(type, member)                                                        \
    {                                                                                              \
        EGGS_PROPERTY(type, member, LIST), "Point", "",                                            \
            "The outline, as x z. It may be concave and wind either way.",                         \
            .table = &eggs_point_table                                                             \
    }

#define EGGS_LAYER_PROPERTY(type, member)                                                          \
    { EGGS_PROPERTY(type, member, INT), "Layer", "1", "Bits that say what it is, in the crowd." }

#define EGGS_MASK_PROPERTY(type, member)                                                           \
    { EGGS_PROPERTY(type, member, INT), "Mask", "-1", "The layers that it meets; -1 is all." }

/* Hooks. */
bool eggs_solid_check(const void *data, EggsError *error);
bool eggs_solid_wake(const EggsHookCall *call, EggsError *error);
void eggs_solid_sleep(const EggsHookCall *call);
bool eggs_solid_move(const EggsHookCall *call, EggsError *error);

/* The node's solid, or NULL if it is of another type. */
const EggsSolid *eggs_node_solid(const EggsNode *node);

/* Writes the outline where the matrix puts it on the plane. */
void eggs_outline_transform(const EggsOutline *outline, EggsMat4 matrix, EggsVec2 *points);

/* What an actor's shapes carry as their user number. */
uint64_t eggs_actor_user(EggsActor actor);

#endif
