#include "effects/brushes.h"

#include "decals.glsl.h"
#include "ink.glsl.h"
#include "particles.glsl.h"
#include "quads.glsl.h"

/* Keeps what lies right on the floor in front of it. */
#define GROUND_BIAS (-2.0f)

static const EggsGpuSource sources[EGGS_BRUSH_USE_COUNT] = {
    {"quads.glsl", quads_glsl}, {"particles.glsl", particles_glsl}, {"decals.glsl", decals_glsl}};

static const char *const defines[2][2] = {{"", "#define FINE\n"},
                                          {"#define LIT\n", "#define LIT\n#define FINE\n"}};

void eggs_brushes_init(EggsBrushes *brushes, EggsGpu *gpu) {
    for (int use = 0; use < EGGS_BRUSH_USE_COUNT; use++) {
        eggs_buffer_format(&brushes->sources[use], "%s%s", ink_glsl, sources[use].text);
        for (int lit = 0; lit < 2; lit++) {
            for (int fine = 0; fine < 2; fine++) {
                brushes->shaders[use][lit][fine] =
                    (EggsPassShaderDesc){.source = {sources[use].name, brushes->sources[use].bytes},
                                         .defines = defines[lit][fine],
                                         .textures = {[EGGS_BRUSH_RECORDS_SLOT] = "records",
                                                      [EGGS_BRUSH_PICTURE_SLOT] = "picture"},
                                         .lit = lit,
                                         .on_solids = true};
            }
        }
    }
    uint8_t *pixels = EGGS_NEW(uint8_t, 4 * EGGS_STAMP_PIXELS * EGGS_STAMP_PIXELS);
    for (int stamp = 0; stamp < EGGS_STAMP_COUNT; stamp++) {
        eggs_stamp_paint((EggsStamp)stamp, pixels);
        /* Stamps hold linear values, which spares a software renderer the conversion. */
        const EggsGpuTextureDesc desc = {.width = EGGS_STAMP_PIXELS,
                                         .height = EGGS_STAMP_PIXELS,
                                         .format = EGGS_GPU_RGBA8,
                                         .sampling = {EGGS_GPU_NEAREST_MIPMAP},
                                         .pixels = pixels};
        brushes->stamps[stamp] = eggs_gpu_texture_create(gpu, &desc);
    }
    eggs_free(pixels);
    const uint32_t indices[3] = {0};
    brushes->empty_triangle =
        eggs_gpu_buffer_create(gpu, EGGS_GPU_INDICES, indices, sizeof indices);
}

void eggs_brushes_free(EggsBrushes *brushes, EggsGpu *gpu) {
    eggs_gpu_buffer_destroy(gpu, brushes->empty_triangle);
    eggs_gpu_texture_destroy(gpu, brushes->stand_in);
    for (int use = 0; use < EGGS_BRUSH_USE_COUNT; use++) {
        eggs_buffer_free(&brushes->sources[use]);
    }
    for (int stamp = 0; stamp < EGGS_STAMP_COUNT; stamp++) {
        eggs_gpu_texture_destroy(gpu, brushes->stamps[stamp]);
    }
}

/* Low quality does without soft edges, and lights each decal once and not at every pixel. */
static bool is_fine(const EggsPassContext *context, EggsBrushUse use, const EggsBrush *brush) {
    const bool can_be = use == EGGS_BRUSH_DECALS ? brush->blend == EGGS_INK_LIT : brush->soft;
    return can_be && context->settings->quality != EGGS_QUALITY_LOW;
}

static EggsGpuShader *shader_of(const EggsBrushes *brushes, const EggsPassContext *context,
                                EggsBrushUse use, const EggsBrush *brush) {
    const bool lit = brush->blend == EGGS_INK_LIT;
    return eggs_pass_shader(context, &brushes->shaders[use][lit][is_fine(context, use, brush)]);
}

static EggsGpuSampling sampling_of(const EggsPassContext *context, const EggsBrush *brush) {
    return (EggsGpuSampling){.filter = context->settings->anisotropy > 0 ? EGGS_GPU_TRILINEAR
                                                                         : EGGS_GPU_NEAREST_MIPMAP,
                             .wrap_u = brush->repeats_across ? EGGS_GPU_REPEAT : EGGS_GPU_CLAMP,
                             .wrap_v = brush->repeats_down ? EGGS_GPU_REPEAT : EGGS_GPU_CLAMP};
}

