/* The pictures that one view is built in. Each view has its own, so that no effect bleeds from one
 * into another. All but the first few are made when they are first needed. */
#ifndef EGGS_RENDER_BUFFERS_H
#define EGGS_RENDER_BUFFERS_H

#include "gpu/gpu.h"

enum { EGGS_BLOOM_LEVELS = 5 };

/* A G-buffer has these as far as the last that it has needed. The first two hold all of a surface
 * that has a grey highlight and no glow. */
typedef enum EggsGbufferLayer {
    EGGS_GBUFFER_COLOR,
    EGGS_GBUFFER_NORMAL,
    EGGS_GBUFFER_SPECULAR,
    EGGS_GBUFFER_GLOW,
    EGGS_GBUFFER_LAYERS
} EggsGbufferLayer;

typedef struct EggsCanvas {
    EggsGpuTexture *texture;
    EggsGpuTarget *target;
} EggsCanvas;

typedef struct EggsViewBuffers {
    int width, height, samples;
    EggsGpuFormat light_format; /* of high range, or else sRGB that needs no tone mapping */
    EggsCanvas light;
    EggsCanvas depth;
    EggsGpuTexture *sampled_light, *sampled_depth;
    EggsGpuTarget *scene; /* light and depth together, multisampled if the view is */

    EggsGpuTexture *gbuffer[EGGS_GBUFFER_LAYERS];
    EggsGpuTarget *gbuffer_target;
    EggsGbufferLayer last_layer;

    EggsCanvas depth_copy; /* for reading while `scene` is in use */
    EggsCanvas spare_light;
    EggsCanvas occlusion[2];
    EggsCanvas bloom[EGGS_BLOOM_LEVELS];
    EggsCanvas flare;
    EggsCanvas finished; /* sRGB */
} EggsViewBuffers;

/* Starts afresh if any of these has changed. */
void eggs_buffers_fit(EggsGpu *gpu, EggsViewBuffers *buffers, int width, int height, int samples,
                      EggsGpuFormat light_format);
void eggs_buffers_need_gbuffer(EggsGpu *gpu, EggsViewBuffers *buffers, EggsGbufferLayer last);

/* Makes one of the buffers' canvases if need be, at their size halved `halvings` times. */
EggsCanvas *eggs_buffers_need(EggsGpu *gpu, const EggsViewBuffers *buffers, EggsCanvas *canvas,
                              EggsGpuFormat format, int halvings);
void eggs_buffers_free(EggsGpu *gpu, EggsViewBuffers *buffers);

#endif
