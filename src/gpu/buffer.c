#include "gpu/device.h"

#include "core/check.h"
#include "core/memory.h"

/* Buffers are filled through this binding, which no draw reads. */
enum { FILLING = GL_COPY_WRITE_BUFFER };

EggsGpuBuffer *eggs_gpu_buffer_create(EggsGpu *gpu, EggsGpuBufferKind kind, const void *bytes,
                                      size_t size) {
    static const GLenum uses[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_UNIFORM_BUFFER};
    EggsGpuBuffer *buffer = EGGS_NEW(EggsGpuBuffer, 1);
    buffer->size = size;
    glGenBuffers(1, &buffer->name);
    /* Drivers place a buffer by its first binding. */
    glBindBuffer(uses[kind], buffer->name);
    glBufferData(uses[kind], (GLsizeiptr)size, bytes, bytes ? GL_STATIC_DRAW : GL_DYNAMIC_DRAW);
    if (kind == EGGS_GPU_INDICES) {
        gpu->bound.indices = buffer;
    }
    gpu->counts.uploaded_bytes += bytes ? (int64_t)size : 0;
    return buffer;
}

void eggs_gpu_buffer_destroy(EggsGpu *gpu, EggsGpuBuffer *buffer) {
    if (!buffer) {
        return;
    }
    for (int i = 0; i < EGGS_GPU_MAX_STREAMS; i++) {
        if (gpu->bound.streams[i].buffer == buffer) {
            gpu->bound.streams[i].buffer = NULL;
        }
    }
    if (gpu->bound.indices == buffer) {
        gpu->bound.indices = NULL;
    }
    glDeleteBuffers(1, &buffer->name);
    eggs_free(buffer);
}

void eggs_gpu_buffer_write(EggsGpu *gpu, EggsGpuBuffer *buffer, const void *bytes, size_t size) {
    buffer->size = size;
    glBindBuffer(FILLING, buffer->name);
    glBufferData(FILLING, (GLsizeiptr)size, bytes, GL_STREAM_DRAW);
    gpu->counts.uploaded_bytes += bytes ? (int64_t)size : 0;
}

void eggs_gpu_buffer_patch(EggsGpu *gpu, EggsGpuBuffer *buffer, size_t offset, const void *bytes,
                           size_t size) {
    EGGS_CHECK(offset + size <= buffer->size, "the patch runs past the end of the buffer");
    glBindBuffer(FILLING, buffer->name);
    glBufferSubData(FILLING, (GLintptr)offset, (GLsizeiptr)size, bytes);
    gpu->counts.uploaded_bytes += (int64_t)size;
}

void eggs_gpu_bind_block(EggsGpu *gpu, int slot, EggsGpuBuffer *buffer) {
    (void)gpu;
    glBindBufferBase(GL_UNIFORM_BUFFER, (GLuint)slot, buffer->name);
}
