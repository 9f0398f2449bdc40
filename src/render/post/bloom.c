/* Bloom: what is over the threshold is halved in size again and again, and the levels are added
 * back up, which makes a wide, smooth glow for little work. */
#include "render/post/post.h"

#include "bloom.glsl.h"

enum { FLARE_LEVEL = 2 };

#define BLOOM_PASS(define)                                                                         \
    {                                                                                              \
        .source = {"bloom.glsl", bloom_glsl}, .defines = "#define " define, .textures = {          \
            "source"                                                                               \
        }                                                                                          \
    }

static const EggsPassShaderDesc EXTRACT = BLOOM_PASS("EXTRACT");
static const EggsPassShaderDesc SHRINK = BLOOM_PASS("SHRINK");
static const EggsPassShaderDesc SPREAD = BLOOM_PASS("SPREAD");
static const EggsPassShaderDesc FLARE = BLOOM_PASS("FLARE");

static void run(EggsRenderer *renderer, const EggsPassShaderDesc *desc, EggsGpuTexture *from,
                EggsCanvas *to, EggsGpuBlend blend, EggsVec3 terms) {
    EggsGpuShader *shader = eggs_screen_shader(renderer, desc, 0);
    eggs_gpu_use_target(renderer->gpu, to->target);
    eggs_gpu_bind_texture(renderer->gpu, 0, from);
    EGGS_GPU_SET(renderer->gpu, shader, "terms", terms.x, terms.y, terms.z);
    eggs_screen_draw(renderer, shader, blend);
}

EggsGpuTexture *eggs_post_bloom(EggsRenderer *renderer, EggsViewBuffers *buffers,
                                EggsGpuTexture *picture) {
    const EggsEnvironment *environment = &renderer->list->environment;
    float strength = eggs_max(environment->bloom_strength, 0);
    float flare = eggs_max(environment->flare_strength, 0);
    if (!renderer->settings.bloom || strength + flare == 0) {
        return NULL;
    }
    EggsCanvas *levels = buffers->bloom;
    EggsGpuFormat format =
        eggs_gpu_info(renderer->gpu)->software ? EGGS_GPU_RGBA16F : EGGS_GPU_RG11_B10F;
    for (int i = 0; i < EGGS_BLOOM_LEVELS; i++) {
        eggs_buffers_need(renderer->gpu, buffers, &levels[i], format, i + 1);
    }
    EggsVec3 extraction = {eggs_max(environment->bloom_threshold, 0),
                           eggs_max(environment->bloom_saturation, 0), environment->exposure};
    run(renderer, &EXTRACT, picture, &levels[0], EGGS_GPU_REPLACE, extraction);
    for (int i = 1; i < EGGS_BLOOM_LEVELS; i++) {
        run(renderer, &SHRINK, levels[i - 1].texture, &levels[i], EGGS_GPU_REPLACE, extraction);
    }
    if (flare > 0) {
        eggs_buffers_need(renderer->gpu, buffers, &buffers->flare, format, FLARE_LEVEL + 1);
        run(renderer, &FLARE, levels[FLARE_LEVEL].texture, &buffers->flare, EGGS_GPU_REPLACE,
            eggs_vec3(flare, 0, 0));
    }
    /* Each level ends as the mean of itself and all smaller ones, and the last step scales it. */
    for (int i = EGGS_BLOOM_LEVELS - 2; i >= 0; i--) {
        float share = 1 / (float)(EGGS_BLOOM_LEVELS - i);
        float scale = i == 0 ? strength : 1;
        run(renderer, &SPREAD, levels[i + 1].texture, &levels[i], EGGS_GPU_PREMULTIPLIED,
            eggs_vec3((1 - share) * scale, 1 - share * scale, 0));
    }
    if (flare > 0) {
        run(renderer, &SPREAD, buffers->flare.texture, &levels[0], EGGS_GPU_ADD,
            eggs_vec3(1, 0, 0));
    }
    return levels[0].texture;
}
