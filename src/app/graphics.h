/* All that turns a draw list and a batch into pixels, in a window or with none. */
#ifndef EGGS_APP_GRAPHICS_H
#define EGGS_APP_GRAPHICS_H

#include "eggs/sprite/renderer.h"
#include "platform/headless.h"

typedef struct EggsGraphics {
    EggsHeadlessGl *headless; /* NULL in a window */
    EggsGpu *gpu;
    EggsRenderer *renderer;
    EggsSpriteRenderer *sprites; /* NULL with no batch */
} EggsGraphics;

typedef struct EggsGraphicsOptions {
    bool windowed;     /* the window's context is current; otherwise a headless one is made */
    int width, height; /* of a headless picture */
    int quality; /* an EggsQuality; below 0, medium if headless, and else what suits the GPU */
    int path;    /* an EggsRenderPath; below 0, the quality's own */
    EggsContent *content;
    const EggsBatch *batch; /* may be NULL */
    EggsLog *log;
    EggsProfiler *profiler;
} EggsGraphicsOptions;

/* `graphics` starts zeroed. Close it even after a failure. */
bool eggs_graphics_open(EggsGraphics *graphics, const EggsGraphicsOptions *options,
                        EggsError *error);
void eggs_graphics_close(EggsGraphics *graphics);

/* Saves what was last drawn as a PNG. */
bool eggs_graphics_save(const EggsGraphics *graphics, const char *path, EggsError *error);

#endif
