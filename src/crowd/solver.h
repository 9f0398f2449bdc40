/* The working memory of a step. Bodies are named by their place in the sorted order, and positions
 * are shifts from where each began the step, which keeps them exact far from the origin. */
#ifndef EGGS_CROWD_SOLVER_H
#define EGGS_CROWD_SOLVER_H

#include "crowd/order.h"
#include "crowd/walls.h"

#define EGGS_CROWD_LANES 8

/* In a heap, a body stops looking for neighbours in a row of cells once it has this many. */
#define EGGS_CROWD_MOST_NEIGHBOURS 32

/* How far past its own move a body looks for walls. One that is pushed farther looks again. */
#define EGGS_CROWD_PUSH_ALLOWANCE_METRES 0.1f

/* Keep a division by a distance, or by a sum of inverse masses, finite. */
#define EGGS_CROWD_TINY_METRES 1e-6f
#define EGGS_CROWD_TINY_INVERSE_MASS 1e-20f

typedef struct EggsCrowdCircle {
    EggsVec2 position;
    float radius, inverse_mass;
} EggsCrowdCircle;

/* Bodies that may touch during the step. `count` is that of both arrays. */
typedef struct EggsCrowdPairs {
    EggsCrowdInts a, b;
    int count;
} EggsCrowdPairs;

/* Eight pairs that share no body, so that they can be solved at once. A batch that is not full
 * repeats a pair, which then writes the same result twice. */
typedef struct EggsCrowdBatch {
    int a[EGGS_CROWD_LANES], b[EGGS_CROWD_LANES];
    float x[EGGS_CROWD_LANES], y[EGGS_CROWD_LANES]; /* from b to a, as the step begins */
    float apart[EGGS_CROWD_LANES];                  /* the length of that */
    float touching[EGGS_CROWD_LANES];               /* the sum of the radii */
    float share[EGGS_CROWD_LANES];                  /* of a correction that moves a */
} EggsCrowdBatch;

typedef EGGS_ARRAY(EggsCrowdBatch) EggsCrowdBatches;

/* A body with walls in reach. */
typedef struct EggsCrowdWalled {
    EggsCrowdSlider slider;
    int place;
    float leash; /* its edges are all there are until it has moved this far */
} EggsCrowdWalled;

/* A run of the order, which one thread solves. */
typedef struct EggsCrowdChunk {
    EggsCrowdPairs pairs;
    EggsCrowdPairs seam; /* the pairs that it found with a body of another chunk */
    EggsCrowdInts colors;
    EggsCrowdBatches batches;
    EggsCrowdEdges edges;
    EGGS_ARRAY(EggsCrowdWalled) walled;
} EggsCrowdChunk;

typedef struct EggsCrowdSolver EggsCrowdSolver;

/* The inner loops. Every set gives the same bits. */
typedef struct EggsCrowdKernels {
    /* Appends the pairs of bodies that fit their cells whose first is from `begin` to `end - 1`. */
    void (*find_pairs)(const EggsCrowdSolver *solver, const EggsCrowdOrder *order, int begin,
                       int end, EggsCrowdPairs *pairs);
    /* Fills in batches from their `a` and `b`. */
    void (*fill)(const EggsCrowdCircle *circles, EggsCrowdBatch *batches, int count);
    /* Repeats each body's last move. */
    void (*advance)(EggsVec2 *shifts, EggsVec2 *last_shifts, int count);
    /* Pushes each pair apart until it touches, or is `easing` farther apart than it began, and
     * takes back its slip since the step began, up to `friction` times that push. */
    void (*solve)(const EggsCrowdSolver *solver, const EggsCrowdBatches *batches);
} EggsCrowdKernels;

struct EggsCrowdSolver {
    EggsCrowdKernels kernels;
    float seconds, easing, friction;

    int capacity;
    float *center_x, *center_y, *reach; /* the sweeps */
    uint32_t *layers, *masks;           /* 0 for a sensor */
    EggsCrowdCircle *circles;
    EggsVec2 *shifts, *last_shifts; /* now, and a substep ago */
    float *leashes;                 /* a body that moves farther may have met a wall unseen */
    uint32_t *used_colors;          /* all 0 outside eggs_crowd_make_batches */

    EGGS_ARRAY(EggsCrowdChunk) chunks;
    EggsCrowdChunk seams; /* the pairs between chunks, which one thread solves after them */
};

EggsCrowdKernels eggs_crowd_portable_kernels(void);

/* Returns false, and leaves `kernels` alone, if the processor has no AVX2. */
bool eggs_crowd_avx2_kernels(EggsCrowdKernels *kernels);

static inline void eggs_crowd_reserve_pairs(EggsCrowdPairs *pairs, int more) {
    EGGS_ARRAY_RESERVE(&pairs->a, pairs->count + more);
    EGGS_ARRAY_RESERVE(&pairs->b, pairs->count + more);
}

static inline void eggs_crowd_add_pair(EggsCrowdPairs *pairs, int a, int b) {
    eggs_crowd_reserve_pairs(pairs, 1);
    pairs->a.items[pairs->count] = a;
    pairs->b.items[pairs->count++] = b;
}

static inline bool eggs_crowd_sweeps_meet(const EggsCrowdSolver *solver, int a, int b) {
    float x = solver->center_x[b] - solver->center_x[a];
    float y = solver->center_y[b] - solver->center_y[a];
    float reach = solver->reach[b] + solver->reach[a];
    return x * x + y * y < reach * reach && (solver->layers[a] & solver->masks[b]) &&
           (solver->layers[b] & solver->masks[a]);
}

/* The jobs that begin and end a step, for each chunk. */
void eggs_crowd_load_chunk(void *user, int begin, int end, int thread);
void eggs_crowd_store_chunk(void *user, int begin, int end, int thread);

/* Fills a chunk's `pairs` and `seam`. */
void eggs_crowd_find_pairs(const EggsCrowd *crowd, int begin, int end, EggsCrowdChunk *chunk);

/* Turns a chunk's `pairs`, which it uses up, into its `batches`. */
void eggs_crowd_make_batches(const EggsCrowdSolver *solver, EggsCrowdChunk *chunk);

void eggs_crowd_solver_reserve(EggsCrowdSolver *solver, int bodies);
void eggs_crowd_solver_free(EggsCrowdSolver *solver);

#endif
