/* Image assets on the GPU. */
#ifndef EGGS_RENDER_ASSETS_IMAGES_H
#define EGGS_RENDER_ASSETS_IMAGES_H

#include "core/array.h"
#include "eggs/content/image.h"
#include "render/hooks.h"

typedef struct EggsGpuImage {
    EggsAsset asset;
    uint32_t revision;
    EggsGpuTexture *raw, *srgb, *cube; /* each made when it is first asked for */
    bool has_mean;
    EggsVec4 mean;
} EggsGpuImage;

typedef struct EggsImageCache {
    EGGS_ARRAY(EggsGpuImage) images; /* by the asset's index */
    EggsGpuTexture *white, *white_cube;
} EggsImageCache;

/* The image as a cube map, or a white one. */
EggsGpuTexture *eggs_images_cube(EggsRenderer *renderer, EggsAsset image);

/* The image's mean colour in linear light, and its mean alpha; or white. */
EggsVec4 eggs_images_mean(EggsRenderer *renderer, EggsAsset image);

/* Frees what was made from assets that are gone, or everything. */
void eggs_images_sweep(EggsRenderer *renderer, bool everything);

/* Six faces of `side` squared pixels, in OpenGL's order and orientation. The caller frees them. */
uint8_t *eggs_cube_faces(const EggsImage *image, int most_side, int *side);

#endif
