#include "sprite/painter.h"

#include "sprite/batch.h"
#include "sprite/textures.h"

#include "quad.glsl.h"

struct EggsPainter {
    EggsGpu *gpu;
    const EggsBatch *batch;
    EggsGpuShader *shaders[EGGS_QUAD_KINDS];
    EggsGpuBuffer *quads;
    EggsSpriteTextures textures;
    int width, height; /* of the target */
};

static const EggsGpuLayout QUAD_LAYOUT = {
    .stride = sizeof(EggsQuad),
    .per_instance = true,
    .attributes = {{0, 2, EGGS_GPU_FLOAT, offsetof(EggsQuad, corner)},
                   {1, 4, EGGS_GPU_FLOAT, offsetof(EggsQuad, across)},
                   {2, 4, EGGS_GPU_FLOAT, offsetof(EggsQuad, detail)},
                   {3, 4, EGGS_GPU_UNORM8, offsetof(EggsQuad, color)}}};

EggsPainter *eggs_painter_create(EggsGpu *gpu, const EggsBatch *batch, EggsError *error) {
    static const char *const defines[EGGS_QUAD_KINDS] = {"#define SOLID\n", "#define SHAPE\n",
                                                         "#define GLYPH\n", "#define IMAGE\n"};
    EggsPainter *painter = EGGS_NEW(EggsPainter, 1);
    painter->gpu = gpu;
    painter->batch = batch;
    painter->quads = eggs_gpu_buffer_create(gpu, EGGS_GPU_VERTICES, NULL, 0);
    for (int kind = 0; kind < EGGS_QUAD_KINDS; kind++) {
        EggsGpuShaderDesc desc = {
            .defines = defines[kind], .sources = {{"quad.glsl", quad_glsl}}, .textures = {"sheet"}};
        painter->shaders[kind] = eggs_gpu_shader_create(gpu, &desc, error);
        if (!painter->shaders[kind]) {
            eggs_painter_destroy(painter);
            return NULL;
        }
    }
    return painter;
}

void eggs_painter_destroy(EggsPainter *painter) {
    if (!painter) {
        return;
    }
    for (int kind = 0; kind < EGGS_QUAD_KINDS; kind++) {
        eggs_gpu_shader_destroy(painter->gpu, painter->shaders[kind]);
    }
    eggs_gpu_buffer_destroy(painter->gpu, painter->quads);
    eggs_sprite_textures_free(&painter->textures, painter->gpu);
    eggs_free(painter);
}

static void upload_quads(EggsPainter *painter, int count) {
    const EggsBatch *batch = painter->batch;
    eggs_gpu_buffer_write(painter->gpu, painter->quads, NULL, (size_t)count * sizeof(EggsQuad));
    size_t offset = 0;
    for (int index = 0; index < batch->layers.count; index++) {
        const EggsBatchLayer *layer = &batch->layers.items[index];
        size_t size = (size_t)layer->quads.count * sizeof(EggsQuad);
        eggs_gpu_buffer_patch(painter->gpu, painter->quads, offset, layer->quads.items, size);
        offset += size;
    }
}

static EggsGpuRect clip_on_target(const EggsPainter *painter, EggsPixelBox clip) {
    const EggsBatch *batch = painter->batch;
    int left = clip.left * painter->width / batch->width;
    int right = clip.right * painter->width / batch->width;
    int top = clip.top * painter->height / batch->height;
    int bottom = clip.bottom * painter->height / batch->height;
    return (EggsGpuRect){left, painter->height - bottom, right - left, bottom - top};
}

/* Returns false if the run's image is gone. */
static bool bind_sheet(EggsPainter *painter, const EggsQuadLook *look) {
    EggsGpu *gpu = painter->gpu;
    EggsGpuTexture *sheet = NULL;
    if (look->kind == EGGS_QUAD_GLYPH) {
        sheet = eggs_sprite_textures_glyphs(&painter->textures, gpu, &painter->batch->glyphs);
    } else if (look->kind == EGGS_QUAD_IMAGE) {
        sheet = eggs_sprite_textures_image(&painter->textures, gpu, painter->batch->content,
                                           look->image, look->filter);
    } else {
        return true;
    }
    eggs_gpu_bind_texture(gpu, 0, sheet);
    return sheet != NULL;
}

static void draw_run(EggsPainter *painter, const EggsQuadRun *run, int first) {
    static const EggsGpuBlend blends[] = {[EGGS_BATCH_ALPHA] = EGGS_GPU_PREMULTIPLIED,
                                          [EGGS_BATCH_ADD] = EGGS_GPU_ADD,
                                          [EGGS_BATCH_MULTIPLY] = EGGS_GPU_MULTIPLY,
                                          [EGGS_BATCH_REPLACE] = EGGS_GPU_REPLACE};
    if (run->count == 0 || !bind_sheet(painter, &run->look)) {
        return;
    }
    EggsGpuShader *shader = painter->shaders[run->look.kind];
    EGGS_GPU_SET(painter->gpu, shader, "window", (float)painter->batch->width,
                 (float)painter->batch->height);
    EGGS_GPU_SET(painter->gpu, shader, "least_alpha", run->look.blend == EGGS_BATCH_REPLACE);
    EGGS_GPU_SET(painter->gpu, shader, "smoothing", run->look.filter == EGGS_BATCH_SMOOTH);
    EggsGpuDraw draw = {
        .shader = shader,
        .state = {.blend = blends[run->look.blend],
                  .clipped = true,
                  .clip = clip_on_target(painter, run->look.clip)},
        .primitive = EGGS_GPU_TRIANGLE_STRIP,
        .streams = {{&QUAD_LAYOUT, painter->quads, (size_t)first * sizeof(EggsQuad)}},
        .count = 4,
        .instances = run->count};
    eggs_gpu_draw(painter->gpu, &draw);
}

/* Runs that look alike are joined across layers, so sorting by layer costs no draw calls. */
static void draw_layers(EggsPainter *painter) {
    const EggsBatch *batch = painter->batch;
    EggsQuadRun joined = {0};
    int first = 0;
    for (int index = 0; index < batch->layers.count; index++) {
        const EggsBatchLayer *layer = &batch->layers.items[index];
        for (int place = 0; place < layer->runs.count; place++) {
            const EggsQuadRun *run = &layer->runs.items[place];
            if (memcmp(&run->look, &joined.look, sizeof run->look) != 0) {
                draw_run(painter, &joined, first);
                first += joined.count;
                joined = (EggsQuadRun){run->look, 0};
            }
            joined.count += run->count;
        }
    }
    draw_run(painter, &joined, first);
}

void eggs_painter_paint(EggsPainter *painter, int width, int height) {
    eggs_sprite_textures_drop_stale(&painter->textures, painter->gpu, painter->batch->content);
    int count = eggs_batch_count(painter->batch);
    if (count > 0) {
        painter->width = width;
        painter->height = height;
        upload_quads(painter, count);
        draw_layers(painter);
    }
}
