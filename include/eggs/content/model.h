/* Models: in metres, Y up and right-handed, with counter-clockwise triangles. All that is reached
 * from an EggsModel belongs to the content, and lasts until the asset's revision changes.
 *
 * A model is drawn part by part, and rigid and skinned parts alike are placed by bones. A pose
 * gives each bone a matrix, from its mesh's space to the model's. A rigid part is moved by the bone
 * `first_bone`; a skinned one by those that its vertices name, counted from `first_bone`. */
#ifndef EGGS_CONTENT_MODEL_H
#define EGGS_CONTENT_MODEL_H

#include "eggs/content/clip.h"
#include "eggs/content/material.h"
#include "eggs/core/transform.h"

EGGS_BEGIN_C

#define EGGS_MESH_MAX_INFLUENCES 8
#define EGGS_MESH_MAX_DETAILS 4

typedef struct EggsVertex {
    EggsVec3 position;
    EggsVec3 normal;
    EggsVec4 tangent;  /* cross(normal, tangent) * w points toward the image's top */
    EggsVec2 uv;       /* 0, 0 is the image's top left */
    uint16_t color[4]; /* linear light, to 65,535; it multiplies the material's */
} EggsVertex;

/* Strongest first. The weights add up to 65,535, and unused ones are 0, with bone 0. */
typedef struct EggsVertexSkin {
    uint16_t bones[EGGS_MESH_MAX_INFLUENCES];
    uint16_t weights[EGGS_MESH_MAX_INFLUENCES];
} EggsVertexSkin;

/* What a morph adds to a vertex at weight 1, before skinning. */
typedef struct EggsVertexMorph {
    EggsVec3 position, normal;
} EggsVertexMorph;

/* One level of detail: a run of its mesh's indices. All levels share the vertices. */
typedef struct EggsMeshDetail {
    int first_index, index_count;
    float error; /* how far it strays from the full mesh, as a share of the mesh's longest side */
} EggsMeshDetail;

typedef struct EggsMesh {
    int material;
    int vertex_count;
    const EggsVertex *vertices;
    int influences;             /* the most that any vertex has; 0 for a rigid mesh */
    const EggsVertexSkin *skin; /* NULL for a rigid mesh */
    int morph_count;
    const EggsVertexMorph *morphs; /* all vertices of the first morph, then of the next */
    int index_count;               /* of all levels together */
    const uint32_t *indices;
    int detail_count; /* at least 1; the first is the full mesh, and each next one is coarser */
    EggsMeshDetail details[EGGS_MESH_MAX_DETAILS];
    EggsBox3 bounds; /* of the vertices as they are stored */
} EggsMesh;

typedef struct EggsModelNode {
    const char *name; /* may be empty, or repeated */
    int parent;       /* -1 or an earlier node */
    EggsTransform rest;
    int first_morph, morph_count; /* its meshes' weights, among the model's */
} EggsModelNode;

/* Its matrix is its node's, in the model's space, times `offset`. */
typedef struct EggsBone {
    int node;
    EggsMat4 offset;
    EggsMat4 rest;   /* that matrix, with every node at rest */
    EggsBox3 bounds; /* of the vertices that it moves, in their mesh's space; may be empty */
} EggsBone;

/* A mesh at a node. It goes by the node's name. */
typedef struct EggsModelPart {
    int node, mesh;
    int first_bone, bone_count;
    bool mirrored; /* at rest its matrix flips it, so its front faces are clockwise */
} EggsModelPart;

typedef struct EggsModelMorph {
    const char *name;
    float weight; /* at rest */
} EggsModelMorph;

typedef struct EggsModel {
    int node_count, bone_count, part_count, mesh_count, material_count, morph_count, clip_count;
    const EggsModelNode *nodes;
    const EggsBone *bones;
    const EggsModelPart *parts;
    const EggsMesh *meshes;
    const EggsMaterial *materials;
    const EggsModelMorph *morphs;
    const EggsClip *clips;
    int triangle_count;       /* of all parts, in full detail */
    EggsBox3 bounds;          /* at rest; a point at the origin if there are no triangles */
    EggsBox3 animated_bounds; /* covers the rest pose and every clip: cull with this one */
    /* The mesh that the import settings name for collision, which is not drawn: three corners for
     * each triangle, in the model's space. */
    int collision_triangle_count;
    const EggsVec3 *collision_corners;
} EggsModel;

/* Cooks the file if it has changed, and loads it if it is not loaded. Zero on failure. */
EggsAsset eggs_model_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error);

/* NULL if the handle is stale or not a model's. */
const EggsModel *eggs_model_get(const EggsContent *content, EggsAsset asset);

/* The first of this name, or else the first in any letter case, or -1. A clip is also found
 * without the prefix that exporters add: "Walk" finds "Armature|Walk". */
int eggs_model_find_node(const EggsModel *model, const char *name);
int eggs_model_find_clip(const EggsModel *model, const char *name);
int eggs_model_find_morph(const EggsModel *model, const char *name);

/* One rigid part of a model that is made at run time. */
typedef struct EggsMeshDesc {
    uint32_t from_defaults;
    const char *name; /* may be NULL */
    int vertex_count;
    const EggsVec3 *positions;
    const EggsVec3 *normals; /* NULL: the mean of the triangles that share each vertex */
    const EggsVec2 *uvs;     /* may be NULL */
    const EggsColor *colors; /* may be NULL */
    int index_count;
    const uint32_t *indices; /* NULL: each three vertices are a triangle */
    EggsMaterial material;
} EggsMeshDesc;

EggsMeshDesc eggs_mesh_defaults(void);

/* A model with a part for each mesh that has triangles. It copies the arrays, makes tangents, and
 * takes its own references to the materials' maps. Fails on an index out of range, or a number that
 * is not finite. */
EggsAsset eggs_model_create(EggsContent *content, const EggsMeshDesc *meshes, int mesh_count,
                            EggsError *error);

EGGS_END_C

#endif
