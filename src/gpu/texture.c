#include "gpu/device.h"

#include "core/check.h"
#include "core/memory.h"

#include <string.h>

enum { CUBE_FACES = 6 };

typedef struct Format {
    GLenum stored, channels, type;
    size_t pixel_size;
} Format;

static const Format FORMATS[] = {
    [EGGS_GPU_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [EGGS_GPU_SRGBA8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    [EGGS_GPU_R8] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    [EGGS_GPU_RGB10_A2] = {GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, 4},
    [EGGS_GPU_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT, 16},
    [EGGS_GPU_RG11_B10F] = {GL_R11F_G11F_B10F, GL_RGBA, GL_FLOAT, 16},
    [EGGS_GPU_R32F] = {GL_R32F, GL_RED, GL_FLOAT, 4},
    [EGGS_GPU_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
    [EGGS_GPU_R32UI] = {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
    [EGGS_GPU_RGBA32UI] = {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16},
    [EGGS_GPU_DEPTH] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    [EGGS_GPU_SHORT_DEPTH] = {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_FLOAT, 4}};

/* Binds to a unit past the slots. OpenGL 3.3 has 48. */
static void bind_for_change(const EggsGpuTexture *texture) {
    glActiveTexture(GL_TEXTURE0 + EGGS_GPU_MAX_TEXTURES);
    glBindTexture(texture->kind, texture->name);
}

static bool uses_mipmaps(EggsGpuFilter filter) {
    return filter == EGGS_GPU_NEAREST_MIPMAP || filter == EGGS_GPU_TRILINEAR;
}

static void apply_sampling(const EggsGpu *gpu, const EggsGpuTexture *texture) {
    static const GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    static const GLint shrinking[] = {
        GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR,
        GL_NEAREST, GL_LINEAR};
    EggsGpuSampling sampling = texture->desc.sampling;
    GLenum kind = texture->kind;
    GLint shrink = shrinking[sampling.filter];
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, shrink);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, shrink == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(kind, GL_TEXTURE_WRAP_S, wraps[sampling.wrap_u]);
    glTexParameteri(kind, GL_TEXTURE_WRAP_T, wraps[sampling.wrap_v]);
    if (FORMATS[texture->desc.format].channels == GL_DEPTH_COMPONENT) {
        bool compares = sampling.filter >= EGGS_GPU_COMPARE;
        glTexParameteri(kind, GL_TEXTURE_COMPARE_MODE,
                        compares ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
    }
    if (gpu->info.max_anisotropy > 1) {
        glTexParameterf(kind, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                        eggs_clamp((float)sampling.anisotropy, 1, gpu->info.max_anisotropy));
    }
}

static void allocate_pixels(EggsGpu *gpu, const EggsGpuTextureDesc *desc) {
    const Format *format = &FORMATS[desc->format];
    size_t layer_size = (size_t)desc->width * (size_t)desc->height * format->pixel_size;
    int layers = desc->shape == EGGS_GPU_CUBE ? CUBE_FACES : 1;
    if (desc->shape == EGGS_GPU_LAYERED) {
        layers = desc->layers;
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, (GLint)format->stored, desc->width, desc->height,
                     layers, 0, format->channels, format->type, desc->pixels);
    } else {
        GLenum first = layers == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X;
        for (int face = 0; face < layers; face++) {
            const char *pixels = desc->pixels;
            glTexImage2D(first + (GLenum)face, 0, (GLint)format->stored, desc->width, desc->height,
                         0, format->channels, format->type,
                         pixels ? pixels + (size_t)face * layer_size : NULL);
        }
    }
    gpu->counts.uploaded_bytes += desc->pixels ? (int64_t)layer_size * layers : 0;
}

static void make_mipmaps(EggsGpuTexture *texture) {
    bind_for_change(texture);
    glGenerateMipmap(texture->kind);
    texture->has_mipmaps = true;
}

EggsGpuTexture *eggs_gpu_texture_create(EggsGpu *gpu, const EggsGpuTextureDesc *desc) {
    static const GLenum kinds[] = {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY};
    EGGS_CHECK(desc->width > 0 && desc->height > 0, "a texture needs at least one pixel");
    EggsGpuTexture *texture = EGGS_NEW(EggsGpuTexture, 1);
    texture->desc = *desc;
    texture->desc.pixels = NULL;
    if (desc->samples > 1) {
        texture->kind = GL_RENDERBUFFER;
        glGenRenderbuffers(1, &texture->name);
        glBindRenderbuffer(GL_RENDERBUFFER, texture->name);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, desc->samples,
                                         FORMATS[desc->format].stored, desc->width, desc->height);
        return texture;
    }
    texture->kind = kinds[desc->shape];
    glGenTextures(1, &texture->name);
    bind_for_change(texture);
    apply_sampling(gpu, texture);
    allocate_pixels(gpu, desc);
    if (uses_mipmaps(desc->sampling.filter)) {
        make_mipmaps(texture);
    }
    return texture;
}

void eggs_gpu_texture_destroy(EggsGpu *gpu, EggsGpuTexture *texture) {
    if (!texture) {
        return;
    }
    for (int slot = 0; slot < EGGS_GPU_MAX_TEXTURES; slot++) {
        if (gpu->bound.textures[slot] == texture) {
            gpu->bound.textures[slot] = NULL;
        }
    }
    if (texture->kind == GL_RENDERBUFFER) {
        glDeleteRenderbuffers(1, &texture->name);
    } else {
        glDeleteTextures(1, &texture->name);
    }
    eggs_free(texture);
}

const EggsGpuTextureDesc *eggs_gpu_texture_desc(const EggsGpuTexture *texture) {
    return &texture->desc;
}

void eggs_gpu_texture_write(EggsGpu *gpu, EggsGpuTexture *texture, EggsGpuRect part,
                            const void *pixels) {
    const Format *format = &FORMATS[texture->desc.format];
    bind_for_change(texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, format->channels,
                    format->type, pixels);
    gpu->counts.uploaded_bytes += (int64_t)part.width * part.height * (int64_t)format->pixel_size;
}

void eggs_gpu_texture_set_sampling(EggsGpu *gpu, EggsGpuTexture *texture,
                                   EggsGpuSampling sampling) {
    if (memcmp(&sampling, &texture->desc.sampling, sizeof sampling) == 0) {
        return;
    }
    texture->desc.sampling = sampling;
    bind_for_change(texture);
    apply_sampling(gpu, texture);
    if (uses_mipmaps(sampling.filter) && !texture->has_mipmaps) {
        make_mipmaps(texture);
    }
}

void eggs_gpu_bind_texture(EggsGpu *gpu, int slot, EggsGpuTexture *texture) {
    if (!texture || gpu->bound.textures[slot] == texture) {
        return;
    }
    gpu->bound.textures[slot] = texture;
    glActiveTexture(GL_TEXTURE0 + (GLenum)slot);
    glBindTexture(texture->kind, texture->name);
}
