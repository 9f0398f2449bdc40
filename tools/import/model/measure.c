/* What is found by posing a model: its bones at rest, and the boxes around it. */
#include "anim/sample.h"
#include "content/mesh.h"
#include "model/steps.h"

/* Clips are measured at this rate, but with no more than so many nodes posed in all. */
static const double samples_per_second = 120;
static const double most_posed_nodes = 4e6;

/* For what happens between samples, as a share of the box's longest side. */
static const float margin_share = 0.01f;

typedef struct Range {
    float low, high;
} Range;

static Range widen(Range range, float value) {
    return (Range){eggs_min(range.low, value), eggs_max(range.high, value)};
}

/* Games set weights from 0 to 1, and files go further. */
static Range find_morph_range(const EggsModel *model) {
    Range range = {0, 1};
    for (int i = 0; i < model->morph_count; i++) {
        range = widen(range, model->morphs[i].weight);
    }
    for (int i = 0; i < model->clip_count; i++) {
        for (int j = 0; j < model->clips[i].track_count; j++) {
            const EggsTrack *track = &model->clips[i].tracks[j];
            bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
            for (int key = 0; track->kind == EGGS_TRACK_MORPH && key < track->key_count; key++) {
                const float *value = track->values + (cubic ? key * 3 + 1 : key) * track->width;
                for (int morph = 0; morph < track->width; morph++) {
                    range = widen(range, value[morph]);
                }
            }
        }
    }
    return range;
}

static EggsBox3 reach_of_vertex(const EggsMesh *mesh, int vertex, Range weights) {
    EggsBox3 box = {mesh->vertices[vertex].position, mesh->vertices[vertex].position};
    for (size_t i = 0; i < (size_t)mesh->morph_count; i++) {
        EggsVec3 step = mesh->morphs[i * (size_t)mesh->vertex_count + (size_t)vertex].position;
        EggsVec3 low = eggs_vec3_scale(step, weights.low);
        EggsVec3 high = eggs_vec3_scale(step, weights.high);
        box.min = eggs_vec3_add(box.min, eggs_vec3_min(low, high));
        box.max = eggs_vec3_add(box.max, eggs_vec3_max(low, high));
    }
    return box;
}

static void bound_bones(const EggsMesh *mesh, EggsBone *bones, Range weights) {
    for (int vertex = 0; vertex < mesh->vertex_count; vertex++) {
        EggsBox3 reach = reach_of_vertex(mesh, vertex, weights);
        if (!mesh->skin) {
            bones->bounds = eggs_bounds_join(bones->bounds, reach);
        }
        for (int i = 0; i < mesh->influences && mesh->skin[vertex].weights[i] > 0; i++) {
            EggsBone *bone = &bones[mesh->skin[vertex].bones[i]];
            bone->bounds = eggs_bounds_join(bone->bounds, reach);
        }
    }
}

static bool flips(const EggsMat4 *matrix) {
    const float *m = matrix->m;
    EggsVec3 x = eggs_mesh_direction(eggs_vec3(m[0], m[1], m[2]));
    EggsVec3 y = eggs_mesh_direction(eggs_vec3(m[4], m[5], m[6]));
    return eggs_vec3_dot(eggs_vec3_cross(x, y), eggs_vec3(m[8], m[9], m[10])) < 0;
}

void eggs_model_measure_rest(EggsModel *model) {
    EggsPose *pose = eggs_pose_create(model);
    EggsBone *bones = (EggsBone *)model->bones;
    for (int i = 0; i < model->bone_count; i++) {
        bones[i].rest = pose->bones[i];
        bones[i].bounds = eggs_bounds_empty();
    }
    Range weights = find_morph_range(model);
    for (int i = 0; i < model->part_count; i++) {
        EggsModelPart *part = (EggsModelPart *)&model->parts[i];
        const EggsMesh *mesh = &model->meshes[part->mesh];
        bound_bones(mesh, bones + part->first_bone, weights);
        part->mirrored =
            flips(&bones[part->first_bone + (mesh->skin ? mesh->skin->bones[0] : 0)].rest);
    }
    model->bounds = eggs_pose_exact_bounds(pose, model);
    model->animated_bounds = model->morph_count > 0 ? eggs_pose_bounds(pose, model) : model->bounds;
    eggs_pose_destroy(pose);
}

static EggsBox3 bounds_at(const EggsModel *model, EggsPose *pose, int clip, float time) {
    eggs_pose_sample(pose, model, clip, time);
    eggs_pose_finish(pose, model);
    return eggs_pose_bounds(pose, model);
}

static double choose_rate(const EggsModel *model) {
    double cost = 0;
    for (int i = 0; i < model->clip_count; i++) {
        cost += (double)model->clips[i].seconds *
                (model->node_count + model->bone_count + model->clips[i].track_count);
    }
    return cost * samples_per_second > most_posed_nodes ? most_posed_nodes / cost
                                                        : samples_per_second;
}

/* Something may be far away for one key alone, so each position track's extremes are posed too. */
static EggsBox3 bounds_at_extremes(const EggsModel *model, EggsPose *pose, int clip,
                                   const EggsTrack *track) {
    bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
    const float *values = track->values + (cubic ? 3 : 0);
    int stride = cubic ? 9 : 3;
    EggsBox3 bounds = eggs_bounds_empty();
    for (int side = 0; side < 6; side++) {
        float sign = side % 2 ? -1.0f : 1.0f;
        int best = 0;
        for (int key = 1; key < track->key_count; key++) {
            if (sign * values[key * stride + side / 2] > sign * values[best * stride + side / 2]) {
                best = key;
            }
        }
        if (best > 0) {
            bounds = eggs_bounds_join(bounds, bounds_at(model, pose, clip, track->times[best]));
        }
    }
    return bounds;
}

static EggsBox3 bounds_of_clip(const EggsModel *model, EggsPose *pose, int index, double rate) {
    const EggsClip *clip = &model->clips[index];
    int spans = (int)((double)clip->seconds * rate) + 1;
    EggsBox3 bounds = eggs_bounds_empty();
    for (int i = 0; i <= spans; i++) {
        float time = clip->seconds * ((float)i / (float)spans);
        bounds = eggs_bounds_join(bounds, bounds_at(model, pose, index, time));
    }
    bool affordable = (double)clip->track_count * model->node_count < most_posed_nodes / 6;
    for (int i = 0; affordable && i < clip->track_count; i++) {
        if (clip->tracks[i].kind == EGGS_TRACK_POSITION) {
            bounds =
                eggs_bounds_join(bounds, bounds_at_extremes(model, pose, index, &clip->tracks[i]));
        }
    }
    return bounds;
}

void eggs_model_measure_clips(EggsModel *model) {
    if (model->clip_count == 0 || model->part_count == 0) {
        return;
    }
    EggsPose *pose = eggs_pose_create(model);
    EggsBox3 bounds = model->animated_bounds;
    double rate = choose_rate(model);
    for (int i = 0; i < model->clip_count; i++) {
        bounds = eggs_bounds_join(bounds, bounds_of_clip(model, pose, i, rate));
    }
    eggs_pose_destroy(pose);
    EggsVec3 size = eggs_vec3_sub(bounds.max, bounds.min);
    float margin = margin_share * eggs_max(size.x, eggs_max(size.y, size.z));
    model->animated_bounds =
        (EggsBox3){eggs_vec3_add_scaled(bounds.min, eggs_vec3(1, 1, 1), -margin),
                   eggs_vec3_add_scaled(bounds.max, eggs_vec3(1, 1, 1), margin)};
}
