/* The device's own record, shared by the files of this folder alone. */
#ifndef EGGS_GPU_DEVICE_H
#define EGGS_GPU_DEVICE_H

#include "gpu/gpu.h"

#include <epoxy/gl.h>

struct EggsGpuBuffer {
    GLuint name;
    size_t size;
};

struct EggsGpuTexture {
    GLuint name; /* of a renderbuffer, if it has samples */
    GLenum kind;
    bool has_mipmaps;
    EggsGpuTextureDesc desc;
};

struct EggsGpuTarget {
    GLuint name;
    int width, height;
    bool encodes; /* to sRGB */
};

/* What OpenGL was last told, so that it is not told again. */
typedef struct EggsGpuBound {
    EggsGpuState state;
    const EggsGpuShader *shader;
    EggsGpuStream streams[EGGS_GPU_MAX_STREAMS];
    uint32_t attributes; /* a bit for each one that is enabled */
    const EggsGpuBuffer *indices;
    const EggsGpuTexture *textures[EGGS_GPU_MAX_TEXTURES];
    GLuint framebuffer;
    bool encodes;
} EggsGpuBound;

struct EggsGpu {
    EggsGpuInfo info;
    EggsGpuCounts counts;
    GLuint vertex_array;
    EggsGpuBound bound;
    EggsGpuTarget output;
    EggsGpuTexture *offscreen_color;
    EggsGpuTarget *offscreen;
    GLsync last_frame; /* for eggs_gpu_pace */
};

void eggs_gpu_apply_state(EggsGpu *gpu, const EggsGpuState *state, bool force);
void eggs_gpu_use_shader(EggsGpu *gpu, const EggsGpuShader *shader);

/* Mesa forgets the source number of a #line in most messages, so source N is numbered from
 * (N + 1) times this instead. */
enum { EGGS_GPU_LINES_A_SOURCE = 100000 };

/* Fills `error` from the first error in a driver's log. */
void eggs_gpu_explain_log(const char *log, const EggsGpuShaderDesc *desc, EggsError *error);

#endif
