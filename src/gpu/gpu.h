/* What the engine's drawing code uses in place of OpenGL. Each draw states all that it needs, so no
 * caller depends on what another left behind. Pixels are counted from the bottom left, as OpenGL
 * does. Every destroy function accepts NULL. */
#ifndef EGGS_GPU_GPU_H
#define EGGS_GPU_GPU_H

#include "eggs/core/transform.h"
#include "eggs/gpu.h"

enum {
    EGGS_GPU_MAX_TEXTURES = 16,
    EGGS_GPU_MAX_BLOCKS = 4,
    EGGS_GPU_MAX_ATTRIBUTES = 16,
    EGGS_GPU_MAX_STREAMS = 3,
    EGGS_GPU_MAX_SOURCES = 10,
    EGGS_GPU_MAX_COLORS = 4
};

typedef struct EggsGpuRect {
    int x, y, width, height;
} EggsGpuRect;

/* Buffers. */

typedef struct EggsGpuBuffer EggsGpuBuffer;

typedef enum EggsGpuBufferKind {
    EGGS_GPU_VERTICES, /* or instances */
    EGGS_GPU_INDICES,  /* uint32_t */
    EGGS_GPU_UNIFORMS  /* a std140 block */
} EggsGpuBufferKind;

/* `bytes` may be NULL, and `size` 0, for a buffer that is written later. */
EggsGpuBuffer *eggs_gpu_buffer_create(EggsGpu *gpu, EggsGpuBufferKind kind, const void *bytes,
                                      size_t size);
void eggs_gpu_buffer_destroy(EggsGpu *gpu, EggsGpuBuffer *buffer);

/* Ends a frame that has no window to present it: it waits for the frame before, as a swap would, so
 * that the processor runs one frame ahead and no more. End a run of these with eggs_gpu_finish. */
void eggs_gpu_pace(EggsGpu *gpu);

/* Replaces the contents and the size, without waiting for draws that use the old ones. */
void eggs_gpu_buffer_write(EggsGpu *gpu, EggsGpuBuffer *buffer, const void *bytes, size_t size);

/* Changes a part in place. */
void eggs_gpu_buffer_patch(EggsGpu *gpu, EggsGpuBuffer *buffer, size_t offset, const void *bytes,
                           size_t size);

/* Textures. */

typedef struct EggsGpuTexture EggsGpuTexture;

typedef enum EggsGpuFormat {
    EGGS_GPU_RGBA8,
    EGGS_GPU_SRGBA8, /* shaders read and write linear values */
    EGGS_GPU_R8,
    EGGS_GPU_RGB10_A2,
    EGGS_GPU_RGBA16F,   /* written from floats */
    EGGS_GPU_RG11_B10F, /* the same */
    EGGS_GPU_R32F,
    EGGS_GPU_RGBA32F,
    EGGS_GPU_R32UI,
    EGGS_GPU_RGBA32UI,
    EGGS_GPU_DEPTH,
    EGGS_GPU_SHORT_DEPTH /* 16 bits */
} EggsGpuFormat;

typedef enum EggsGpuShape {
    EGGS_GPU_FLAT,
    EGGS_GPU_CUBE, /* layers +X, -X, +Y, -Y, +Z, -Z */
    EGGS_GPU_LAYERED
} EggsGpuShape;

typedef enum EggsGpuFilter {
    EGGS_GPU_NEAREST,
    EGGS_GPU_LINEAR,
    EGGS_GPU_NEAREST_MIPMAP, /* linear within the nearest level: half the cost of trilinear */
    EGGS_GPU_TRILINEAR,
    EGGS_GPU_COMPARE, /* depth, for shadow samplers */
    EGGS_GPU_COMPARE_LINEAR
} EggsGpuFilter;

typedef enum EggsGpuWrap { EGGS_GPU_CLAMP, EGGS_GPU_REPEAT, EGGS_GPU_MIRROR } EggsGpuWrap;

typedef struct EggsGpuSampling {
    EggsGpuFilter filter;
    EggsGpuWrap wrap_u, wrap_v;
    int anisotropy; /* 0 or 1 for none */
} EggsGpuSampling;

