/* Draco has no C interface, but Assimp has, and decodes it. So each compressed primitive is wrapped
 * in a GLB of its own. Every attribute but the position is declared there as a set of colours,
 * which Assimp hands back untouched. */
#include "gltf/gltf.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

enum { FLOAT = 5126, UNSIGNED_SHORT = 5123, MOST_ATTRIBUTES = AI_MAX_NUMBER_OF_COLOR_SETS + 1 };

/* Assimp 5.2.5 loses Draco's indices if it is asked for 32 bits of them. */
enum { MOST_SHORT_VERTICES = UINT16_MAX + 1 };

enum { MOST_VERTICES = 1 << 24, MOST_INDICES = 1 << 27 };

static const char extension[] = "KHR_draco_mesh_compression";

typedef struct Packed {
    int count;
    const json_t *accessors[MOST_ATTRIBUTES];
    size_t ids[MOST_ATTRIBUTES];
    EggsGltfFloats *outputs[MOST_ATTRIBUTES];
    size_t vertex_count, index_count;
    EggsGltfBytes data;
} Packed;

/* Each has its place among the accessors, or with `ids` its number in the compressed data. */
static void write_attributes(const Packed *packed, bool ids, EggsBuffer *json) {
    eggs_buffer_format(json, "\"attributes\":{\"POSITION\":%zu", ids ? packed->ids[0] : 0);
    for (int i = 1; i < packed->count; i++) {
        eggs_buffer_format(json, ",\"COLOR_%d\":%zu", i - 1, ids ? packed->ids[i] : (size_t)i);
    }
    eggs_buffer_append_text(json, "}");
}

static void write_json(const Packed *packed, EggsBuffer *json) {
    eggs_buffer_format(json,
                       "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"%s\"],"
                       "\"extensionsRequired\":[\"%s\"],\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
                       "\"nodes\":[{\"mesh\":0}],\"buffers\":[{\"byteLength\":%zu}],"
                       "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%zu}],\"accessors\":[",
                       extension, extension, packed->data.size, packed->data.size);
    for (int i = 0; i < packed->count; i++) {
        eggs_buffer_format(json, "{\"componentType\":%d,\"count\":%zu,\"type\":\"%s\"},", FLOAT,
                           packed->vertex_count, eggs_gltf_text(packed->accessors[i], "type", ""));
    }
    eggs_buffer_format(json,
                       "{\"componentType\":%d,\"count\":%zu,\"type\":\"SCALAR\"}],"
                       "\"meshes\":[{\"primitives\":[{\"indices\":%d,",
                       UNSIGNED_SHORT, packed->index_count, packed->count);
    write_attributes(packed, false, json);
    eggs_buffer_format(json, ",\"extensions\":{\"%s\":{\"bufferView\":0,", extension);
    write_attributes(packed, true, json);
    eggs_buffer_append_text(json, "}}}]}]}");
}

static void write_chunk(EggsBuffer *glb, const char *type, const void *bytes, size_t size) {
    uint32_t padded = (uint32_t)(size + 3) / 4 * 4;
    eggs_buffer_append(glb, &padded, sizeof padded);
    eggs_buffer_append(glb, type, 4);
    eggs_buffer_append(glb, bytes, size);
    eggs_buffer_append(glb, "   ", padded - size);
}

static const struct aiScene *decode(const Packed *packed) {
    EggsBuffer json = {0};
    EggsBuffer glb = {0};
    write_json(packed, &json);
    eggs_buffer_append(&glb, "glTF\2\0\0\0\0\0\0\0", 12);
    write_chunk(&glb, "JSON", json.bytes, json.size);
    write_chunk(&glb, "BIN", packed->data.bytes, packed->data.size);
    uint32_t size = (uint32_t)glb.size;
    memcpy(glb.bytes + 8, &size, sizeof size);
    const struct aiScene *scene = aiImportFileFromMemory(glb.bytes, size, 0, "glb");
    eggs_buffer_free(&json);
    eggs_buffer_free(&glb);
    return scene;
}

/* Draco scales whole numbers to the range from 0 to 1 only if its own data says so too. */
static void normalize(const json_t *accessor, EggsGltfFloats *floats) {
    static const float largest[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX};
    size_t type = eggs_gltf_size(accessor, "componentType", 0) - 5120;
    if (!json_is_true(json_object_get(accessor, "normalized")) || type >= EGGS_COUNT(largest)) {
        return;
    }
    bool scaled = true;
    for (int i = 0; i < floats->count * floats->width; i++) {
        scaled = scaled && fabsf(floats->values[i]) < 2;
    }
    for (int i = 0; !scaled && i < floats->count * floats->width; i++) {
        floats->values[i] /= largest[type];
    }
}

