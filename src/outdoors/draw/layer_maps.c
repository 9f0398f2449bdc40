/* Packs a ground's images, whatever their sizes, into two layered textures. */
#include "eggs/content/image.h"
#include "eggs/core/hash.h"
#include "outdoors/draw/state.h"

enum { MOST_SIDE = 1024, TEXEL_BYTES = 4 };

typedef struct Packing {
    const EggsContent *content;
    int side, layers;
    bool has_bumps;
} Packing;

static uint64_t note_image(Packing *packing, EggsAsset asset, uint64_t key) {
    const EggsImage *image = eggs_image_get(packing->content, asset);
    while (image && packing->side < MOST_SIDE &&
           (packing->side < image->width || packing->side < image->height)) {
        packing->side *= 2;
    }
    key = eggs_hash_bytes(key, &asset, sizeof asset);
    return eggs_hash_int(key, eggs_asset_revision(packing->content, asset));
}

/* The mean of the pixels under a texel, or the nearest where the image is the smaller. */
static void resample(const EggsImage *image, int side, int index, uint8_t texel[TEXEL_BYTES]) {
    int left = index % side * image->width / side;
    int top = index / side * image->height / side;
    int across = image->width > side ? image->width / side : 1;
    int down = image->height > side ? image->height / side : 1;
    for (int channel = 0; channel < TEXEL_BYTES; channel++) {
        int sum = 0;
        for (int y = top; y < top + down; y++) {
            for (int x = left; x < left + across; x++) {
                sum += image->pixels[(y * image->width + x) * TEXEL_BYTES + channel];
            }
        }
        texel[channel] = (uint8_t)(sum / (across * down));
    }
}

/* Square roots are stored, because a software renderer decodes sRGB slowly. */
static EggsVec3 pack_colors(const Packing *packing, EggsAsset texture, uint8_t *texels) {
    const EggsImage *image = eggs_image_get(packing->content, texture);
    int count = packing->side * packing->side;
    uint8_t roots[UINT8_MAX + 1];
    for (int value = 0; value <= UINT8_MAX; value++) {
        roots[value] = (uint8_t)(sqrtf(eggs_srgb_to_linear((float)value / UINT8_MAX)) * 255.49f);
    }
    int64_t sums[3] = {0};
    uint8_t *texel = texels;
    for (int i = 0; i < count; i++, texel += TEXEL_BYTES) {
        memset(texel, UINT8_MAX, TEXEL_BYTES);
        if (image) {
            resample(image, packing->side, i, texel);
        }
        for (int channel = 0; channel < 3; channel++) {
            texel[channel] = roots[texel[channel]];
            sums[channel] += texel[channel];
        }
    }
    EggsVec3 mean = eggs_vec3_scale(eggs_vec3((float)sums[0], (float)sums[1], (float)sums[2]),
                                    1 / ((float)count * UINT8_MAX));
    /* What is brighter than the rest is taken to stand higher. */
    float level = eggs_max((mean.x + mean.y + mean.z) * UINT8_MAX, 1);
    texel = texels;
    for (int i = 0; i < count; i++, texel += TEXEL_BYTES) {
        float height = 0.5f + 1.5f * ((float)(texel[0] + texel[1] + texel[2]) / level - 1);
        texel[3] = (uint8_t)(eggs_clamp(height, 0, 1) * UINT8_MAX);
    }
    return eggs_vec3(mean.x * mean.x, mean.y * mean.y, mean.z * mean.z);
}

static void pack_bumps(const Packing *packing, const EggsGroundLayer *layer, uint8_t *texels) {
    const EggsImage *normals = eggs_image_get(packing->content, layer->normal_map);
    const EggsImage *gloss = eggs_image_get(packing->content, layer->specular_map);
    for (int i = 0; i < packing->side * packing->side; i++, texels += TEXEL_BYTES) {
        uint8_t normal[TEXEL_BYTES] = {128, 128, UINT8_MAX};
        uint8_t specular[TEXEL_BYTES] = {UINT8_MAX};
        if (normals) {
            resample(normals, packing->side, i, normal);
        }
        if (gloss) {
            resample(gloss, packing->side, i, specular);
        }
        memcpy(texels, normal, 3);
        texels[3] = specular[0];
    }
}

static EggsGpuSampling sampling_for(const EggsRenderSettings *settings) {
    return (EggsGpuSampling){settings->anisotropy ? EGGS_GPU_TRILINEAR : EGGS_GPU_NEAREST_MIPMAP,
                             EGGS_GPU_REPEAT, EGGS_GPU_REPEAT, settings->anisotropy};
}

static void pack(const EggsPassContext *context, const Packing *packing, EggsLayerMaps *maps,
                 const EggsGround *ground) {
    size_t layer_bytes = (size_t)packing->side * (size_t)packing->side * TEXEL_BYTES;
    uint8_t *texels = eggs_alloc((size_t)packing->layers, layer_bytes);
    EggsGpuTextureDesc desc = {.width = packing->side,
                               .height = packing->side,
                               .shape = EGGS_GPU_LAYERED,
                               .layers = packing->layers,
                               .sampling = sampling_for(context->settings),
                               .pixels = texels};
    for (int layer = 0; layer < EGGS_TERRAIN_MAX_LAYERS; layer++) {
        maps->means[layer] = layer < packing->layers
                                 ? pack_colors(packing, ground->layers[layer].texture,
                                               texels + (size_t)layer * layer_bytes)
                                 : eggs_vec3(1, 1, 1);
    }
    maps->colors = eggs_gpu_texture_create(context->gpu, &desc);
    for (int layer = 0; packing->has_bumps && layer < packing->layers; layer++) {
        pack_bumps(packing, &ground->layers[layer], texels + (size_t)layer * layer_bytes);
    }
    maps->bumps = packing->has_bumps ? eggs_gpu_texture_create(context->gpu, &desc) : NULL;
    eggs_free(texels);
}

void eggs_layer_maps_refresh(const EggsPassContext *context, EggsLayerMaps *maps,
                             const EggsGround *ground) {
    Packing packing = {eggs_renderer_content(context->renderer), .side = 1, .layers = 1};
    uint64_t key = eggs_hash_int(EGGS_HASH_START, context->settings->surface_maps);
    key = eggs_hash_int(key, context->settings->anisotropy);
    for (int index = 0; index < EGGS_TERRAIN_MAX_LAYERS; index++) {
        const EggsGroundLayer *layer = &ground->layers[index];
        key = note_image(&packing, layer->texture, key);
        key = note_image(&packing, layer->normal_map, key);
        key = note_image(&packing, layer->specular_map, key);
        bool bumpy = layer->normal_map.generation || layer->specular_map.generation;
        packing.has_bumps |= bumpy && context->settings->surface_maps;
        if (bumpy || layer->texture.generation) {
            /* One plain layer follows, and the GPU takes it for all that lie past the end. */
            packing.layers = index + 1 < EGGS_TERRAIN_MAX_LAYERS ? index + 2 : index + 1;
        }
    }
    if (!maps->colors || maps->key != key) {
        eggs_layer_maps_free(context->gpu, maps);
        pack(context, &packing, maps, ground);
        maps->key = key;
    }
}

void eggs_layer_maps_free(EggsGpu *gpu, EggsLayerMaps *maps) {
    eggs_gpu_texture_destroy(gpu, maps->colors);
    eggs_gpu_texture_destroy(gpu, maps->bumps);
    *maps = (EggsLayerMaps){0};
}
