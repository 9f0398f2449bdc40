/* Reading clips at a moment. */
#ifndef EGGS_ANIM_SAMPLE_H
#define EGGS_ANIM_SAMPLE_H

#include "eggs/anim/pose.h"

/* NULL for the rest pose. */
static inline const EggsClip *eggs_clip_at(const EggsModel *model, int index) {
    return index >= 0 && index < model->clip_count ? &model->clips[index] : NULL;
}

/* Writes the track's `width` floats. Before the first key and after the last, those hold. */
void eggs_track_sample(const EggsTrack *track, float time, float *value);

/* Writes one track to a node's transform or to its morph weights. */
void eggs_track_apply(const EggsTrack *track, float time, EggsTransform *local, float *morphs);

/* Puts every local transform and morph weight at rest. */
void eggs_pose_rest(EggsPose *pose, const EggsModel *model);

/* Makes the pose's arrays fit the model, if they do not. */
void eggs_pose_fit(EggsPose *pose, const EggsModel *model);

/* Whether `node` is `ancestor` or lies below it. */
bool eggs_node_is_within(const EggsModel *model, int node, int ancestor);

#endif
