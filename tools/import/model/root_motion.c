/* Making a clip play in place. Height is kept, so a jump still leaves the ground. */
#include "model/settings.h"

static const float least_travel_metres = 1e-5f;

/* Takes the part of a step, in a node's parent's space, that lies along the model's plane. */
typedef struct Plane {
    EggsMat4 to_model, from_model;
} Plane;

static Plane plane_of(const EggsDraft *draft, int node) {
    Plane plane = {.to_model = eggs_draft_rest_matrix(draft, draft->nodes.items[node].parent)};
    eggs_mat4_invert(plane.to_model, &plane.from_model);
    return plane;
}

static EggsVec3 level_in_model(const Plane *plane, EggsVec3 step) {
    EggsVec3 level = eggs_mat4_direction(plane->to_model, step);
    level.y = 0;
    return level;
}

static EggsVec3 along(const Plane *plane, EggsVec3 step) {
    return eggs_mat4_direction(plane->from_model, level_in_model(plane, step));
}

/* A key's value; for a cubic track its slopes lie just before and after. */
static EggsVec3 *value_at(const EggsTrack *track, int key) {
    bool cubic = track->interpolation == EGGS_INTERPOLATION_CUBIC;
    return (EggsVec3 *)track->values + (cubic ? key * 3 + 1 : key);
}

static bool travels(const EggsDraft *draft, const EggsTrack *track) {
    Plane plane = plane_of(draft, track->node);
    for (int key = 1; key < track->key_count; key++) {
        EggsVec3 step = eggs_vec3_sub(*value_at(track, key), *value_at(track, 0));
        if (eggs_vec3_length(level_in_model(&plane, step)) > least_travel_metres) {
            return true;
        }
    }
    return false;
}

/* The root is the travelling node that carries the most nodes with it. */
static const EggsTrack *find_root_track(EggsDraft *draft, const EggsDraftClip *clip, int node) {
    int *carried = EGGS_NEW(int, draft->nodes.count);
    for (int i = draft->nodes.count - 1; i > EGGS_DRAFT_ROOT; i--) {
        carried[draft->nodes.items[i].parent] += carried[i] + 1;
    }
    const EggsTrack *best = NULL;
    for (int i = 0; i < clip->tracks.count; i++) {
        const EggsTrack *track = &clip->tracks.items[i];
        if (track->kind == EGGS_TRACK_POSITION && (node < 0 || track->node == node) &&
            (!best || carried[track->node] > carried[best->node]) && travels(draft, track)) {
            best = track;
        }
    }
    eggs_free(carried);
    return best;
}

void eggs_draft_remove_root_motion(EggsDraft *draft, EggsDraftClip *clip, int node,
                                   bool keep_sway) {
    const EggsTrack *track = find_root_track(draft, clip, node);
    if (!track) {
        return;
    }
    Plane plane = plane_of(draft, track->node);
    int last = track->key_count - 1;
    float span = track->times[last] - track->times[0];
    EggsVec3 start = *value_at(track, 0);
    EggsVec3 velocity =
        eggs_vec3_scale(eggs_vec3_sub(*value_at(track, last), start), span > 0 ? 1 / span : 0);
    /* A clip that was cut from the middle of a journey starts where the node rests. */
    EggsVec3 head_start = eggs_vec3_sub(start, draft->nodes.items[track->node].rest.position);
    for (int key = 0; key <= last; key++) {
        EggsVec3 *value = value_at(track, key);
        EggsVec3 travel = keep_sway ? eggs_vec3_scale(velocity, track->times[key] - track->times[0])
                                    : eggs_vec3_sub(*value, start);
        *value = eggs_vec3_sub(*value, along(&plane, eggs_vec3_add(travel, head_start)));
        for (int side = -1; track->interpolation == EGGS_INTERPOLATION_CUBIC && side <= 1;
             side += 2) {
            value[side] =
                eggs_vec3_sub(value[side], along(&plane, keep_sway ? velocity : value[side]));
        }
    }
}
