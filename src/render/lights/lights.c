#include "render/state.h"

#include <float.h>

/* Small tiles list fewer lamps that miss a pixel, and large ones are quicker to fill. */
enum { SOFTWARE_TILE_PIXELS = 4, HARDWARE_TILE_PIXELS = 16 };

/* Of an entry in a tile's list; the row of horizons follows. */
enum { NUMBER_BITS = 17 };
_Static_assert(EGGS_MAX_LAMPS_IN_VIEW < 1 << NUMBER_BITS, "a lamp's number must fit");

static EggsLampBall ball_around(const EggsLight *light) {
    float angle = eggs_cone_angle(light);
    if (light->kind != EGGS_LIGHT_SPOT || angle >= EGGS_PI / 2) {
        return (EggsLampBall){light->position, light->radius};
    }
    bool narrow = angle < EGGS_PI / 4;
    float ahead = light->radius * (narrow ? 0.5f / cosf(angle) : cosf(angle));
    EggsVec3 center =
        eggs_vec3_add_scaled(light->position, eggs_vec3_normalize(light->direction), ahead);
    return (EggsLampBall){center, narrow ? ahead : light->radius * sinf(angle)};
}

static bool is_in_a_view(const EggsRenderer *renderer, const EggsLight *light) {
    EggsLampBall ball = ball_around(light);
    for (int i = 0; i < renderer->list->view_count; i++) {
        const EggsLens *lens = &renderer->lenses[i];
        if (lens->width && eggs_frustum_touches_sphere(&lens->frustum, ball.center, ball.radius)) {
            return true;
        }
    }
    return false;
}

static void add_sun(EggsRenderer *renderer, const EggsLight *light, float intensity, int count) {
    EggsLights *lights = &renderer->lights;
    EggsLightingBlock *block = &lights->block;
    int place = count;
    if (light->casts_shadows && !lights->shadowing_sun) {
        lights->shadowing_sun = light;
        block->sun_directions[count] = block->sun_directions[0];
        block->sun_colors[count] = block->sun_colors[0];
        place = 0;
    }
    block->sun_directions[place] =
        eggs_vec4_from(eggs_vec3_scale(eggs_vec3_normalize(light->direction), -1), 0);
    block->sun_colors[place] = eggs_linear_color(light->color, intensity, 0);
    renderer->features |= count == 0 ? EGGS_FEATURE_SUN : EGGS_FEATURE_MORE_SUNS;
}

void eggs_lights_choose(EggsRenderer *renderer) {
    const EggsDrawList *list = renderer->list;
    EggsLights *lights = &renderer->lights;
    lights->block =
        (EggsLightingBlock){.ambient = eggs_linear_color(list->environment.ambient, 1, 0)};
    lights->shadowing_sun = NULL;
    lights->lamps.count = 0;
    int suns = 0;
    for (int i = 0; i < list->lights.count; i++) {
        const EggsLight *light = &list->lights.items[i];
        float intensity = eggs_light_intensity(light, list->seconds);
        if (light->kind == EGGS_LIGHT_DIRECTIONAL) {
            if (suns < EGGS_MAX_DIRECTIONAL_LIGHTS) {
                add_sun(renderer, light, intensity, suns++);
            }
            continue;
        }
        renderer->features |= EGGS_FEATURE_LAMPS;
        renderer->features |= light->kind == EGGS_LIGHT_SPOT ? EGGS_FEATURE_SPOTS : 0;
        if (intensity > 0 && lights->lamps.count < EGGS_MAX_LAMPS_IN_VIEW &&
            is_in_a_view(renderer, light)) {
            EGGS_ARRAY_PUSH(&lights->lamps,
                            (EggsLamp){.light = light, .intensity = intensity, .mapping = -1});
        }
    }
    if (list->blockers.count > 0) {
        renderer->features |= EGGS_FEATURE_BLOCKERS;
        renderer->features |= renderer->settings.soft_blockers ? EGGS_FEATURE_SOFT_BLOCKERS : 0;
    }
}

/* Its dot product with the way to the lamp, and 1, rises from 0 to 1 across the cone's blur. */
static EggsVec4 cone_of(const EggsLight *light) {
    if (light->kind != EGGS_LIGHT_SPOT) {
        return (EggsVec4){0, 0, 0, 1};
    }
    float angle = eggs_cone_angle(light);
    float outer = cosf(angle);
    float inner = cosf(angle * (1 - eggs_clamp(light->cone_blur, 0, 1)));
    float scale = 1 / eggs_max(inner - outer, 1e-5f);
    return eggs_vec4_from(eggs_vec3_scale(eggs_vec3_normalize(light->direction), -scale),
                          -outer * scale);
}

