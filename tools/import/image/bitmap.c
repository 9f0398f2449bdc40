/* TGA and BMP, through stb_image. It reads past the end of a file as zeros and says nothing, so the
 * sizes are checked here first. */
#include "image/decoders.h"

#include <stdlib.h>

#include <stb_image.h>

enum { TGA_HEADER_BYTES = 18, TGA_MAPPED = 1, TGA_GREY = 3, TGA_PACKED = 8, TGA_REPEAT = 0x80 };
enum { TGA_RIGHT_TO_LEFT = 0x10, BMP_OLD_HEADER_BYTES = 12, BMP_RLE8 = 1, BMP_RLE4 = 2 };

/* A little-endian number; what lies past the end reads as zero. */
static uint32_t number_at(const EggsDecoding *decoding, size_t offset, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && offset + i < decoding->size; i++) {
        number |= (uint32_t)decoding->bytes[offset + i] << 8 * i;
    }
    return number;
}

static bool decode_into(const EggsDecoding *decoding, const char *format_name, uint8_t *pixels) {
    int width = 0;
    int height = 0;
    stbi_uc *decoded =
        stbi_load_from_memory(decoding->bytes, (int)decoding->size, &width, &height, NULL, 4);
    bool fits = decoded && width == decoding->image.width && height == decoding->image.height;
    if (fits) {
        memcpy(pixels, decoded, (size_t)width * (size_t)height * 4);
    }
    stbi_image_free(decoded);
    return fits || eggs_decoding_fail(decoding, format_name, "it is damaged");
}

bool eggs_looks_like_tga(const EggsDecoding *decoding) {
    uint32_t type = number_at(decoding, 2, 1) & ~(uint32_t)TGA_PACKED;
    uint32_t bits = number_at(decoding, 16, 1);
    return decoding->size >= TGA_HEADER_BYTES && number_at(decoding, 1, 1) <= 1 &&
           type >= TGA_MAPPED && type <= TGA_GREY &&
           (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

static bool tga_is_whole(const EggsDecoding *decoding) {
    size_t colors = number_at(decoding, 1, 1) * number_at(decoding, 5, 2);
    size_t position = TGA_HEADER_BYTES + number_at(decoding, 0, 1) +
                      colors * ((number_at(decoding, 7, 1) + 7) / 8);
    size_t pixel_bytes = (number_at(decoding, 16, 1) + 7) / 8;
    int64_t left = (int64_t)decoding->image.width * decoding->image.height;
    if (!(number_at(decoding, 2, 1) & TGA_PACKED)) {
        return position + (size_t)left * pixel_bytes <= decoding->size;
    }
    while (left > 0 && position < decoding->size) {
        uint32_t packet = decoding->bytes[position];
        size_t count = (packet & (TGA_REPEAT - 1)) + 1;
        position += 1 + (packet & TGA_REPEAT ? 1 : count) * pixel_bytes;
        left -= (int64_t)count;
    }
    return left <= 0 && position <= decoding->size;
}

static void mirror_rows(uint8_t *pixels, size_t width, size_t height) {
    for (uint8_t *row = pixels; row < pixels + width * height * 4; row += width * 4) {
        for (size_t x = 0; x < width / 2; x++) {
            uint8_t left[4];
            memcpy(left, row + x * 4, 4);
            memcpy(row + x * 4, row + (width - 1 - x) * 4, 4);
            memcpy(row + (width - 1 - x) * 4, left, 4);
        }
    }
}

/* Some programs write 32 bits a pixel and leave the last eight at zero. */
static void show_if_invisible(uint8_t *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (pixels[i * 4 + 3] != 0) {
            return;
        }
    }
    for (size_t i = 0; i < count; i++) {
        pixels[i * 4 + 3] = UINT8_MAX;
    }
}

bool eggs_decode_tga(EggsDecoding *decoding) {
    uint32_t width = number_at(decoding, 12, 2);
    uint32_t height = number_at(decoding, 14, 2);
    uint8_t *pixels = eggs_decoding_make_room(decoding, width, height);
    if (!pixels) {
        return false;
    }
    if (!tga_is_whole(decoding)) {
        return eggs_decoding_fail(decoding, "TGA", "it is cut off");
    }
    if (!decode_into(decoding, "TGA", pixels)) {
        return false;
    }
    uint32_t descriptor = number_at(decoding, 17, 1);
    if (descriptor & TGA_RIGHT_TO_LEFT) {
        mirror_rows(pixels, width, height);
    }
    if (descriptor % TGA_RIGHT_TO_LEFT == 0) {
        show_if_invisible(pixels, (size_t)width * height);
    }
    return true;
}

/* Run-length coding, which stb_image lacks and GIMP offers. */
typedef struct Runs {
    const EggsDecoding *decoding;
    uint8_t *pixels;
    size_t palette;
    bool nibbles;
    int x, y;
} Runs;

static void put_pixel(Runs *runs, uint32_t byte, uint32_t place) {
    const EggsImage *image = &runs->decoding->image;
    uint32_t index = !runs->nibbles ? byte : place % 2 ? byte & 0xf : byte >> 4;
    if (runs->x < image->width && runs->y < image->height) {
        uint32_t color = number_at(runs->decoding, runs->palette + index * 4, 3);
        size_t at = (size_t)(image->height - 1 - runs->y) * (size_t)image->width + (size_t)runs->x;
        const uint8_t pixel[4] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                                  UINT8_MAX};
        memcpy(runs->pixels + at * 4, pixel, 4);
        runs->x++;
    }
}

