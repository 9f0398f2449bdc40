#include "anim/deform.h"

#include "content/mesh.h"

EggsVec3 eggs_pose_vertex(const EggsPose *pose, const EggsModel *model, const EggsModelPart *part,
                          int vertex) {
    const EggsMesh *mesh = &model->meshes[part->mesh];
    const float *weights = pose->morphs + model->nodes[part->node].first_morph;
    EggsVec3 position = mesh->vertices[vertex].position;
    for (int i = 0; i < mesh->morph_count; i++) {
        const EggsVertexMorph *morph = mesh->morphs + (size_t)i * (size_t)mesh->vertex_count;
        position = eggs_vec3_add_scaled(position, morph[vertex].position, weights[i]);
    }
    const EggsMat4 *bones = pose->bones + part->first_bone;
    if (!mesh->skin) {
        return eggs_mat4_point(bones[0], position);
    }
    const EggsVertexSkin *skin = &mesh->skin[vertex];
    EggsVec3 sum = {0, 0, 0};
    for (int i = 0; i < mesh->influences && skin->weights[i] > 0; i++) {
        sum = eggs_vec3_add_scaled(sum, eggs_mat4_point(bones[skin->bones[i]], position),
                                   (float)skin->weights[i] / UINT16_MAX);
    }
    return sum;
}

static bool fits(const EggsPose *pose, const EggsModel *model) {
    return pose->bone_count == model->bone_count && pose->morph_count == model->morph_count;
}

EggsBox3 eggs_pose_exact_bounds(const EggsPose *pose, const EggsModel *model) {
    if (!fits(pose, model)) {
        return model->bounds;
    }
    EggsBox3 bounds = eggs_bounds_empty();
    for (int i = 0; i < model->part_count; i++) {
        const EggsModelPart *part = &model->parts[i];
        for (int vertex = 0; vertex < model->meshes[part->mesh].vertex_count; vertex++) {
            bounds = eggs_bounds_add(bounds, eggs_pose_vertex(pose, model, part, vertex));
        }
    }
    return eggs_bounds_or_origin(bounds);
}

static EggsBox3 move_box(const EggsMat4 *matrix, EggsBox3 box) {
    EggsVec3 half = eggs_vec3_scale(eggs_vec3_sub(box.max, box.min), 0.5f);
    EggsVec3 centre = eggs_mat4_point(*matrix, eggs_vec3_add(box.min, half));
    const float *m = matrix->m;
    EggsVec3 reach = {fabsf(m[0]) * half.x + fabsf(m[4]) * half.y + fabsf(m[8]) * half.z,
                      fabsf(m[1]) * half.x + fabsf(m[5]) * half.y + fabsf(m[9]) * half.z,
                      fabsf(m[2]) * half.x + fabsf(m[6]) * half.y + fabsf(m[10]) * half.z};
    return (EggsBox3){eggs_vec3_sub(centre, reach), eggs_vec3_add(centre, reach)};
}

/* A skinned vertex is a mean of points that each lie in one bone's box, so it lies in any box that
 * holds those. */
EggsBox3 eggs_pose_bounds(const EggsPose *pose, const EggsModel *model) {
    if (!fits(pose, model)) {
        return model->bounds;
    }
    EggsBox3 bounds = eggs_bounds_empty();
    for (int i = 0; i < model->bone_count; i++) {
        EggsBox3 box = model->bones[i].bounds;
        if (box.min.x <= box.max.x) {
            bounds = eggs_bounds_join(bounds, move_box(&pose->bones[i], box));
        }
    }
    return eggs_bounds_or_origin(bounds);
}
