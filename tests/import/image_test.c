/* Every image format, written by its own library or byte by byte, and read back. */
#include "job.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
#include <png.h>
#include <webp/encode.h>

enum { WIDTH = 9, HEIGHT = 5 };

static EggsError error;

/* No pixels on failure. */
static EggsImage decode(const void *bytes, size_t size) {
    EggsImport job = {.arena = test_arena()};
    EggsImage image;
    eggs_import_decode_image(&job, bytes, size, "image", &image, &error);
    return image;
}

static void assert_pixels(const void *bytes, size_t size, const uint8_t *expected, size_t count) {
    EggsImage image = decode(bytes, size);
    assert_succeeds(image.pixels, &error);
    assert_int_equal(image.width * image.height, count);
    assert_memory_equal(image.pixels, expected, count * 4);
    assert_null(decode(bytes, size * 2 / 3).pixels);
}

static void append_png(png_structp png, png_bytep bytes, size_t size) {
    eggs_buffer_append(png_get_io_ptr(png), bytes, size);
}

/* Rows hold a sample in each byte, or two bytes at depth 16. */
static EggsBuffer write_png(int type, int depth, int interlace, png_bytep *rows) {
    EggsBuffer file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append_png, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_color colors[256];
        for (int i = 0; i < 256; i++) {
            colors[i] = (png_color){(png_byte)i, (png_byte)(255 - i), 7};
        }
        png_set_PLTE(png, info, colors, 1 << depth);
        png_set_tRNS(png, info, (png_byte[]){99}, 1, NULL);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    return file;
}

static void check_png(int type, int channels, int depth, int interlace) {
    EggsRandom random = eggs_random_seed((uint64_t)type, (uint64_t)depth);
    int largest = (1 << depth) - 1;
    uint8_t samples[HEIGHT][WIDTH * 8];
    uint8_t expected[HEIGHT][WIDTH][4];
    png_bytep rows[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
        uint8_t *next = rows[y] = samples[y];
        for (int x = 0; x < WIDTH; x++) {
            uint8_t values[4] = {0};
            for (int i = 0; i < channels; i++) {
                int sample = eggs_random_int(&random, 0, largest);
                *next = (uint8_t)(sample >> 8);
                next += depth == 16;
                *next++ = (uint8_t)sample;
                values[i] = (uint8_t)lround(sample * 255.0 / largest);
            }
            uint8_t index = next[-1];
            const uint8_t mapped[4] = {index, (uint8_t)(255 - index), 7, index ? 255 : 99};
            const uint8_t direct[4] = {values[0], values[channels > 2], values[(channels > 2) * 2],
                                       channels % 2 ? 255 : values[channels - 1]};
            memcpy(expected[y][x], type == PNG_COLOR_TYPE_PALETTE ? mapped : direct, 4);
        }
    }
    EggsBuffer file = write_png(type, depth, interlace, rows);
    assert_pixels(file.bytes, file.size - 12, &expected[0][0][0], WIDTH * HEIGHT);
    eggs_buffer_free(&file);
}

TEST(png_of_every_colour_type_and_depth) {
    static const int kinds[][4] = {{PNG_COLOR_TYPE_GRAY, 1, 1, 16},
                                   {PNG_COLOR_TYPE_PALETTE, 1, 1, 8},
                                   {PNG_COLOR_TYPE_GRAY_ALPHA, 2, 8, 16},
                                   {PNG_COLOR_TYPE_RGB, 3, 8, 16},
                                   {PNG_COLOR_TYPE_RGBA, 4, 8, 16}};
    for (int i = 0; i < EGGS_COUNT(kinds); i++) {
        for (int depth = kinds[i][2]; depth <= kinds[i][3]; depth *= 2) {
            check_png(kinds[i][0], kinds[i][1], depth, PNG_INTERLACE_NONE);
            check_png(kinds[i][0], kinds[i][1], depth, PNG_INTERLACE_ADAM7);
        }
    }
}

