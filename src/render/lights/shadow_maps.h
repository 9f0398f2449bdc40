/* Shadow maps: the layers of one texture. The sun has the first, drawn again for each view. Lamps
 * share the rest, drawn once a frame: one for a spot light, and a cube of six for a point light. */
#ifndef EGGS_RENDER_LIGHTS_SHADOW_MAPS_H
#define EGGS_RENDER_LIGHTS_SHADOW_MAPS_H

#include "render/lights/lights.h"

typedef struct EggsShadowMaps {
    int size;
    int first_lamp_map, map_count;
    EggsLens sun_lenses[EGGS_MAX_VIEWS];
    EggsLens lamp_lenses[EGGS_MAX_SHADOW_MAPS]; /* by layer */

    EggsGpuTexture *depth;
    EggsGpuTexture *blurred; /* for the exponential filter */
    EggsGpuTarget *depth_targets[EGGS_MAX_SHADOW_MAPS], *blurred_targets[EGGS_MAX_SHADOW_MAPS];
} EggsShadowMaps;

/* Hands out the maps and culls for them, once models are grouped and lights chosen. */
void eggs_shadow_maps_plan(EggsRenderer *renderer);

void eggs_shadow_maps_draw_lamps(EggsRenderer *renderer);

/* Draws the sun's map for this view, if there is one, and binds the maps. */
void eggs_shadow_maps_draw_sun(EggsRenderer *renderer, int view);

void eggs_shadow_maps_free(EggsGpu *gpu, EggsShadowMaps *maps);

/* A lens for the sun, around what `viewer` sees of `scene`, which is empty if it is not known. */
EggsLens eggs_sun_lens(const EggsLens *viewer, EggsVec3 direction, EggsBox3 scene,
                       const EggsEnvironment *environment, int size);

#endif
