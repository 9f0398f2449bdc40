/* One step: sort the bodies, list the pairs and walls that may touch, and then, in each substep,
 * repeat every body's last move, push the pairs apart, and slide along the walls. Walls come last,
 * so that they always win. */
#include "crowd/plane.h"
#include "crowd/state.h"

/* Bodies that begin a step overlapping part no faster than this, in metres a second. */
#define EASING_SPEED 3.0f

/* A shorter step moves nothing, since dividing by its length would overflow. */
#define SHORTEST_STEP_SECONDS 1e-6f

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
    solver->kernels.solve(solver, &chunk->batches);
}

static void first_substep(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    EggsCrowdChunk *chunk = eggs_crowd_chunk_from(crowd, begin);
    eggs_crowd_find_pairs(crowd, begin, end, chunk);
    eggs_crowd_make_batches(&crowd->solver, chunk);
    move_chunk(&crowd->solver, chunk, begin, end);
}

/* The walls of one substep wait for its seams, so they are done at the start of the next. */
static void later_substep(void *user, int begin, int end, int thread) {
    (void)thread;
    EggsCrowd *crowd = user;
    slide_along_walls(&crowd->solver, eggs_crowd_chunk_from(crowd, begin));
    move_chunk(&crowd->solver, eggs_crowd_chunk_from(crowd, begin), begin, end);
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

static void finish_chunk(void *user, int begin, int end, int thread) {
    EggsCrowd *crowd = user;
    slide_along_walls(&crowd->solver, eggs_crowd_chunk_from(crowd, begin));
    eggs_crowd_store_chunk(crowd, begin, end, thread);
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
    for_each_chunk(crowd, eggs_crowd_load_chunk);
    for (int substep = 0; substep < crowd->substeps; substep++) {
        solver->easing = EASING_SPEED * seconds * (float)(substep + 1) / (float)crowd->substeps;
        for_each_chunk(crowd, substep == 0 ? first_substep : later_substep);
        if (substep == 0) {
            batch_seams(solver, crowd->order.count);
        }
        solver->kernels.solve(solver, &solver->seams.batches);
    }
    for_each_chunk(crowd, finish_chunk);
    eggs_crowd_order_finish(crowd);
    return true;
}
