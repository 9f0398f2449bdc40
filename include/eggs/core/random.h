/* Seeded random numbers, the same on every machine. Keep one generator for play and another for
 * looks, so that what is drawn cannot change what happens.
 *
 * C leaves the order of a call's arguments and of an initialiser's members to the compiler, so
 * draw one number a statement. */
#ifndef EGGS_CORE_RANDOM_H
#define EGGS_CORE_RANDOM_H

#include "eggs/core/base.h"

EGGS_BEGIN_C

/* A plain value: copy it to fork it, and hash `state` to cover it. */
typedef struct EggsRandom {
    uint64_t state;
} EggsRandom;

/* Different streams of one seed give unrelated numbers. */
EggsRandom eggs_random_seed(uint64_t seed, uint64_t stream);

uint64_t eggs_random_bits(EggsRandom *random);

/* A whole number from `low` to `high`, both included and all equally likely. */
int eggs_random_int(EggsRandom *random, int low, int high);

/* A number from `low` up to `high`. */
float eggs_random_float(EggsRandom *random, float low, float high);

/* True with this probability: never at 0, always at 1. */
bool eggs_random_chance(EggsRandom *random, float probability);

EGGS_END_C

#endif
