/* Models made at run time from plain arrays. */
#include "content/mesh.h"
#include "content/model_format.h"
#include "core/check.h"

EggsMeshDesc eggs_mesh_defaults(void) {
    return (EggsMeshDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                          .material = eggs_material_defaults()};
}

static int count_indices(const EggsMeshDesc *desc) {
    return desc->indices ? desc->index_count : desc->vertex_count;
}

static bool is_finite(EggsVec3 vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static bool check_mesh(const EggsMeshDesc *desc, int number, EggsError *error) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK_DEFAULTS(&desc->material);
    EGGS_CHECK(desc->vertex_count >= 0 && desc->index_count >= 0, "a count is negative");
    EGGS_CHECK(desc->positions || desc->vertex_count == 0, "the mesh has no positions");
    if (count_indices(desc) % 3 != 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                              "mesh %d: %d corners do not make whole triangles", number,
                              count_indices(desc));
    }
    for (int i = 0; desc->indices && i < desc->index_count; i++) {
        if (desc->indices[i] >= (uint32_t)desc->vertex_count) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "mesh %d: index %u is past its %d vertices", number,
                                  desc->indices[i], desc->vertex_count);
        }
    }
    for (int i = 0; i < desc->vertex_count; i++) {
        if (!is_finite(desc->positions[i]) || (desc->normals && !is_finite(desc->normals[i])) ||
            (desc->uvs && !is_finite(eggs_vec3_from_plane(desc->uvs[i], 0)))) {
            return eggs_error_set(error, EGGS_ERROR_VALUE, NULL, 0,
                                  "mesh %d: vertex %d is not finite", number, i);
        }
    }
    return true;
}

static EggsVertex make_vertex(const EggsMeshDesc *desc, int index) {
    EggsVertex vertex = {.position = desc->positions[index],
                         .color = {UINT16_MAX, UINT16_MAX, UINT16_MAX, UINT16_MAX}};
    if (desc->normals) {
        vertex.normal = desc->normals[index];
    }
    if (desc->uvs) {
        vertex.uv = desc->uvs[index];
    }
    if (desc->colors) {
        EggsColor color = desc->colors[index];
        vertex.color[0] = eggs_mesh_channel(eggs_srgb_to_linear(color.r));
        vertex.color[1] = eggs_mesh_channel(eggs_srgb_to_linear(color.g));
        vertex.color[2] = eggs_mesh_channel(eggs_srgb_to_linear(color.b));
        vertex.color[3] = eggs_mesh_channel(color.a);
    }
    return vertex;
}

static void add_face_normals(EggsVertex *vertices, const uint32_t *indices, int index_count) {
    for (int i = 0; i < index_count; i += 3) {
        EggsVec3 origin = vertices[indices[i]].position;
        EggsVec3 normal = eggs_vec3_cross(eggs_vec3_sub(vertices[indices[i + 1]].position, origin),
                                          eggs_vec3_sub(vertices[indices[i + 2]].position, origin));
        for (int corner = i; corner < i + 3; corner++) {
            EggsVertex *vertex = &vertices[indices[corner]];
            vertex->normal = eggs_vec3_add(vertex->normal, normal);
        }
    }
}

static EggsMesh make_mesh(EggsArena *arena, const EggsMeshDesc *desc, int material) {
    int index_count = count_indices(desc);
    uint32_t *indices = EGGS_ARENA_NEW(arena, uint32_t, index_count);
    for (int i = 0; i < index_count; i++) {
        indices[i] = desc->indices ? desc->indices[i] : (uint32_t)i;
    }
    EggsVertex *vertices = EGGS_ARENA_NEW(arena, EggsVertex, desc->vertex_count);
    for (int i = 0; i < desc->vertex_count; i++) {
        vertices[i] = make_vertex(desc, i);
    }
    if (!desc->normals) {
        add_face_normals(vertices, indices, index_count);
    }
    for (int i = 0; i < desc->vertex_count; i++) {
        EggsVec3 normal = eggs_mesh_direction(vertices[i].normal);
        vertices[i].normal = eggs_vec3_dot(normal, normal) > 0 ? normal : eggs_vec3(0, 1, 0);
    }
    eggs_mesh_make_tangents(vertices, desc->vertex_count, indices, index_count);
    return (EggsMesh){.material = material,
                      .vertex_count = desc->vertex_count,
                      .vertices = vertices,
                      .index_count = index_count,
                      .indices = indices,
                      .detail_count = 1,
                      .details = {{0, index_count, 0}},
                      .bounds = eggs_mesh_bounds(vertices, desc->vertex_count)};
}

static EggsMaterial keep_material(EggsContent *content, EggsArena *arena, EggsMaterial material) {
    material.name = eggs_arena_copy_text(arena, material.name ? material.name : "");
    for (EggsMapRole role = 0; role < EGGS_MAP_ROLES; role++) {
        eggs_asset_retain(content, *eggs_material_map(&material, role));
    }
    return material;
}

static EggsModel make_model(EggsContent *content, EggsArena *arena, const EggsMeshDesc *descs,
                            int desc_count) {
    EggsModelNode *nodes = EGGS_ARENA_NEW(arena, EggsModelNode, desc_count);
    EggsBone *bones = EGGS_ARENA_NEW(arena, EggsBone, desc_count);
    EggsModelPart *parts = EGGS_ARENA_NEW(arena, EggsModelPart, desc_count);
    EggsMesh *meshes = EGGS_ARENA_NEW(arena, EggsMesh, desc_count);
    EggsMaterial *materials = EGGS_ARENA_NEW(arena, EggsMaterial, desc_count);
    EggsModel model = {
        .nodes = nodes, .bones = bones, .parts = parts, .meshes = meshes, .materials = materials};
    EggsBox3 bounds = eggs_bounds_empty();
    int count = 0;
    for (int i = 0; i < desc_count; i++) {
        const EggsMeshDesc *desc = &descs[i];
        if (count_indices(desc) == 0) {
            continue;
        }
        const char *name = eggs_arena_copy_text(arena, desc->name ? desc->name : "");
        meshes[count] = make_mesh(arena, desc, count);
        materials[count] = keep_material(content, arena, desc->material);
        nodes[count] = (EggsModelNode){name, -1, eggs_transform_identity(), 0, 0};
        bones[count] =
            (EggsBone){count, eggs_mat4_identity(), eggs_mat4_identity(), meshes[count].bounds};
        parts[count] = (EggsModelPart){count, count, count, 1, false};
        bounds = eggs_bounds_join(bounds, meshes[count].bounds);
        model.triangle_count += meshes[count].index_count / 3;
        count++;
    }
    model.node_count = model.bone_count = model.part_count = count;
    model.mesh_count = model.material_count = count;
    model.bounds = model.animated_bounds = eggs_bounds_or_origin(bounds);
    return model;
}

EggsAsset eggs_model_create(EggsContent *content, const EggsMeshDesc *meshes, int mesh_count,
                            EggsError *error) {
    for (int i = 0; i < mesh_count; i++) {
        if (!check_mesh(&meshes[i], i, error)) {
            return (EggsAsset){0};
        }
    }
    EggsArena *arena = eggs_arena_create();
    EggsModel model = make_model(content, arena, meshes, mesh_count);
    return eggs_model_adopt(content, &model, arena);
}
