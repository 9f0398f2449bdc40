/* The passes that read the whole picture and write it again: heat haze, and a game's own. */
#include "render/post/post.h"

#include "custom_pass.glsl.h"
#include "haze.glsl.h"

static const EggsPassShaderDesc HAZE = {.source = {"haze.glsl", haze_glsl},
                                        .textures = {"picture"}};
static const EggsPassShaderDesc CUSTOM = {.source = {"custom_pass.glsl", custom_pass_glsl},
                                          .textures = {"picture"}};

typedef struct Hazes {
    int count;
    EggsVec4 balls[EGGS_MAX_HAZES];
    float strengths[EGGS_MAX_HAZES];
    float sizes[EGGS_MAX_HAZES];
} Hazes;

/* Once it is full, takes the place of the smallest, if it is larger. */
static void offer_haze(Hazes *hazes, const EggsListHaze *haze, float size) {
    int place = hazes->count;
    if (place < EGGS_MAX_HAZES) {
        hazes->count++;
    } else {
        place = 0;
        for (int i = 1; i < EGGS_MAX_HAZES; i++) {
            place = hazes->sizes[i] < hazes->sizes[place] ? i : place;
        }
        if (hazes->sizes[place] >= size) {
            return;
        }
    }
    hazes->balls[place] = eggs_vec4_from(haze->center, haze->radius);
    hazes->strengths[place] = haze->strength;
    hazes->sizes[place] = size;
}

/* NULL if the view shows no haze. */
static EggsGpuShader *haze_shader(EggsRenderer *renderer, const EggsLens *lens) {
    Hazes hazes = {0};
    for (int i = 0; renderer->settings.haze && i < renderer->list->hazes.count; i++) {
        const EggsListHaze *haze = &renderer->list->hazes.items[i];
        if (eggs_frustum_touches_sphere(&lens->frustum, haze->center, haze->radius)) {
            float away = eggs_vec3_distance(haze->center, lens->view.position);
            offer_haze(&hazes, haze, haze->radius / (away + haze->radius));
        }
    }
    if (hazes.count == 0) {
        return NULL;
    }
    EggsGpuShader *shader = eggs_screen_shader(renderer, &HAZE, 0);
    eggs_gpu_set_int(renderer->gpu, shader, "haze_count", hazes.count);
    eggs_gpu_set_floats(renderer->gpu, shader, "balls", (const float *)hazes.balls,
                        4 * hazes.count);
    eggs_gpu_set_floats(renderer->gpu, shader, "strengths", hazes.strengths, hazes.count);
    return shader;
}

static EggsCanvas *run_pass(EggsRenderer *renderer, EggsViewBuffers *buffers, EggsCanvas *from,
                            EggsGpuShader *shader) {
    if (!shader) {
        return from;
    }
    EggsCanvas *to = from == &buffers->light ? &buffers->spare_light : &buffers->light;
    eggs_buffers_need(renderer->gpu, buffers, to, buffers->light_format, 0);
    eggs_post_use_depth(renderer, buffers);
    eggs_gpu_use_target(renderer->gpu, to->target);
    eggs_gpu_bind_texture(renderer->gpu, 0, from->texture);
    eggs_screen_draw(renderer, shader, EGGS_GPU_REPLACE);
    return to;
}

EggsCanvas *eggs_post_distort(EggsRenderer *renderer, int view) {
    EggsViewBuffers *buffers = &renderer->buffers[view];
    EggsCanvas *canvas = run_pass(renderer, buffers, &buffers->light,
                                  haze_shader(renderer, &renderer->lenses[view]));
    for (int i = 0; i < renderer->list->post_passes.count; i++) {
        const EggsListPostPass *pass = &renderer->list->post_passes.items[i];
        if (pass->shader.generation == 0) {
            continue;
        }
        EggsGpuShader *shader = eggs_shaders_get(
            renderer, (EggsShaderKey){&CUSTOM, EGGS_LIBRARY_SCREEN, 0, pass->shader});
        eggs_gpu_set_floats(renderer->gpu, shader, "parameters", (const float *)pass->parameters,
                            4 * EGGS_COUNT(pass->parameters));
        canvas = run_pass(renderer, buffers, canvas, shader);
    }
    return canvas;
}
