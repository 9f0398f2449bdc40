/* What a surface looks like. */
#ifndef EGGS_CONTENT_MATERIAL_H
#define EGGS_CONTENT_MATERIAL_H

#include "eggs/content/assets.h"
#include "eggs/core/math.h"

EGGS_BEGIN_C

typedef enum EggsAlphaMode { EGGS_ALPHA_OPAQUE, EGGS_ALPHA_CUTOUT, EGGS_ALPHA_BLEND } EggsAlphaMode;

typedef enum EggsWrap { EGGS_WRAP_REPEAT, EGGS_WRAP_CLAMP, EGGS_WRAP_MIRROR } EggsWrap;

/* Each map is an image that multiplies the value of its name, or zero for none. */
typedef struct EggsMaterial {
    uint32_t from_defaults;
    const char *name;       /* never NULL */
    EggsColor color;        /* white */
    EggsColor specular;     /* a dark grey */
    EggsColor glow;         /* black */
    float glow_strength;    /* multiplies the glow, in linear light: 1 */
    float shininess;        /* the Blinn-Phong exponent, from 1 to 1024: 32 */
    float reflection;       /* how much of the surroundings shows in the specular colour: 0 */
    EggsAsset color_map;    /* with alpha */
    EggsAsset normal_map;   /* red along the tangent, green toward the image's top */
    EggsAsset specular_map; /* its alpha is gloss: the exponent is pow(shininess, alpha) */
    EggsAsset glow_map;
    EggsAlphaMode alpha_mode;
    float alpha_cutoff; /* 0.5 */
    EggsWrap wrap_u, wrap_v;
    bool nearest; /* texels are shown as squares */
    bool two_sided;
    bool unlit; /* shows its colour whatever the light */
} EggsMaterial;

EggsMaterial eggs_material_defaults(void);

/* A default material with this image as its colour map. For NAME.png, the files NAME_normal.png,
 * NAME_specular.png and NAME_glow.png become its other maps, if they exist. The caller gets a
 * reference to each map. On failure `material` is the default one. */
bool eggs_material_load(EggsContent *content, const char *reference, const char *named_by,
                        EggsMaterial *material, EggsError *error);

/* Releases the material's maps, and zeroes them. */
void eggs_material_release(EggsContent *content, EggsMaterial *material);

EGGS_END_C

#endif