static void check_jpeg(J_COLOR_SPACE space, int channels, const uint8_t *color, const int *rgb) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = channels;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    uint8_t row[WIDTH * 4];
    for (int i = 0; i < WIDTH * channels; i++) {
        row[i] = color[i % channels];
    }
    while (jpeg.next_scanline < HEIGHT) {
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    EggsImage image = decode(bytes, size);
    assert_succeeds(image.pixels, &error);
    for (int i = 0; i < WIDTH * HEIGHT * 4; i++) {
        assert_near(image.pixels[i], i % 4 == 3 ? 255 : rgb[i % 4], 2);
    }
    assert_null(decode(bytes, size - 8).pixels);
    assert_contains(error.cause, "cut off");
    free(bytes);
}

TEST(jpeg_in_grey_colour_and_inks) {
    check_jpeg(JCS_GRAYSCALE, 1, (uint8_t[]){90}, (int[]){90, 90, 90});
    check_jpeg(JCS_RGB, 3, (uint8_t[]){200, 100, 30}, (int[]){200, 100, 30});
    check_jpeg(JCS_CMYK, 4, (uint8_t[]){200, 100, 0, 128}, (int[]){100, 50, 0});
}

static const uint8_t two_by_two[] = {1, 2, 3, 255, 4, 5, 6, 255, 7, 8, 9, 255, 7, 8, 9, 255};

TEST(webp) {
    uint8_t *bytes = NULL;
    size_t size = WebPEncodeLosslessRGBA(two_by_two, 2, 2, 8, &bytes);
    assert_pixels(bytes, size, two_by_two, 4);
    WebPFree(bytes);
}

#define TGA(type, bits, descriptor)                                                                \
    0, 0, type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, bits, descriptor

TEST(tga_from_every_corner_and_packed) {
    const uint8_t upward[] = {TGA(2, 24, 0), 9, 8, 7, 9, 8, 7, 3, 2, 1, 6, 5, 4};
    const uint8_t leftward[] = {TGA(2, 24, 0x30), 6, 5, 4, 3, 2, 1, 9, 8, 7, 9, 8, 7};
    const uint8_t packed[] = {TGA(10, 32, 0x20), 1, 3, 2, 1, 0, 6, 5, 4, 0, 0x81, 9, 8, 7, 0};
    assert_pixels(upward, sizeof upward, two_by_two, 4);
    assert_pixels(leftward, sizeof leftward, two_by_two, 4);
    assert_pixels(packed, sizeof packed, two_by_two, 4);
}

#define WORD(low) low, 0, 0, 0
#define BMP(start, bits, compression)                                                              \
    'B', 'M', WORD(0), WORD(0), WORD(start), WORD(40), WORD(2), WORD(2), 1, 0, bits, 0,            \
        WORD(compression), WORD(0), WORD(0), WORD(0), WORD(0), WORD(0)
#define PALETTE 3, 2, 1, 0, 6, 5, 4, 0, 9, 8, 7, 0

TEST(bmp_plain_mapped_and_packed) {
    const uint8_t plain[] = {BMP(54, 24, 0), 9, 8, 7, 9, 8, 7, 0, 0, 3, 2, 1, 6, 5, 4, 0, 0};
    const uint8_t mapped[] = {BMP(66, 8, 0), PALETTE, 2, 2, 0, 0, 0, 1, 0, 0};
    const uint8_t packed[] = {BMP(66, 8, 1), PALETTE, 2, 2, 0, 0, 1, 0, 1, 1, 0, 1};
    const uint8_t nibbles[] = {BMP(66, 4, 2), PALETTE, 2, 0x22, 0, 0, 2, 0x01, 0, 1};
    assert_pixels(plain, sizeof plain, two_by_two, 4);
    assert_pixels(mapped, sizeof mapped, two_by_two, 4);
    assert_pixels(packed, sizeof packed, two_by_two, 4);
    assert_pixels(nibbles, sizeof nibbles, two_by_two, 4);
}

TEST(a_header_alone_is_enough_to_refuse_a_huge_image) {
    uint8_t bmp[] = {BMP(54, 24, 0)};
    bmp[20] = 1;
    assert_null(decode(bmp, sizeof bmp).pixels);
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
    assert_contains(error.cause, "65538x2");
    uint8_t tga[] = {TGA(2, 24, 0)};
    tga[13] = tga[15] = 40;
    assert_null(decode(tga, sizeof tga).pixels);
    assert_int_equal(error.code, EGGS_ERROR_LIMIT);
}
