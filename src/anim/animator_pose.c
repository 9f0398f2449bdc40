/* From an animator's layers to a pose. */
#include "anim/animator.h"
#include "anim/sample.h"

static void copy_locals(EggsPose *to, const EggsPose *from, const EggsModel *model) {
    eggs_pose_fit(to, model);
    memcpy(to->locals, from->locals, (size_t)model->node_count * sizeof *to->locals);
    memcpy(to->morphs, from->morphs, (size_t)model->morph_count * sizeof *to->morphs);
}

/* Moves the nodes at and below `mask`, or all if that is -1, toward the other pose. */
static void mix(EggsPose *pose, const EggsPose *other, const EggsModel *model, int mask,
                float weight) {
    for (int i = 0; i < model->node_count; i++) {
        if (mask >= 0 && !eggs_node_is_within(model, i, mask)) {
            continue;
        }
        pose->locals[i] = weight >= 1
                              ? other->locals[i]
                              : eggs_transform_lerp(pose->locals[i], other->locals[i], weight);
        const EggsModelNode *node = &model->nodes[i];
        for (int morph = node->first_morph; morph < node->first_morph + node->morph_count;
             morph++) {
            pose->morphs[morph] = eggs_lerp(pose->morphs[morph], other->morphs[morph], weight);
        }
    }
}

static void sample_voice(EggsAnimator *animator, const EggsLayer *layer, const EggsVoice *voice) {
    const EggsModel *model = animator->model;
    const EggsClipSource *source = &animator->sources.items[voice->source];
    const EggsClip *clip = eggs_clip_at(source->model, voice->clip);
    EggsPose *pose = animator->voice_pose;
    if (clip && layer->mask >= 0) {
        eggs_pose_rest(pose, model);
    } else {
        copy_locals(pose, animator->pose, model);
    }
    if (clip && voice->source > 0) {
        eggs_retarget_apply(&source->retarget, source->model, clip, voice->head.time, model, pose);
        return;
    }
    for (int i = 0; clip && i < clip->track_count; i++) {
        const EggsTrack *track = &clip->tracks[i];
        eggs_track_apply(track, voice->head.time, &pose->locals[track->node],
                         pose->morphs + model->nodes[track->node].first_morph);
    }
}

static EggsQuat rotation_in_model(const EggsPose *pose, const EggsModel *model, int node) {
    EggsQuat rotation = eggs_quat_identity();
    for (; node >= 0; node = model->nodes[node].parent) {
        rotation = eggs_quat_multiply(pose->locals[node].rotation, rotation);
    }
    return rotation;
}

/* Turns the node where the layer joins those beneath, whose pose holds its real parents. */
static void turn_joint(EggsAnimator *animator, const EggsLayer *layer) {
    const EggsModel *model = animator->model;
    int joint = layer->mask >= 0 ? layer->mask : 0;
    int parent = model->nodes[joint].parent;
    EggsQuat *local = &animator->layer_pose->locals[joint].rotation;
    EggsQuat real_parent = rotation_in_model(animator->pose, model, parent);
    EggsQuat wanted_parent =
        layer->keep_facing ? rotation_in_model(animator->layer_pose, model, parent) : real_parent;
    EggsQuat facing = eggs_quat_multiply(eggs_quat_from_axis(eggs_vec3(0, 1, 0), layer->turn),
                                         eggs_quat_multiply(wanted_parent, *local));
    *local = eggs_quat_normalize(eggs_quat_multiply(eggs_quat_inverse(real_parent), facing));
}

static void apply_layer(EggsAnimator *animator, const EggsLayer *layer) {
    const EggsModel *model = animator->model;
    bool lost_its_mask = layer->mask_name != 0 && layer->mask < 0;
    if (lost_its_mask || layer->weight == 0 || model->node_count == 0 ||
        (layer->voice_count == 0 && layer->turn == 0)) {
        return;
    }
    copy_locals(animator->layer_pose, animator->pose, model);
    for (int i = 0; i < layer->voice_count; i++) {
        sample_voice(animator, layer, &layer->voices[i]);
        mix(animator->layer_pose, animator->voice_pose, model, -1, layer->voices[i].weight);
    }
    if (layer->keep_facing || layer->turn != 0) {
        turn_joint(animator, layer);
    }
    mix(animator->pose, animator->layer_pose, model, layer->mask, layer->weight);
}

static EggsVec3 multiply(EggsVec3 a, EggsVec3 b) {
    return eggs_vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static void apply_control(const EggsControlledNode *controlled, EggsTransform *local) {
    const EggsTransform *given = &controlled->transform;
    if (controlled->control == EGGS_ANIMATOR_NODE_REPLACED) {
        *local = *given;
    } else if (controlled->control == EGGS_ANIMATOR_NODE_ADDED) {
        EggsVec3 step = eggs_quat_rotate(local->rotation, multiply(local->scale, given->position));
        local->position = eggs_vec3_add(local->position, step);
        local->rotation = eggs_quat_multiply(local->rotation, given->rotation);
        local->scale = multiply(local->scale, given->scale);
    }
}

EggsPose *eggs_animator_pose(EggsAnimator *animator) {
    eggs_animator_refresh(animator);
    if (animator->posed) {
        return animator->pose;
    }
    eggs_pose_rest(animator->pose, animator->model);
    for (int i = 0; i < EGGS_ANIMATOR_LAYERS; i++) {
        apply_layer(animator, &animator->layers[i]);
    }
    for (int i = 0; i < animator->controlled.count; i++) {
        const EggsControlledNode *controlled = &animator->controlled.items[i];
        if (controlled->node >= 0) {
            apply_control(controlled, &animator->pose->locals[controlled->node]);
        }
    }
    eggs_pose_finish(animator->pose, animator->model);
    animator->posed = true;
    return animator->pose;
}

static EggsMat4 rest_matrix(const EggsModel *model, int node) {
    EggsMat4 matrix = eggs_mat4_identity();
    for (; node >= 0; node = model->nodes[node].parent) {
        matrix = eggs_mat4_multiply(eggs_mat4_from_transform(model->nodes[node].rest), matrix);
    }
    return matrix;
}

bool eggs_animator_attachment(EggsAnimator *animator, const char *name, EggsMat4 *matrix) {
    const EggsPose *pose = eggs_animator_pose(animator);
    int node = eggs_model_find_node(animator->model, name);
    if (node < 0) {
        *matrix = eggs_mat4_identity();
        return false;
    }
    *matrix = pose->nodes[node];
    EggsMat4 rest = rest_matrix(animator->model, node);
    for (int column = 0; column < 3; column++) {
        const float *axis = &rest.m[column * 4];
        float length = eggs_vec3_length(eggs_vec3(axis[0], axis[1], axis[2]));
        for (int row = 0; length > 0 && row < 3; row++) {
            matrix->m[column * 4 + row] /= length;
        }
    }
    return true;
}
