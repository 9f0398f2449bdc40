#include "anim/sample.h"

#include "core/memory.h"

/* A pose, with room to sample a second clip in. */
typedef struct OwnedPose {
    EggsPose pose;
    EggsTransform *other_locals;
    float *other_morphs;
} OwnedPose;

static void free_arrays(OwnedPose *owned) {
    eggs_free(owned->pose.locals);
    eggs_free(owned->pose.morphs);
    eggs_free(owned->pose.looks);
    eggs_free(owned->pose.nodes);
    eggs_free(owned->pose.bones);
    eggs_free(owned->other_locals);
    eggs_free(owned->other_morphs);
}

static void sample_into(const EggsModel *model, const EggsClip *clip, float time,
                        EggsTransform *locals, float *morphs) {
    for (int i = 0; i < model->node_count; i++) {
        locals[i] = model->nodes[i].rest;
    }
    for (int i = 0; i < model->morph_count; i++) {
        morphs[i] = model->morphs[i].weight;
    }
    for (int i = 0; clip && i < clip->track_count; i++) {
        const EggsTrack *track = &clip->tracks[i];
        eggs_track_apply(track, eggs_clamp(time, 0, clip->seconds), &locals[track->node],
                         morphs + model->nodes[track->node].first_morph);
    }
}

static void multiply_out(EggsPose *pose, const EggsModel *model) {
    for (int i = 0; i < model->node_count; i++) {
        int parent = model->nodes[i].parent;
        EggsMat4 local = eggs_mat4_from_transform(pose->locals[i]);
        pose->nodes[i] = parent < 0 ? local : eggs_mat4_multiply(pose->nodes[parent], local);
    }
    for (int i = 0; i < model->bone_count; i++) {
        const EggsBone *bone = &model->bones[i];
        pose->bones[i] = eggs_mat4_multiply(pose->nodes[bone->node], bone->offset);
    }
}

void eggs_pose_fit(EggsPose *pose, const EggsModel *model) {
    if (pose->locals && pose->node_count == model->node_count &&
        pose->bone_count == model->bone_count && pose->part_count == model->part_count &&
        pose->morph_count == model->morph_count) {
        return;
    }
    OwnedPose *owned = (OwnedPose *)pose;
    free_arrays(owned);
    *pose = (EggsPose){.node_count = model->node_count,
                       .bone_count = model->bone_count,
                       .part_count = model->part_count,
                       .morph_count = model->morph_count,
                       .locals = EGGS_NEW(EggsTransform, model->node_count),
                       .morphs = EGGS_NEW(float, model->morph_count),
                       .looks = EGGS_NEW(EggsPartLook, model->part_count),
                       .nodes = EGGS_NEW(EggsMat4, model->node_count),
                       .bones = EGGS_NEW(EggsMat4, model->bone_count)};
    owned->other_locals = EGGS_NEW(EggsTransform, model->node_count);
    owned->other_morphs = EGGS_NEW(float, model->morph_count);
    sample_into(model, NULL, 0, pose->locals, pose->morphs);
    multiply_out(pose, model);
}

EggsPose *eggs_pose_create(const EggsModel *model) {
    OwnedPose *owned = EGGS_NEW(OwnedPose, 1);
    eggs_pose_fit(&owned->pose, model);
    return &owned->pose;
}

void eggs_pose_destroy(EggsPose *pose) {
    if (pose) {
        free_arrays((OwnedPose *)pose);
        eggs_free(pose);
    }
}

void eggs_pose_rest(EggsPose *pose, const EggsModel *model) {
    eggs_pose_sample(pose, model, EGGS_CLIP_REST, 0);
}

void eggs_pose_sample(EggsPose *pose, const EggsModel *model, int clip, float time) {
    eggs_pose_fit(pose, model);
    sample_into(model, eggs_clip_at(model, clip), time, pose->locals, pose->morphs);
}

void eggs_pose_sample_blend(EggsPose *pose, const EggsModel *model, EggsClipBlend blend) {
    eggs_pose_sample(pose, model, blend.clip, blend.time);
    float weight = eggs_clamp(blend.other_weight, 0, 1);
    if (weight == 0) {
        return;
    }
    OwnedPose *owned = (OwnedPose *)pose;
    sample_into(model, eggs_clip_at(model, blend.other_clip), blend.other_time, owned->other_locals,
                owned->other_morphs);
    for (int i = 0; i < model->node_count; i++) {
        pose->locals[i] = eggs_transform_lerp(pose->locals[i], owned->other_locals[i], weight);
    }
    for (int i = 0; i < model->morph_count; i++) {
        pose->morphs[i] = eggs_lerp(pose->morphs[i], owned->other_morphs[i], weight);
    }
}

void eggs_pose_finish(EggsPose *pose, const EggsModel *model) {
    eggs_pose_fit(pose, model);
    multiply_out(pose, model);
}

bool eggs_node_is_within(const EggsModel *model, int node, int ancestor) {
    while (node > ancestor) {
        node = model->nodes[node].parent;
    }
    return node == ancestor;
}

bool eggs_pose_hide(EggsPose *pose, const EggsModel *model, const char *name, bool hidden) {
    eggs_pose_fit(pose, model);
    int node = eggs_model_find_node(model, name);
    for (int i = 0; node >= 0 && i < model->part_count; i++) {
        if (eggs_node_is_within(model, model->parts[i].node, node)) {
            pose->looks[i].hidden = hidden;
        }
    }
    return node >= 0;
}

bool eggs_pose_retexture(EggsPose *pose, const EggsModel *model, const char *name,
                         EggsAsset image) {
    eggs_pose_fit(pose, model);
    int node = eggs_model_find_node(model, name);
    for (int i = 0; node >= 0 && i < model->part_count; i++) {
        if (eggs_node_is_within(model, model->parts[i].node, node)) {
            pose->looks[i].color_map = image;
        }
    }
    return node >= 0;
}
