/* Each primitive of a mesh becomes one of the draft's meshes. */
#include "content/mesh.h"
#include "gltf/gltf.h"

#include <stdio.h>

enum { TRIANGLES = 4, TRIANGLE_STRIP, TRIANGLE_FAN };
enum { POSITION, NORMAL, TANGENT, UV, COLOR, FIRST_SKIN, SKIN_SETS = 4 };
enum { ATTRIBUTES = FIRST_SKIN + 2 * SKIN_SETS };

typedef struct Primitive {
    const json_t *source;
    const char *name;
    const EggsGltfMaterial *material;
    EggsGltfFloats attributes[ATTRIBUTES]; /* those that are absent have no values */
    EggsDraftMesh triangles;               /* only its indices */
} Primitive;

static bool check_shape(EggsGltf *gltf, const Primitive *primitive, const char *name,
                        const EggsGltfFloats *floats, int least_width) {
    if (floats->values &&
        (floats->count != primitive->attributes[POSITION].count || floats->width < least_width)) {
        return eggs_gltf_fail(gltf, "in mesh '%s', %s has the wrong type or count", primitive->name,
                              name);
    }
    return true;
}

static bool read_attributes(EggsGltf *gltf, Primitive *primitive, bool skinned) {
    static const int least_widths[] = {3, 3, 4, 2, 3, 4};
    char uv_name[32];
    snprintf(uv_name, sizeof uv_name, "TEXCOORD_%d", primitive->material->uv_set);
    const char *const names[ATTRIBUTES] = {
        "POSITION", "NORMAL",    "TANGENT",  uv_name,     "COLOR_0",  "JOINTS_0", "WEIGHTS_0",
        "JOINTS_1", "WEIGHTS_1", "JOINTS_2", "WEIGHTS_2", "JOINTS_3", "WEIGHTS_3"};
    int count = skinned ? ATTRIBUTES : FIRST_SKIN;
    if (eggs_gltf_extension(primitive->source, "KHR_draco_mesh_compression") &&
        !eggs_gltf_decode_draco(gltf, primitive->source, names, primitive->attributes, count,
                                &primitive->triangles)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        EggsGltfFloats *floats = &primitive->attributes[i];
        const json_t *reference =
            json_object_get(json_object_get(primitive->source, "attributes"), names[i]);
        if ((reference && !floats->values && !eggs_gltf_floats(gltf, reference, floats)) ||
            !check_shape(gltf, primitive, names[i], floats,
                         least_widths[i < FIRST_SKIN ? i : FIRST_SKIN])) {
            return false;
        }
    }
    return true;
}

static void unroll(EggsGltf *gltf, EggsDraftMesh *mesh, bool fan) {
    const uint32_t *run = mesh->indices;
    int count = mesh->index_count > 2 ? mesh->index_count - 2 : 0;
    mesh->index_count = count * 3;
    mesh->indices = EGGS_DRAFT_NEW(gltf->draft, uint32_t, mesh->index_count);
    for (int i = 0; i < count; i++) {
        bool turned = !fan && i % 2 == 1;
        mesh->indices[i * 3] = run[fan ? 0 : i];
        mesh->indices[i * 3 + 1] = run[turned ? i + 2 : i + 1];
        mesh->indices[i * 3 + 2] = run[turned ? i + 1 : i + 2];
    }
}

static bool read_triangles(EggsGltf *gltf, const Primitive *primitive, EggsDraftMesh *mesh) {
    if (primitive->triangles.indices) {
        mesh->indices = primitive->triangles.indices;
        mesh->index_count = primitive->triangles.index_count;
        return true;
    }
    const json_t *reference = json_object_get(primitive->source, "indices");
    if (!reference) {
        mesh->indices = EGGS_DRAFT_NEW(gltf->draft, uint32_t, mesh->vertex_count);
        for (; mesh->index_count < mesh->vertex_count; mesh->index_count++) {
            mesh->indices[mesh->index_count] = (uint32_t)mesh->index_count;
        }
    } else if (!eggs_gltf_indices(gltf, reference, &mesh->indices, &mesh->index_count)) {
        return false;
    }
    if (mesh->index_count > EGGS_DRAFT_MAX_TRIANGLES) {
        return eggs_draft_fail(gltf->draft, EGGS_ERROR_LIMIT, "mesh '%s' has more than %d indices",
                               mesh->name, EGGS_DRAFT_MAX_TRIANGLES);
    }
    size_t mode = eggs_gltf_size(primitive->source, "mode", TRIANGLES);
    if (mode != TRIANGLES) {
        unroll(gltf, mesh, mode == TRIANGLE_FAN);
    }
    mesh->index_count -= mesh->index_count % 3;
    return true;
}

static const float *element(const EggsGltfFloats *floats, int index) {
    return floats->values + (size_t)index * (size_t)floats->width;
}

static EggsVec3 vec3_at(const EggsGltfFloats *floats, int index) {
    const float *value = floats->values ? element(floats, index) : (const float[3]){0};
    return eggs_vec3(value[0], value[1], value[2]);
}

static EggsVec2 place_uv(const EggsGltfMaterial *material, const float *uv) {
    float u = uv[0] * material->uv_scale[0];
    float v = uv[1] * material->uv_scale[1];
    float cosine = cosf(material->uv_rotation);
    float sine = sinf(material->uv_rotation);
    return eggs_vec2(cosine * u + sine * v + material->uv_offset[0],
                     cosine * v - sine * u + material->uv_offset[1]);
}

