/* Each animation becomes a clip, and each of its channels a track. */
#include "gltf/gltf.h"

static int find_word(const char *word, const char *const *words, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

/* Many channels share their times. */
static const EggsGltfFloats *read_times(EggsGltf *gltf, const json_t *sampler) {
    const json_t *reference = json_object_get(sampler, "input");
    int index = 0;
    if (!eggs_gltf_item(gltf, "accessors", reference, &index)) {
        return NULL;
    }
    EggsGltfFloats *times = &gltf->times[index];
    if (!times->values && !eggs_gltf_floats(gltf, reference, times)) {
        return NULL;
    }
    if (times->width != 1 || times->count == 0) {
        eggs_gltf_fail(gltf, "accessors[%d] is not a list of times", index);
        return NULL;
    }
    return times;
}

/* Quantised rotations are only nearly of unit length. */
static void normalize_rotations(const EggsTrack *track, float *values) {
    bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
    for (int key = 0; key < track->key_count; key++) {
        EggsQuat *rotation = (EggsQuat *)values + (cubic ? key * 3 + 1 : key);
        *rotation = eggs_quat_normalize(*rotation);
    }
}

static bool read_values(EggsGltf *gltf, const json_t *sampler, EggsDraftClip *clip,
                        EggsTrack track) {
    static const char *const interpolations[] = {"STEP", "LINEAR", "CUBICSPLINE"};
    const char *word = eggs_gltf_text(sampler, "interpolation", "LINEAR");
    int interpolation = find_word(word, interpolations, EGGS_COUNT(interpolations));
    if (interpolation < 0) {
        return eggs_gltf_fail(gltf, "clip '%s' has the unknown interpolation '%s'", clip->name,
                              word);
    }
    track.interpolation = (EggsInterpolation)interpolation;
    EggsGltfFloats values;
    if (!eggs_gltf_floats(gltf, json_object_get(sampler, "output"), &values)) {
        return false;
    }
    int64_t per_key = track.interpolation == EGGS_INTERPOLATION_CUBIC ? 3 : 1;
    if ((int64_t)values.count * values.width < per_key * track.key_count * track.width ||
        (track.kind != EGGS_TRACK_MORPH && values.width != track.width)) {
        return eggs_gltf_fail(gltf, "in clip '%s', a channel's values do not match its times",
                              clip->name);
    }
    if (track.kind == EGGS_TRACK_ROTATION) {
        normalize_rotations(&track, values.values);
    }
    track.values = values.values;
    EGGS_ARRAY_PUSH(&clip->tracks, track);
    return true;
}

static bool read_channel(EggsGltf *gltf, const json_t *animation, const json_t *channel,
                         EggsDraftClip *clip) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights"};
    const json_t *sampler = json_array_get(json_object_get(animation, "samplers"),
                                           eggs_gltf_size(channel, "sampler", INT32_MAX));
    if (!sampler) {
        return eggs_gltf_fail(gltf, "in clip '%s', a channel has no sampler", clip->name);
    }
    const EggsGltfFloats *times = read_times(gltf, sampler);
    if (!times) {
        return false;
    }
    clip->seconds = eggs_max(times->values[times->count - 1], clip->seconds);
    const json_t *target = json_object_get(channel, "target");
    int kind = find_word(eggs_gltf_text(target, "path", ""), paths, EGGS_COUNT(paths));
    if (kind < 0 || !json_object_get(target, "node")) {
        eggs_import_warn(gltf->draft->job, NULL, 0,
                         "left out: channels of clip '%s' that move no node", clip->name);
        return true;
    }
    int node = 0;
    if (!eggs_gltf_item(gltf, "nodes", json_object_get(target, "node"), &node)) {
        return false;
    }
    node = gltf->nodes[node] - 1;
    const int widths[] = {3, 4, 3, gltf->draft->nodes.items[node].morph_count};
    const EggsTrack track = {.node = node,
                             .kind = (EggsTrackKind)kind,
                             .width = widths[kind],
                             .key_count = times->count,
                             .times = times->values};
    return track.width == 0 || read_values(gltf, sampler, clip, track);
}

bool eggs_gltf_read_clips(EggsGltf *gltf) {
    const json_t *animations = json_object_get(gltf->root, "animations");
    for (size_t i = 0; i < json_array_size(animations); i++) {
        const json_t *animation = json_array_get(animations, i);
        const json_t *channels = json_object_get(animation, "channels");
        EggsDraftClip *clip = EGGS_ARRAY_ADD(&gltf->draft->clips);
        clip->name =
            eggs_arena_copy_text(gltf->draft->job->arena, eggs_gltf_text(animation, "name", ""));
        for (size_t j = 0; j < json_array_size(channels); j++) {
            if (!read_channel(gltf, animation, json_array_get(channels, j), clip)) {
                return false;
            }
        }
    }
    return true;
}
