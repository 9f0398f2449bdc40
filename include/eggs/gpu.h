/* The graphics device. It needs an OpenGL 3.3 core context that is current on the calling thread
 * for every call, its destruction included. Games get theirs from the app. */
#ifndef EGGS_GPU_H
#define EGGS_GPU_H

#include "eggs/core/error.h"

EGGS_BEGIN_C

typedef struct EggsGpu EggsGpu;

typedef struct EggsGpuInfo {
    char name[128];    /* of the device, as its driver gives it */
    char version[128]; /* of OpenGL and the driver */
    bool software;     /* the processor does the drawing */
    int max_texture_size;
    int max_samples;
    float max_anisotropy; /* 1 where there is no such filtering */
} EggsGpuInfo;

/* Totals since the device was made. */
typedef struct EggsGpuCounts {
    int64_t draw_calls;
    int64_t triangles;
    int64_t uploaded_bytes;
    int64_t shaders_compiled;
} EggsGpuCounts;

/* Fails with EGGS_ERROR_DEVICE if the current context is older than OpenGL 3.3. */
EggsGpu *eggs_gpu_create(EggsError *error);

/* Destroy all that was made with it first. NULL is allowed. */
void eggs_gpu_destroy(EggsGpu *gpu);

/* Both last as long as the device. */
const EggsGpuInfo *eggs_gpu_info(const EggsGpu *gpu);
const EggsGpuCounts *eggs_gpu_counts(const EggsGpu *gpu);

/* Sends pictures to this OpenGL framebuffer, which is 0 for a window. It needs no depth buffer, and
 * must not be multisampled. A size of zero is allowed, and nothing is then drawn. Call it again
 * when the size changes, and before each frame if other code shares the context. */
void eggs_gpu_set_output(EggsGpu *gpu, uint32_t framebuffer, int width, int height);

/* Sends pictures to a buffer of the device's own, for contexts with no window. Fails if a side is
 * past the device's limit. */
bool eggs_gpu_set_offscreen_output(EggsGpu *gpu, int width, int height, EggsError *error);

void eggs_gpu_output_size(const EggsGpu *gpu, int *width, int *height);

/* Copies the output into `pixels`: width * height * 4 bytes of sRGB and alpha, top row first. */
void eggs_gpu_read_output(EggsGpu *gpu, uint8_t *pixels);

/* Waits until all drawing is done. */
void eggs_gpu_finish(EggsGpu *gpu);

/* Fails if OpenGL has reported an error since the last call. */
bool eggs_gpu_check(EggsGpu *gpu, EggsError *error);

EGGS_END_C

#endif
