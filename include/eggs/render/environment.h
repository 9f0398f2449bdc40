/* What belongs to a whole scene: ambient light, sky, fog, the kind of shadows and post effects. By
 * default every effect is off. */
#ifndef EGGS_RENDER_ENVIRONMENT_H
#define EGGS_RENDER_ENVIRONMENT_H

#include "eggs/content/assets.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

typedef enum EggsToneMapping {
    EGGS_TONE_MAPPING_NONE,  /* what is brighter than white is cut off */
    EGGS_TONE_MAPPING_SOFT,  /* leaves dark and middle tones alone, and rolls bright ones off to
                                white */
    EGGS_TONE_MAPPING_FILMIC /* more contrast throughout */
} EggsToneMapping;

typedef enum EggsShadowFilter {
    EGGS_SHADOW_HARD,
    EGGS_SHADOW_GRID,    /* 16 taps */
    EGGS_SHADOW_POISSON, /* 8 taps */
    EGGS_SHADOW_EXPONENTIAL
} EggsShadowFilter;

typedef struct EggsEnvironment {
    uint32_t from_defaults;
    EggsColor ambient;    /* black */
    EggsColor background; /* where nothing is drawn and there is no sky; black */

    /* An image, which materials also reflect: a panorama (2:1), a cross (4:3), or the faces +X, -X,
     * +Y, -Y, +Z, -Z in a row (6:1) or a column. */
    EggsAsset sky;
    float sky_intensity; /* 1 */

    /* Through d metres of fog, past `fog_start`, exp(-density * d) of a surface shows. With a
     * falloff, the density is that at `fog_height`, and shrinks by exp(-falloff) a metre up. */
    EggsColor fog_color;
    float fog_density, fog_start, fog_height, fog_falloff;

    EggsShadowFilter shadow_filter; /* Poisson */
    int shadow_size;                /* texels a side; 1024 */
    float shadow_softness;          /* scales the filter; 1 */
    float shadow_distance;          /* how far from the camera the sun's shadows reach; 50 */
    EggsBox3 shadow_volume;         /* unless it is empty, they cover this instead */

    float exposure; /* multiplies the light; 1 */
    EggsToneMapping tone_mapping;

    float bloom_strength;
    float bloom_threshold;  /* in linear light, where 1 is white; 1 */
    float bloom_saturation; /* 1 */
    float flare_strength;   /* ghosts, through the middle of the view, of what blooms */

    float occlusion_strength; /* ambient occlusion, up to 1 */
    float occlusion_radius;   /* metres; 0.75 */
    int occlusion_samples;    /* from 1 to 64; 16 */
} EggsEnvironment;

EggsEnvironment eggs_environment_defaults(void);

/* The fraction `t` of the way between two. What is not a number or a colour changes half way. */
EggsEnvironment eggs_environment_blend(const EggsEnvironment *from, const EggsEnvironment *to,
                                       float t);

EGGS_END_C

#endif
