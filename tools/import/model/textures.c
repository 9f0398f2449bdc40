#include "model/textures.h"

enum { STAND_IN_SIDE = 64, STAND_IN_SQUARE = 8 };

static EggsImage read_texture(EggsDraft *draft, const char *reference) {
    EggsImage image = {0};
    EggsPath path;
    if (!eggs_draft_find_file(draft, reference, true, &path)) {
        eggs_import_warn(draft->job, NULL, 0, "cannot find the texture '%s'", reference);
        return image;
    }
    EggsBuffer file = {0};
    EggsError error;
    if (!eggs_import_read(draft->job, path.text, &file, &error) ||
        !eggs_import_decode_image(draft->job, file.bytes, file.size, path.text, &image, &error)) {
        eggs_import_warn_damaged(draft->job, &error);
    }
    eggs_buffer_free(&file);
    return image;
}

EggsImage eggs_draft_load_texture(EggsDraft *draft, const char *reference) {
    for (int i = 0; i < draft->textures.count; i++) {
        if (strcmp(draft->textures.items[i].reference, reference) == 0) {
            return draft->textures.items[i].image;
        }
    }
    EggsDraftTexture texture = {eggs_arena_copy_text(draft->job->arena, reference),
                                read_texture(draft, reference)};
    EGGS_ARRAY_PUSH(&draft->textures, texture);
    return texture.image;
}

EggsImage eggs_draft_decode_texture(EggsDraft *draft, const char *name, const void *bytes,
                                    size_t size) {
    EggsImage image = {0};
    EggsError error;
    if (!eggs_import_decode_image(draft->job, bytes, size, name, &image, &error)) {
        eggs_error_locate(&error, draft->job->source, 0);
        eggs_import_warn_damaged(draft->job, &error);
    }
    return image;
}

uint8_t *eggs_texture_new_like(EggsDraft *draft, EggsImage other, EggsImage *image) {
    uint8_t *pixels =
        eggs_arena_alloc(draft->job->arena, (size_t)other.width * (size_t)other.height, 4);
    *image = (EggsImage){other.width, other.height, pixels};
    return pixels;
}

EggsImage eggs_texture_or_stand_in(EggsDraft *draft, EggsImage image) {
    static const uint8_t squares[2][4] = {{255, 0, 255, 255}, {40, 0, 40, 255}};
    if (image.pixels) {
        return image;
    }
    uint8_t *pixel =
        eggs_texture_new_like(draft, (EggsImage){STAND_IN_SIDE, STAND_IN_SIDE}, &image);
    for (int y = 0; y < STAND_IN_SIDE; y++) {
        for (int x = 0; x < STAND_IN_SIDE; x++, pixel += 4) {
            memcpy(pixel, squares[(x / STAND_IN_SQUARE + y / STAND_IN_SQUARE) % 2], 4);
        }
    }
    return image;
}

const uint8_t *eggs_texture_pixel_like(EggsImage image, EggsImage other, int x, int y) {
    size_t column = (size_t)(x * image.width / other.width);
    size_t row = (size_t)(y * image.height / other.height);
    return image.pixels + (row * (size_t)image.width + column) * 4;
}

bool eggs_texture_has_holes(EggsImage image) {
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        if (image.pixels[i * 4 + 3] <= UINT8_MAX / 2) {
            return true;
        }
    }
    return false;
}

EggsImage eggs_texture_with_mask(EggsDraft *draft, EggsImage image, EggsImage mask, bool darkness) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    image = image.pixels ? image : (EggsImage){1, 1, white};
    bool has_alpha = eggs_texture_has_holes(mask);
    EggsImage masked;
    uint8_t *pixel = eggs_texture_new_like(draft, mask.width > image.width ? mask : image, &masked);
    for (int y = 0; y < masked.height; y++) {
        for (int x = 0; x < masked.width; x++, pixel += 4) {
            memcpy(pixel, eggs_texture_pixel_like(image, masked, x, y), 3);
            const uint8_t *cover = eggs_texture_pixel_like(mask, masked, x, y);
            pixel[3] = has_alpha ? cover[3] : darkness ? (uint8_t)(UINT8_MAX - cover[1]) : cover[1];
        }
    }
    return masked;
}

static bool is_blue(EggsImage image) {
    const int64_t least_mean_excess = 32;
    int64_t count = (int64_t)image.width * image.height;
    int64_t excess = 0;
    for (int64_t i = 0; i < count; i++) {
        excess += image.pixels[i * 4 + 2] - image.pixels[i * 4];
    }
    return excess > least_mean_excess * count;
}

static float height_at(EggsImage image, int x, int y) {
    x = (x + image.width) % image.width;
    y = (y + image.height) % image.height;
    return (float)eggs_texture_pixel_like(image, image, x, y)[1] / UINT8_MAX;
}

EggsImage eggs_texture_as_normal_map(EggsDraft *draft, EggsImage image) {
    const float pixels_from_black_to_white = 4;
    if (!image.pixels || is_blue(image)) {
        return image;
    }
    EggsImage normals;
    uint8_t *pixel = eggs_texture_new_like(draft, image, &normals);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++, pixel += 4) {
            EggsVec3 normal = eggs_vec3_normalize(
                eggs_vec3(height_at(image, x - 1, y) - height_at(image, x + 1, y),
                          height_at(image, x, y + 1) - height_at(image, x, y - 1),
                          2 / pixels_from_black_to_white));
            pixel[0] = (uint8_t)lrintf((normal.x + 1) * 127.5f);
            pixel[1] = (uint8_t)lrintf((normal.y + 1) * 127.5f);
            pixel[2] = (uint8_t)lrintf((normal.z + 1) * 127.5f);
            pixel[3] = UINT8_MAX;
        }
    }
    return normals;
}

EggsColor eggs_color_from_linear(float r, float g, float b, float a) {
    return eggs_color(eggs_linear_to_srgb(eggs_clamp(r, 0, 1)),
                      eggs_linear_to_srgb(eggs_clamp(g, 0, 1)),
                      eggs_linear_to_srgb(eggs_clamp(b, 0, 1)), eggs_clamp(a, 0, 1));
}
