/* Making, hashing and freeing a crowd. */
#include "core/check.h"
#include "crowd/state.h"
#include "eggs/core/hash.h"

#define DEFAULT_FRICTION 0.15f

enum { DEFAULT_SUBSTEPS = 8, MOST_SUBSTEPS = 64 };

EggsCrowdDesc eggs_crowd_defaults(void) {
    return (EggsCrowdDesc){.from_defaults = EGGS_FROM_DEFAULTS,
                           .simd = true,
                           .friction = DEFAULT_FRICTION,
                           .substeps = DEFAULT_SUBSTEPS};
}

EggsCrowd *eggs_crowd_create(const EggsCrowdDesc *desc) {
    EGGS_CHECK_DEFAULTS(desc);
    EGGS_CHECK(desc->substeps >= 1 && desc->substeps <= MOST_SUBSTEPS,
               "a crowd takes 1 to 64 substeps");
    EGGS_CHECK(desc->friction >= 0 && desc->friction <= 1, "a crowd's friction is from 0 to 1");
    EggsCrowd *crowd = EGGS_NEW(EggsCrowd, 1);
    crowd->solver.friction = desc->friction;
    crowd->jobs = desc->jobs;
    crowd->substeps = desc->substeps;
    if (!desc->simd || !eggs_crowd_avx2_kernels(&crowd->solver.kernels)) {
        crowd->solver.kernels = eggs_crowd_portable_kernels();
    }
    eggs_crowd_cells_init(&crowd->edge_cells);
    eggs_crowd_cells_init(&crowd->area_cells);
    return crowd;
}

void eggs_crowd_destroy(EggsCrowd *crowd) {
    if (!crowd) {
        return;
    }
    for (int slot = 0; slot < crowd->polygons.capacity; slot++) {
        EGGS_ARRAY_FREE(&crowd->polygons.items[slot].points);
    }
    EGGS_ARRAY_FREE(&crowd->polygons);
    EGGS_ARRAY_FREE(&crowd->live_polygons);
    eggs_slots_free(&crowd->polygon_slots);
    eggs_crowd_cells_free(&crowd->edge_cells);
    eggs_crowd_cells_free(&crowd->area_cells);
    EGGS_ARRAY_FREE(&crowd->bodies);
    EGGS_ARRAY_FREE(&crowd->live_bodies);
    EGGS_ARRAY_FREE(&crowd->unsettled);
    eggs_slots_free(&crowd->body_slots);
    eggs_crowd_order_free(&crowd->order);
    eggs_crowd_solver_free(&crowd->solver);
    EGGS_ARRAY_FREE(&crowd->scratch_edges);
    EGGS_ARRAY_FREE(&crowd->contacts);
    eggs_free(crowd);
}

static uint64_t hash_body(uint64_t hash, const EggsCrowdBodyState *body, int slot) {
    const struct {
        uint64_t user;
        EggsVec2 position, velocity;
        float radius, mass, damping;
        uint32_t layer, mask, report, sensor, slot;
    } packed = {body->user,   body->position, body->velocity, body->radius,
                body->mass,   body->damping,  body->layer,    body->mask,
                body->report, body->sensor,   (uint32_t)slot};
    return eggs_hash_bytes(hash, &packed, sizeof packed);
}

static uint64_t hash_polygon(uint64_t hash, const EggsCrowdPolygonState *polygon, int slot) {
    const EggsCrowdPolygonDesc *desc = &polygon->desc;
    const uint64_t packed[] = {polygon->outline_hash, desc->user,
                               (uint64_t)desc->layer << 32 | desc->mask,
                               (uint64_t)slot << 2 | (uint64_t)desc->hollow << 1 | desc->enabled};
    return eggs_hash_bytes(hash, packed, sizeof packed);
}

uint64_t eggs_crowd_hash(const EggsCrowd *crowd, uint64_t hash) {
    for (int place = 0; place < crowd->live_bodies.count; place++) {
        int slot = crowd->live_bodies.items[place];
        hash = hash_body(hash, &crowd->bodies.items[slot], slot);
    }
    for (int place = 0; place < crowd->live_polygons.count; place++) {
        int slot = crowd->live_polygons.items[place];
        hash = hash_polygon(hash, &crowd->polygons.items[slot], slot);
    }
    return hash;
}
