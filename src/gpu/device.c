#include "gpu/device.h"

#include "core/memory.h"
#include "core/text.h"

#include <string.h>

enum { LEAST_GL_VERSION = 33, MOST_PENDING_ERRORS = 16 };

static bool is_software(const char *name) {
    static const char *const marks[] = {"llvmpipe", "softpipe", "SWR", "SwiftShader", "Software"};
    for (int i = 0; i < EGGS_COUNT(marks); i++) {
        if (strstr(name, marks[i])) {
            return true;
        }
    }
    return false;
}

static void read_info(EggsGpuInfo *info) {
    eggs_text_copy(info->name, sizeof info->name, (const char *)glGetString(GL_RENDERER));
    eggs_text_copy(info->version, sizeof info->version, (const char *)glGetString(GL_VERSION));
    info->software = is_software(info->name);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &info->max_texture_size);
    glGetIntegerv(GL_MAX_SAMPLES, &info->max_samples);
    info->max_anisotropy = 1;
    if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &info->max_anisotropy);
    }
}

/* Takes nothing on trust: a toolkit that shares the context may have changed anything but the
 * vertex array, which is ours. */
static void reset_state(EggsGpu *gpu) {
    glBindVertexArray(gpu->vertex_array);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glDisable(GL_DITHER);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glEnable(GL_PROGRAM_POINT_SIZE);
    eggs_gpu_apply_state(gpu, &(EggsGpuState){0}, true);
    gpu->bound.encodes = false;
    gpu->bound.shader = NULL;
    memset(gpu->bound.textures, 0, sizeof gpu->bound.textures);
}

EggsGpu *eggs_gpu_create(EggsError *error) {
    int version = epoxy_gl_version();
    if (version < LEAST_GL_VERSION || !epoxy_is_desktop_gl()) {
        eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0,
                       "OpenGL 3.3 is needed, and this context offers %s%d.%d",
                       epoxy_is_desktop_gl() ? "" : "ES ", version / 10, version % 10);
        return NULL;
    }
    EggsGpu *gpu = EGGS_NEW(EggsGpu, 1);
    read_info(&gpu->info);
    glGenVertexArrays(1, &gpu->vertex_array);
    reset_state(gpu);
    return gpu;
}

static void drop_offscreen(EggsGpu *gpu) {
    eggs_gpu_target_destroy(gpu, gpu->offscreen);
    eggs_gpu_texture_destroy(gpu, gpu->offscreen_color);
    gpu->offscreen = NULL;
    gpu->offscreen_color = NULL;
}

void eggs_gpu_destroy(EggsGpu *gpu) {
    if (!gpu) {
        return;
    }
    drop_offscreen(gpu);
    glDeleteVertexArrays(1, &gpu->vertex_array);
    eggs_free(gpu);
}

const EggsGpuInfo *eggs_gpu_info(const EggsGpu *gpu) {
    return &gpu->info;
}

const EggsGpuCounts *eggs_gpu_counts(const EggsGpu *gpu) {
    return &gpu->counts;
}

void eggs_gpu_set_output(EggsGpu *gpu, uint32_t framebuffer, int width, int height) {
    gpu->output = (EggsGpuTarget){framebuffer, width > 0 ? width : 0, height > 0 ? height : 0};
    reset_state(gpu);
    eggs_gpu_use_target(gpu, NULL);
}

bool eggs_gpu_set_offscreen_output(EggsGpu *gpu, int width, int height, EggsError *error) {
    int most = gpu->info.max_texture_size;
    if (width > most || height > most) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, NULL, 0,
                              "a picture of %dx%d is past this device's limit of %d a side", width,
                              height, most);
    }
    if (!gpu->offscreen || gpu->offscreen->width != width || gpu->offscreen->height != height) {
        drop_offscreen(gpu);
        EggsGpuTextureDesc color = {.width = width > 0 ? width : 1,
                                    .height = height > 0 ? height : 1};
        gpu->offscreen_color = eggs_gpu_texture_create(gpu, &color);
        gpu->offscreen =
            eggs_gpu_target_create(gpu, &(EggsGpuTargetDesc){.colors = {gpu->offscreen_color}});
    }
    eggs_gpu_set_output(gpu, gpu->offscreen->name, width, height);
    return true;
}

void eggs_gpu_output_size(const EggsGpu *gpu, int *width, int *height) {
    *width = gpu->output.width;
    *height = gpu->output.height;
}

static void flip_rows(uint8_t *pixels, size_t row_size, size_t rows) {
    for (size_t row = 0; row < rows / 2; row++) {
        uint8_t *upper = pixels + row * row_size;
        uint8_t *lower = pixels + (rows - 1 - row) * row_size;
        for (size_t i = 0; i < row_size; i++) {
            uint8_t kept = upper[i];
            upper[i] = lower[i];
            lower[i] = kept;
        }
    }
}

void eggs_gpu_read_output(EggsGpu *gpu, uint8_t *pixels) {
    eggs_gpu_use_target(gpu, NULL);
    glReadPixels(0, 0, gpu->output.width, gpu->output.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    flip_rows(pixels, (size_t)gpu->output.width * 4, (size_t)gpu->output.height);
}

void eggs_gpu_flush(EggsGpu *gpu) {
    /* A software renderer has no idle device to wake. */
    if (!gpu->info.software) {
        glFlush();
    }
}

void eggs_gpu_finish(EggsGpu *gpu) {
    glFinish();
    glDeleteSync(gpu->last_frame);
    gpu->last_frame = NULL;
}

void eggs_gpu_pace(EggsGpu *gpu) {
    GLsync frame = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    if (gpu->last_frame) {
        glClientWaitSync(gpu->last_frame, 0, UINT64_MAX);
        glDeleteSync(gpu->last_frame);
    }
    gpu->last_frame = frame;
}

bool eggs_gpu_check(EggsGpu *gpu, EggsError *error) {
    GLenum first = glGetError();
    if (first == GL_NO_ERROR) {
        return true;
    }
    for (int i = 0; i < MOST_PENDING_ERRORS && glGetError() != GL_NO_ERROR; i++) {
    }
    return eggs_error_set(error, EGGS_ERROR_DEVICE, NULL, 0, "%s reported OpenGL error 0x%04x%s",
                          gpu->info.name, first,
                          first == GL_OUT_OF_MEMORY ? ", out of memory" : "");
}
