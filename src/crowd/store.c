/* The end of a step: turns the solver's shifts into the bodies' positions and velocities. */
#include "crowd/plane.h"
#include "crowd/state.h"

/* A smaller change in velocity, as a fraction of it, is rounding; a smaller speed is rest. */
#define ROUNDING_FRACTION 1e-5f
#define RESTING_SPEED 1e-5f

/* For a body that was pushed past the walls it knew of: makes its whole move again, against all. */
static void retrace(const EggsCrowd *crowd, EggsCrowdEdges *edges, const EggsCrowdBodyState *body,
                    EggsVec2 *shift, EggsVec2 *velocity) {
    edges->count = 0;
    eggs_crowd_gather_edges(crowd, body->position, eggs_vec2_length(*shift) + 2 * body->radius,
                            body->layer, body->mask, edges);
    if (edges->count == 0) {
        return;
    }
    EggsCrowdSlider slider = eggs_crowd_slider(edges->items, edges->count, body->radius);
    eggs_crowd_slide(&slider, *shift);
    EggsVec2 push = eggs_vec2_sub(slider.position, *shift);
    if (eggs_vec2_length(push) > EGGS_CROWD_WALL_GIVE * body->radius) {
        EggsVec2 normal = eggs_vec2_normalize(push);
        *velocity =
            eggs_vec2_add_scaled(*velocity, normal, -eggs_min(eggs_vec2_dot(*velocity, normal), 0));
    }
    *shift = slider.position;
}

static inline EggsVec2 shorten(EggsVec2 vector, float most) {
    const float safely = 0.999999f;
    float square = eggs_plane_square(vector);
    return square > most * most ? eggs_vec2_scale(vector, safely * most / sqrtf(square)) : vector;
}

static inline void store_velocity(EggsCrowdBodyState *body, EggsVec2 velocity, float seconds) {
    float change = eggs_plane_square(eggs_vec2_sub(velocity, body->velocity));
    float square = eggs_plane_square(velocity);
    if (square < RESTING_SPEED * RESTING_SPEED) {
        velocity = eggs_vec2(0, 0);
    } else if (change < square * (ROUNDING_FRACTION * ROUNDING_FRACTION)) {
        velocity = body->velocity;
    }
    if (body->damping > 0) {
        velocity = eggs_vec2_scale(velocity, 1 / (1 + body->damping * seconds));
    }
    body->velocity = shorten(velocity, EGGS_CROWD_MAX_SPEED);
}

/* Shortens a move that would leave the world. It keeps its line, which is known to be clear. */
static void stop_at_extent(EggsCrowdBodyState *body) {
    const float most = EGGS_CROWD_MAX_COORDINATE;
    const EggsBox2 world = {{-most, -most}, {most, most}};
    EggsVec2 from = body->previous;
    eggs_plane_clip(&from, &body->position, world);
    body->position = eggs_vec2_min(eggs_vec2_max(body->position, world.min), world.max);
    body->velocity = eggs_vec2(0, 0);
}

void eggs_crowd_store_chunk(void *user, int begin, int end, int thread) {
    EggsCrowd *crowd = user;
    const EggsCrowdSolver solver = crowd->solver;
    const float substeps_a_second = (float)crowd->substeps / solver.seconds;
    const float farthest = EGGS_CROWD_MAX_SPEED * solver.seconds + EGGS_CROWD_PUSH_ALLOWANCE_METRES;
    EggsCrowdChunk *chunk = eggs_crowd_chunk_from(crowd, begin);
    for (int place = begin; place < end; place++) {
        EggsCrowdBodyState *body = &crowd->bodies.items[crowd->order.slots.items[place]];
        EggsVec2 shift = solver.shifts[place];
        EggsVec2 velocity =
            eggs_vec2_scale(eggs_vec2_sub(shift, solver.last_shifts[place]), substeps_a_second);
        if (eggs_plane_square(shift) > solver.leashes[place] * solver.leashes[place]) {
            shift = shorten(shift, farthest);
            retrace(crowd, &chunk->edges, body, &shift, &velocity);
        }
        store_velocity(body, velocity, solver.seconds);
        body->previous = body->position;
        body->position = eggs_vec2_add(body->position, shift);
        if (!eggs_crowd_within_extent(body->position)) {
            stop_at_extent(body);
        }
    }
    eggs_crowd_order_measure(crowd, begin, end, thread);
}