typedef struct EggsGpuTextureDesc {
    int width, height; /* from 1 to the device's limit */
    EggsGpuFormat format;
    EggsGpuShape shape;
    int layers;  /* for EGGS_GPU_LAYERED */
    int samples; /* above 1, it can be drawn to and copied from, but not sampled */
    EggsGpuSampling sampling;
    const void *pixels; /* tight rows, the first at v = 0, layer after layer; or NULL */
} EggsGpuTextureDesc;

/* With `pixels` and a filter that uses mipmaps, it makes them. */
EggsGpuTexture *eggs_gpu_texture_create(EggsGpu *gpu, const EggsGpuTextureDesc *desc);
void eggs_gpu_texture_destroy(EggsGpu *gpu, EggsGpuTexture *texture);

/* What it was made with, without the pixels. */
const EggsGpuTextureDesc *eggs_gpu_texture_desc(const EggsGpuTexture *texture);

/* Replaces a part of a flat texture with tight rows. */
void eggs_gpu_texture_write(EggsGpu *gpu, EggsGpuTexture *texture, EggsGpuRect part,
                            const void *pixels);

/* Free when nothing changes. It makes mipmaps if they are first needed now. */
void eggs_gpu_texture_set_sampling(EggsGpu *gpu, EggsGpuTexture *texture, EggsGpuSampling sampling);

/* Shaders. */

typedef struct EggsGpuShader EggsGpuShader;

typedef struct EggsGpuSource {
    const char *name; /* for errors */
    const char *text;
} EggsGpuSource;

/* Both stages are compiled from the same sources, joined in order, with VERTEX or FRAGMENT defined.
 * The device supplies #version. Attributes and outputs use layout(location = N). Lists end at the
 * first NULL, except that `textures` and `blocks` may have gaps. */
typedef struct EggsGpuShaderDesc {
    const char *defines; /* "#define A 1\n", or NULL */
    EggsGpuSource sources[EGGS_GPU_MAX_SOURCES];
    const char *textures[EGGS_GPU_MAX_TEXTURES]; /* the sampler that reads each slot */
    const char *blocks[EGGS_GPU_MAX_BLOCKS];     /* the uniform block that reads each slot */
} EggsGpuShaderDesc;

/* The error names the source and the line. */
EggsGpuShader *eggs_gpu_shader_create(EggsGpu *gpu, const EggsGpuShaderDesc *desc,
                                      EggsError *error);
void eggs_gpu_shader_destroy(EggsGpu *gpu, EggsGpuShader *shader);

/* Sets a uniform of any float, vector or matrix type, or an array of them, from `count` floats, and
 * one of type int. It stays set. A name that the shader does not use is ignored. */
void eggs_gpu_set_floats(EggsGpu *gpu, EggsGpuShader *shader, const char *name, const float *values,
                         int count);
void eggs_gpu_set_int(EggsGpu *gpu, EggsGpuShader *shader, const char *name, int value);

#define EGGS_GPU_SET(gpu, shader, name, ...)                                                       \
    eggs_gpu_set_floats(gpu, shader, name, (const float[]){__VA_ARGS__},                           \
                        (int)(sizeof((const float[]){__VA_ARGS__}) / sizeof(float)))

/* Targets. Everywhere, a NULL target is the device's output. */

typedef struct EggsGpuTarget EggsGpuTarget;

/* The textures are of one size and must outlive the target. */
typedef struct EggsGpuTargetDesc {
    EggsGpuTexture *colors[EGGS_GPU_MAX_COLORS];
    EggsGpuTexture *depth;
    int layer; /* of those that have layers */
} EggsGpuTargetDesc;

EggsGpuTarget *eggs_gpu_target_create(EggsGpu *gpu, const EggsGpuTargetDesc *desc);
void eggs_gpu_target_destroy(EggsGpu *gpu, EggsGpuTarget *target);

/* Sends later draws to the whole of a target, or to a part of it. Values are stored as the shader
 * gives them, but for EGGS_GPU_SRGBA8: what goes to the output must be sRGB already. */
void eggs_gpu_use_target(EggsGpu *gpu, EggsGpuTarget *target);
void eggs_gpu_set_viewport(EggsGpu *gpu, EggsGpuRect viewport);

/* Clear the whole of the target in use: all its colours, and its depth to the far plane. */
void eggs_gpu_clear_color(EggsGpu *gpu, EggsVec4 color);
void eggs_gpu_clear_depth(EggsGpu *gpu);

/* Copy all of the first colour to a place in another target, or the depth to one of the same size,
 * resolving samples. */
