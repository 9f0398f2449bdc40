#include "gpu/device.h"

#include "core/memory.h"

static void attach(GLenum place, const EggsGpuTexture *texture, int layer) {
    if (texture->kind == GL_RENDERBUFFER) {
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, texture->name);
    } else if (texture->kind == GL_TEXTURE_2D_ARRAY) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, place, texture->name, 0, layer);
    } else {
        GLenum face = texture->kind == GL_TEXTURE_CUBE_MAP
                          ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer
                          : GL_TEXTURE_2D;
        glFramebufferTexture2D(GL_FRAMEBUFFER, place, face, texture->name, 0);
    }
}

EggsGpuTarget *eggs_gpu_target_create(EggsGpu *gpu, const EggsGpuTargetDesc *desc) {
    const EggsGpuTexture *any = desc->colors[0] ? desc->colors[0] : desc->depth;
    EggsGpuTarget *target = EGGS_NEW(EggsGpuTarget, 1);
    target->width = any->desc.width;
    target->height = any->desc.height;
    target->encodes = any->desc.format == EGGS_GPU_SRGBA8;
    glGenFramebuffers(1, &target->name);
    glBindFramebuffer(GL_FRAMEBUFFER, target->name);
    GLenum places[EGGS_GPU_MAX_COLORS] = {GL_NONE};
    int count = 0;
    for (; count < EGGS_GPU_MAX_COLORS && desc->colors[count]; count++) {
        places[count] = GL_COLOR_ATTACHMENT0 + (GLenum)count;
        attach(places[count], desc->colors[count], desc->layer);
    }
    if (desc->depth) {
        attach(GL_DEPTH_ATTACHMENT, desc->depth, desc->layer);
    }
    glDrawBuffers(count > 0 ? count : 1, places);
    glReadBuffer(places[0]);
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->bound.framebuffer);
    return target;
}

void eggs_gpu_target_destroy(EggsGpu *gpu, EggsGpuTarget *target) {
    if (!target) {
        return;
    }
    if (gpu->bound.framebuffer == target->name) {
        gpu->bound.framebuffer = 0;
    }
    glDeleteFramebuffers(1, &target->name);
    eggs_free(target);
}

static void set_encoding(bool encodes) {
    if (encodes) {
        glEnable(GL_FRAMEBUFFER_SRGB);
    } else {
        glDisable(GL_FRAMEBUFFER_SRGB);
    }
}

void eggs_gpu_use_target(EggsGpu *gpu, EggsGpuTarget *target) {
    target = target ? target : &gpu->output;
    gpu->bound.framebuffer = target->name;
    glBindFramebuffer(GL_FRAMEBUFFER, target->name);
    if (gpu->bound.encodes != target->encodes) {
        gpu->bound.encodes = target->encodes;
        set_encoding(target->encodes);
    }
    glViewport(0, 0, target->width, target->height);
}

void eggs_gpu_set_viewport(EggsGpu *gpu, EggsGpuRect viewport) {
    (void)gpu;
    glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
}

/* Clearing and copying obey the clip and the write masks. */
static void allow_all_writes(EggsGpu *gpu) {
    eggs_gpu_apply_state(gpu, &(EggsGpuState){.depth = EGGS_GPU_DEPTH_WRITE}, false);
}

void eggs_gpu_clear_color(EggsGpu *gpu, EggsVec4 color) {
    allow_all_writes(gpu);
    glClearColor(color.x, color.y, color.z, color.w);
    glClear(GL_COLOR_BUFFER_BIT);
}

void eggs_gpu_clear_depth(EggsGpu *gpu) {
    allow_all_writes(gpu);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void copy(EggsGpu *gpu, const EggsGpuTarget *from, const EggsGpuTarget *to, int x, int y,
                 GLbitfield what) {
    from = from ? from : &gpu->output;
    to = to ? to : &gpu->output;
    allow_all_writes(gpu);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->name);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->name);
    set_encoding(false);
    glBlitFramebuffer(0, 0, from->width, from->height, x, y, x + from->width, y + from->height,
                      what, GL_NEAREST);
    set_encoding(gpu->bound.encodes);
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->bound.framebuffer);
}

void eggs_gpu_copy_color(EggsGpu *gpu, EggsGpuTarget *from, EggsGpuTarget *to, int x, int y) {
    copy(gpu, from, to, x, y, GL_COLOR_BUFFER_BIT);
}

void eggs_gpu_copy_depth(EggsGpu *gpu, EggsGpuTarget *from, EggsGpuTarget *to) {
    copy(gpu, from, to, 0, 0, GL_DEPTH_BUFFER_BIT);
}
