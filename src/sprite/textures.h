/* A batch's images and glyphs on the GPU. Images are premultiplied, so that filtering takes no
 * colour from clear pixels. Zeroed memory holds none. */
#ifndef EGGS_SPRITE_TEXTURES_H
#define EGGS_SPRITE_TEXTURES_H

#include "gpu/gpu.h"
#include "sprite/batch.h"

typedef struct EggsSpriteTexture {
    EggsGpuTexture *texture;
    EggsAsset image;
    uint32_t revision;
} EggsSpriteTexture;

typedef struct EggsSpriteTextures {
    EGGS_ARRAY(EggsSpriteTexture) images; /* by the asset's index */
    EggsGpuTexture *glyphs;
    uint64_t glyph_revision;
} EggsSpriteTextures;

void eggs_sprite_textures_free(EggsSpriteTextures *textures, EggsGpu *gpu);

/* Frees the textures of images that have changed or gone. Call it before each frame. */
void eggs_sprite_textures_drop_stale(EggsSpriteTextures *textures, EggsGpu *gpu,
                                     const EggsContent *content);

/* NULL if the handle is stale, or the image is larger than the device allows. */
EggsGpuTexture *eggs_sprite_textures_image(EggsSpriteTextures *textures, EggsGpu *gpu,
                                           const EggsContent *content, EggsAsset image,
                                           EggsBatchFilter filter);
EggsGpuTexture *eggs_sprite_textures_glyphs(EggsSpriteTextures *textures, EggsGpu *gpu,
                                            const EggsGlyphCache *cache);

#endif
