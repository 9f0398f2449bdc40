/* An animator's state. Names are kept as hashes, to find their things again after a reload. */
#ifndef EGGS_ANIM_ANIMATOR_STATE_H
#define EGGS_ANIM_ANIMATOR_STATE_H

#include "anim/playhead.h"
#include "anim/retarget.h"
#include "core/array.h"
#include "eggs/anim/animator.h"
#include "eggs/core/hash.h"

/* Fades that are cut short overlap. Past this many, the oldest is dropped. */
#define EGGS_LAYER_MAX_VOICES 4

/* A model that clips come from. The first is the animator's own, which needs no retargeting. */
typedef struct EggsClipSource {
    EggsAsset asset;
    uint32_t revision;
    const EggsModel *model;
    EggsRetarget retarget;
} EggsClipSource;

/* A clip that is playing. It covers the voices before it by its weight. */
typedef struct EggsVoice {
    int source;
    int clip; /* EGGS_CLIP_REST lets the layers beneath show */
    uint64_t clip_name;
    EggsPlayhead head;
    float weight, fade_rate;
} EggsVoice;

typedef struct EggsLayer {
    EggsVoice voices[EGGS_LAYER_MAX_VOICES];
    int voice_count;
    int mask; /* -1: none */
    uint64_t mask_name;
    float weight, turn;
    bool keep_facing;
} EggsLayer;

typedef struct EggsControlledNode {
    int node; /* -1 if a reload lost it */
    uint64_t name;
    EggsAnimatorControl control;
    EggsTransform transform;
} EggsControlledNode;

struct EggsAnimator {
    EggsContent *content;
    const EggsModel *model;
    EGGS_ARRAY(EggsClipSource) sources;
    EggsLayer layers[EGGS_ANIMATOR_LAYERS];
    EGGS_ARRAY(EggsControlledNode) controlled;
    EGGS_ARRAY(EggsAnimatorEvent) events;
    EggsPose *pose, *layer_pose, *voice_pose;
    bool posed;
};

static inline uint64_t eggs_animator_hash_name(const char *name) {
    return eggs_hash_text(EGGS_HASH_START, name);
}

/* Its place among the sources, to which it is added if need be, or -1 if it is not a model. */
int eggs_animator_find_source(EggsAnimator *animator, EggsAsset asset, EggsError *error);

/* Catches up with any reloads. Every call that reads a model starts with this. */
void eggs_animator_refresh(EggsAnimator *animator);

#endif