static EggsGpuTexture *picture_of(const EggsBrushes *brushes, const EggsPassContext *context,
                                  const EggsBrush *brush) {
    const EggsGpuSampling sampling = sampling_of(context, brush);
    if (brush->texture.generation) {
        return eggs_renderer_image(context->renderer, brush->texture, true, sampling);
    }
    eggs_gpu_texture_set_sampling(context->gpu, brushes->stamps[brush->stamp], sampling);
    return brushes->stamps[brush->stamp];
}

EggsGpuDraw eggs_brush_begin(const EggsBrushes *brushes, const EggsPassContext *context,
                             EggsBrushUse use, const EggsBrush *brush) {
    if (use == EGGS_BRUSH_DECALS || is_fine(context, use, brush)) {
        eggs_pass_use_scene_depth(context);
    }
    if (use != EGGS_BRUSH_DECALS && brush->blend == EGGS_INK_LIT) {
        eggs_pass_light_any_height(context);
    }
    const bool multiplies = brush->blend == EGGS_INK_MULTIPLY;
    const bool adds = brush->blend == EGGS_INK_ADD;
    EggsGpuDraw draw = {.shader = shader_of(brushes, context, use, brush),
                        .state = {.blend = multiplies ? EGGS_GPU_MULTIPLY : EGGS_GPU_PREMULTIPLIED,
                                  .depth = brush->on_top ? EGGS_GPU_DEPTH_OFF : EGGS_GPU_DEPTH_TEST,
                                  .depth_bias = brush->on_ground ? GROUND_BIAS : 0}};
    if (use == EGGS_BRUSH_DECALS) {
        draw.state.depth = EGGS_GPU_DEPTH_OFF;
        draw.state.cull = EGGS_GPU_CULL_FRONT;
        draw.state.clamp_depth = true;
    }
    if (draw.shader) {
        eggs_gpu_bind_texture(context->gpu, EGGS_BRUSH_PICTURE_SLOT,
                              picture_of(brushes, context, brush));
        EGGS_GPU_SET(context->gpu, draw.shader, "ink", !adds, !adds && !multiplies);
    }
    return draw;
}

static EggsGpuTexture *stand_in(EggsBrushes *brushes, const EggsPassContext *context,
                                const EggsBrush *brush) {
    static const uint32_t pixels[2 * 2];
    if (!brushes->stand_in) {
        const EggsGpuTextureDesc desc = {.width = 2,
                                         .height = 2,
                                         .format = EGGS_GPU_SRGBA8,
                                         .sampling = {EGGS_GPU_NEAREST_MIPMAP},
                                         .pixels = pixels};
        brushes->stand_in = eggs_gpu_texture_create(context->gpu, &desc);
    }
    eggs_gpu_texture_set_sampling(context->gpu, brushes->stand_in, sampling_of(context, brush));
    return brushes->stand_in;
}

void eggs_brush_ready(EggsBrushes *brushes, const EggsPassContext *context, EggsBrushUse use,
                      const EggsBrush *brush) {
    const EggsGpuShader *shader = shader_of(brushes, context, use, brush);
    const EggsGpuShader **readied =
        &brushes->readied[use][brush->blend == EGGS_INK_LIT][is_fine(context, use, brush)];
    if (!shader || shader == *readied) {
        return;
    }
    *readied = shader;
    EggsGpuDraw draw = eggs_brush_begin(brushes, context, use, brush);
    draw.indices = brushes->empty_triangle;
    draw.count = 3;
    eggs_gpu_draw(context->gpu, &draw);
    if (context->rehearses) {
        /* A software renderer compiles it again for an image, which is sRGB as stamps are not. */
        eggs_gpu_bind_texture(context->gpu, EGGS_BRUSH_PICTURE_SLOT,
                              stand_in(brushes, context, brush));
        eggs_gpu_draw(context->gpu, &draw);
    }
}