void eggs_gpu_copy_color(EggsGpu *gpu, EggsGpuTarget *from, EggsGpuTarget *to, int x, int y);
void eggs_gpu_copy_depth(EggsGpu *gpu, EggsGpuTarget *from, EggsGpuTarget *to);

/* Drawing. */

typedef enum EggsGpuType {
    EGGS_GPU_FLOAT,
    EGGS_GPU_UNORM8, /* these four reach the shader as floats from 0 or -1 to 1 */
    EGGS_GPU_SNORM8,
    EGGS_GPU_UNORM16,
    EGGS_GPU_SNORM16,
    EGGS_GPU_UINT8, /* these as uint or uvec */
    EGGS_GPU_UINT16,
    EGGS_GPU_UINT32
} EggsGpuType;

typedef struct EggsGpuAttribute {
    int location;
    int components; /* 0 ends the list */
    EggsGpuType type;
    size_t offset;
} EggsGpuAttribute;

/* The device remembers layouts by address, so make them static and constant. */
typedef struct EggsGpuLayout {
    size_t stride;
    bool per_instance;
    EggsGpuAttribute attributes[EGGS_GPU_MAX_ATTRIBUTES];
} EggsGpuLayout;

typedef struct EggsGpuStream {
    const EggsGpuLayout *layout; /* NULL for no stream */
    EggsGpuBuffer *buffer;
    size_t offset; /* bytes to the first vertex or instance */
} EggsGpuStream;

typedef enum EggsGpuPrimitive {
    EGGS_GPU_TRIANGLES,
    EGGS_GPU_TRIANGLE_STRIP,
    EGGS_GPU_LINES,
    EGGS_GPU_POINTS /* the shader sets gl_PointSize */
} EggsGpuPrimitive;

/* All but the first two leave an opaque target opaque. */
typedef enum EggsGpuBlend {
    EGGS_GPU_REPLACE,
    EGGS_GPU_NO_COLOR,      /* writes depth alone */
    EGGS_GPU_ALPHA,         /* source * alpha + target * (1 - alpha) */
    EGGS_GPU_PREMULTIPLIED, /* source + target * (1 - alpha) */
    EGGS_GPU_ADD,           /* source + target */
    EGGS_GPU_MULTIPLY       /* source * target + target * (1 - alpha) */
} EggsGpuBlend;

typedef enum EggsGpuDepth {
    EGGS_GPU_DEPTH_OFF,
    EGGS_GPU_DEPTH_TEST,  /* nearer or equal passes */
    EGGS_GPU_DEPTH_WRITE, /* tests and writes */
    EGGS_GPU_DEPTH_BEHIND /* only farther passes */
} EggsGpuDepth;

typedef enum EggsGpuCull {
    EGGS_GPU_CULL_NONE,
    EGGS_GPU_CULL_BACK,
    EGGS_GPU_CULL_FRONT
} EggsGpuCull;

typedef struct EggsGpuState {
    EggsGpuBlend blend;
    EggsGpuDepth depth;
    EggsGpuCull cull;
    bool clockwise;   /* front faces wind that way: for mirrored things */
    bool clamp_depth; /* what is past the near or far plane lies on it */
    float depth_bias; /* in pixels' worth of slope; negative is toward the camera, for decals */
    bool clipped;     /* to `clip` */
    EggsGpuRect clip;
} EggsGpuState;

typedef struct EggsGpuDraw {
    EggsGpuShader *shader;
    EggsGpuState state;
    EggsGpuPrimitive primitive;
    EggsGpuStream streams[EGGS_GPU_MAX_STREAMS]; /* none is fine: use gl_VertexID */
    EggsGpuBuffer *indices;                      /* or NULL */
    int first, count;                            /* of the indices, or else of the vertices */
    int instances;                               /* 0 for a draw that is not instanced */
} EggsGpuDraw;

/* Fill a slot until it is filled again. Making or writing a texture disturbs no slot. */
void eggs_gpu_bind_texture(EggsGpu *gpu, int slot, EggsGpuTexture *texture);
void eggs_gpu_bind_block(EggsGpu *gpu, int slot, EggsGpuBuffer *buffer);

void eggs_gpu_draw(EggsGpu *gpu, const EggsGpuDraw *draw);

/* Lets the device start on what has been drawn so far. */
void eggs_gpu_flush(EggsGpu *gpu);

#endif
