/* The solver's memory. */
#include "crowd/solver.h"

static void free_rows(EggsCrowdSolver *solver) {
    eggs_free(solver->center_x);
    eggs_free(solver->center_y);
    eggs_free(solver->reach);
    eggs_free(solver->layers);
    eggs_free(solver->masks);
    eggs_free(solver->circles);
    eggs_free(solver->shifts);
    eggs_free(solver->last_shifts);
    eggs_free(solver->leashes);
    eggs_free(solver->used_colors);
}

void eggs_crowd_solver_reserve(EggsCrowdSolver *solver, int bodies) {
    EGGS_ARRAY_RESERVE(&solver->chunks, eggs_crowd_chunk_count(bodies));
    if (bodies <= solver->capacity) {
        return;
    }
    free_rows(solver);
    solver->capacity = bodies + bodies / 2;
    const int rows = solver->capacity + EGGS_CROWD_PADDING;
    solver->center_x = EGGS_NEW(float, rows);
    solver->center_y = EGGS_NEW(float, rows);
    solver->reach = EGGS_NEW(float, rows);
    solver->layers = EGGS_NEW(uint32_t, rows);
    solver->masks = EGGS_NEW(uint32_t, rows);
    solver->circles = EGGS_NEW(EggsCrowdCircle, rows);
    solver->shifts = EGGS_NEW(EggsVec2, rows);
    solver->last_shifts = EGGS_NEW(EggsVec2, rows);
    solver->leashes = EGGS_NEW(float, rows);
    solver->used_colors = EGGS_NEW(uint32_t, rows);
}

static void free_chunk(EggsCrowdChunk *chunk) {
    EGGS_ARRAY_FREE(&chunk->pairs.a);
    EGGS_ARRAY_FREE(&chunk->pairs.b);
    EGGS_ARRAY_FREE(&chunk->seam.a);
    EGGS_ARRAY_FREE(&chunk->seam.b);
    EGGS_ARRAY_FREE(&chunk->colors);
    EGGS_ARRAY_FREE(&chunk->batches);
    EGGS_ARRAY_FREE(&chunk->edges);
    EGGS_ARRAY_FREE(&chunk->walled);
}

void eggs_crowd_solver_free(EggsCrowdSolver *solver) {
    for (int chunk = 0; chunk < solver->chunks.capacity; chunk++) {
        free_chunk(&solver->chunks.items[chunk]);
    }
    EGGS_ARRAY_FREE(&solver->chunks);
    free_chunk(&solver->seams);
    free_rows(solver);
}