static bool take_mesh(EggsGltf *gltf, const Packed *packed, const struct aiMesh *mesh,
                      EggsDraftMesh *triangles) {
    for (int i = 0; i < packed->count; i++) {
        const float *from = i == 0 ? (const float *)mesh->mVertices : (float *)mesh->mColors[i - 1];
        if (!from) {
            return false;
        }
        size_t width = (size_t)eggs_gltf_width(packed->accessors[i]);
        float *values = EGGS_DRAFT_NEW(gltf->draft, float, (mesh->mNumVertices * width));
        for (size_t vertex = 0; vertex < mesh->mNumVertices; vertex++) {
            memcpy(values + vertex * width, from + vertex * (i == 0 ? 3 : 4), width * sizeof *from);
        }
        *packed->outputs[i] = (EggsGltfFloats){(int)mesh->mNumVertices, (int)width, values};
        normalize(packed->accessors[i], packed->outputs[i]);
    }
    triangles->indices = EGGS_DRAFT_NEW(gltf->draft, uint32_t, ((size_t)mesh->mNumFaces * 3));
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        for (int corner = 0; corner < 3 && mesh->mFaces[i].mNumIndices == 3; corner++) {
            triangles->indices[triangles->index_count++] = mesh->mFaces[i].mIndices[corner];
        }
    }
    return true;
}

static bool describe(EggsGltf *gltf, const json_t *primitive, const char *const *names,
                     EggsGltfFloats *attributes, int count, Packed *packed) {
    const json_t *draco = eggs_gltf_extension(primitive, extension);
    const json_t *ids = json_object_get(draco, "attributes");
    const json_t *references = json_object_get(primitive, "attributes");
    int index = 0;
    for (int i = 0; i < count && packed->count < MOST_ATTRIBUTES; i++) {
        if (i > 0 && (!json_object_get(ids, names[i]) || !json_object_get(references, names[i]))) {
            continue;
        }
        const json_t *accessor =
            eggs_gltf_item(gltf, "accessors", json_object_get(references, names[i]), &index);
        int width = eggs_gltf_width(accessor);
        if (!json_object_get(ids, names[i]) || width == 0 || width > 4 || (i == 0 && width != 3)) {
            return eggs_gltf_fail(gltf, "the Draco attribute %s is malformed", names[i]);
        }
        packed->accessors[packed->count] = accessor;
        packed->ids[packed->count] = eggs_gltf_size(ids, names[i], 0);
        packed->outputs[packed->count++] = &attributes[i];
    }
    packed->vertex_count = eggs_gltf_size(packed->accessors[0], "count", 0);
    const json_t *indices =
        eggs_gltf_item(gltf, "accessors", json_object_get(primitive, "indices"), &index);
    packed->index_count = eggs_gltf_size(indices, "count", 0);
    if (packed->vertex_count > MOST_VERTICES || packed->index_count > MOST_INDICES) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_LIMIT,
                               "a Draco primitive is past the limit of %d vertices or %d indices",
                               MOST_VERTICES, MOST_INDICES);
    }
    return indices && eggs_gltf_view(gltf, json_object_get(draco, "bufferView"), &packed->data);
}

bool eggs_gltf_decode_draco(EggsGltf *gltf, const json_t *primitive, const char *const *names,
                            EggsGltfFloats *attributes, int count, EggsDraftMesh *triangles) {
    Packed packed = {0};
    if (!describe(gltf, primitive, names, attributes, count, &packed)) {
        return false;
    }
    const struct aiScene *scene = decode(&packed);
    if (!scene) {
        return eggs_gltf_fail(gltf, "cannot decode its Draco data: %s", aiGetErrorString());
    }
    bool taken = scene->mNumMeshes == 1 && take_mesh(gltf, &packed, scene->mMeshes[0], triangles);
    aiReleaseImport(scene);
    if (!taken) {
        return eggs_gltf_fail(gltf, "its Draco data is damaged");
    }
    return attributes[0].count <= MOST_SHORT_VERTICES ||
           eggs_gltf_widen_draco_indices(gltf, packed.data, triangles);
}
