#include "render/lights/horizon.h"

enum { QUARTER = EGGS_HORIZON_DIRECTIONS / 4, WRAP = EGGS_HORIZON_DIRECTIONS - 1 };

static const float DISTANCE_STEPS = 256;
static const float SLOPE_STEPS = 1024;

/* As far and as low as can be written. */
static const uint32_t NO_STEP = 0x8000ffff;

/* Ends that lie within this share of their distance from a line make a corner with it. */
static const float CORNER_SHARE = 0.04f;

/* Of two edges in line, the one that does not end near a direction is the better for it. */
static const float UNBROKEN_FAVOUR = 1.002f;

typedef struct Step {
    float nearness; /* 1 / distance; 0 for none */
    float slope;
} Step;

typedef struct Horizon {
    const EggsVec2 *directions;
    Step main[EGGS_HORIZON_DIRECTIONS];
    Step near[EGGS_HORIZON_DIRECTIONS];
    const EggsHorizonEdge *main_edges[EGGS_HORIZON_DIRECTIONS];
    float corners[EGGS_HORIZON_DIRECTIONS]; /* the nearness of a corner, or 0 */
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

static EggsVec2 plane_of(const EggsHorizonEdge *edge) {
    float area = eggs_vec2_cross(edge->from, edge->to);
    return eggs_vec2((edge->to.y - edge->from.y) / area, (edge->from.x - edge->to.x) / area);
}

static void draw_edge(Horizon *horizon, const EggsHorizonEdge *edge, bool as_main) {
    EggsVec2 plane = plane_of(edge);
    int first = (int)ceilf(direction_number(edge->from) - 0.5f);
    int count = ((int)ceilf(direction_number(edge->to) - 0.5f) - first) & WRAP;
    if (!isfinite(eggs_vec2_dot(plane, plane)) || count > EGGS_HORIZON_DIRECTIONS / 2 + 1) {
        return;
    }
    for (int i = 0; i < count; i++) {
        int index = (first + i) & WRAP;
        float nearness = eggs_vec2_dot(plane, horizon->directions[index]);
        if (as_main && i > 0 && i < count - 1 && edge->rise >= 0) {
            nearness *= UNBROKEN_FAVOUR;
        }
        Step step = {nearness, edge->rise * nearness};
        if (nearness < horizon->least_nearness) {
            continue;
        }
        if (as_main && is_steeper(step, horizon->main[index])) {
            horizon->main[index] = step;
            horizon->main_edges[index] = edge;
            horizon->texels[index].plane = plane;
            horizon->texels[index].rise = edge->rise;
        } else if (!as_main && nearness > horizon->main[index].nearness &&
                   is_steeper(step, horizon->near[index])) {
            horizon->near[index] = step;
            horizon->texels[index].near = pack_step(step);
        }
    }
}

/* A texel serves rays as far as the next direction on each side. This is the nearest that the edge
 * comes among those, given that `end` is one of them. */
static float nearest_around(const Horizon *horizon, const EggsHorizonEdge *edge, EggsVec2 end,
                            int index) {
    float nearness = 1 / eggs_vec2_length(end);
    for (int side = -1; side <= 1; side++) {
        EggsVec2 ray = horizon->directions[(index + side) & WRAP];
        if (eggs_vec2_cross(edge->from, ray) > 0 && eggs_vec2_cross(ray, edge->to) > 0) {
            nearness = eggs_max(nearness, eggs_vec2_dot(plane_of(edge), ray));
        }
    }
    return nearness;
}

/* Past its end, an edge's line runs on where nothing stands, and would let a streak of light out of
 * a corner or through the joint of two walls. There a texel is squared off instead. */
static void close_corner(Horizon *horizon, const EggsHorizonEdge *edge, EggsVec2 end,
                         bool closing) {
    int first = (int)floorf(direction_number(end) - 0.5f);
    for (int i = first; i <= first + 1; i++) {
        int index = i & WRAP;
        const EggsHorizonEdge *owner = horizon->main_edges[index];
        if (closing && owner == edge) {
            /* Bringing a low edge nearer would shorten its shadow. */
            float nearness =
                edge->rise < 0 ? horizon->main[index].nearness : horizon->corners[index];
            horizon->texels[index].plane = eggs_vec2_scale(horizon->directions[index], nearness);
        } else if (!closing && owner && edge->rise >= owner->rise) {
            EggsVec2 plane = horizon->texels[index].plane;
            float off_line = fabsf(eggs_vec2_dot(plane, end) - 1) / eggs_vec2_length(plane);
            if (owner == edge || off_line < CORNER_SHARE * eggs_vec2_length(end)) {
                horizon->corners[index] =
                    eggs_max(horizon->corners[index], nearest_around(horizon, edge, end, index));
            }
        }
    }
}

void eggs_horizon_draw(const EggsVec2 *directions, const EggsHorizonEdge *edges, int count,
                       float radius, EggsHorizonTexel texels[EGGS_HORIZON_DIRECTIONS]) {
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
    for (int closing = 0; closing < 2; closing++) {
        for (int i = 0; i < count; i++) {
            close_corner(&horizon, &edges[i], edges[i].from, closing);
            close_corner(&horizon, &edges[i], edges[i].to, closing);
        }
    }
}