static void fill_vertex(const Primitive *primitive, int index, EggsVertex *vertex) {
    const EggsGltfFloats *attributes = primitive->attributes;
    vertex->position = vec3_at(&attributes[POSITION], index);
    vertex->normal = vec3_at(&attributes[NORMAL], index);
    if (attributes[TANGENT].values) {
        memcpy(&vertex->tangent, element(&attributes[TANGENT], index), sizeof vertex->tangent);
    }
    if (attributes[UV].values) {
        vertex->uv = place_uv(primitive->material, element(&attributes[UV], index));
    }
    for (int i = 0; i < attributes[COLOR].width && i < 4; i++) {
        vertex->color[i] = eggs_mesh_channel(element(&attributes[COLOR], index)[i]);
    }
}

static void fill_skin(EggsGltf *gltf, const Primitive *primitive, EggsDraftMesh *mesh) {
    mesh->skin = EGGS_DRAFT_NEW(gltf->draft, EggsVertexSkin, mesh->vertex_count);
    bool whole = true;
    for (int vertex = 0; vertex < mesh->vertex_count; vertex++) {
        EggsInfluences influences = {0};
        for (int set = 0; set < SKIN_SETS; set++) {
            const EggsGltfFloats *joints = &primitive->attributes[FIRST_SKIN + set * 2];
            const EggsGltfFloats *weights = joints + 1;
            for (int i = 0; joints->values && weights->values && i < 4; i++) {
                int joint = (int)eggs_clamp(element(joints, vertex)[i], 0, EGGS_DRAFT_MAX_BONES);
                whole &= eggs_influences_add(&influences, joint, element(weights, vertex)[i]);
            }
        }
        mesh->skin[vertex] = eggs_influences_pack(&influences, 0);
    }
    if (!whole) {
        eggs_draft_warn_of_influences(gltf->draft, mesh);
    }
}

static bool read_morph(EggsGltf *gltf, const Primitive *primitive, const json_t *target,
                       EggsVertexMorph *morphs) {
    static const char *const names[] = {"POSITION", "NORMAL"};
    EggsGltfFloats steps[2] = {{0}};
    for (int i = 0; i < EGGS_COUNT(names); i++) {
        const json_t *reference = json_object_get(target, names[i]);
        if (reference && (!eggs_gltf_floats(gltf, reference, &steps[i]) ||
                          !check_shape(gltf, primitive, "a morph target", &steps[i], 3))) {
            return false;
        }
    }
    for (int i = 0; i < primitive->attributes[POSITION].count; i++) {
        morphs[i] = (EggsVertexMorph){vec3_at(&steps[0], i), vec3_at(&steps[1], i)};
    }
    return true;
}

static bool add_mesh(EggsGltf *gltf, const Primitive *primitive) {
    const EggsGltfFloats *attributes = primitive->attributes;
    const EggsGltfMaterial *material = primitive->material;
    const json_t *targets = json_object_get(primitive->source, "targets");
    EggsDraftMesh mesh;
    if (!eggs_draft_start_mesh(gltf->draft, &mesh, primitive->name, attributes[POSITION].count,
                               (int64_t)json_array_size(targets)) ||
        !read_triangles(gltf, primitive, &mesh)) {
        return false;
    }
    mesh.material = material->index;
    mesh.has_normals = attributes[NORMAL].values != NULL;
    mesh.has_tangents =
        mesh.has_normals && attributes[TANGENT].values && material->uv_rotation == 0;
    for (int i = 0; i < mesh.vertex_count; i++) {
        fill_vertex(primitive, i, &mesh.vertices[i]);
    }
    if (attributes[FIRST_SKIN].values && attributes[FIRST_SKIN + 1].values) {
        fill_skin(gltf, primitive, &mesh);
    }
    for (size_t i = 0; i < (size_t)mesh.morph_count; i++) {
        if (!read_morph(gltf, primitive, json_array_get(targets, i),
                        mesh.morphs + i * (size_t)mesh.vertex_count)) {
            return false;
        }
    }
    if (mesh.index_count > 0) {
        EGGS_ARRAY_PUSH(&gltf->draft->meshes, mesh);
    }
    return true;
}

static bool read_primitive(EggsGltf *gltf, const json_t *source, const char *name, bool skinned) {
    size_t mode = eggs_gltf_size(source, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN) {
        return eggs_gltf_fail(gltf, "mesh '%s' has a primitive of no known mode", name);
    }
    if (mode < TRIANGLES || !json_object_get(json_object_get(source, "attributes"), "POSITION")) {
        eggs_import_warn(gltf->draft->job, NULL, 0, "left out: %s in mesh '%s'",
                         mode < TRIANGLES ? "points and lines" : "a primitive with no positions",
                         name);
        return true;
    }
    Primitive primitive = {source, name,
                           eggs_gltf_material(gltf, json_object_get(source, "material"))};
    return primitive.material && read_attributes(gltf, &primitive, skinned) &&
           add_mesh(gltf, &primitive);
}

const EggsGltfMesh *eggs_gltf_mesh(EggsGltf *gltf, const json_t *reference, bool skinned) {
    int index = 0;
    const json_t *source = eggs_gltf_item(gltf, "meshes", reference, &index);
    EggsGltfMesh *known = source ? &gltf->meshes[index * 2 + skinned] : NULL;
    if (!known || known->read) {
        return known;
    }
    const json_t *primitives = json_object_get(source, "primitives");
    const char *name = eggs_gltf_text(source, "name", NULL);
    name = name ? name : eggs_arena_format(gltf->draft->job->arena, "meshes[%d]", index);
    int first = gltf->draft->meshes.count;
    for (size_t i = 0; i < json_array_size(primitives); i++) {
        if (!read_primitive(gltf, json_array_get(primitives, i), name, skinned)) {
            return NULL;
        }
    }
    *known = (EggsGltfMesh){true, first, gltf->draft->meshes.count - first};
    return known;
}
