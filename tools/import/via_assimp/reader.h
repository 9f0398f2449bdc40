/* Reading FBX, X, OBJ and Collada through Assimp. It only parses: none of its processing steps
 * runs, since they drop triangles and bones. Whatever fails sets the draft's error. */
#ifndef TOOLS_IMPORT_VIA_ASSIMP_READER_H
#define TOOLS_IMPORT_VIA_ASSIMP_READER_H

#include "core/map.h"
#include "model/draft.h"

#include <assimp/scene.h>

typedef enum EggsAssimpFormat {
    EGGS_ASSIMP_FBX,
    EGGS_ASSIMP_X,
    EGGS_ASSIMP_OBJ,
    EGGS_ASSIMP_COLLADA
} EggsAssimpFormat;

/* A node that holds meshes, and its place in the draft. */
typedef struct EggsAssimpHolder {
    const struct aiNode *node;
    int index;
} EggsAssimpHolder;

/* Where an MTL file's options put a material's colour map. */
typedef struct EggsMtlPlacement {
    const char *material;
    float offset[2], scale[2];
} EggsMtlPlacement;

typedef EGGS_ARRAY(EggsMtlPlacement) EggsMtlPlacements;

typedef struct EggsAssimp {
    EggsDraft *draft;
    EggsAssimpFormat format;
    bool from_maya; /* a guess: 3ds Max works with Z up, and Blender does not say */
    const struct aiScene *scene;
    EggsMap nodes; /* from a name to the first of the draft's nodes that has it */
    EGGS_ARRAY(EggsAssimpHolder) holders;
    EGGS_ARRAY(EggsQuat) key_corrections; /* for each node: multiplies its rotation keys */
    EggsMtlPlacements placements;
    int *meshes, *materials; /* each one's place in the draft plus one; 0 until it has one */
} EggsAssimp;

static inline EggsMat4 eggs_assimp_matrix(const struct aiMatrix4x4 *m) {
    return (EggsMat4){{m->a1, m->b1, m->c1, m->d1, m->a2, m->b2, m->c2, m->d2, m->a3, m->b3, m->c3,
                       m->d3, m->a4, m->b4, m->c4, m->d4}};
}

static inline EggsVec3 eggs_assimp_vec3(struct aiVector3D vector) {
    return eggs_vec3(vector.x, vector.y, vector.z);
}

/* Parses the source, whose bytes are given. The caller releases the scene. With
 * `collada_names`, Collada's nodes go by their names and not by their ids. */
const struct aiScene *eggs_assimp_parse(EggsAssimp *reader, const char *bytes, size_t size,
                                        bool collada_names);

/* Checks the plain text of an OBJ file, so that a mistake has a line, and rewrites it without the
 * spaces and comments that Assimp trips over. */
bool eggs_obj_tidy(const char *path, EggsBuffer *text, EggsError *error);

/* Rewrites the plain text of an MTL file without what Assimp trips over, and adds a placement for
 * each colour map. */
void eggs_mtl_tidy(EggsArena *arena, EggsBuffer *text, EggsMtlPlacements *placements);

void eggs_assimp_read_nodes(EggsAssimp *reader);
bool eggs_assimp_read_parts(EggsAssimp *reader);

/* The material's place in the draft, or -1. */
int eggs_assimp_material(EggsAssimp *reader, unsigned index);

/* Writes count - 2 triangles that cover a polygon, which may be concave, bent or degenerate. */
void eggs_triangulate_face(const EggsVertex *vertices, const uint32_t *corners, int count,
                           uint32_t *triangles);

void eggs_assimp_read_clip(EggsAssimp *reader, const struct aiAnimation *animation);

#endif
