#include "anim/sample.h"

#include <string.h>

/* The last key at or before `time`, or the first. */
static int find_key(const EggsTrack *track, float time) {
    int low = 0;
    int high = track->key_count - 1;
    while (low < high) {
        int middle = low + (high - low + 1) / 2;
        if (track->times[middle] <= time) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static EggsQuat quat_at(const float *value) {
    return (EggsQuat){value[0], value[1], value[2], value[3]};
}

static void sample_linear(const EggsTrack *track, const float *from, float t, float *value) {
    const float *to = from + track->width;
    if (track->kind == EGGS_TRACK_ROTATION) {
        EggsQuat rotation = eggs_quat_slerp(quat_at(from), quat_at(to), t);
        memcpy(value, &rotation, sizeof rotation);
        return;
    }
    for (int i = 0; i < track->width; i++) {
        value[i] = eggs_lerp(from[i], to[i], t);
    }
}

/* A Hermite spline. Slopes are for a second, so they are scaled by the span between the keys. */
static void sample_cubic(const EggsTrack *track, const float *from, float t, float span,
                         float *value) {
    const float *slope_out = from + track->width;
    const float *slope_in = slope_out + track->width;
    const float *to = slope_in + track->width;
    float to_share = t * t * (3 - 2 * t);
    float out_share = span * t * (t - 1) * (t - 1);
    float in_share = span * t * t * (t - 1);
    for (int i = 0; i < track->width; i++) {
        value[i] =
            eggs_lerp(from[i], to[i], to_share) + slope_out[i] * out_share + slope_in[i] * in_share;
    }
    if (track->kind == EGGS_TRACK_ROTATION) {
        EggsQuat rotation = eggs_quat_normalize(quat_at(value));
        memcpy(value, &rotation, sizeof rotation);
    }
}

void eggs_track_sample(const EggsTrack *track, float time, float *value) {
    int key = find_key(track, time);
    bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
    size_t place = cubic ? (size_t)key * 3 + 1 : (size_t)key;
    const float *from = track->values + place * (size_t)track->width;
    if (key == track->key_count - 1 || !(time > track->times[key]) ||
        track->interpolation == EGGS_INTERPOLATION_STEP) {
        memcpy(value, from, (size_t)track->width * sizeof *value);
        return;
    }
    float span = track->times[key + 1] - track->times[key];
    float t = (time - track->times[key]) / span;
    if (cubic) {
        sample_cubic(track, from, t, span, value);
    } else {
        sample_linear(track, from, t, value);
    }
}

void eggs_track_apply(const EggsTrack *track, float time, EggsTransform *local, float *morphs) {
    float value[4] = {0};
    eggs_track_sample(track, time, track->kind == EGGS_TRACK_MORPH ? morphs : value);
    if (track->kind == EGGS_TRACK_POSITION) {
        local->position = eggs_vec3(value[0], value[1], value[2]);
    } else if (track->kind == EGGS_TRACK_ROTATION) {
        local->rotation = quat_at(value);
    } else if (track->kind == EGGS_TRACK_SCALE) {
        local->scale = eggs_vec3(value[0], value[1], value[2]);
    }
}
