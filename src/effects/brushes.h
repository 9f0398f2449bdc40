/* The shaders and stamps that effects are drawn with. */
#ifndef EGGS_EFFECTS_BRUSHES_H
#define EGGS_EFFECTS_BRUSHES_H

#include "core/buffer.h"
#include "effects/frame.h"
#include "effects/stamps.h"
#include "render/hooks.h"

typedef enum EggsBrushUse {
    EGGS_BRUSH_QUADS,
    EGGS_BRUSH_PARTICLES,
    EGGS_BRUSH_DECALS,
    EGGS_BRUSH_USE_COUNT
} EggsBrushUse;

enum { EGGS_BRUSH_RECORDS_SLOT = 0, EGGS_BRUSH_PICTURE_SLOT = 1 };

/* It must not move: the renderer knows shaders by the addresses of their descriptions. */
typedef struct EggsBrushes {
    EggsBuffer sources[EGGS_BRUSH_USE_COUNT];
    EggsPassShaderDesc shaders[EGGS_BRUSH_USE_COUNT][2][2]; /* by use, lit and fine */
    EggsGpuTexture *stamps[EGGS_STAMP_COUNT];
    const EggsGpuShader *readied[EGGS_BRUSH_USE_COUNT][2][2];
    EggsGpuBuffer *empty_triangle;
    EggsGpuTexture *stand_in; /* for any image, in a rehearsal */
} EggsBrushes;

void eggs_brushes_init(EggsBrushes *brushes, EggsGpu *gpu);
void eggs_brushes_free(EggsBrushes *brushes, EggsGpu *gpu);

/* Draws nothing with the brush, if its shader is new, so that its first real use causes no hitch.
 * Drivers put off part of compiling until a draw. */
void eggs_brush_ready(EggsBrushes *brushes, const EggsPassContext *context, EggsBrushUse use,
                      const EggsBrush *brush);

/* Binds its picture, and returns a draw with its state and its shader, which is NULL if it does not
 * compile. */
EggsGpuDraw eggs_brush_begin(const EggsBrushes *brushes, const EggsPassContext *context,
                             EggsBrushUse use, const EggsBrush *brush);

#endif
