/* One step: sort the bodies, list the pairs and walls that may touch, and then, in each substep,
 * repeat every body's last move, push the pairs apart, and slide along the walls. Walls come last,
 * so that they always win. */
#include "crowd/plane.h"
#include "crowd/state.h"

/* Bodies that begin a step overlapping part no faster than this, in metres a second. */
#define EASING_SPEED 3.0f

/* How far past its own move a body looks for walls. One that is pushed farther looks again. */
#define PUSH_ALLOWANCE_METRES 0.1f

/* A smaller change in velocity, as a fraction of it, is rounding; a smaller speed is rest. */
#define ROUNDING_FRACTION 1e-5f
#define RESTING_SPEED 1e-5f

/* A shorter step moves nothing, since dividing by its length would overflow. */
#define SHORTEST_STEP_SECONDS 1e-6f

static EggsCrowdChunk *chunk_from(EggsCrowd *crowd, int begin) {
    return &crowd->solver.chunks.items[begin / EGGS_CROWD_CHUNK_BODIES];
}

static void note_walls(EggsCrowd *crowd, EggsCrowdChunk *chunk, const EggsCrowdBodyState *body,
                       int place) {
    const float leash = crowd->solver.leashes[place];
    const int first = chunk->edges.count;
    eggs_crowd_gather_edges(crowd, body->position, body->radius + leash, body->layer, body->mask,
                            &chunk->edges);
    int count = chunk->edges.count - first;
    if (count > 0) {
        EggsCrowdSlider slider = eggs_crowd_slider(chunk->edges.items + first, count, body->radius);
        EGGS_ARRAY_PUSH(&chunk->walled, (EggsCrowdWalled){slider, place, leash});
    }
}

/* Most bodies are in the open, and follow another in the same cell: this spares them the search. */
static bool in_the_open(const EggsCrowd *crowd, EggsVec2 position, float reach,
                        uint32_t *open_cell) {
    if (reach > EGGS_CROWD_EDGE_MARGIN_METRES) {
        return false;
    }
    uint32_t cell = eggs_crowd_cell(eggs_crowd_cell_along(position.x, EGGS_CROWD_EDGE_CELL_METRES),
                                    eggs_crowd_cell_along(position.y, EGGS_CROWD_EDGE_CELL_METRES));
    if (cell != *open_cell && eggs_crowd_cell_next(&crowd->edge_cells, cell, NULL)) {
        return false;
    }
    *open_cell = cell;
    return true;
}

static void load_chunk(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    const EggsCrowdSolver solver = crowd->solver;
    const float substep_seconds = solver.seconds / (float)crowd->substeps;
    EggsCrowdChunk *chunk = chunk_from(crowd, begin);
    chunk->edges.count = chunk->walled.count = 0;
    uint32_t open_cell = UINT32_MAX;
    for (int place = begin; place < end; place++) {
        const EggsCrowdBodyState *body = &crowd->bodies.items[crowd->order.slots.items[place]];
        EggsCrowdSweep sweep =
            eggs_crowd_sweep(body->position, body->velocity, body->radius, solver.seconds);
        solver.center_x[place] = sweep.center.x;
        solver.center_y[place] = sweep.center.y;
        solver.reach[place] = sweep.reach;
        solver.layers[place] = body->sensor ? 0 : body->layer;
        solver.masks[place] = body->mask;
        solver.circles[place] =
            (EggsCrowdCircle){body->position, body->radius, body->mass > 0 ? 1 / body->mass : 0};
        solver.shifts[place] = eggs_vec2(0, 0);
        solver.last_shifts[place] = eggs_vec2_scale(body->velocity, -substep_seconds);

        float move = 2 * (sweep.reach - body->radius - EGGS_CROWD_SKIN_METRES);
        float leash = move + PUSH_ALLOWANCE_METRES;
        bool fixed = body->mass == 0 && body->velocity.x == 0 && body->velocity.y == 0;
        solver.leashes[place] = body->sensor ? INFINITY : leash;
        if (!body->sensor && !fixed &&
            !in_the_open(crowd, body->position, body->radius + leash, &open_cell)) {
            note_walls(crowd, chunk, body, place);
        }
    }
    /* The edges may have moved as their array grew. */
    const EggsCrowdEdge *edges = chunk->edges.items;
    for (int index = 0; index < chunk->walled.count; index++) {
        chunk->walled.items[index].slider.edges = edges;
        edges += chunk->walled.items[index].slider.edge_count;
    }
}

