#include "sprite/textures.h"

#include "content/store.h"
#include "eggs/content/image.h"

void eggs_sprite_textures_free(EggsSpriteTextures *textures, EggsGpu *gpu) {
    for (int index = 0; index < textures->images.count; index++) {
        eggs_gpu_texture_destroy(gpu, textures->images.items[index].texture);
    }
    EGGS_ARRAY_FREE(&textures->images);
    eggs_gpu_texture_destroy(gpu, textures->glyphs);
}

void eggs_sprite_textures_drop_stale(EggsSpriteTextures *textures, EggsGpu *gpu,
                                     const EggsContent *content) {
    for (int index = 0; index < textures->images.count; index++) {
        EggsSpriteTexture *entry = &textures->images.items[index];
        if (entry->texture && eggs_asset_revision(content, entry->image) != entry->revision) {
            eggs_gpu_texture_destroy(gpu, entry->texture);
            entry->texture = NULL;
        }
    }
}

static EggsGpuTexture *upload_premultiplied(EggsGpu *gpu, const EggsImage *image) {
    size_t size = (size_t)image->width * (size_t)image->height * 4;
    uint8_t *pixels = eggs_copy(image->pixels, size, 1);
    for (size_t pixel = 0; pixel < size; pixel += 4) {
        for (size_t channel = pixel; channel < pixel + 3; channel++) {
            pixels[channel] = (uint8_t)((pixels[channel] * pixels[pixel + 3] + 127) / 255);
        }
    }
    EggsGpuTextureDesc desc = {
        .width = image->width, .height = image->height, .format = EGGS_GPU_RGBA8, .pixels = pixels};
    EggsGpuTexture *texture = eggs_gpu_texture_create(gpu, &desc);
    eggs_free(pixels);
    return texture;
}

static void warn_once_of_size(EggsSpriteTexture *entry, const EggsContent *content, EggsAsset image,
                              int most) {
    uint32_t revision = eggs_asset_revision(content, image);
    if (entry->image.generation != image.generation || entry->revision != revision) {
        *entry = (EggsSpriteTexture){NULL, image, revision};
        const EggsImage *pixels = eggs_image_get(content, image);
        eggs_log_write(content->log, EGGS_LOG_WARNING, eggs_asset_path(content, image), 0,
                       "an image of %dx%d is not drawn, because this GPU's limit is %d a side",
                       pixels->width, pixels->height, most);
    }
}

EggsGpuTexture *eggs_sprite_textures_image(EggsSpriteTextures *textures, EggsGpu *gpu,
                                           const EggsContent *content, EggsAsset image,
                                           EggsBatchFilter filter) {
    const EggsImage *pixels = content ? eggs_image_get(content, image) : NULL;
    if (!pixels) {
        return NULL;
    }
    while (textures->images.count <= (int)image.index) {
        EGGS_ARRAY_PUSH(&textures->images, {0});
    }
    EggsSpriteTexture *entry = &textures->images.items[image.index];
    int most = eggs_gpu_info(gpu)->max_texture_size;
    if (pixels->width > most || pixels->height > most) {
        warn_once_of_size(entry, content, image, most);
        return NULL;
    }
    if (!entry->texture) {
        *entry = (EggsSpriteTexture){upload_premultiplied(gpu, pixels), image,
                                     eggs_asset_revision(content, image)};
    }
    EggsGpuSampling sampling = {filter == EGGS_BATCH_SMOOTH ? EGGS_GPU_NEAREST_MIPMAP
                                                            : EGGS_GPU_NEAREST};
    eggs_gpu_texture_set_sampling(gpu, entry->texture, sampling);
    return entry->texture;
}

EggsGpuTexture *eggs_sprite_textures_glyphs(EggsSpriteTextures *textures, EggsGpu *gpu,
                                            const EggsGlyphCache *cache) {
    if (!textures->glyphs || eggs_gpu_texture_desc(textures->glyphs)->height != cache->height) {
        eggs_gpu_texture_destroy(gpu, textures->glyphs);
        EggsGpuTextureDesc desc = {.width = EGGS_GLYPH_SHEET_WIDTH,
                                   .height = cache->height,
                                   .format = EGGS_GPU_R8,
                                   .sampling = {EGGS_GPU_LINEAR},
                                   .pixels = cache->pixels};
        textures->glyphs = eggs_gpu_texture_create(gpu, &desc);
    } else if (textures->glyph_revision != cache->revision) {
        bool recent = textures->glyph_revision >= cache->settled_revision;
        int top = recent ? cache->changed_top : 0;
        int bottom = recent ? cache->changed_bottom : cache->height;
        eggs_gpu_texture_write(gpu, textures->glyphs,
                               (EggsGpuRect){0, top, EGGS_GLYPH_SHEET_WIDTH, bottom - top},
                               cache->pixels + (size_t)top * EGGS_GLYPH_SHEET_WIDTH);
    }
    textures->glyph_revision = cache->revision;
    return textures->glyphs;
}