static void list_lamp(EggsLights *lights, const EggsLamp *lamp, int number) {
    const EggsLight *light = lamp->light;
    EggsVec4 color = eggs_linear_color(light->color, lamp->intensity, 0);
    lights->records.items[number] = (EggsLampData){
        eggs_lamp_texel(light->position, light->radius, eggs_vec3(color.x, color.y, color.z)),
        cone_of(light)};
    EggsLampBall ball = ball_around(light);
    ball.entry = (uint32_t)number | (uint32_t)lamp->horizon_row << NUMBER_BITS;
    if (lamp->mapping >= 0) {
        lights->block.mapped_entries[lamp->mapping][0] = ball.entry;
        return;
    }
    EGGS_ARRAY_PUSH(&lights->balls, ball);
    lights->block.tiling.w = eggs_max(lights->block.tiling.w, light->position.y);
}

void eggs_lights_upload(EggsRenderer *renderer) {
    EggsLights *lights = &renderer->lights;
    int count = lights->lamps.count;
    if (renderer->features & EGGS_FEATURE_BLOCKERS) {
        eggs_blockers_update(&lights->blockers, renderer->gpu, renderer->list, lights->lamps.items,
                             count);
    }
    /* Lamp 0 is black. */
    EGGS_ARRAY_RESERVE(&lights->records, count + 1);
    lights->balls.count = 0;
    lights->block.tiling.w = -FLT_MAX;
    /* Spots are numbered from the end, so that a shader knows them without reading their cones. */
    int last_point = 0;
    int first_spot = count + 1;
    for (int i = 0; i < count; i++) {
        const EggsLamp *lamp = &lights->lamps.items[i];
        list_lamp(lights, lamp, lamp->light->kind == EGGS_LIGHT_SPOT ? --first_spot : ++last_point);
    }
    lights->block.shadow_terms.w = (float)first_spot;
    eggs_texel_table_write(renderer->gpu, &lights->data, EGGS_GPU_RGBA32UI, lights->records.items,
                           2 * (count + 1));
}

static void bind_lists(EggsRenderer *renderer, int view, bool all_heights) {
    EggsGpu *gpu = renderer->gpu;
    EggsLights *lights = &renderer->lights;
    EggsBins *bins = &lights->bins;
    const EggsLens *lens = &renderer->lenses[view];
    bool software = eggs_gpu_info(gpu)->software;
    int tile_size = software ? SOFTWARE_TILE_PIXELS : HARDWARE_TILE_PIXELS;
    bins->lowest = all_heights ? -INFINITY : lens->lowest;
    bins->highest = all_heights ? INFINITY : lens->highest;
    eggs_bins_fill(bins, lens, tile_size, lights->balls.items, lights->balls.count);
    EggsTexelTable *lists = &lights->lists[view][all_heights];
    eggs_texel_table_write(gpu, lists, software ? EGGS_GPU_RGBA8 : EGGS_GPU_R32UI,
                           bins->entries.items, bins->entries.count);
    eggs_gpu_bind_texture(gpu, EGGS_SLOT_LAMP_LISTS, lists->texture);
    lights->block.tiling.x = 1 / (float)bins->tile_size;
    lights->block.tiling.y = (float)bins->columns;
    lights->block.tiling.z = (float)(bins->columns * bins->rows);
    eggs_gpu_buffer_write(gpu, lights->block_buffer, &lights->block, sizeof lights->block);
    eggs_gpu_bind_block(gpu, EGGS_BLOCK_LIGHTING, lights->block_buffer);
    lights->covers_all_heights = all_heights;
}

void eggs_lights_cover_all_heights(EggsRenderer *renderer, int view) {
    if (!renderer->lights.covers_all_heights) {
        bind_lists(renderer, view, true);
    }
}

void eggs_lights_bind(EggsRenderer *renderer, int view) {
    EggsGpu *gpu = renderer->gpu;
    EggsLights *lights = &renderer->lights;
    const EggsBins *bins = &lights->bins;
    bind_lists(renderer, view, false);
    renderer->stats.lights += bins->lamps_in_view + lights->lamps.count - lights->balls.count;
    if (bins->max_in_tile > renderer->stats.max_lights_in_tile) {
        renderer->stats.max_lights_in_tile = bins->max_in_tile;
    }
    eggs_gpu_bind_texture(gpu, EGGS_SLOT_LAMP_DATA, lights->data.texture);
    eggs_gpu_bind_texture(gpu, EGGS_SLOT_HORIZONS, lights->blockers.texture);
}

void eggs_lights_free(EggsGpu *gpu, EggsLights *lights) {
    EGGS_ARRAY_FREE(&lights->lamps);
    EGGS_ARRAY_FREE(&lights->balls);
    EGGS_ARRAY_FREE(&lights->records);
    eggs_blockers_free(&lights->blockers, gpu);
    eggs_bins_free(&lights->bins);
    eggs_texel_table_free(gpu, &lights->data);
    for (int view = 0; view < EGGS_MAX_VIEWS; view++) {
        eggs_texel_table_free(gpu, &lights->lists[view][0]);
        eggs_texel_table_free(gpu, &lights->lists[view][1]);
    }
    eggs_gpu_buffer_destroy(gpu, lights->block_buffer);
}
