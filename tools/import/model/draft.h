/* A model between its file and its cooked form. Each format's reader fills a draft; everything
 * after that is the same for all. What the arrays point to lies in the job's arena. */
#ifndef TOOLS_IMPORT_MODEL_DRAFT_H
#define TOOLS_IMPORT_MODEL_DRAFT_H

#include "content/model_format.h"
#include "job.h"

/* The node above all of the file's, which turns its axes into ours. */
#define EGGS_DRAFT_ROOT 0

#define EGGS_DRAFT_MAX_NODES 1000000
#define EGGS_DRAFT_MAX_VERTICES (1 << 24)
#define EGGS_DRAFT_MAX_TRIANGLES 100000000
#define EGGS_DRAFT_MAX_BONES 65535
#define EGGS_DRAFT_MAX_MORPHS 1024

typedef struct EggsDraftNode {
    const char *name;
    int parent;
    EggsTransform rest;
    int morph_count;
    EggsModelMorph *morphs;
} EggsDraftNode;

typedef struct EggsDraftMesh {
    const char *name;
    int material;
    int vertex_count;
    EggsVertex *vertices;
    EggsVertexSkin *skin;
    int morph_count;
    EggsVertexMorph *morphs;
    int index_count;
    uint32_t *indices;
    bool has_normals, has_tangents;
    float crease; /* normals that are made are smooth across edges that bend by fewer radians */
    int detail_count;
    EggsMeshDetail details[EGGS_MESH_MAX_DETAILS];
} EggsDraftMesh;

typedef struct EggsDraftSkin {
    int count;
    int *nodes;
    EggsMat4 *offsets;
} EggsDraftSkin;

typedef struct EggsDraftPart {
    int node, mesh;
    int skin; /* -1 if the mesh has none */
} EggsDraftPart;

typedef struct EggsDraftClip {
    const char *name;
    float seconds;
    EGGS_ARRAY(EggsTrack) tracks; /* no two share their values */
    EGGS_ARRAY(EggsClipEvent) events;
} EggsDraftClip;

/* A texture file that has been looked for. */
typedef struct EggsDraftTexture {
    const char *reference;
    EggsImage image;
} EggsDraftTexture;

typedef struct EggsDraft {
    EggsImport *job;
    EggsError *error;
    EGGS_ARRAY(EggsDraftNode) nodes;
    EGGS_ARRAY(EggsDraftMesh) meshes;
    EGGS_ARRAY(EggsDraftSkin) skins;
    EGGS_ARRAY(EggsDraftPart) parts;
    EGGS_ARRAY(EggsDraftClip) clips;
    EGGS_ARRAY(EggsMaterial) materials;
    EGGS_ARRAY(EggsMaterialObjects) objects;
    EGGS_ARRAY(EggsDraftTexture) textures;
    EGGS_ARRAY(EggsDraftPart) collision_parts;
} EggsDraft;

#define EGGS_DRAFT_NEW(draft, type, count) EGGS_ARENA_NEW((draft)->job->arena, type, count)

EggsDraft eggs_draft_begin(EggsImport *job, EggsError *error);
void eggs_draft_end(EggsDraft *draft);

/* Sets the draft's error, about the source, and returns false. */
bool eggs_draft_fail(EggsDraft *draft, EggsErrorCode code, const char *format, ...)
    EGGS_PRINTF(3, 4);

/* These copy the name and return the index. A matrix with shear takes two nodes, the upper one with
 * no name, unless clips will move the node and so replace its matrix. */
int eggs_draft_add_node(EggsDraft *draft, const char *name, int parent, EggsTransform rest);
int eggs_draft_add_matrix_node(EggsDraft *draft, const char *name, int parent, EggsMat4 matrix,
                               bool animated);

/* Stores the maps, of which those with no pixels are none. Returns the index, or -1. */
int eggs_draft_add_material(EggsDraft *draft, EggsMaterial material,
                            const EggsImage maps[EGGS_MAP_ROLES]);

/* A mesh of white vertices at the origin. False if there are too many. */
bool eggs_draft_start_mesh(EggsDraft *draft, EggsDraftMesh *mesh, const char *name,
                           int64_t vertex_count, int64_t morph_count);

/* A node's matrix in the model's space, at rest. */
EggsMat4 eggs_draft_rest_matrix(const EggsDraft *draft, int node);

/* Scales every length about the origin. */
void eggs_draft_scale(EggsDraft *draft, float factor);

/* The strongest bones of one vertex so far. Zeroed memory has none. */
typedef struct EggsInfluences {
    int bones[EGGS_MESH_MAX_INFLUENCES];
    float weights[EGGS_MESH_MAX_INFLUENCES];
} EggsInfluences;

/* Returns false if that left out a bone. */
bool eggs_influences_add(EggsInfluences *influences, int bone, float weight);
void eggs_draft_warn_of_influences(EggsDraft *draft, const EggsDraftMesh *mesh);

/* A vertex with no weights follows `spare_bone`. */
EggsVertexSkin eggs_influences_pack(const EggsInfluences *influences, int spare_bone);

#endif
