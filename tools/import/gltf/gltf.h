/* Reading glTF 2.0, from its specification. Whatever fails sets the draft's error. */
#ifndef TOOLS_IMPORT_GLTF_GLTF_H
#define TOOLS_IMPORT_GLTF_GLTF_H

#include "model/draft.h"

#include <jansson.h>

typedef struct EggsGltfBytes {
    const uint8_t *bytes; /* NULL until it has been read */
    size_t size;
} EggsGltfBytes;

/* An accessor's elements, `width` numbers each. */
typedef struct EggsGltfFloats {
    int count, width;
    float *values;
} EggsGltfFloats;

/* A material in the draft, and how meshes must lay their texture coordinates for it. */
typedef struct EggsGltfMaterial {
    bool read;
    int index;
    int uv_set;
    float uv_offset[2], uv_scale[2], uv_rotation;
} EggsGltfMaterial;

/* The run of the draft's meshes that one of the file's became. */
typedef struct EggsGltfMesh {
    bool read;
    int first, count;
} EggsGltfMesh;

typedef struct EggsGltfImage {
    bool read;
    EggsImage image;
} EggsGltfImage;

/* Each array follows the file's array of that name, and is filled as things are first needed. */
typedef struct EggsGltf {
    EggsDraft *draft;
    json_t *root;
    EggsGltfBytes binary_chunk;
    EggsGltfBytes *buffers, *views;
    EggsGltfFloats *times; /* by accessor */
    EggsGltfImage *images;
    EggsGltfMaterial *materials; /* and then the default one */
    EggsGltfMesh *meshes;        /* two for each: rigid, and skinned */
    int *nodes, *skins;          /* each one's place in the draft plus one; 0 until it has one */
} EggsGltf;

/* json.c. A member that is absent, or of another type, has the fallback. */

bool eggs_gltf_fail(EggsGltf *gltf, const char *format, ...) EGGS_PRINTF(2, 3);
int eggs_gltf_count(const EggsGltf *gltf, const char *array);

/* The item of one of the file's arrays that the number `reference` means, and its index. */
json_t *eggs_gltf_item(EggsGltf *gltf, const char *array, const json_t *reference, int *index);
float eggs_gltf_number(const json_t *object, const char *key, float fallback);
const char *eggs_gltf_text(const json_t *object, const char *key, const char *fallback);
json_t *eggs_gltf_extension(const json_t *object, const char *name);

/* A whole number that is not negative; anything else that is present gives INT32_MAX, which is too
 * large for any use. */
size_t eggs_gltf_size(const json_t *object, const char *key, size_t fallback);

/* Overwrites as many of `values` as the member has numbers. */
void eggs_gltf_numbers(const json_t *object, const char *key, float *values, int count);

/* buffers.c */

/* The bytes of a data URI. False, with no error, if it is not one or is damaged. */
bool eggs_gltf_decode_data(EggsGltf *gltf, const char *uri, EggsGltfBytes *bytes);
const char *eggs_gltf_unescape(EggsGltf *gltf, const char *uri);
bool eggs_gltf_view(EggsGltf *gltf, const json_t *reference, EggsGltfBytes *bytes);

/* accessors.c */

bool eggs_gltf_floats(EggsGltf *gltf, const json_t *reference, EggsGltfFloats *floats);
bool eggs_gltf_indices(EggsGltf *gltf, const json_t *reference, uint32_t **indices, int *count);

/* The numbers in each element of an accessor; 0 if its type is unknown. */
int eggs_gltf_width(const json_t *accessor);

/* draco.c: decodes those of the named attributes that a primitive has compressed, and its
 * triangles. The first name is "POSITION". */
bool eggs_gltf_decode_draco(EggsGltf *gltf, const json_t *primitive, const char *const *names,
                            EggsGltfFloats *attributes, int count, EggsDraftMesh *triangles);

/* Gives the indices, of which `triangles` holds the low 16 bits, their high bits. */
bool eggs_gltf_widen_draco_indices(EggsGltf *gltf, EggsGltfBytes data, EggsDraftMesh *triangles);

/* The rest have a file each. */

const EggsGltfMaterial *eggs_gltf_material(EggsGltf *gltf, const json_t *reference);
const EggsGltfMesh *eggs_gltf_mesh(EggsGltf *gltf, const json_t *reference, bool skinned);
bool eggs_gltf_read_nodes(EggsGltf *gltf);
bool eggs_gltf_read_clips(EggsGltf *gltf);

#endif
