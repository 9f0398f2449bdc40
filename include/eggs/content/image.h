/* Images: PNG, JPEG, WebP, TGA and BMP files, or pixels made at run time. */
#ifndef EGGS_CONTENT_IMAGE_H
#define EGGS_CONTENT_IMAGE_H

#include "eggs/content/assets.h"

EGGS_BEGIN_C

/* Larger images are refused before they are decoded. */
#define EGGS_IMAGE_MAX_SIDE 16384
#define EGGS_IMAGE_MAX_PIXELS (8192 * 8192)

/* Four bytes a pixel, red, green, blue and an alpha that is not premultiplied, in rows from the top
 * with no gaps. Colours are sRGB; the bytes of a normal map are not. */
typedef struct EggsImage {
    int width, height;
    const uint8_t *pixels;
} EggsImage;

/* Cooks the file if it has changed, and loads it if it is not loaded. Zero on failure. */
EggsAsset eggs_image_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error);

/* An asset with a copy of these pixels. Fails on a size of zero or past the limits. */
EggsAsset eggs_image_create(EggsContent *content, EggsImage image, EggsError *error);

/* Replaces an image's size and pixels with a copy of these, and raises its revision. */
bool eggs_image_update(EggsContent *content, EggsAsset asset, EggsImage image, EggsError *error);

/* NULL if the handle is stale or not an image's. It lasts until the revision changes. */
const EggsImage *eggs_image_get(const EggsContent *content, EggsAsset asset);

/* Writes a PNG file, whole or not at all. */
bool eggs_image_save_png(EggsImage image, const char *path, EggsError *error);

EGGS_END_C

#endif
