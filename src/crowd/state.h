/* What a crowd holds between steps. */
#ifndef EGGS_CROWD_STATE_H
#define EGGS_CROWD_STATE_H

#include "core/slots.h"
#include "crowd/cells.h"
#include "crowd/order.h"
#include "crowd/solver.h"
#include "eggs/crowd.h"

typedef struct EggsCrowdBodyState {
    EggsVec2 position, velocity;
    EggsVec2 previous; /* where the last step began */
    float radius, mass, damping;
    uint32_t layer, mask;
    bool sensor;
    bool loose;     /* its slot is in order.loose, even after the body has gone */
    bool unsettled; /* likewise, in the crowd's `unsettled` */
    uint32_t report;
    int place; /* in live_bodies */
    uint64_t user;
} EggsCrowdBodyState;

typedef struct EggsCrowdPolygonState {
    EggsCrowdPolygonDesc desc;
    /* The points as given, then the outline in the world. The slot's next polygon reuses it. */
    EGGS_ARRAY(EggsVec2) points;
    EggsBox2 bounds;
    uint64_t outline_hash;
    int place; /* in live_polygons */
} EggsCrowdPolygonState;

struct EggsCrowd {
    EggsJobs *jobs;
    int substeps;

    EggsSlots body_slots;
    EGGS_ARRAY(EggsCrowdBodyState) bodies; /* by slot */
    EggsCrowdInts live_bodies;
    EggsCrowdInts unsettled; /* the slots of bodies that may lie in a wall */
    EggsCrowdOrder order;

    EggsSlots polygon_slots;
    EGGS_ARRAY(EggsCrowdPolygonState) polygons; /* by slot */
    EggsCrowdInts live_polygons;
    EggsCrowdCells edge_cells; /* each edge of the polygons that are on */
    EggsCrowdCells area_cells; /* their bounds */

    EggsCrowdSolver solver;
    EggsCrowdEdges scratch_edges;
    EGGS_ARRAY(EggsContact) contacts;
    bool contacts_found;
};

static inline EggsCrowdChunk *eggs_crowd_chunk_from(EggsCrowd *crowd, int begin) {
    return &crowd->solver.chunks.items[begin / EGGS_CROWD_CHUNK_BODIES];
}

static inline bool eggs_crowd_layers_meet(uint32_t layer_a, uint32_t mask_a, uint32_t layer_b,
                                          uint32_t mask_b) {
    return (layer_a & mask_b) && (layer_b & mask_a);
}

/* False for NaN. */
static inline bool eggs_crowd_within_extent(EggsVec2 point) {
    return fabsf(point.x) <= EGGS_CROWD_MAX_COORDINATE &&
           fabsf(point.y) <= EGGS_CROWD_MAX_COORDINATE;
}

static inline const EggsVec2 *eggs_crowd_outline(const EggsCrowdPolygonState *polygon) {
    return polygon->points.items + polygon->desc.point_count;
}

/* Edge N runs from point N to the next. */
static inline int eggs_crowd_edge_count(const EggsCrowdPolygonState *polygon) {
    return polygon->desc.point_count == 2 ? 1 : polygon->desc.point_count;
}

static inline EggsVec2 eggs_crowd_edge_end(const EggsCrowdPolygonState *polygon, int edge) {
    return eggs_crowd_outline(polygon)[edge + 1 < polygon->desc.point_count ? edge + 1 : 0];
}

static inline EggsCrowdShape eggs_crowd_body_shape(const EggsCrowd *crowd, int slot) {
    const EggsCrowdBodyState *body = &crowd->bodies.items[slot];
    return (EggsCrowdShape){.body = {(uint32_t)slot, crowd->body_slots.generations.items[slot]},
                            .layer = body->layer,
                            .user = body->user};
}

static inline EggsCrowdShape eggs_crowd_polygon_shape(const EggsCrowd *crowd, int slot) {
    const EggsCrowdPolygonDesc *desc = &crowd->polygons.items[slot].desc;
    uint32_t generation = crowd->polygon_slots.generations.items[slot];
    return (EggsCrowdShape){
        .polygon = {(uint32_t)slot, generation}, .layer = desc->layer, .user = desc->user};
}

static inline bool eggs_crowd_filter_takes(const EggsCrowd *crowd, const EggsCrowdFilter *filter,
                                           int slot) {
    const EggsCrowdBodyState *body = &crowd->bodies.items[slot];
    return (body->layer & filter->mask) && (body->sensor ? filter->sensors : filter->bodies) &&
           !eggs_body_equal(filter->ignore, eggs_crowd_body_shape(crowd, slot).body);
}

/* Whether the point lies inside a solid polygon. A hollow one has no inside. */
bool eggs_crowd_polygon_holds(const EggsCrowdPolygonState *polygon, EggsVec2 point);

/* Has the next step check that the body is clear of the walls, and that check. */
void eggs_crowd_unsettle(EggsCrowd *crowd, int slot);
void eggs_crowd_settle(EggsCrowd *crowd);

#endif
