/* Clips. Assimp gives every key as linear, in ticks. */
#include "via_assimp/reader.h"

#include <float.h>

/* What Direct3D assumes of an X file that does not say, and Assimp of the rest. */
static const double x_ticks_per_second = 4800;
static const double other_ticks_per_second = 25;

typedef struct Reading {
    EggsAssimp *reader;
    EggsDraftClip *clip;
    double ticks_per_second;
    float *times, *values; /* of the latest track */
} Reading;

static void start_track(Reading *reading, int node, EggsTrackKind kind, int width, unsigned count) {
    EggsDraft *draft = reading->reader->draft;
    reading->times = EGGS_DRAFT_NEW(draft, float, count);
    reading->values = EGGS_DRAFT_NEW(draft, float, (count * (size_t)width));
    if (count > 0) {
        EGGS_ARRAY_PUSH(&reading->clip->tracks,
                        (EggsTrack){node, kind, EGGS_INTERPOLATION_LINEAR, width, (int)count,
                                    reading->times, reading->values});
    }
}

static void set_time(Reading *reading, unsigned key, double ticks) {
    double seconds = ticks / reading->ticks_per_second;
    reading->times[key] = fabs(seconds) <= FLT_MAX ? (float)seconds : INFINITY;
    reading->clip->seconds = eggs_max(reading->times[key], reading->clip->seconds);
}

static void read_vectors(Reading *reading, int node, EggsTrackKind kind,
                         const struct aiVectorKey *keys, unsigned count) {
    start_track(reading, node, kind, 3, count);
    for (unsigned i = 0; i < count; i++) {
        set_time(reading, i, keys[i].mTime);
        ((EggsVec3 *)reading->values)[i] = eggs_assimp_vec3(keys[i].mValue);
    }
}

static void read_channel(Reading *reading, const struct aiNodeAnim *channel) {
    int node = eggs_map_get_text(&reading->reader->nodes, channel->mNodeName.data);
    if (node == EGGS_MAP_ABSENT) {
        eggs_import_warn(reading->reader->draft->job, NULL, 0,
                         "left out: the keys of '%s', which has no node", channel->mNodeName.data);
        return;
    }
    read_vectors(reading, node, EGGS_TRACK_POSITION, channel->mPositionKeys,
                 channel->mNumPositionKeys);
    read_vectors(reading, node, EGGS_TRACK_SCALE, channel->mScalingKeys, channel->mNumScalingKeys);
    start_track(reading, node, EGGS_TRACK_ROTATION, 4, channel->mNumRotationKeys);
    for (unsigned i = 0; i < channel->mNumRotationKeys; i++) {
        struct aiQuaternion key = channel->mRotationKeys[i].mValue;
        set_time(reading, i, channel->mRotationKeys[i].mTime);
        ((EggsQuat *)reading->values)[i] = eggs_quat_normalize(eggs_quat_multiply(
            (EggsQuat){key.x, key.y, key.z, key.w}, reading->reader->key_corrections.items[node]));
    }
}

static bool find_weight(const struct aiMeshMorphKey *key, int morph, float *weight) {
    for (unsigned i = 0; i < key->mNumValuesAndWeights; i++) {
        if (key->mValues[i] == (unsigned)morph) {
            *weight = fabs(key->mWeights[i]) <= FLT_MAX ? (float)key->mWeights[i] : INFINITY;
            return true;
        }
    }
    return false;
}

/* A key lists only the morphs that have one at its time, so the others are filled in. */
static void fill_morph(Reading *reading, const struct aiMeshMorphAnim *channel, int width,
                       int morph, float rest) {
    float *values = reading->values + morph;
    const float *times = reading->times;
    int known = -1;
    for (int key = 0; key < (int)channel->mNumKeys; key++) {
        values[key * width] = known < 0 ? rest : values[known * width];
        if (!find_weight(&channel->mKeys[key], morph, &values[key * width])) {
            continue;
        }
        for (int between = known + 1; between < key; between++) {
            float span = known < 0 ? 0 : times[key] - times[known];
            float t = span > 0 ? (times[between] - times[known]) / span : 1;
            values[between * width] = eggs_lerp(values[between * width], values[key * width], t);
        }
        known = key;
    }
}

/* The channel has the name of a node, or of its mesh, and perhaps "*" and a number after it. */
static int find_morphed_node(const EggsAssimp *reader, struct aiString name) {
    char *star = strrchr(name.data, '*');
    if (star) {
        *star = '\0';
    }
    int node = eggs_map_get_text(&reader->nodes, name.data);
    const EggsDraft *draft = reader->draft;
    for (int i = 0; node == EGGS_MAP_ABSENT && i < draft->parts.count; i++) {
        const EggsDraftPart *part = &draft->parts.items[i];
        if (strcmp(draft->meshes.items[part->mesh].name, name.data) == 0) {
            node = part->node;
        }
    }
    return node != EGGS_MAP_ABSENT && draft->nodes.items[node].morph_count > 0 ? node : -1;
}

static void read_morph_channel(Reading *reading, const struct aiMeshMorphAnim *channel) {
    EggsDraft *draft = reading->reader->draft;
    int node = find_morphed_node(reading->reader, channel->mName);
    if (node < 0) {
        eggs_import_warn(draft->job, NULL, 0, "left out: the keys of '%s', which has no morphs",
                         channel->mName.data);
        return;
    }
    const EggsDraftNode *holder = &draft->nodes.items[node];
    start_track(reading, node, EGGS_TRACK_MORPH, holder->morph_count, channel->mNumKeys);
    for (unsigned i = 0; i < channel->mNumKeys; i++) {
        set_time(reading, i, channel->mKeys[i].mTime);
    }
    for (int morph = 0; morph < holder->morph_count; morph++) {
        fill_morph(reading, channel, holder->morph_count, morph, holder->morphs[morph].weight);
    }
}

void eggs_assimp_read_clip(EggsAssimp *reader, const struct aiAnimation *animation) {
    Reading reading = {reader, EGGS_ARRAY_ADD(&reader->draft->clips), animation->mTicksPerSecond};
    if (!(reading.ticks_per_second > 0)) {
        reading.ticks_per_second =
            reader->format == EGGS_ASSIMP_X ? x_ticks_per_second : other_ticks_per_second;
    }
    reading.clip->name = eggs_arena_copy_text(reader->draft->job->arena, animation->mName.data);
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        read_channel(&reading, animation->mChannels[i]);
    }
    for (unsigned i = 0; i < animation->mNumMorphMeshChannels; i++) {
        read_morph_channel(&reading, animation->mMorphMeshChannels[i]);
    }
    /* An FBX take has a length of its own, and may hold its last key for a while. */
    double seconds = animation->mDuration / reading.ticks_per_second;
    if (reader->format == EGGS_ASSIMP_FBX && seconds > 0 && seconds <= FLT_MAX) {
        reading.clip->seconds = (float)seconds;
    }
}
