#include "content/image_format.h"

#include "content/store.h"

#include <inttypes.h>

typedef struct ImageData {
    EggsImage image;
    EggsBuffer bytes;
} ImageData;

bool eggs_image_check_size(int64_t width, int64_t height, const char *path, EggsError *error) {
    if (width <= 0 || height <= 0) {
        return eggs_error_set(error, EGGS_ERROR_VALUE, path, 0, "the image has no pixels");
    }
    if (width > EGGS_IMAGE_MAX_SIDE || height > EGGS_IMAGE_MAX_SIDE ||
        width * height > (int64_t)EGGS_IMAGE_MAX_PIXELS) {
        return eggs_error_set(error, EGGS_ERROR_LIMIT, path, 0,
                              "the image is %" PRId64 "x%" PRId64
                              "; the limit is %d pixels a side and %d in all",
                              width, height, EGGS_IMAGE_MAX_SIDE, EGGS_IMAGE_MAX_PIXELS);
    }
    return true;
}

static size_t size_of(EggsImage image) {
    return (size_t)image.width * (size_t)image.height * 4;
}

void eggs_image_stream(EggsStream *stream, EggsImage *image) {
    EGGS_STREAM_VALUE(stream, image->width);
    EGGS_STREAM_VALUE(stream, image->height);
    if (eggs_image_check_size(image->width, image->height, NULL, NULL)) {
        EGGS_STREAM_ARRAY(stream, image->pixels, size_of(*image));
    } else {
        stream->failed = true;
    }
}

static void unload(EggsContent *content, void *data) {
    (void)content;
    eggs_buffer_free(&((ImageData *)data)->bytes);
    eggs_free(data);
}

static ImageData *read_object(EggsContent *content, uint64_t key) {
    ImageData *data = EGGS_NEW(ImageData, 1);
    if (eggs_cache_read_object(content->cache_folder, key, &data->bytes)) {
        EggsStream stream = {.bytes = data->bytes.bytes, .size = data->bytes.size};
        eggs_image_stream(&stream, &data->image);
        if (!stream.failed) {
            return data;
        }
    }
    unload(content, data);
    return NULL;
}

static void *load(EggsContent *content, const void *bytes, size_t size, const char *path,
                  EggsError *error) {
    uint64_t key = 0;
    EggsStream stream = {.bytes = bytes, .size = size};
    EGGS_STREAM_VALUE(&stream, key);
    ImageData *data = read_object(content, key);
    if (!data) {
        eggs_error_set(error, EGGS_ERROR_SYNTAX, path, 0, "its cooked pixels are damaged");
    }
    return data;
}

static const EggsAssetKind image_kind = {"image", load, unload};

EggsAsset eggs_image_load(EggsContent *content, const char *reference, const char *named_by,
                          EggsError *error) {
    return eggs_asset_load(content, &image_kind, reference, named_by, error);
}

EggsAsset eggs_image_load_object(EggsContent *content, uint64_t key) {
    EggsAsset asset = eggs_store_find(content, key);
    ImageData *data = asset.generation == 0 ? read_object(content, key) : NULL;
    return data ? eggs_store_add(content, &image_kind, data, key) : asset;
}

static ImageData *copy_image(EggsImage image, EggsError *error) {
    if (!eggs_image_check_size(image.width, image.height, NULL, error)) {
        return NULL;
    }
    ImageData *data = EGGS_NEW(ImageData, 1);
    eggs_buffer_append(&data->bytes, image.pixels, size_of(image));
    data->image = (EggsImage){image.width, image.height, (const uint8_t *)data->bytes.bytes};
    return data;
}

EggsAsset eggs_image_create(EggsContent *content, EggsImage image, EggsError *error) {
    ImageData *data = copy_image(image, error);
    return data ? eggs_asset_adopt(content, &image_kind, data) : (EggsAsset){0};
}

bool eggs_image_update(EggsContent *content, EggsAsset asset, EggsImage image, EggsError *error) {
    ImageData *data = eggs_asset_data(content, &image_kind, asset);
    if (!data) {
        return eggs_error_set(error, EGGS_ERROR_STALE, NULL, 0, "the handle is not an image's");
    }
    EggsAssetSlot *slot = eggs_store_slot(content, asset);
    if (image.width == data->image.width && image.height == data->image.height) {
        memmove((void *)data->image.pixels, image.pixels, size_of(image));
        slot->revision++;
        return true;
    }
    data = copy_image(image, error);
    if (data) {
        eggs_store_replace(content, slot, data);
    }
    return data != NULL;
}

const EggsImage *eggs_image_get(const EggsContent *content, EggsAsset asset) {
    const ImageData *data = eggs_asset_data(content, &image_kind, asset);
    return data ? &data->image : NULL;
}
