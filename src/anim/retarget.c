#include "anim/retarget.h"

#include "anim/sample.h"
#include "core/map.h"
#include "core/memory.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct PlainName {
    char text[256];
} PlainName;

/* In small letters, and without a prefix such as "mixamorig:" or "Armature|". */
static PlainName plain_name(const char *name) {
    for (const char *mark = strpbrk(name, ":|"); mark; mark = strpbrk(name, ":|")) {
        name = mark + 1;
    }
    PlainName plain;
    eggs_text_copy(plain.text, sizeof plain.text, name);
    for (char *letter = plain.text; *letter; letter++) {
        *letter = eggs_text_lower(*letter);
    }
    return plain;
}

static void match_names(const EggsModel *source, const EggsModel *target, int *nodes) {
    EggsMap exact = {0};
    EggsMap plain = {0};
    for (int i = target->node_count - 1; i >= 0; i--) {
        PlainName name = plain_name(target->nodes[i].name);
        if (name.text[0]) {
            eggs_map_set_text(&exact, target->nodes[i].name, i);
            eggs_map_set_text(&plain, name.text, i);
        }
    }
    for (int i = 0; i < source->node_count; i++) {
        PlainName name = plain_name(source->nodes[i].name);
        int node = eggs_map_get_text(&exact, source->nodes[i].name);
        nodes[i] = node != EGGS_MAP_ABSENT ? node : eggs_map_get_text(&plain, name.text);
    }
    eggs_map_free(&exact);
    eggs_map_free(&plain);
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* The median, because a file of clips may rest in a crouch, or away from the origin. */
static float compare_sizes(const EggsModel *source, const EggsModel *target, const int *nodes) {
    const float shortest_bone = 1e-6f;
    float *ratios = EGGS_NEW(float, source->node_count);
    size_t count = 0;
    for (int i = 0; i < source->node_count; i++) {
        float from = eggs_vec3_length(source->nodes[i].rest.position);
        float to = nodes[i] < 0 ? 0 : eggs_vec3_length(target->nodes[nodes[i]].rest.position);
        if (from > shortest_bone && to > shortest_bone) {
            ratios[count++] = to / from;
        }
    }
    qsort(ratios, count, sizeof *ratios, compare_floats);
    float size = count > 0 ? ratios[count / 2] : 1;
    eggs_free(ratios);
    return size;
}

EggsRetarget eggs_retarget_create(const EggsModel *source, const EggsModel *target) {
    int *nodes = EGGS_NEW(int, source->node_count);
    match_names(source, target, nodes);
    return (EggsRetarget){nodes, compare_sizes(source, target, nodes)};
}

void eggs_retarget_free(EggsRetarget *retarget) {
    eggs_free(retarget->nodes);
    retarget->nodes = NULL;
}

bool eggs_retarget_moves_anything(const EggsRetarget *retarget, const EggsClip *clip) {
    for (int i = 0; i < clip->track_count; i++) {
        if (retarget->nodes[clip->tracks[i].node] >= 0) {
            return true;
        }
    }
    return false;
}

/* Whether the clip moves no matched node above it, as with the hips. */
static bool is_highest(const EggsRetarget *retarget, const EggsModel *source, const EggsClip *clip,
                       int node) {
    for (int i = 0; i < clip->track_count; i++) {
        int other = clip->tracks[i].node;
        if (other < node && retarget->nodes[other] >= 0 &&
            eggs_node_is_within(source, node, other)) {
            return false;
        }
    }
    return true;
}

/* The highest node goes where the clip says. The rest move as far from where they rest as the
 * source's do, so the target keeps the lengths of its bones. */
static EggsVec3 retarget_position(const EggsRetarget *retarget, const EggsModel *source,
                                  const EggsClip *clip, int node, EggsVec3 position,
                                  EggsVec3 rest) {
    if (is_highest(retarget, source, clip, node)) {
        return eggs_vec3_scale(position, retarget->size);
    }
    EggsVec3 step = eggs_vec3_sub(position, source->nodes[node].rest.position);
    return eggs_vec3_add_scaled(rest, step, retarget->size);
}

void eggs_retarget_apply(const EggsRetarget *retarget, const EggsModel *source,
                         const EggsClip *clip, float time, const EggsModel *target,
                         EggsPose *pose) {
    for (int i = 0; i < clip->track_count; i++) {
        const EggsTrack *track = &clip->tracks[i];
        int node = retarget->nodes[track->node];
        if (node < 0 ||
            (track->kind == EGGS_TRACK_MORPH && track->width != target->nodes[node].morph_count)) {
            continue;
        }
        EggsTransform *local = &pose->locals[node];
        eggs_track_apply(track, time, local, pose->morphs + target->nodes[node].first_morph);
        if (track->kind == EGGS_TRACK_POSITION) {
            local->position = retarget_position(retarget, source, clip, track->node,
                                                local->position, target->nodes[node].rest.position);
        }
    }
}
