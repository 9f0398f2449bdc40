#include "gpu/device.h"

#include <string.h>

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

static void apply_blend(EggsGpuBlend blend) {
    static const GLenum factors[][4] = {
        [EGGS_GPU_ALPHA] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [EGGS_GPU_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
        [EGGS_GPU_ADD] = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE},
        [EGGS_GPU_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE}};
    GLboolean writes = blend != EGGS_GPU_NO_COLOR;
    bool blends = blend >= EGGS_GPU_ALPHA;
    glColorMask(writes, writes, writes, writes);
    set_enabled(GL_BLEND, blends);
    if (blends) {
        const GLenum *factor = factors[blend];
        glBlendFuncSeparate(factor[0], factor[1], factor[2], factor[3]);
    }
}

void eggs_gpu_apply_state(EggsGpu *gpu, const EggsGpuState *state, bool force) {
    EggsGpuState *old = &gpu->bound.state;
    if (force || state->blend != old->blend) {
        apply_blend(state->blend);
    }
    if (force || state->depth != old->depth) {
        set_enabled(GL_DEPTH_TEST, state->depth != EGGS_GPU_DEPTH_OFF);
        glDepthFunc(state->depth == EGGS_GPU_DEPTH_BEHIND ? GL_GREATER : GL_LEQUAL);
        glDepthMask(state->depth == EGGS_GPU_DEPTH_WRITE);
    }
    if (force || state->cull != old->cull || state->clockwise != old->clockwise) {
        set_enabled(GL_CULL_FACE, state->cull != EGGS_GPU_CULL_NONE);
        glCullFace(state->cull == EGGS_GPU_CULL_FRONT ? GL_FRONT : GL_BACK);
        glFrontFace(state->clockwise ? GL_CW : GL_CCW);
    }
    if (force || state->clamp_depth != old->clamp_depth) {
        set_enabled(GL_DEPTH_CLAMP, state->clamp_depth);
    }
    if (force || state->depth_bias != old->depth_bias) {
        set_enabled(GL_POLYGON_OFFSET_FILL, state->depth_bias != 0);
        glPolygonOffset(state->depth_bias, 2 * state->depth_bias);
    }
    if (force || state->clipped != old->clipped) {
        set_enabled(GL_SCISSOR_TEST, state->clipped);
    }
    if (state->clipped) {
        EggsGpuRect clip = state->clip;
        glScissor(clip.x, clip.y, clip.width > 0 ? clip.width : 0,
                  clip.height > 0 ? clip.height : 0);
    }
    *old = *state;
}

/* OpenGL takes offsets into buffers as pointers. */
static const void *as_pointer(size_t offset) {
    const void *pointer = NULL;
    memcpy(&pointer, &offset, sizeof pointer);
    return pointer;
}

static void point_attribute(const EggsGpuStream *stream, const EggsGpuAttribute *attribute) {
    static const GLenum types[] = {GL_FLOAT, GL_UNSIGNED_BYTE, GL_BYTE,           GL_UNSIGNED_SHORT,
                                   GL_SHORT, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT};
    GLuint location = (GLuint)attribute->location;
    GLsizei stride = (GLsizei)stream->layout->stride;
    const void *start = as_pointer(stream->offset + attribute->offset);
    if (attribute->type >= EGGS_GPU_UINT8) {
        glVertexAttribIPointer(location, attribute->components, types[attribute->type], stride,
                               start);
    } else {
        glVertexAttribPointer(location, attribute->components, types[attribute->type],
                              attribute->type != EGGS_GPU_FLOAT, stride, start);
    }
    glVertexAttribDivisor(location, stream->layout->per_instance);
}

/* Returns a bit for each attribute that the stream feeds. */
static uint32_t apply_stream(const EggsGpuStream *stream, EggsGpuStream *old) {
    bool changed = stream->layout != old->layout || stream->buffer != old->buffer ||
                   stream->offset != old->offset;
    *old = *stream;
    if (!stream->layout) {
        return 0;
    }
    if (changed) {
        glBindBuffer(GL_ARRAY_BUFFER, stream->buffer->name);
    }
    uint32_t fed = 0;
    const EggsGpuAttribute *attributes = stream->layout->attributes;
    for (int i = 0; i < EGGS_GPU_MAX_ATTRIBUTES && attributes[i].components; i++) {
        fed |= 1u << attributes[i].location;
        if (changed) {
            point_attribute(stream, &attributes[i]);
        }
    }
    return fed;
}

static void apply_streams(EggsGpu *gpu, const EggsGpuDraw *draw) {
    uint32_t fed = 0;
    for (int i = 0; i < EGGS_GPU_MAX_STREAMS; i++) {
        fed |= apply_stream(&draw->streams[i], &gpu->bound.streams[i]);
    }
    for (uint32_t changed = fed ^ gpu->bound.attributes; changed; changed &= changed - 1) {
        GLuint location = (GLuint)__builtin_ctz(changed);
        if (fed >> location & 1) {
            glEnableVertexAttribArray(location);
        } else {
            glDisableVertexAttribArray(location);
        }
    }
    gpu->bound.attributes = fed;
    if (draw->indices && draw->indices != gpu->bound.indices) {
        gpu->bound.indices = draw->indices;
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, draw->indices->name);
    }
}

static int64_t triangles_in(const EggsGpuDraw *draw) {
    if (draw->primitive == EGGS_GPU_TRIANGLES) {
        return draw->count / 3;
    }
    return draw->primitive == EGGS_GPU_TRIANGLE_STRIP && draw->count > 2 ? draw->count - 2 : 0;
}

void eggs_gpu_draw(EggsGpu *gpu, const EggsGpuDraw *draw) {
    static const GLenum primitives[] = {GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_LINES, GL_POINTS};
    if (!draw->shader || draw->count <= 0) {
        return;
    }
    eggs_gpu_use_shader(gpu, draw->shader);
    eggs_gpu_apply_state(gpu, &draw->state, false);
    apply_streams(gpu, draw);
    GLenum primitive = primitives[draw->primitive];
    int instances = draw->instances > 0 ? draw->instances : 1;
    if (draw->indices) {
        glDrawElementsInstanced(primitive, draw->count, GL_UNSIGNED_INT,
                                as_pointer((size_t)draw->first * sizeof(uint32_t)), instances);
    } else {
        glDrawArraysInstanced(primitive, draw->first, draw->count, instances);
    }
    gpu->counts.draw_calls++;
    gpu->counts.triangles += triangles_in(draw) * instances;
}
