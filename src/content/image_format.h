/* A cooked image is an object in the cache, so that the same pixels are stored once however many
 * files hold them. An image file's entry holds only that object's key. */
#ifndef EGGS_CONTENT_IMAGE_FORMAT_H
#define EGGS_CONTENT_IMAGE_FORMAT_H

#include "content/stream.h"
#include "eggs/content/image.h"

void eggs_image_stream(EggsStream *stream, EggsImage *image);

/* `path` is for the error. */
bool eggs_image_check_size(int64_t width, int64_t height, const char *path, EggsError *error);

/* The one asset for these pixels. Zero if the object is absent or damaged. */
EggsAsset eggs_image_load_object(EggsContent *content, uint64_t key);

#endif
