/* What the editor draws of planets and walkers: predicted paths, and balls. */
#include "core/array.h"
#include "eggs/effects.h"
#include "nodes/orbit/bodies.h"

enum { PATH_PIECES = 240, RING_PIECES = 48 };

static void predict(const EggsHookCall *call, float seconds, bool exact) {
    EggsOrbitNodeState *state = call->state;
    float gap = eggs_min(seconds / PATH_PIECES, EGGS_ORBIT_MAX_STEP);
    EggsOrbitPathDesc desc = eggs_orbit_path_defaults();
    desc.stride = exact ? (int)eggs_max(1, roundf(gap / EGGS_TICK_SECONDS)) : 1;
    desc.step_seconds = exact ? EGGS_TICK_SECONDS : gap;
    float pieces = roundf(seconds / ((float)desc.stride * desc.step_seconds));
    int count = (int)eggs_min(pieces, 2 * PATH_PIECES) + 1;
    state->path = eggs_resize(state->path, (size_t)count, sizeof *state->path);
    EggsOrbit *world = eggs_stage_orbit(call->stage);
    state->path_count = eggs_orbit_predict(world, state->body, &desc, state->path, count).count;
}

void eggs_orbit_node_draw_path(const EggsHookCall *call, float seconds, bool exact,
                               EggsDrawList *list, const EggsLineStyle *style) {
    EggsOrbitNodeState *state = call->state;
    if (!state->body.generation) {
        return;
    }
    uint64_t key = eggs_orbit_nodes_key(call->stage);
    if (state->path_count == 0 || key != state->path_key) {
        predict(call, seconds, exact);
        state->path_key = key;
    }
    for (int i = 1; i < state->path_count; i++) {
        eggs_draw_lines(list, &state->path[i - 1], 1, style);
    }
}

static EggsVec3 on_ring(int ring, int piece) {
    float angle = EGGS_TAU * (float)piece / RING_PIECES;
    const float parts[] = {eggs_cos(angle), eggs_sin(angle), 0};
    return eggs_vec3(parts[ring], parts[(ring + 1) % 3], parts[(ring + 2) % 3]);
}

void eggs_orbit_node_draw_ball(const EggsHookCall *call, float radius, EggsDrawList *list,
                               const EggsLineStyle *style) {
    EggsVec3 center = eggs_mat4_position(call->matrix);
    for (int ring = 0; ring < 3; ring++) {
        for (int i = 0; i < RING_PIECES; i++) {
            const EggsVec3 ends[] = {eggs_vec3_add_scaled(center, on_ring(ring, i), radius),
                                     eggs_vec3_add_scaled(center, on_ring(ring, i + 1), radius)};
            eggs_draw_lines(list, ends, 1, style);
        }
    }
}