static bool decode_runs(Runs *runs, size_t position) {
    enum { END_OF_ROW, END_OF_IMAGE, JUMP };
    const EggsDecoding *decoding = runs->decoding;
    while (position + 2 <= decoding->size && runs->y < decoding->image.height) {
        uint32_t count = decoding->bytes[position];
        uint32_t code = decoding->bytes[position + 1];
        position += 2;
        if (count > 0) {
            for (uint32_t i = 0; i < count; i++) {
                put_pixel(runs, code, i);
            }
        } else if (code == END_OF_IMAGE) {
            return true;
        } else if (code == END_OF_ROW) {
            runs->x = 0;
            runs->y++;
        } else if (code == JUMP) {
            runs->x += runs->x < decoding->image.width ? (int)number_at(decoding, position, 1) : 0;
            runs->y += (int)number_at(decoding, position + 1, 1);
            position += 2;
        } else {
            for (uint32_t i = 0; i < code; i++) {
                put_pixel(runs, number_at(decoding, position + (runs->nibbles ? i / 2 : i), 1), i);
            }
            size_t bytes = runs->nibbles ? (code + 1) / 2 : code;
            position += bytes + bytes % 2;
        }
    }
    return runs->y >= decoding->image.height ||
           eggs_decoding_fail(decoding, "BMP", "it is cut off");
}

bool eggs_decode_bmp(EggsDecoding *decoding) {
    size_t start = number_at(decoding, 10, 4);
    size_t header_bytes = number_at(decoding, 14, 4);
    bool old = header_bytes == BMP_OLD_HEADER_BYTES;
    int64_t width = (int32_t)number_at(decoding, 18, old ? 2 : 4);
    int64_t height = llabs((int32_t)number_at(decoding, old ? 20 : 22, old ? 2 : 4));
    uint32_t bits = number_at(decoding, old ? 24 : 28, 2);
    uint32_t compression = old ? 0 : number_at(decoding, 30, 4);
    uint8_t *pixels = eggs_decoding_make_room(decoding, width, height);
    if (!pixels) {
        return false;
    }
    if (compression == BMP_RLE8 || compression == BMP_RLE4) {
        return decode_runs(&(Runs){decoding, pixels, 14 + header_bytes, compression == BMP_RLE4},
                           start);
    }
    size_t row_bytes = ((size_t)width * bits + 7) / 8;
    size_t stride = (row_bytes + 3) / 4 * 4;
    if (start + stride * (size_t)(height - 1) + row_bytes > decoding->size) {
        return eggs_decoding_fail(decoding, "BMP", "it is cut off");
    }
    return decode_into(decoding, "BMP", pixels);
}
