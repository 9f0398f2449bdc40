#include "render/lights/horizon.h"

enum { QUARTER = EGGS_HORIZON_DIRECTIONS / 4, WRAP = EGGS_HORIZON_DIRECTIONS - 1 };

static const float DISTANCE_STEPS = 256;
static const float SLOPE_STEPS = 1024;

/* As far and as low as can be written. */
static const uint32_t NO_STEP = 0x8000ffff;

/* An edge met at less than this cosine is met sidelong. */
static const float SIDELONG = 0.5f;

typedef struct Step {
    float nearness; /* 1 / distance; 0 for none */
    float slope;
} Step;

typedef struct Horizon {
    const EggsVec2 *directions;
    Step main[EGGS_HORIZON_DIRECTIONS];
    Step near[EGGS_HORIZON_DIRECTIONS];
    float least_nearness;
    EggsHorizonTexel *texels;
} Horizon;

/* Directions are spaced evenly along the diamond |x| + |y| = 1. */
static float direction_number(EggsVec2 offset) {
    float across = offset.x / (fabsf(offset.x) + fabsf(offset.y));
    return (offset.y >= 0 ? 1 - across : 3 + across) * QUARTER;
}

void eggs_horizon_directions(EggsVec2 directions[EGGS_HORIZON_DIRECTIONS]) {
    for (int i = 0; i < QUARTER; i++) {
        float along = ((float)i + 0.5f) / QUARTER;
        EggsVec2 direction = eggs_vec2_normalize(eggs_vec2(1 - along, along));
        for (int turn = 0; turn < 4; turn++) {
            directions[turn * QUARTER + i] = direction;
            direction = eggs_vec2(-direction.y, direction.x);
        }
    }
}

static bool is_steeper(Step step, Step than) {
    return than.nearness == 0 || step.slope > than.slope ||
           (step.slope == than.slope && step.nearness > than.nearness);
}

static uint32_t pack_step(Step step) {
    uint32_t distance = (uint32_t)eggs_min(ceilf(DISTANCE_STEPS / step.nearness), UINT16_MAX);
    int16_t slope = (int16_t)eggs_clamp(step.slope * SLOPE_STEPS, INT16_MIN, INT16_MAX);
    return (uint32_t)(uint16_t)slope << 16 | distance;
}

static void draw_edge(Horizon *horizon, const EggsHorizonEdge *edge, bool as_main) {
    float area = eggs_vec2_cross(edge->from, edge->to);
    EggsVec2 plane = {(edge->to.y - edge->from.y) / area, (edge->from.x - edge->to.x) / area};
    float sidelong = SIDELONG * eggs_vec2_length(plane);
    int first = (int)ceilf(direction_number(edge->from) - 0.5f);
    int count = ((int)ceilf(direction_number(edge->to) - 0.5f) - first) & WRAP;
    if (!isfinite(sidelong) || count > EGGS_HORIZON_DIRECTIONS / 2 + 1) {
        return;
    }
    for (int i = 0; i < count; i++) {
        int index = (first + i) & WRAP;
        float nearness = eggs_vec2_dot(plane, horizon->directions[index]);
        Step step = {nearness, edge->rise * nearness};
        if (nearness < horizon->least_nearness) {
            continue;
        }
        if (as_main && is_steeper(step, horizon->main[index])) {
            horizon->main[index] = step;
            /* Past its ends, the line of an edge met sidelong runs off to where nothing stands, and
             * would let a streak through the joint of two walls. */
            bool squared_off = (i == 0 || i == count - 1) && nearness < sidelong;
            horizon->texels[index].plane =
                squared_off ? eggs_vec2_scale(horizon->directions[index], nearness) : plane;
            horizon->texels[index].rise = edge->rise;
        } else if (!as_main && nearness > horizon->main[index].nearness &&
                   is_steeper(step, horizon->near[index])) {
            horizon->near[index] = step;
            horizon->texels[index].near = pack_step(step);
        }
    }
}

void eggs_horizon_draw(const EggsVec2 *directions, const EggsHorizonEdge *edges, int count, float radius,
                       EggsHorizonTexel texels[EGGS_HORIZON_DIRECTIONS]) {
    /* A little past the radius, since a texel also serves rays beside its own. */
    Horizon horizon = {.directions = directions, .least_nearness = 0.8f / radius, .texels = texels};
    for (int i = 0; i < EGGS_HORIZON_DIRECTIONS; i++) {
        texels[i] = (EggsHorizonTexel){.near = NO_STEP};
    }
    /* Among walls of one height above the lamp, the nearest is also the steepest. */
    bool nearest_is_main = true;
    for (int i = 0; i < count; i++) {
        draw_edge(&horizon, &edges[i], true);
        nearest_is_main &= edges[i].rise == edges[0].rise && edges[i].rise >= 0;
    }
    for (int i = 0; i < count && !nearest_is_main; i++) {
        draw_edge(&horizon, &edges[i], false);
    }
}
