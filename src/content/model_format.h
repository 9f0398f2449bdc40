/* A model as it is stored. */
#ifndef EGGS_CONTENT_MODEL_FORMAT_H
#define EGGS_CONTENT_MODEL_FORMAT_H

#include "content/stream.h"
#include "eggs/content/model.h"

typedef enum EggsMapRole {
    EGGS_MAP_COLOR,
    EGGS_MAP_NORMAL,
    EGGS_MAP_SPECULAR,
    EGGS_MAP_GLOW,
    EGGS_MAP_ROLES
} EggsMapRole;

/* The keys of a material's images in the cache; 0 for none. */
typedef struct EggsMaterialObjects {
    uint64_t keys[EGGS_MAP_ROLES];
} EggsMaterialObjects;

typedef struct EggsCookedModel {
    EggsModel model;
    const EggsMaterialObjects *objects; /* for each material */
} EggsCookedModel;

EggsAsset *eggs_material_map(EggsMaterial *material, EggsMapRole role);

void eggs_model_write(EggsCookedModel *cooked, EggsBuffer *output);

/* The model points into `bytes` and the arena. False if the bytes are not a sound model. */
bool eggs_model_read(const void *bytes, size_t size, EggsArena *arena, EggsCookedModel *cooked);

/* Whether every index in the model is in range, and its keys are in order. */
bool eggs_model_is_sound(const EggsModel *model);

/* An asset that takes over the arena, which holds the model, and the references to its maps. */
EggsAsset eggs_model_adopt(EggsContent *content, const EggsModel *model, EggsArena *arena);

#endif
