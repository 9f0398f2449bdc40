/* A pose: where every node of one instance of a model is, and how its parts look. Each call takes
 * the pose's model; if a reload has changed that model's counts, the pose starts again from rest.
 */
#ifndef EGGS_ANIM_POSE_H
#define EGGS_ANIM_POSE_H

#include "eggs/anim/playback.h"

EGGS_BEGIN_C

typedef struct EggsPartLook {
    bool hidden;
    EggsAsset color_map; /* in place of the material's, unless zero; the pose holds no reference */
} EggsPartLook;

/* The arrays follow the model's. Change `locals`, `morphs` and `looks` freely. */
typedef struct EggsPose {
    int node_count, bone_count, part_count, morph_count;
    EggsTransform *locals; /* each node in its parent's space */
    float *morphs;
    EggsPartLook *looks;
    EggsMat4 *nodes; /* each node in the model's space, as of eggs_pose_finish: attach to these */
    EggsMat4 *bones; /* what the renderer needs, as of eggs_pose_finish */
} EggsPose;

/* At rest, and finished. */
EggsPose *eggs_pose_create(const EggsModel *model);
void eggs_pose_destroy(EggsPose *pose);

/* Sets every local transform and morph weight from a clip, or from two. What a clip does not move
 * is at rest. Looks are kept. */
void eggs_pose_sample(EggsPose *pose, const EggsModel *model, int clip, float time);
void eggs_pose_sample_blend(EggsPose *pose, const EggsModel *model, EggsClipBlend blend);

/* Works out `nodes` and `bones` from `locals`. */
void eggs_pose_finish(EggsPose *pose, const EggsModel *model);

/* Hide or retexture the parts at and below the node of this name. False if there is none. */
bool eggs_pose_hide(EggsPose *pose, const EggsModel *model, const char *name, bool hidden);
bool eggs_pose_retexture(EggsPose *pose, const EggsModel *model, const char *name, EggsAsset image);

/* Boxes around a finished pose, in the model's space. The first is quick and never too small, for
 * culling. The second moves every vertex. */
EggsBox3 eggs_pose_bounds(const EggsPose *pose, const EggsModel *model);
EggsBox3 eggs_pose_exact_bounds(const EggsPose *pose, const EggsModel *model);

EGGS_END_C

#endif
