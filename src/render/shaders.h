/* Shaders are compiled when first needed, once for each set of features, because a software
 * renderer runs both sides of every branch: what a scene does not use must not be in the code. */
#ifndef EGGS_RENDER_SHADERS_H
#define EGGS_RENDER_SHADERS_H

#include "core/array.h"
#include "render/hooks.h"

/* Each is defined in GLSL under its name without the prefix. */
enum {
    /* Of the frame. */
    EGGS_FEATURE_FOG = 1 << 0,
    EGGS_FEATURE_LAMPS = 1 << 1, /* point and spot lights */
    EGGS_FEATURE_SPOTS = 1 << 2,
    EGGS_FEATURE_BLOCKERS = 1 << 3,
    EGGS_FEATURE_SOFT_BLOCKERS = 1 << 4,
    EGGS_FEATURE_SUN = 1 << 5,
    EGGS_FEATURE_MORE_SUNS = 1 << 6,
    EGGS_FEATURE_SUN_SHADOW = 1 << 7,
    EGGS_FEATURE_LAMP_SHADOWS = 1 << 8,
    EGGS_FEATURE_FILTER_GRID = 1 << 9,
    EGGS_FEATURE_FILTER_POISSON = 1 << 10,
    EGGS_FEATURE_FILTER_EXPONENTIAL = 1 << 11,
    /* Of the pass. With neither, a surface is lit at once. */
    EGGS_FEATURE_TO_DEPTH = 1 << 12,
    EGGS_FEATURE_TO_GBUFFER = 1 << 13,
    /* Of a mesh and its material. */
    EGGS_FEATURE_BONE = 1 << 14,
    EGGS_FEATURE_FOUR_BONES = 1 << 15,
    EGGS_FEATURE_EIGHT_BONES = 1 << 16,
    EGGS_FEATURE_MORPHS = 1 << 17,
    EGGS_FEATURE_COLOR_MAP = 1 << 18,
    EGGS_FEATURE_NORMAL_MAP = 1 << 19,
    EGGS_FEATURE_SPECULAR_MAP = 1 << 20,
    EGGS_FEATURE_GLOW_MAP = 1 << 21,
    EGGS_FEATURE_CUTOUT = 1 << 22,
    EGGS_FEATURE_SHEEN = 1 << 23, /* rim light and reflections */
    EGGS_FEATURE_SHEET = 1 << 24,
    EGGS_FEATURE_FADE_OUTSIDE = 1 << 25,
    EGGS_FEATURE_FADE_INSIDE = 1 << 26,
    EGGS_FEATURE_CUSTOM = 1 << 27,
    /* Of the last pass. */
    EGGS_FEATURE_BLOOM = 1 << 28,
    EGGS_FEATURE_TONE_SOFT = 1 << 29,
    EGGS_FEATURE_TONE_FILMIC = 1 << 30
};

/* Of the frame, and of the G-buffer too. An enumeration has no room for it. */
#define EGGS_FEATURE_SNOW (1u << 31)

enum {
    EGGS_SLOT_SCENE_DEPTH = EGGS_SLOT_FIRST_SHARED,
    EGGS_SLOT_LAMP_DATA,
    EGGS_SLOT_LAMP_LISTS,
    EGGS_SLOT_HORIZONS,
    EGGS_SLOT_SHADOW_MAPS
};

enum { EGGS_BLOCK_VIEW, EGGS_BLOCK_LIGHTING };

/* What goes before a shader's own source, beside view.glsl. */
typedef enum EggsLibrary {
    EGGS_LIBRARY_PLAIN,
    EGGS_LIBRARY_SURFACE, /* output.glsl */
    EGGS_LIBRARY_SCREEN   /* screen.glsl */
} EggsLibrary;

typedef struct EggsShaderKey {
    const EggsPassShaderDesc *desc;
    EggsLibrary library;
    uint32_t features;
    EggsAsset custom; /* a game's source to put after it, or zero */
} EggsShaderKey;

typedef struct EggsShaderVariant {
    EggsShaderKey key;
    uint32_t custom_revision;
    EggsGpuShader *shader; /* NULL if it did not compile */
} EggsShaderVariant;

/* The last version of a game's shader that compiled. */
typedef struct EggsCustomShader {
    EggsAsset asset;
    uint32_t tried_revision, good_revision;
    char *good_text;
} EggsCustomShader;

typedef struct EggsShaderCache {
    EGGS_ARRAY(EggsShaderVariant) variants;
    EGGS_ARRAY(EggsCustomShader) customs;
} EggsShaderCache;

/* NULL, and logged once, if it does not compile. */
EggsGpuShader *eggs_shaders_get(EggsRenderer *renderer, EggsShaderKey key);

/* Compiles without keeping or logging. The caller destroys the result. */
EggsGpuShader *eggs_shaders_compile(EggsRenderer *renderer, EggsShaderKey key,
                                    const char *custom_text, EggsError *error);

/* Frees what was made from assets that are gone, or everything. */
void eggs_shaders_sweep(EggsRenderer *renderer, bool everything);

/* The text of a shader asset, or NULL. */
const char *eggs_shader_text(const EggsContent *content, EggsAsset asset);

#endif
