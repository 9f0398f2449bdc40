#include "render/state.h"

enum { MOST_CUBE_SIDE = 2048, MEAN_SAMPLES = 1021 };

static void drop(EggsGpu *gpu, EggsGpuImage *image) {
    eggs_gpu_texture_destroy(gpu, image->raw);
    eggs_gpu_texture_destroy(gpu, image->srgb);
    eggs_gpu_texture_destroy(gpu, image->cube);
    *image = (EggsGpuImage){0};
}

static EggsGpuImage *current_entry(EggsRenderer *renderer, EggsAsset asset) {
    EggsImageCache *cache = &renderer->images;
    int index = (int)asset.index;
    if (index >= cache->images.count) {
        EGGS_ARRAY_RESERVE(&cache->images, index + 1);
        cache->images.count = index + 1;
    }
    EggsGpuImage *entry = &cache->images.items[index];
    uint32_t revision = eggs_asset_revision(renderer->content, asset);
    if (!eggs_asset_equal(entry->asset, asset) || entry->revision != revision) {
        drop(renderer->gpu, entry);
        entry->asset = asset;
        entry->revision = revision;
    }
    return entry;
}

/* Every `step`th pixel. The caller frees them. */
static uint32_t *thin_out(const EggsImage *image, int step, int width, int height) {
    uint32_t *pixels = EGGS_NEW(uint32_t, width * height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            size_t from = (size_t)(y * image->width + x) * (size_t)step;
            memcpy(&pixels[y * width + x], &image->pixels[from * 4], 4);
        }
    }
    return pixels;
}

static EggsGpuTexture *upload(EggsGpu *gpu, const EggsImage *image, EggsGpuFormat format) {
    int most = eggs_gpu_info(gpu)->max_texture_size;
    int longest = image->width > image->height ? image->width : image->height;
    int step = (longest + most - 1) / most;
    EggsGpuTextureDesc desc = {.width = (image->width + step - 1) / step,
                               .height = (image->height + step - 1) / step,
                               .format = format};
    uint32_t *thinned = step > 1 ? thin_out(image, step, desc.width, desc.height) : NULL;
    desc.pixels = thinned ? (const void *)thinned : image->pixels;
    EggsGpuTexture *texture = eggs_gpu_texture_create(gpu, &desc);
    eggs_free(thinned);
    return texture;
}

static EggsGpuTexture *white(EggsGpu *gpu, EggsGpuTexture **kept, EggsGpuShape shape) {
    if (!*kept) {
        uint32_t pixels[6];
        memset(pixels, UINT8_MAX, sizeof pixels);
        *kept = eggs_gpu_texture_create(
            gpu, &(EggsGpuTextureDesc){.width = 1, .height = 1, .shape = shape, .pixels = pixels});
    }
    return *kept;
}

EggsGpuTexture *eggs_renderer_image(EggsRenderer *renderer, EggsAsset image, bool srgb,
                                    EggsGpuSampling sampling) {
    const EggsImage *source = eggs_image_get(renderer->content, image);
    if (!source) {
        return white(renderer->gpu, &renderer->images.white, EGGS_GPU_FLAT);
    }
    EggsGpuImage *entry = current_entry(renderer, image);
    EggsGpuTexture **texture = srgb ? &entry->srgb : &entry->raw;
    if (!*texture) {
        *texture = upload(renderer->gpu, source, srgb ? EGGS_GPU_SRGBA8 : EGGS_GPU_RGBA8);
    }
    eggs_gpu_texture_set_sampling(renderer->gpu, *texture, sampling);
    return *texture;
}

EggsGpuTexture *eggs_images_cube(EggsRenderer *renderer, EggsAsset image) {
    const EggsImage *source = eggs_image_get(renderer->content, image);
    if (!source) {
        return white(renderer->gpu, &renderer->images.white_cube, EGGS_GPU_CUBE);
    }
    EggsGpuImage *entry = current_entry(renderer, image);
    if (!entry->cube) {
        int side = 0;
        uint8_t *faces = eggs_cube_faces(source, MOST_CUBE_SIDE, &side);
        EggsGpuTextureDesc desc = {.width = side,
                                   .height = side,
                                   .format = EGGS_GPU_SRGBA8,
                                   .shape = EGGS_GPU_CUBE,
                                   .sampling.filter = EGGS_GPU_TRILINEAR,
                                   .pixels = faces};
        entry->cube = eggs_gpu_texture_create(renderer->gpu, &desc);
        eggs_free(faces);
    }
    return entry->cube;
}

static EggsVec4 estimate_mean(const EggsImage *image) {
    const float byte = 1.0f / UINT8_MAX;
    size_t count = (size_t)image->width * (size_t)image->height;
    EggsVec4 sum = {0};
    for (size_t i = 0; i < MEAN_SAMPLES; i++) {
        const uint8_t *pixel = &image->pixels[i * count / MEAN_SAMPLES * 4];
        sum.x += eggs_srgb_to_linear((float)pixel[0] * byte) / MEAN_SAMPLES;
        sum.y += eggs_srgb_to_linear((float)pixel[1] * byte) / MEAN_SAMPLES;
        sum.z += eggs_srgb_to_linear((float)pixel[2] * byte) / MEAN_SAMPLES;
        sum.w += (float)pixel[3] * byte / MEAN_SAMPLES;
    }
    return sum;
}

EggsVec4 eggs_images_mean(EggsRenderer *renderer, EggsAsset image) {
    const EggsImage *source = eggs_image_get(renderer->content, image);
    if (!source) {
        return (EggsVec4){1, 1, 1, 1};
    }
    EggsGpuImage *entry = current_entry(renderer, image);
    if (!entry->has_mean) {
        entry->mean = estimate_mean(source);
        entry->has_mean = true;
    }
    return entry->mean;
}

void eggs_images_sweep(EggsRenderer *renderer, bool everything) {
    EggsImageCache *cache = &renderer->images;
    for (int i = 0; i < cache->images.count; i++) {
        EggsGpuImage *entry = &cache->images.items[i];
        if (everything || eggs_asset_revision(renderer->content, entry->asset) == 0) {
            drop(renderer->gpu, entry);
        }
    }
    if (everything) {
        eggs_gpu_texture_destroy(renderer->gpu, cache->white);
        eggs_gpu_texture_destroy(renderer->gpu, cache->white_cube);
        EGGS_ARRAY_FREE(&cache->images);
    }
}
