#include "render/lights/lamp_texel.h"

#include <string.h>

enum { SPARE_BITS = 5, SPARE_MASK = 31, CHANNEL_BITS = 9, CHANNEL_MOST = 511 };

/* The short float drops 13 bits of a float's fraction, and starts at 2 to the power of -17. */
enum { DROPPED_BITS = 13, LEAST_SHORT_FLOAT = (127 - 17) << 10 };

/* The colour's exponent counts from this. */
enum { LEAST_EXPONENT = -25 };

static uint32_t bits_of(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t pack_color(EggsVec3 color) {
    const float roots[] = {sqrtf(eggs_max(color.x, 0)), sqrtf(eggs_max(color.y, 0)),
                           sqrtf(eggs_max(color.z, 0))};
    int exponent = 0;
    frexpf(eggs_max(roots[0], eggs_max(roots[1], roots[2])) / CHANNEL_MOST, &exponent);
    exponent = (int)eggs_clamp((float)exponent, LEAST_EXPONENT, LEAST_EXPONENT + SPARE_MASK);
    float step = ldexpf(1, exponent);
    uint32_t packed = (uint32_t)(exponent - LEAST_EXPONENT) << 3 * CHANNEL_BITS;
    for (int i = 0; i < 3; i++) {
        packed |= (uint32_t)eggs_min(roots[i] / step + 0.5f, CHANNEL_MOST) << i * CHANNEL_BITS;
    }
    return packed;
}

EggsLampTexel eggs_lamp_texel(EggsVec3 position, float radius, EggsVec3 linear_color) {
    const float coordinates[] = {position.x, position.y, position.z};
    /* Rounded up, so that the light ends within the tiles that list it. */
    uint32_t nearness = bits_of(eggs_clamp(1 / radius, 0x1p-17f, 0x1p14f));
    uint32_t code = ((nearness + (1 << DROPPED_BITS) - 1) >> DROPPED_BITS) - LEAST_SHORT_FLOAT;
    EggsLampTexel texel = {.words[3] = pack_color(linear_color)};
    for (int i = 0; i < 3; i++) {
        texel.words[i] = (bits_of(coordinates[i]) & ~(uint32_t)SPARE_MASK) |
                         (code >> i * SPARE_BITS & SPARE_MASK);
    }
    return texel;
}
