#include "render/state.h"

/* 32 MiB. */
static const size_t MOST_BAKED_TEXELS = (size_t)2 << 20;

static void destroy(EggsGpu *gpu, EggsGpuModel *model) {
    if (!model) {
        return;
    }
    EGGS_ARRAY_FREE(&model->parts);
    EGGS_ARRAY_FREE(&model->rehearsals);
    EGGS_ARRAY_FREE(&model->sections);
    eggs_free(model->materials);
    eggs_gpu_buffer_destroy(gpu, model->indices);
    eggs_gpu_buffer_destroy(gpu, model->rest_vertices);
    eggs_gpu_buffer_destroy(gpu, model->vertices);
    eggs_gpu_buffer_destroy(gpu, model->skin);
    eggs_texel_table_free(gpu, &model->morphs);
    eggs_texel_table_free(gpu, &model->clips);
    eggs_free(model->baked.clips);
    eggs_pose_destroy(model->pose);
    eggs_free(model);
}

static EggsMaterialValues material_values(const EggsMaterial *material) {
    return (EggsMaterialValues){
        eggs_linear_color(material->color, 1, material->color.a),
        eggs_linear_color(material->specular, 1, eggs_clamp(material->shininess, 1, 1024)),
        eggs_linear_color(material->glow, material->glow_strength, material->unlit ? 1 : 0)};
}

static EggsGpuModel *create(EggsGpu *gpu, const EggsModel *source) {
    EggsGpuModel *model = EGGS_NEW(EggsGpuModel, 1);
    model->source = source;
    model->pose = eggs_pose_create(source);
    model->row_texels = eggs_baked_row_texels(source);
    model->materials = EGGS_NEW(EggsMaterialValues, source->material_count + 1);
    for (int i = 0; i < source->material_count; i++) {
        model->materials[i] = material_values(&source->materials[i]);
        EggsVec4 glow = model->materials[i].glow;
        model->glows |=
            glow.x + glow.y + glow.z + glow.w > 0 || source->materials[i].reflection > 0;
        EggsVec4 specular = model->materials[i].specular;
        model->tints_highlights |= specular.x != specular.y || specular.y != specular.z ||
                                   source->materials[i].specular_map.generation != 0;
    }
    eggs_model_lay_out(gpu, model);
    return model;
}

EggsGpuModel *eggs_models_get(EggsRenderer *renderer, EggsAsset asset) {
    const EggsModel *source = eggs_model_get(renderer->content, asset);
    if (!source) {
        return NULL;
    }
    EggsModelCache *cache = &renderer->models;
    int index = (int)asset.index;
    if (index >= cache->count) {
        EGGS_ARRAY_RESERVE(cache, index + 1);
        cache->count = index + 1;
    }
    EggsGpuModel *model = cache->items[index];
    uint32_t revision = eggs_asset_revision(renderer->content, asset);
    if (!model || !eggs_asset_equal(model->asset, asset) || model->revision != revision) {
        destroy(renderer->gpu, model);
        model = create(renderer->gpu, source);
        model->asset = asset;
        model->revision = revision;
        cache->items[index] = model;
    }
    return model;
}

void eggs_model_need_clips(EggsGpu *gpu, EggsGpuModel *model) {
    if (model->clips.texture) {
        return;
    }
    EggsBakedClips baked = eggs_baked_create(model->source, MOST_BAKED_TEXELS);
    eggs_texel_table_write(gpu, &model->clips, EGGS_GPU_RGBA32F, baked.texels,
                           baked.row_count * baked.row_texels);
    model->baked = baked;
    model->baked.texels = NULL;
    model->baked.clips = eggs_copy(baked.clips, (size_t)baked.clip_count, sizeof *baked.clips);
    eggs_baked_free(&baked);
}

void eggs_models_sweep(EggsRenderer *renderer, bool everything) {
    EggsModelCache *cache = &renderer->models;
    for (int i = 0; i < cache->count; i++) {
        EggsGpuModel *model = cache->items[i];
        if (model && (everything || eggs_asset_revision(renderer->content, model->asset) == 0)) {
            destroy(renderer->gpu, model);
            cache->items[i] = NULL;
        }
    }
    if (everything) {
        EGGS_ARRAY_FREE(cache);
    }
}
