/* A ModelNode's data and state. */
#ifndef EGGS_NODES_MODEL_H
#define EGGS_NODES_MODEL_H

#include "nodes/types.h"

typedef struct EggsPartChange {
    const char *name;
    bool hidden;
    const char *texture;
    EggsTransform transform;
} EggsPartChange;

typedef struct EggsMorphChange {
    const char *name;
    float weight;
} EggsMorphChange;

typedef struct EggsModelData {
    const char *model;
    EggsColor tint, flash;
    const char *clip;
    float speed, time;
    EggsStyle style;
    const char *reflection_map, *shader;
    EGGS_LIST(EggsPartChange) parts;
    EGGS_LIST(EggsMorphChange) morphs;
} EggsModelData;

typedef struct EggsModelState {
    EggsAsset model, reflection_map, shader;
    uint32_t revision; /* of the model, when the clip and the bounds were taken from it */
    int clip;
    EggsPlayMode mode; /* these two come from eggs_actor_play */
    int64_t start_tick;
    EggsPose *pose; /* only if it changes parts or morphs */
    int texture_count;
    EggsAsset *textures; /* for each change of a part */
} EggsModelState;

/* The model of a ModelNode; NULL for any other actor. */
const EggsModel *eggs_actor_model(const EggsStage *stage, EggsActor actor);

extern const EggsTable eggs_model_node_table;

#endif
