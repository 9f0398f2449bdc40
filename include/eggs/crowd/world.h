/* A crowd, its step and its limits.
 *
 * Any number of threads may call the functions that take a const crowd at once. The others need the
 * crowd to themselves. The same calls give the same results with any jobs, with or without SIMD. */
#ifndef EGGS_CROWD_WORLD_H
#define EGGS_CROWD_WORLD_H

#include "eggs/core/error.h"
#include "eggs/core/jobs.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

/* Values outside these limits, and NaN, are refused with an error. */
#define EGGS_CROWD_MAX_COORDINATE 16000.0f /* metres either way; bodies stop there */
#define EGGS_CROWD_MIN_RADIUS 0.05f
#define EGGS_CROWD_MAX_RADIUS 64.0f
#define EGGS_CROWD_MIN_MASS 0.001f /* kilograms; 0 is allowed too */
#define EGGS_CROWD_MAX_MASS 1e9f
#define EGGS_CROWD_MAX_SPEED 300.0f /* metres a second */
#define EGGS_CROWD_MAX_STEP 0.25f   /* seconds */
#define EGGS_CROWD_MAX_BODIES 1000000
#define EGGS_CROWD_MAX_POLYGON_POINTS 4096

/* Each shape has `layer` bits, which say what it is, and `mask` bits, which say what it meets. Two
 * shapes meet only if the mask of each shares a bit with the layer of the other. */
#define EGGS_CROWD_ALL_LAYERS 0xffffffffu

typedef struct EggsCrowd EggsCrowd;

typedef struct EggsCrowdDesc {
    uint32_t from_defaults;
    EggsJobs *jobs; /* borrowed for the crowd's life; NULL by default */
    bool simd;      /* use AVX2 where the processor has it; true by default */
    int substeps;   /* 1 to 64, 8 by default; more make a pressed crowd stiffer */
    float friction; /* between bodies, 0 to 1; 0.15 keeps a pressed crowd calm. Walls have none */
} EggsCrowdDesc;

EggsCrowdDesc eggs_crowd_defaults(void);

/* Never fails. Destroying NULL does nothing. */
EggsCrowd *eggs_crowd_create(const EggsCrowdDesc *desc);
void eggs_crowd_destroy(EggsCrowd *crowd);

/* Moves every body. It allocates only when the crowd is larger or denser than ever before. Returns
 * false, and does nothing, unless `seconds` is from 0 to EGGS_CROWD_MAX_STEP. */
bool eggs_crowd_step(EggsCrowd *crowd, float seconds);

/* Folds every body and polygon into a running hash. */
uint64_t eggs_crowd_hash(const EggsCrowd *crowd, uint64_t hash);

EGGS_END_C

#endif
