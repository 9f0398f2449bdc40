/* Frees the bodies that were put in a wall, or that a wall was put on. It gives them no velocity.
 */
#include "crowd/plane.h"
#include "crowd/state.h"

/* A body inside a polygon is set down this far outside it, and then eased out. */
#define EXIT_GAP_METRES 0.01f

enum { SETTLE_ROUNDS = 2 };

typedef struct Escape {
    const EggsCrowd *crowd;
    const EggsCrowdBodyState *body;
    bool trapped;
    EggsVec2 candidate;
    bool blocked;
    EggsVec2 best;
    float best_square;
} Escape;

void eggs_crowd_unsettle(EggsCrowd *crowd, int slot) {
    if (!crowd->bodies.items[slot].unsettled) {
        crowd->bodies.items[slot].unsettled = true;
        EGGS_ARRAY_PUSH(&crowd->unsettled, slot);
    }
}

static const EggsCrowdPolygonState *wall_for(const Escape *escape, int slot) {
    const EggsCrowdPolygonState *polygon = &escape->crowd->polygons.items[slot];
    bool meets = eggs_crowd_layers_meet(escape->body->layer, escape->body->mask,
                                        polygon->desc.layer, polygon->desc.mask);
    return meets ? polygon : NULL;
}

/* An exit must end in the open, and cross no polygon but those that the body is in. */
static void block_candidate(void *user, int slot) {
    Escape *escape = user;
    const EggsCrowdPolygonState *polygon = wall_for(escape, slot);
    if (!polygon || escape->blocked) {
        return;
    }
    escape->blocked = eggs_crowd_polygon_holds(polygon, escape->candidate);
    if (eggs_crowd_polygon_holds(polygon, escape->body->position)) {
        return;
    }
    for (int edge = 0; edge < eggs_crowd_edge_count(polygon) && !escape->blocked; edge++) {
        double fraction = 0;
        escape->blocked = eggs_plane_crosses(escape->body->position, escape->candidate,
                                             eggs_crowd_outline(polygon)[edge],
                                             eggs_crowd_edge_end(polygon, edge), &fraction);
    }
}

static void offer_exit(Escape *escape, EggsVec2 candidate) {
    EggsVec2 position = escape->body->position;
    float square = eggs_plane_square(eggs_vec2_sub(candidate, position));
    if (square >= escape->best_square || !eggs_crowd_within_extent(candidate)) {
        return;
    }
    escape->candidate = candidate;
    escape->blocked = false;
    eggs_crowd_visit_polygons(escape->crowd, eggs_plane_box(position, candidate, 0),
                              block_candidate, escape);
    if (!escape->blocked) {
        escape->best = candidate;
        escape->best_square = square;
    }
}

static void offer_exits(void *user, int slot) {
    Escape *escape = user;
    const EggsCrowdPolygonState *polygon = wall_for(escape, slot);
    if (!polygon || !eggs_crowd_polygon_holds(polygon, escape->body->position)) {
        return;
    }
    escape->trapped = true;
    for (int edge = 0; edge < eggs_crowd_edge_count(polygon); edge++) {
        EggsVec2 start = eggs_crowd_outline(polygon)[edge];
        EggsVec2 run = eggs_vec2_sub(eggs_crowd_edge_end(polygon, edge), start);
        EggsVec2 nearest = eggs_plane_nearest(start, run, escape->body->position);
        EggsVec2 across = eggs_vec2_scale(eggs_plane_normal(run), EXIT_GAP_METRES);
        offer_exit(escape, eggs_vec2_add(nearest, across));
        offer_exit(escape, eggs_vec2_sub(nearest, across));
    }
}

/* Moves a centre that is inside a polygon to the nearest exit. Returns false if there is none. */
static bool escape_polygons(const EggsCrowd *crowd, EggsCrowdBodyState *body) {
    Escape escape = {.crowd = crowd, .body = body, .best = body->position, .best_square = INFINITY};
    eggs_crowd_visit_polygons(crowd, (EggsBox2){body->position, body->position}, offer_exits,
                              &escape);
    body->position = escape.best;
    return !escape.trapped || escape.best_square < INFINITY;
}

static EggsCrowdSlider slider_for(EggsCrowd *crowd, const EggsCrowdBodyState *body) {
    EggsCrowdEdges *edges = &crowd->scratch_edges;
    edges->count = 0;
    eggs_crowd_gather_edges(crowd, body->position, 2 * body->radius, body->layer, body->mask,
                            edges);
    return eggs_crowd_slider(edges->items, edges->count, body->radius);
}

/* Returns whether the body ends clear of every wall. */
static bool settle_body(EggsCrowd *crowd, EggsCrowdBodyState *body) {
    if (!escape_polygons(crowd, body)) {
        return false;
    }
    EggsCrowdSlider slider = slider_for(crowd, body);
    if (eggs_crowd_slider_is_clear(&slider)) {
        return true;
    }
    bool was_on_outline = slider.clearance < 0.5f * EXIT_GAP_METRES;
    eggs_crowd_ease_out(&slider);
    EggsVec2 eased = eggs_vec2_add(body->position, slider.position);
    if (eggs_crowd_within_extent(eased)) {
        body->position = eased;
    }
    /* From the outline itself, it may have been eased to the wrong side. */
    return eggs_crowd_slider_is_clear(&slider) && !was_on_outline;
}

void eggs_crowd_settle(EggsCrowd *crowd) {
    int kept = 0;
    for (int index = 0; index < crowd->unsettled.count; index++) {
        int slot = crowd->unsettled.items[index];
        EggsCrowdBodyState *body = &crowd->bodies.items[slot];
        bool movable =
            eggs_slots_used(&crowd->body_slots, (uint32_t)slot) && !body->sensor && body->mass > 0;
        body->unsettled = movable;
        for (int round = 0; round < SETTLE_ROUNDS && body->unsettled; round++) {
            body->unsettled = !settle_body(crowd, body);
        }
        if (body->unsettled) {
            crowd->unsettled.items[kept++] = slot;
        }
    }
    crowd->unsettled.count = kept;
}
