/* The keys of a model's animations, as cooked. eggs/anim.h plays them. */
#ifndef EGGS_CONTENT_CLIP_H
#define EGGS_CONTENT_CLIP_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

typedef enum EggsTrackKind {
    EGGS_TRACK_POSITION,
    EGGS_TRACK_ROTATION,
    EGGS_TRACK_SCALE,
    EGGS_TRACK_MORPH
} EggsTrackKind;

typedef enum EggsInterpolation {
    EGGS_INTERPOLATION_STEP,
    EGGS_INTERPOLATION_LINEAR,
    EGGS_INTERPOLATION_CUBIC
} EggsInterpolation;

/* One property of one node, over time. */
typedef struct EggsTrack {
    int node;
    EggsTrackKind kind;
    EggsInterpolation interpolation;
    int width;           /* floats in a value: 3, 4, 3, or the node's count of morphs */
    int key_count;       /* at least 1 */
    const float *times;  /* seconds, in order */
    const float *values; /* a value for each key; a cubic key has slope in, value and slope out */
} EggsTrack;

/* A marked time, from the model's import settings. */
typedef struct EggsClipEvent {
    const char *name;
    float time;
} EggsClipEvent;

typedef struct EggsClip {
    const char *name; /* may be empty */
    float seconds;
    int track_count;
    const EggsTrack *tracks;
    int event_count;
    const EggsClipEvent *events; /* in order of time */
} EggsClip;

EGGS_END_C

#endif
