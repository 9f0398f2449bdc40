/* Packed BMP images, which we decode ourselves, and the checks before a TGA goes to stb_image. */
#include "fuzz/fuzz.h"
#include "job.h"

#include <string.h>

enum { BMP_HEADER_BYTES = 54, TGA_HEADER_BYTES = 18, SIDE_MASK = 63 };

/* The first three bytes choose the kind and the size, so that images stay small. */
void fuzz_one(const uint8_t *bytes, size_t size) {
    if (size < 3) {
        return;
    }
    uint8_t width = bytes[1] & SIDE_MASK;
    uint8_t height = bytes[2] & SIDE_MASK;
    const uint8_t bmp[BMP_HEADER_BYTES] = {'B',
                                           'M',
                                           [10] = BMP_HEADER_BYTES,
                                           [14] = 40,
                                           [18] = width,
                                           [22] = height,
                                           [30] = (uint8_t)(1 + bytes[0] / 2 % 2)};
    const uint8_t tga[TGA_HEADER_BYTES] = {
        [2] = 10, [12] = width, [14] = height, [16] = 24, bytes[0]};
    size_t header_size = bytes[0] % 2 ? sizeof bmp : sizeof tga;
    uint8_t *file =
        memcpy(eggs_alloc(header_size + size - 3, 1), bytes[0] % 2 ? bmp : tga, header_size);
    memcpy(file + header_size, bytes + 3, size - 3);
    EggsImport job = {.arena = fuzz_arena()};
    EggsImage image;
    EggsError error = {0};
    if (eggs_import_decode_image(&job, file, header_size + size - 3, "image", &image, &error)) {
        FUZZ_REQUIRE(image.width == width && image.height == height);
    } else {
        FUZZ_REQUIRE(error.cause[0]);
    }
    eggs_free(file);
}

void fuzz_make_seeds(FuzzSeedSink *add) {
    static const uint8_t bmp[] = {1, 4, 3, 2, 1, 0, 0, 0, 3, 1, 2, 3, 0, 0, 2, 1, 1, 0, 1};
    static const uint8_t tga[] = {16, 2, 2, 0x81, 1, 2, 3, 1, 4, 5, 6, 7, 8, 9};
    add(bmp, sizeof bmp);
    add(tga, sizeof tga);
}
