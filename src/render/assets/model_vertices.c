/* A model's vertices on the GPU: as they are, for posing, and moved to rest, for what stands
 * still. */
#include "render/assets/models.h"

#include "render/lens.h"

/* With bones counted from the model's first. A rigid part has one, at full weight. */
static EggsVertexSkin skin_of(const EggsModelPart *part, const EggsMesh *mesh, int vertex) {
    EggsVertexSkin skin =
        mesh->skin ? mesh->skin[vertex] : (EggsVertexSkin){.weights = {UINT16_MAX}};
    for (int i = 0; i < EGGS_MESH_MAX_INFLUENCES; i++) {
        skin.bones[i] = (uint16_t)(skin.bones[i] + part->first_bone);
    }
    return skin;
}

static EggsMat4 rest_matrix(const EggsModel *model, const EggsModelPart *part, const EggsMesh *mesh,
                            int vertex) {
    if (!mesh->skin) {
        return model->bones[part->first_bone].rest;
    }
    const EggsVertexSkin *skin = &mesh->skin[vertex];
    EggsMat4 sum = {0};
    for (int i = 0; i < mesh->influences; i++) {
        const EggsMat4 *bone = &model->bones[part->first_bone + skin->bones[i]].rest;
        for (int cell = 0; cell < EGGS_COUNT(sum.m); cell++) {
            sum.m[cell] += bone->m[cell] * (float)skin->weights[i] / UINT16_MAX;
        }
    }
    return sum;
}

static void move_vertex(EggsVertex *vertex, EggsMat4 matrix) {
    EggsVec3 x = {matrix.m[0], matrix.m[1], matrix.m[2]};
    EggsVec3 y = {matrix.m[4], matrix.m[5], matrix.m[6]};
    EggsVec3 z = {matrix.m[8], matrix.m[9], matrix.m[10]};
    float handedness = eggs_vec3_dot(x, eggs_vec3_cross(y, z)) < 0 ? -1 : 1;
    /* Normals go by the cofactors, which keeps them square to an unevenly scaled surface. */
    EggsVec3 normal = eggs_vec3_scale(eggs_vec3_cross(y, z), vertex->normal.x);
    normal = eggs_vec3_add_scaled(normal, eggs_vec3_cross(z, x), vertex->normal.y);
    normal = eggs_vec3_add_scaled(normal, eggs_vec3_cross(x, y), vertex->normal.z);
    EggsVec3 tangent = {vertex->tangent.x, vertex->tangent.y, vertex->tangent.z};
    vertex->position = eggs_mat4_point(matrix, vertex->position);
    vertex->normal = eggs_vec3_normalize(eggs_vec3_scale(normal, handedness));
    vertex->tangent = eggs_vec4_from(eggs_vec3_normalize(eggs_mat4_direction(matrix, tangent)),
                                     vertex->tangent.w * handedness);
}

static EggsVertex rest_vertex(const EggsModel *model, const EggsModelPart *part, int index) {
    const EggsMesh *mesh = &model->meshes[part->mesh];
    const EggsModelNode *node = &model->nodes[part->node];
    EggsVertex vertex = mesh->vertices[index];
    for (int i = 0; i < mesh->morph_count && i < node->morph_count; i++) {
        float weight = model->morphs[node->first_morph + i].weight;
        const EggsVertexMorph *morph = &mesh->morphs[i * mesh->vertex_count + index];
        vertex.position = eggs_vec3_add_scaled(vertex.position, morph->position, weight);
        vertex.normal = eggs_vec3_add_scaled(vertex.normal, morph->normal, weight);
    }
    move_vertex(&vertex, rest_matrix(model, part, mesh, index));
    return vertex;
}

/* Frees `items`. */
static EggsGpuBuffer *hand_over(EggsGpu *gpu, void *items, int count, size_t size) {
    EggsGpuBuffer *buffer =
        eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, items, (size_t)count * size);
    eggs_free(items);
    return buffer;
}

void eggs_model_need_rest_vertices(EggsGpu *gpu, EggsGpuModel *model) {
    if (model->rest_vertices) {
        return;
    }
    EggsVertex *vertices = EGGS_NEW(EggsVertex, model->vertex_count);
    for (int p = 0; p < model->parts.count; p++) {
        const EggsSection *part = &model->parts.items[p];
        for (int i = 0; i < eggs_section_mesh(model, part)->vertex_count; i++) {
            vertices[part->first_vertex + i] =
                rest_vertex(model->source, &model->source->parts[part->part], i);
        }
    }
    model->rest_vertices = hand_over(gpu, vertices, model->vertex_count, sizeof *vertices);
}

static void upload_morphs(EggsGpu *gpu, EggsGpuModel *model) {
    EGGS_ARRAY(EggsVec4) texels = {0};
    for (int p = 0; p < model->parts.count; p++) {
        const EggsMesh *mesh = eggs_section_mesh(model, &model->parts.items[p]);
        for (int i = 0; i < mesh->morph_count * mesh->vertex_count; i++) {
            EGGS_ARRAY_PUSH(&texels, eggs_vec4_from(mesh->morphs[i].position, 0));
            EGGS_ARRAY_PUSH(&texels, eggs_vec4_from(mesh->morphs[i].normal, 0));
        }
    }
    if (texels.count > 0) {
        eggs_texel_table_write(gpu, &model->morphs, EGGS_GPU_RGBA32F, texels.items, texels.count);
    }
    EGGS_ARRAY_FREE(&texels);
}

void eggs_model_need_skin(EggsGpu *gpu, EggsGpuModel *model) {
    if (model->skin) {
        return;
    }
    EggsVertex *vertices = EGGS_NEW(EggsVertex, model->vertex_count);
    EggsVertexSkin *skin = EGGS_NEW(EggsVertexSkin, model->vertex_count);
    for (int p = 0; p < model->parts.count; p++) {
        const EggsSection *part = &model->parts.items[p];
        const EggsMesh *mesh = eggs_section_mesh(model, part);
        for (int i = 0; i < mesh->vertex_count; i++) {
            vertices[part->first_vertex + i] = mesh->vertices[i];
            skin[part->first_vertex + i] = skin_of(&model->source->parts[part->part], mesh, i);
        }
    }
    model->vertices = hand_over(gpu, vertices, model->vertex_count, sizeof *vertices);
    model->skin = hand_over(gpu, skin, model->vertex_count, sizeof *skin);
    upload_morphs(gpu, model);
}
