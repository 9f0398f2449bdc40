/* The frame's lights: chosen and uploaded once, and binned for each view. */
#ifndef EGGS_RENDER_LIGHTS_LIGHTS_H
#define EGGS_RENDER_LIGHTS_LIGHTS_H

#include "eggs/render/renderer.h"
#include "render/lights/bins.h"
#include "render/lights/blockers.h"
#include "render/lights/lamp_texel.h"
#include "render/texel_table.h"

enum { EGGS_MAX_SHADOW_MAPS = 16 };

/* The block Lighting of shadows.glsl. */
typedef struct EggsLightingBlock {
    EggsVec4 ambient, tiling;
    EggsVec4 sun_directions[EGGS_MAX_DIRECTIONAL_LIGHTS], sun_colors[EGGS_MAX_DIRECTIONAL_LIGHTS];
    EggsVec4 shadow_terms;
    uint32_t mapped_entries[EGGS_MAX_SHADOW_MAPS][4];
    EggsVec4 mapped_lamps[EGGS_MAX_SHADOW_MAPS];
    EggsMat4 shadow_matrices[EGGS_MAX_SHADOW_MAPS];
} EggsLightingBlock;

typedef struct EggsLampData {
    EggsLampTexel texel;
    EggsVec4 cone;
} EggsLampData;

typedef struct EggsLights {
    EggsLightingBlock block;
    const EggsLight *shadowing_sun; /* or NULL; it is the block's first */
    EGGS_ARRAY(EggsLamp) lamps;
    EGGS_ARRAY(EggsLampBall) balls;
    EGGS_ARRAY(EggsLampData) records;
    EggsBlockers blockers;
    EggsBins bins;
    EggsTexelTable data;
    EggsTexelTable lists[EGGS_MAX_VIEWS][2]; /* for the models' heights, and for all */
    bool covers_all_heights;                 /* in the view that is being drawn */
    EggsGpuBuffer *block_buffer;
} EggsLights;

/* A spot's angle, held to what can be drawn. */
static inline float eggs_cone_angle(const EggsLight *light) {
    return eggs_clamp(light->cone_angle, 0.1f * EGGS_DEGREES, EGGS_PI);
}

/* Finds the suns, and the lamps that some view sees. */
void eggs_lights_choose(EggsRenderer *renderer);

/* Once shadow maps have been handed out. */
void eggs_lights_upload(EggsRenderer *renderer);

/* Bins the lamps for a view, and binds all that lighting.glsl reads but the shadow maps. */
void eggs_lights_bind(EggsRenderer *renderer, int view);

/* Bins them again, for a hook that may draw above or below all models. */
void eggs_lights_cover_all_heights(EggsRenderer *renderer, int view);

void eggs_lights_free(EggsGpu *gpu, EggsLights *lights);

#endif