static void slide_along_walls(const EggsCrowdSolver *solver, EggsCrowdChunk *chunk) {
    for (int index = 0; index < chunk->walled.count; index++) {
        EggsCrowdWalled *walled = &chunk->walled.items[index];
        eggs_crowd_slide(&walled->slider, solver->shifts[walled->place]);
        solver->shifts[walled->place] = walled->slider.position;
        if (eggs_plane_square(walled->slider.position) > walled->leash * walled->leash) {
            solver->leashes[walled->place] = 0;
        }
    }
}

static void move_chunk(const EggsCrowdSolver *solver, const EggsCrowdChunk *chunk, int begin,
                       int end) {
    solver->kernels.advance(solver->shifts + begin, solver->last_shifts + begin, end - begin);
    solver->kernels.solve(chunk->batches.items, chunk->batches.count, solver->easing,
                          solver->shifts);
}

static void first_substep(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    EggsCrowdChunk *chunk = chunk_from(crowd, begin);
    eggs_crowd_find_pairs(crowd, begin, end, chunk);
    eggs_crowd_make_batches(&crowd->solver, chunk);
    move_chunk(&crowd->solver, chunk, begin, end);
}

/* The walls of one substep wait for its seams, so they are done at the start of the next. */
static void later_substep(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    slide_along_walls(&crowd->solver, chunk_from(crowd, begin));
    move_chunk(&crowd->solver, chunk_from(crowd, begin), begin, end);
}

static void batch_seams(EggsCrowdSolver *solver, int bodies) {
    for (int chunk = 0; chunk < eggs_crowd_chunk_count(bodies); chunk++) {
        const EggsCrowdPairs *seam = &solver->chunks.items[chunk].seam;
        for (int index = 0; index < seam->count; index++) {
            eggs_crowd_add_pair(&solver->seams.pairs, seam->a.items[index], seam->b.items[index]);
        }
    }
    eggs_crowd_make_batches(solver, &solver->seams);
}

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

static void store_chunk(void *user, int begin, int end, int thread) {
    EggsCrowd *crowd = user;
    const EggsCrowdSolver solver = crowd->solver;
    const float substeps_a_second = (float)crowd->substeps / solver.seconds;
    const float farthest = EGGS_CROWD_MAX_SPEED * solver.seconds + PUSH_ALLOWANCE_METRES;
    EggsCrowdChunk *chunk = chunk_from(crowd, begin);
    slide_along_walls(&solver, chunk);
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

static void for_each_chunk(EggsCrowd *crowd, EggsJobFunction *function) {
    eggs_jobs_for(crowd->jobs, crowd->order.count, EGGS_CROWD_CHUNK_BODIES, function, crowd);
}

bool eggs_crowd_step(EggsCrowd *crowd, float seconds) {
    if (!(seconds >= 0 && seconds <= EGGS_CROWD_MAX_STEP)) {
        return false;
    }
    crowd->contacts_found = false;
    if (seconds < SHORTEST_STEP_SECONDS) {
        return true;
    }
    EggsCrowdSolver *solver = &crowd->solver;
    solver->seconds = seconds;
    eggs_crowd_settle(crowd);
    eggs_crowd_order_sort(crowd, seconds);
    eggs_crowd_solver_reserve(solver, crowd->order.count);
    for_each_chunk(crowd, load_chunk);
    for (int substep = 0; substep < crowd->substeps; substep++) {
        solver->easing = EASING_SPEED * seconds * (float)(substep + 1) / (float)crowd->substeps;
        for_each_chunk(crowd, substep == 0 ? first_substep : later_substep);
        if (substep == 0) {
            batch_seams(solver, crowd->order.count);
        }
        solver->kernels.solve(solver->seams.batches.items, solver->seams.batches.count,
                              solver->easing, solver->shifts);
    }
    for_each_chunk(crowd, store_chunk);
    eggs_crowd_order_finish(crowd);
    return true;
}
