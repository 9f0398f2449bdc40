/* A counter that steps by the golden ratio, scrambled on the way out (the SplitMix scheme). */
#include "eggs/core/random.h"

#include "core/check.h"

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

EggsRandom eggs_random_seed(uint64_t seed, uint64_t stream) {
    return (EggsRandom){scramble(scramble(seed + 1) + stream)};
}

uint64_t eggs_random_bits(EggsRandom *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return scramble(random->state);
}

int eggs_random_int(EggsRandom *random, int low, int high) {
    EGGS_CHECK(low <= high, "the range is empty");
    /* With 64 bits over a range of 32, the remainder's bias is under one in four billion. */
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int)(low + (int64_t)(eggs_random_bits(random) % span));
}

static float fraction(EggsRandom *random) {
    return (float)(eggs_random_bits(random) >> 40) * 0x1p-24f;
}

float eggs_random_float(EggsRandom *random, float low, float high) {
    return low + (high - low) * fraction(random);
}

bool eggs_random_chance(EggsRandom *random, float probability) {
    return fraction(random) < probability;
}
