/* A lamp in one texel, because reading a texel is most of what a lamp costs a software renderer.
 * lighting.glsl unpacks it. */
#ifndef EGGS_RENDER_LIGHTS_LAMP_TEXEL_H
#define EGGS_RENDER_LIGHTS_LAMP_TEXEL_H

#include "eggs/core/math.h"

/* The first three words are the position's floats, whose five lowest bits together hold 1 / radius
 * as a float of 15 bits. The last is the square root of the colour: three channels of nine bits
 * and an exponent that they share. */
typedef struct EggsLampTexel {
    uint32_t words[4];
} EggsLampTexel;

EggsLampTexel eggs_lamp_texel(EggsVec3 position, float radius, EggsVec3 linear_color);

#endif
