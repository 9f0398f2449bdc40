/* Lights. A surface shows its colour times the light's colour, its intensity, the cosine of the
 * angle at which it falls and, but for a directional light, 1 - distance / radius, all in linear
 * light. Blinn-Phong highlights are added to that. */
#ifndef EGGS_RENDER_LIGHT_H
#define EGGS_RENDER_LIGHT_H

#include "eggs/core/math.h"

EGGS_BEGIN_C

/* Lights past these many are left out. Lamps are point and spot lights, and only those in some view
 * count; all of them may fall on one pixel. */
#define EGGS_MAX_LAMPS_IN_VIEW 131071
#define EGGS_MAX_DIRECTIONAL_LIGHTS 4

typedef enum EggsLightKind {
    EGGS_LIGHT_POINT,
    EGGS_LIGHT_SPOT,
    EGGS_LIGHT_DIRECTIONAL
} EggsLightKind;

typedef struct EggsLight {
    uint32_t from_defaults;
    EggsLightKind kind;
    EggsVec3 position;
    EggsVec3 direction; /* in which the light travels, of any length; down */
    EggsColor color;    /* white */
    float intensity;    /* never negative; 1 */
    float radius;       /* 5 */
    float cone_angle;   /* a spot's, from its axis to its edge; 30 degrees */
    float cone_blur;    /* the share of that angle over which it fades; 0.25 */

    /* Each dims the light by up to this share: at random, and as a wave. */
    float flicker, pulse;
    float flicker_rate, pulse_rate; /* a second; 12 and 1 */
    float phase;                    /* in cycles, to put lights out of step */

    bool ignores_blockers;
    bool casts_shadows; /* by a shadow map, if the quality has one to spare */
} EggsLight;

EggsLight eggs_light_defaults(void);

/* The intensity at this time, after flicker and pulse. */
float eggs_light_intensity(const EggsLight *light, double seconds);

EGGS_END_C

#endif
