/* From a node's properties and place to the descriptor of its body. */
#include "eggs/content.h"
#include "nodes/rigid/rigid.h"

static EggsVec3 times(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

/* So that turning a node does not change its size by a rounding error. */
static float snapped(float scale) {
    const float rounding = 1e-5f;
    return fabsf(scale - 1) < rounding ? 1 : scale;
}

static float stretch_along(EggsQuat rotation, EggsVec3 axis, EggsVec3 scale) {
    return snapped(eggs_vec3_length(times(eggs_quat_rotate(rotation, axis), scale)));
}

static EggsRigidShape scaled_shape(const EggsRigidShape *given, EggsQuat rotation, EggsVec3 scale) {
    EggsVec3 along = {stretch_along(rotation, eggs_vec3(1, 0, 0), scale),
                      stretch_along(rotation, eggs_vec3(0, 1, 0), scale),
                      stretch_along(rotation, eggs_vec3(0, 0, 1), scale)};
    float across = eggs_max(along.x, along.z);
    EggsRigidShape shape = eggs_rigid_shape_defaults();
    shape.kind = given->kind;
    shape.position = times(given->position, scale);
    shape.rotation = rotation;
    if (scale.x < 0) {
        shape.rotation = (EggsQuat){rotation.x, -rotation.y, -rotation.z, rotation.w};
    }
    shape.size = times(given->size, along);
    shape.radius =
        given->radius * (given->kind == EGGS_RIGID_SPHERE ? eggs_max(across, along.y) : across);
    shape.height = eggs_max(given->height * along.y, 2 * shape.radius);
    return shape;
}

void eggs_rigid_plan_plain(EggsRigidPlan *plan, const EggsRigidBodyData *data, EggsRigidRole role,
                           EggsMat4 matrix) {
    EggsTransform place = eggs_mat4_to_transform(matrix);
    EggsRigidBodyDesc *desc = &plan->desc;
    EggsRigidShape first = data->values.shape;
    *desc = data->values;
    if (role == EGGS_ROLE_TRIGGER) {
        *desc = eggs_rigid_body_defaults();
        desc->motion = EGGS_RIGID_STATIC;
        desc->sensor = true;
        desc->layer = UINT32_MAX;
        desc->mask = data->values.mask;
    } else if (role == EGGS_ROLE_CHARACTER) {
        desc->motion = EGGS_RIGID_CHARACTER;
        first.kind = EGGS_RIGID_CAPSULE;
    }
    desc->from_defaults = eggs_rigid_body_defaults().from_defaults;
    desc->position = place.position;
    bool turns = role != EGGS_ROLE_CHARACTER && first.kind != EGGS_RIGID_HEIGHTFIELD;
    desc->rotation = turns ? place.rotation : eggs_quat_identity();
    desc->shape = scaled_shape(&first, eggs_quat_identity(), place.scale);
    desc->step_height = eggs_min(desc->step_height, desc->shape.height);
    desc->more_shapes = plan->parts;
    desc->more_shape_count = data->parts.count;
    for (int i = 0; i < data->parts.count && i < EGGS_COUNT(plan->parts); i++) {
        const EggsRigidShape *part = &data->parts.items[i];
        plan->parts[i] = scaled_shape(part, part->rotation, place.scale);
    }
    plan->corners = NULL;
}

static void swap_winding(EggsVec3 *corners, int count) {
    for (int i = 0; i < count; i += 3) {
        EggsVec3 first = corners[i];
        corners[i] = corners[i + 1];
        corners[i + 1] = first;
    }
}

static int add_part(const EggsModel *model, const EggsModelPart *part, EggsVec3 *corners) {
    const EggsMesh *mesh = &model->meshes[part->mesh];
    const EggsMeshDetail *full = &mesh->details[0];
    for (int i = 0; i < full->index_count; i++) {
        uint32_t vertex = mesh->indices[full->first_index + i];
        int bone = part->first_bone + (mesh->skin ? mesh->skin[vertex].bones[0] : 0);
        corners[i] = eggs_mat4_point(model->bones[bone].rest, mesh->vertices[vertex].position);
    }
    swap_winding(corners, part->mirrored ? full->index_count : 0);
    return full->index_count;
}

static void plan_mesh(EggsRigidPlan *plan, const EggsModel *model, EggsVec3 scale) {
    int count = model->collision_triangle_count * 3;
    plan->corners = EGGS_NEW(EggsVec3, count ? count : model->triangle_count * 3 + 1);
    if (count) {
        memcpy(plan->corners, model->collision_corners, (size_t)count * sizeof(EggsVec3));
    }
    for (int i = 0; !model->collision_triangle_count && i < model->part_count; i++) {
        count += add_part(model, &model->parts[i], plan->corners + count);
    }
    for (int i = 0; i < count; i++) {
        plan->corners[i] = times(plan->corners[i], scale);
    }
    swap_winding(plan->corners, scale.x < 0 ? count : 0);
    plan->desc.shape.corners = plan->corners;
    plan->desc.shape.triangle_count = count / 3;
}

void eggs_rigid_plan(EggsRigidPlan *plan, const EggsHookCall *call) {
    const EggsRigidBodyState *state = call->state;
    eggs_rigid_plan_plain(plan, call->data, eggs_node_rigid_role(call->node), call->matrix);
    const EggsModel *model = eggs_model_get(eggs_hook_content(call), state->asset);
    const EggsTerrain *terrain = eggs_terrain_get(eggs_hook_content(call), state->asset);
    if (model) {
        plan_mesh(plan, model, eggs_mat4_to_transform(call->matrix).scale);
    } else if (terrain) {
        plan->desc.shape.heightfield = eggs_terrain_heightfield(terrain);
    }
}

void eggs_rigid_plan_free(EggsRigidPlan *plan) {
    eggs_free(plan->corners);
}
