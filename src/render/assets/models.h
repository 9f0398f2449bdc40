/* Model assets on the GPU. A model's parts share one vertex buffer and one index buffer, ordered so
 * that those of one material are drawn by one call. */
#ifndef EGGS_RENDER_ASSETS_MODELS_H
#define EGGS_RENDER_ASSETS_MODELS_H

#include "anim/baked.h"
#include "core/array.h"
#include "render/hooks.h"
#include "render/texel_table.h"

typedef struct EggsIndexRange {
    int first, count;
} EggsIndexRange;

/* What one call draws: a part, or several that are alike. */
typedef struct EggsSection {
    int part; /* the first */
    int material;
    int influences; /* the most that a vertex has */
    int first_vertex;
    int first_morph_texel;
    EggsVec3 center; /* at rest, for sorting */
    EggsIndexRange details[EGGS_MESH_MAX_DETAILS];
} EggsSection;

/* A material's numbers as model.glsl reads them. */
typedef struct EggsMaterialValues {
    EggsVec4 color, specular, glow;
} EggsMaterialValues;

typedef struct EggsGpuModel {
    EggsAsset asset;
    uint32_t revision;
    const EggsModel *source;
    EGGS_ARRAY(EggsSection) parts;
    EGGS_ARRAY(EggsSection) sections;
    EggsMaterialValues *materials;
    bool has_blended;
    bool glows;            /* or is unlit, or reflects */
    bool tints_highlights; /* some specular may be other than grey */
    int vertex_count;
    int detail_count;
    float detail_errors[EGGS_MESH_MAX_DETAILS]; /* in the model's metres */
    EggsGpuBuffer *indices;
    EggsPose *pose; /* scratch */
    int row_texels; /* of a pose */

    /* Each is made when it is first needed. */
    EggsGpuBuffer *rest_vertices; /* already moved by their bones */
    EggsGpuBuffer *vertices, *skin;
    EggsTexelTable morphs;
    EggsBakedClips baked; /* without its texels */
    EggsTexelTable clips;

    EGGS_ARRAY(uint64_t) rehearsals; /* a hash of each way in which it has been rehearsed */

    /* The latest of its groups, in the frame `grouped_frame`. */
    int64_t grouped_frame;
    int last_group;
} EggsGpuModel;

typedef EGGS_ARRAY(EggsGpuModel *) EggsModelCache; /* by the asset's index */

/* NULL if the handle is stale or not a model's. */
EggsGpuModel *eggs_models_get(EggsRenderer *renderer, EggsAsset asset);

/* Frees what was made from assets that are gone, or everything. */
void eggs_models_sweep(EggsRenderer *renderer, bool everything);

/* Orders the parts, merges them into sections, and uploads the indices. */
void eggs_model_lay_out(EggsGpu *gpu, EggsGpuModel *model);

void eggs_model_need_rest_vertices(EggsGpu *gpu, EggsGpuModel *model);
void eggs_model_need_skin(EggsGpu *gpu, EggsGpuModel *model);
void eggs_model_need_clips(EggsGpu *gpu, EggsGpuModel *model);

static inline const EggsMesh *eggs_section_mesh(const EggsGpuModel *model,
                                                const EggsSection *section) {
    return &model->source->meshes[model->source->parts[section->part].mesh];
}

static inline bool eggs_section_blends(const EggsGpuModel *model, const EggsSection *section) {
    return model->source->materials[section->material].alpha_mode == EGGS_ALPHA_BLEND;
}

#endif
