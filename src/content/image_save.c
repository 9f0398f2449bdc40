/* Apart from the rest, so that a game which saves no picture links no libpng. */
#include "content/image_format.h"

#include "core/file.h"

#include <png.h>

bool eggs_image_save_png(EggsImage image, const char *path, EggsError *error) {
    if (!eggs_image_check_size(image.width, image.height, path, error)) {
        return false;
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *bytes = eggs_resize(NULL, size, 1);
    bool saved = png_image_write_to_memory(&png, bytes, &size, 0, image.pixels, 0, NULL)
                     ? eggs_file_save(path, bytes, size, error)
                     : eggs_error_set(error, EGGS_ERROR_IO, path, 0, "%s", png.message);
    eggs_free(bytes);
    return saved;
}
